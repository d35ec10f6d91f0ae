"""From a screenshot, a recording or a shared tab of another game to steps that win, in a static copy."""

import base64
import io
import re
import struct

import pytest
from axe_playwright_python.sync_playwright import Axe
from PIL import Image, ImageDraw
from playwright.sync_api import expect

from pyramid_solitaire import Game, deal
from pyramid_solitaire.game.places import ROWS
from tests.browser.conftest import FRUGAL, QUIET
from tests.browser.player import Player
from tests.browser.solver_page import CHANCE, PYRAMID, READING_MILLISECONDS, STOCK, SolverPage, ranks
from tests.browser.test_other_browsers import installed
from tests.browser.tour import MISFITS
from tools.screens import BACK, Screen, record

DECK = deal(1).deck
PHONE = {"size": (390, 664), "has_touch": True}
GIVE = """([type, name, bytes]) => {
  const data = new DataTransfer();
  data.items.add(new File([Uint8Array.from(atob(bytes), (letter) => letter.charCodeAt(0))], name));
  const options = { bubbles: true, cancelable: true, dataTransfer: data, clipboardData: data };
  document.body.dispatchEvent(new (type === "drop" ? DragEvent : ClipboardEvent)(type, options));
}"""
STEPS = """(steps) => steps.map((step) => [
  step.querySelector("b").textContent.trim(),
  step.querySelector(".move > span")?.textContent ?? "",
  [...step.querySelectorAll(".chip")].map((chip) => chip.ariaLabel),
])"""
# A voice and a screen that note what is asked of them.
DEVICE = """window.spoken = [];
window.locks = 0;
speechSynthesis.speak = (utterance) => { spoken.push(utterance.text); setTimeout(utterance.onend); };
navigator.wakeLock.request = async () => (locks += 1, { release: () => locks -= 1 });"""


def png(image):
    file = io.BytesIO()
    image.save(file, "PNG", compress_level=1)
    return file.getvalue()


def as_file(content, name="shot.png", kind="image/png"):
    return {"name": name, "mimeType": kind, "buffer": content}


def screenshot(number):
    return png(Screen().shot(deal(number).deck, deal(number).deck[28]))


def give(solver, event, content):
    solver.page.evaluate(GIVE, [event, "shot.png", base64.b64encode(content).decode()])


def card_at(position, place):
    """The one that a player would find by these words."""
    if place in ("stock", "waste"):
        return getattr(position, place)[0]
    row = [card for slot in ROWS[int(place[4]) - 1] if (card := position.pyramid[slot])]
    skipped = next((count for count, word in enumerate(("second", "third", "fourth"), 1) if word in place), 0)
    return row[-1 - skipped if "right" in place else skipped]


def assert_steps_win(solver, rules="standard"):
    """Plays the other game by the words of each step alone."""
    solver.expect_answer("Winnable")
    game = Game(1, rules)
    *steps, _ = solver.page.locator(".step").evaluate_all(STEPS)
    for action, detail, names in steps:
        if action == "Redeal":
            game.play("redeal")
        elif draws := re.fullmatch(r"Draw (?:once|(twice)|(\d+) times)", action):
            game.play(*["draw"] * int(draws[2] or 1 + bool(draws[1])))
        else:
            cards = [card_at(game.position, place) for place in detail.split(" + ")]
            assert ranks(cards) == ranks(name.replace("10", "T") for name in names)
            game.play("+".join(cards))
    assert game.position.is_won


