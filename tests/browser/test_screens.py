"""Screens of every size, with large text, a zoomed table or a notch."""

import pytest
from playwright.sync_api import expect

from tests.browser.games import (
    BEFORE_THE_BLUNDER,
    BLUNDER,
    BLUNDER_DEAL,
    ONE_KING_LEFT,
    WINNABLE_DEAL,
    winning_moves,
)

PHONES = [(390, 844), (844, 390)]
SMALL_PHONES = [(320, 568), (568, 320)]
COMMON = [*PHONES, *SMALL_PHONES, (1280, 800)]
CONTROLS = "button:not(.card), #solver"
FIGURES = ".redeals-left, .guide :is(li, h2, p), header dd"
LABELS = """[...document.querySelectorAll(".controls :is(button, a)")]
  .filter((part) => part.offsetWidth)
  .map((part) => {
    const words = document.createRange();
    words.selectNode([...part.childNodes].findLast((node) => node instanceof Text && node.data.trim()));
    const room = part.offsetWidth - words.getBoundingClientRect().width;
    return [parseFloat(getComputedStyle(part).fontSize), room];
  })"""
CUT_SHORT = """[...document.querySelectorAll("dialog[open] :is(.dialog-body, button, label)")]
  .filter((part) => part.clientWidth && part.scrollWidth > part.clientWidth + 1)
  .map((part) => part.textContent)"""


def overlaps(a, b):
    across = min(a["right"], b["right"]) - max(a["left"], b["left"])
    return min(across, min(a["bottom"], b["bottom"]) - max(a["top"], b["top"])) > 1


def assert_on_screen(parts, width, height, margin=(0, 0, 0, 0)):
    top, right, bottom, left = margin
    for part in parts:
        assert left <= part["left"] < part["right"] <= width - right + 0.5, (width, part)
        assert top <= part["top"] < part["bottom"] <= height - bottom + 0.5, (width, part)


def assert_apart(player, selector, cards="#table [data-card]", sizes=COMMON):
    """At each size, all these parts are on the screen, clear of the cards and of each other."""
    for width, height in sizes:
        player.resize(width, height)
        parts, faces = player.boxes(selector), player.boxes(cards)
        assert parts
        assert_on_screen(parts + faces, width, height)
        for index, part in enumerate(parts):
            assert [p["name"] for p in parts[:index] + faces if overlaps(p, part)] == [], (width, part)


@pytest.mark.parametrize(("left_handed", "text"), [(False, 16), (True, 16), (False, 32)])
def test_everything_is_on_screen_apart_and_readable(player, left_handed, text):
    player.prefer(left_handed=left_handed, light=left_handed).enlarge_text(text)
    player.open("?deal=9999999&rules=waste-only&redeals=unlimited").keys("d")
    for size in [*COMMON, (375, 553), (600, 600), (640, 400), (768, 1024), (1200, 800), (2560, 1440)]:
        parts = f"{CONTROLS}, {FIGURES}, .pile-outline"
        assert_apart(player, parts, '[data-area="pyramid"]', [size])
        labels = player.page.evaluate(LABELS)
        assert len(labels) == 5 or min(size) > 600
        assert all(font >= 0.75 * text and room >= 6 for font, room in labels), (size, labels)
        assert player.can_see(player.button("Statistics")), size
        if text == 16:
            pyramid = player.boxes('[data-area="pyramid"]')
            wide = max(card["right"] for card in pyramid) - min(card["left"] for card in pyramid)
            tall = pyramid[-1]["bottom"] - pyramid[0]["top"]
            assert max(wide / size[0], tall / size[1]) > 0.7, size
            if size in PHONES:
                targets = pyramid + player.boxes(CONTROLS)
                assert min(min(part["width"], part["height"]) for part in targets) >= 44


def test_notices_cover_no_card_figure_or_button(player):
    around = f"header button, header dd, .controls > button, .draw, {FIGURES}"
    assert_apart(player.open(""), f".other-kind, {around}")
    player.open(f"?deal={BLUNDER_DEAL}").rush(*BEFORE_THE_BLUNDER).keys("h")
    # A note that has the focus does not pass.
    player.page.locator(".note").evaluate("(note) => { note.tabIndex = -1; note.focus(); }")
    assert_apart(player, f".note, {around}")
    player.rush(BLUNDER).keys("h")
    expect(player.page.locator(".question")).to_be_visible()
    assert_apart(player, f".question, {around}")
    player.review()
    expect(player.button("Play from here")).to_be_visible()
    assert_apart(player, "#review :is(.findings, .timeline, .dialog-foot button)", "#review [data-card]")
    player.open("?deal=16&redeals=0").rush(*["draw"] * 24)
    assert_apart(player, f"#stuck, {around}")


def test_a_zoomed_table_opens_on_a_free_card_and_the_stock(player):
    player.open(f"?deal={WINNABLE_DEAL}").keys("----")
    assert_apart(player, f".draw, .stock-count p, {FIGURES}", '[data-area="pyramid"]')
    player.keys("+" * 14)
    for moves in ([], winning_moves()[:-2]):
        player.rush(*moves).reload()
        for size in COMMON:
            player.resize(*size)
            free = player.page.locator('[data-area="pyramid"][data-free="true"]').all()
            assert any(player.can_see(card) for card in free), size
            assert player.can_see(player.page.locator(".draw"))
            assert_on_screen(player.boxes(".pile-outline"), *size)


@pytest.mark.parametrize(
    ("size", "notch"), [((390, 844), (47, 0, 34, 0)), ((844, 390), (0, 47, 21, 47))], ids=str
)
def test_nothing_lies_under_the_notch_or_the_home_bar(new_player, size, notch):
    player = new_player(size=size)
    insets = dict(zip(("top", "right", "bottom", "left"), notch, strict=True))
    player.page.context.new_cdp_session(player.page).send(
        "Emulation.setSafeAreaInsetsOverride", {"insets": insets}
    )
    player.open().press("More")
    assert_on_screen(player.boxes("button, a, header dd"), *size, notch)
    player.page.keyboard.press("Escape")
    player.keys("?")
    assert_on_screen(player.boxes("dialog"), *size, notch)


@pytest.mark.parametrize("text", [16, 32])
def test_dialogs_cut_nothing_short_and_show_their_errors(new_player, text):
    player = new_player(size=(320, 568)).enlarge_text(text)
    page = player.open().rush("Kc").page
    player.open("?deal=2").keys("g")
    assert player.can_see(page.locator("#unfinished-games button"))
    page.get_by_text("Change single rules").click()
    redeals = page.get_by_role("combobox", name="Redeals").locator("option")
    expect(redeals).to_have_text(["None", *"123456789", "Unlimited"])
    assert page.evaluate(CUT_SHORT) == []
    page.get_by_label("Deal number").fill("x")
    page.get_by_text("Change single rules").click()
    player.press("Deal")
    assert player.can_see(page.locator("#deal-fault"))

    for name in ("Settings", "How to play", "Statistics"):
        player.press("Close", name)
        assert page.evaluate(CUT_SHORT) == []
    page.locator("#import-file").set_input_files({"name": "a.json", "mimeType": "text/plain", "buffer": b"["})
    expect(page.locator("#backup-status")).to_contain_text("Nothing was changed")
    assert player.can_see(page.locator("#backup-status"))
    player.open(ONE_KING_LEFT).rush("Kh")
    assert player.can_see(player.button("Next deal"))


def test_a_phone_keeps_the_rest_under_more(new_player):
    player = new_player(size=(390, 664), has_touch=True).open()
    king = player.index_of("Kc")
    player.press("More")
    player.tap(*king)
    expect(player.button("More")).to_have_attribute("aria-expanded", "false")
    assert player.figures() == (0, 0)
    player.press("Auto Play")
    player.button("Stop").press("Enter")
    expect(player.button("Hint")).to_be_focused()


def test_a_note_docks_rather_than_break_its_words(new_player):
    player = new_player(size=(568, 320)).open("?deal=2&rules=tuts-tomb&reserve=7")
    player.hinted_move()
    expect(player.page.locator(".docked .note")).to_contain_text("This keeps the game winnable.")


def test_the_browsers_zoom_never_shrinks_the_cards_and_a_hint_leaves_them_in_sight(new_player):
    player = new_player(size=(390, 664)).open()
    width = player.card("Kc").bounding_box()["width"]
    player.resize(195, 332)
    assert 2 * player.card("Kc").bounding_box()["width"] >= width - 2
    player.resize(180, 320)
    player.press("Hint")
    expect(player.page.locator(".note")).to_be_visible()
    player.settle()
    assert all(map(player.can_see, player.page.locator('[data-area="pyramid"][data-free="true"]').all()))


def test_the_games_zoom_keeps_the_focused_card_in_sight_and_long_names_are_whole(new_player):
    player = new_player(size=(320, 568)).open("?deal=999999999")
    assert player.page.locator("#deal-name").evaluate("(name) => name.scrollWidth <= name.clientWidth")
    player.open().keys("+" * 10)
    player.page.keyboard.press("Home")
    for key in ("Enter", "Enter", "u", "u", "y"):
        player.page.keyboard.press(key)
        assert player.can_see(player.page.locator(":focus-visible"))