def test_a_screenshot_is_mended_gives_advice_and_with_its_stock_wins(new_player):
    solver = SolverPage(new_player(**PHONE))
    page, requests = solver.page, []
    page.on("request", lambda request: requests.append(request.method))
    assert all(map(solver.player.can_see, page.locator(".how li").all()))
    assert not page.locator(".with-mouse:visible").count()
    with page.expect_file_chooser() as chooser:
        solver.tap("Choose a screenshot or recording")
    chooser.value.set_files(as_file(png(Screen().shot(["Ac", *DECK[1:]], DECK[28]))))
    expect(page.locator("#pyramid .compared")).to_have_count(28)
    assert solver.deck() == "A" + PYRAMID[1:]
    assert Axe().run(page).violations_count == 0
    solver.tap(0, "7")
    page.locator("#beside select").select_option("stock")
    solver.tap("Looks right: advise")
    expect(solver.headline).to_contain_text(CHANCE)
    solver.press("Cards")
    solver.keys(STOCK[1:] + "\n")
    assert_steps_win(solver)
    assert set(requests) == {"GET"}


@pytest.mark.parametrize(
    ("name", "turn", "rules"), [("sideways.mp4", 90, "standard"), ("trip.webm", 0, "waste-only")]
)
def test_a_recording_gives_steps_that_win(new_player, tmp_path, name, turn, rules):
    # Both begin with one card face up, on the stock or on the waste.
    face_up = rules == "standard"
    trip = Screen().trip(DECK, face_up=face_up, drawn=int(not face_up))
    path = record(((frame.rotate(turn, expand=True), time) for frame, time in trip), tmp_path / name)
    if turn:
        upright, turned = (
            struct.pack(">5i", *(n << 16 for n in way)) for way in [(1, 0, 0, 0, 1), (0, 1, 0, -1, 0)]
        )
        before, _, after = path.read_bytes().rpartition(upright)
        path.write_bytes(before + turned + after)
    solver = SolverPage(new_player(**PHONE)).show(path)
    assert solver.deck() == PYRAMID + STOCK
    expect(solver.page.locator(".slot.compared")).to_have_count(52)
    assert solver.player.can_see(solver.slot(0)) and solver.player.can_see(solver.slot(51))
    solver.tap("Looks right: solve")
    if not face_up:
        solver.press("Face down")
        expect(solver.chooser).to_contain_text("Waste only")
    expect(solver.page.locator("#stock-hint")).to_have_count(0)
    assert_steps_win(solver, rules)


def test_a_shared_tab_gives_steps_that_win(browser, hosts):
    path = installed("The whole Chromium, which can share a tab where its headless shell cannot,", "chromium")
    flags = [*QUIET, FRUGAL, "--auto-select-tab-capture-source-by-title=Other game"]
    screen = Screen()
    with browser.browser_type.launch(executable_path=path, args=flags) as whole:
        context = whole.new_context(viewport={"width": 800, "height": 600}, service_workers="block")
        context.set_default_timeout(READING_MILLISECONDS)
        other = context.new_page()
        other.set_content("<title>Other game</title><img>")

        def draw(count):
            shot = screen.shot(DECK, BACK if count < 24 else None, DECK[27 + count] if count else None)
            address = "data:image/png;base64," + base64.b64encode(png(shot)).decode()
            other.evaluate("(src) => Object.assign(document.images[0], { src }).decode()", address)

        draw(0)
        solver = SolverPage(Player(context.new_page(), hosts["copy"]))
        solver.page.click("#share-window")
        solver.page.wait_for_selector("#finish-sharing")
        for count in range(1, 25):
            draw(count)
            # One card is no trip, so the count begins at two.
            if 1 < count < 24:
                solver.page.get_by_text(f"Stock cards seen: {count} of 24").wait_for()
            other.wait_for_timeout(2000 if count == 1 else 200)
        assert solver.wait_for_reading().deck() == PYRAMID + STOCK
        solver.press("Looks right: solve")
        assert_steps_win(solver)
        assert solver.player.faults == []


def test_only_the_latest_picture_counts_and_a_cancelled_one_never(player):
    solver = SolverPage(player)
    solver.keys("KQ")
    held = player.hold("**/pictures.bin")
    give(solver, "drop", screenshot(2))
    solver.press("Cancel")
    give(solver, "paste", screenshot(3))
    expect(solver.page.get_by_role("progressbar")).to_be_visible()
    assert solver.deck() == "KQ"
    give(solver, "drop", screenshot(1))
    while len(held) < 3:
        player.settle()
    for route in held:
        route.continue_()
    assert solver.wait_for_reading().deck() == PYRAMID
    solver.press("Undo")
    assert solver.deck() == "KQ"
    expect(solver.page.locator(".pictured")).to_have_count(0)


def test_the_cursor_goes_to_the_card_in_doubt_wherever_the_focus_was(player):
    image = Screen().shot(DECK)
    ImageDraw.Draw(image).ellipse((245, 199, 267, 221), "#808890")
    solver = SolverPage(player)
    solver.keys(PYRAMID[::-1])
    solver.show(as_file(png(image)))
    expect(solver.slot(12)).to_be_focused()
    expect(solver.slot(12)).to_have_attribute("aria-current", "true")


def test_a_file_that_cannot_be_read_is_explained_and_the_cards_stay(new_player, tmp_path):
    blank = Image.new("RGB", (64, 64))
    long = record([(blank, 0), (blank, 601)], tmp_path / "long.mp4").read_bytes()
    short = record([(blank, 0), (blank, 1)], tmp_path / "short.mp4").read_bytes()
    shot = screenshot(1)
    solver = SolverPage(new_player(size=(320, 568)))
    solver.keys("KQ")
    for file, words in [
        (as_file(b""), "is damaged"),
        (as_file(shot[:40]), "is damaged"),
        (as_file(b"7 9 4", "deal.txt", "text/plain"), "is damaged"),
        (as_file(short[:-400], "cut.mp4", "video/mp4"), "is damaged"),
        (as_file(short.replace(b"avc1", b"none"), "odd.mp4", "video/mp4"), "cannot decode"),
        (as_file(long, "long.mp4", "video/mp4"), "The limit is 10 minutes"),
        (as_file(shot[:16] + struct.pack(">2i", 30_000, 30_000) + shot[24:]), "50 million pixels"),
    ]:
        expect(solver.show(file).page.locator("#picture-fault")).to_contain_text(words)
    # From the dialog, which makes the rest of the page inert.
    with solver.page.expect_file_chooser() as chooser:
        solver.press("Choose a screenshot or recording")
    chooser.value.set_files(as_file(png(Screen().shot([BACK] * 21 + list(DECK[21:28])))))
    expect(solver.guidance).to_contain_text("face down")
    expect(solver.show(as_file(png(Screen().empty()))).guidance).to_contain_text("No pyramid")
    assert solver.player.can_see(solver.page.locator("#to-copy > div"))
    assert solver.page.evaluate(MISFITS) == []
    solver.rank_key("J").click()
    solver.page.route("**/pictures.wasm", lambda route: route.abort())
    expect(solver.show(as_file(shot)).page.locator("#picture-fault")).to_contain_text("did not load")
    assert solver.deck() == "KQJ"
    solver.player.excuse_failed_requests()


def test_hands_free_fits_a_third_of_a_tablet_speaks_and_keeps_the_screen_awake(new_player):
    player = new_player(size=(320, 768), has_touch=True)
    player.page.add_init_script(DEVICE)
    solver, page = SolverPage(player, "?deal=1"), player.page
    solver.tap("Follow hands-free")
    assert all(map(player.can_see, page.locator("#hands-free button:visible").all()))
    assert Axe().run(page).violations_count == 0
    player.double_tap(player.centre(page.locator("#large-step")), touch=True)
    assert page.evaluate("[spoken, locks]") == [
        [f"Remove the King of {suit} (row 7, far left)." for suit in ("clubs", "hearts")],
        1,
    ]
    solver.key("End")
    solver.press("Back", "Faster", "Faster", "Faster", "Start")
    expect(page.locator("#large-step")).to_have_text("Won, with 220 points")
    solver.key("Escape")
    assert page.evaluate("[spoken.at(-1), locks]") == ["Won, with 220 points.", 0]
