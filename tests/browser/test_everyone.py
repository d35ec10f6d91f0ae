"""The keyboard, screen readers, reduced motion and screens of every size."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.games import (
    BEFORE_THE_BLUNDER,
    BLUNDER,
    BLUNDER_DEAL,
    ONE_KING_LEFT,
    STUCK,
    WINNABLE_DEAL,
    winning_moves,
)

BOXES = """(selector) => [...document.querySelectorAll(selector)]
  .filter((part) => part.checkVisibility({ visibilityProperty: true }))
  .map((part) => ({ name: part.ariaLabel ?? part.textContent, ...part.getBoundingClientRect().toJSON() }))"""
VIOLATIONS = """axe.run({ resultTypes: ["violations"] }).then(({ violations }) =>
  violations.map(({ help, nodes }) => [help, ...nodes.map(({ html }) => html)]))"""
PHONES = [(390, 844), (844, 390)]
SMALL_PHONES = [(320, 568), (568, 320)]


def test_a_whole_game_by_keyboard_alone(player):
    page = player.open(f"?deal={WINNABLE_DEAL}").page
    for move in winning_moves():
        if move in ("draw", "redeal"):
            player.keys("d")
            continue
        for card, key in zip(move.split("+"), ("Enter", "Space"), strict=False):
            for _ in range(11):
                page.keyboard.press("ArrowRight")
                if player.cards(":focus-visible") == [card]:
                    break
            page.keyboard.press(key)
        assert page.evaluate("document.activeElement !== document.body")
    expect(page.get_by_role("heading", name="You won!")).to_be_focused()
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.locator('[data-area="pyramid"]')).to_have_count(28)


def test_a_screen_reader_hears_cards_and_results(player):
    page = player.open().page
    expect(player.card("7d")).to_have_accessible_name("7 of diamonds, row 1, card 1, covered")
    expect(player.card("Qc")).to_have_accessible_name("Queen of clubs, top of the stock, free")
    heard = page.locator("#announcer")
    for king in ("Kc", "Kh"):
        player.card(king).dispatch_event("click")
    expect(heard).to_have_text("Removed King of hearts for 5 points. Score 10. Now free: 5 of hearts.")
    player.keys("d")
    expect(heard).to_have_text("Drew Queen of clubs. 23 in stock. Now free: 4 of spades.")
    player.keys("h")
    expect(heard).to_have_text("Hint: remove 5 of hearts and 8 of spades.")
    page.keyboard.press("Control+z")
    expect(heard).to_contain_text("Undid draw.")


def test_reduced_motion_means_no_animation(player):
    player.page.context.new_cdp_session(player.page).send("Animation.setPlaybackRate", {"playbackRate": 0})
    player.open().play("Kc", "draw")
    player.keys("uh")
    assert player.page.evaluate("document.getAnimations().length") == 0
    player.open(ONE_KING_LEFT).play("Kh")
    assert player.page.evaluate("document.getAnimations().length") == 0


def assert_axe_is_content(player):
    """Sends axe, which is large, only once to each page."""
    if not player.page.evaluate("'axe' in window"):
        player.page.evaluate(Axe().axe_script)
    assert player.page.evaluate(VIOLATIONS) == []


@pytest.mark.parametrize("size", [(390, 844), (1280, 800)], ids=str)
def test_axe_finds_no_violation(new_player, size):
    player = new_player(size=size)
    player.open().play("Kc", "draw", "Th")
    assert_axe_is_content(player)
    for command in ("choose-game", "settings", "statistics", "help"):
        player.page.locator(f'[data-command="{command}"]').click()
        assert_axe_is_content(player)
        player.press("Close")
    player.open(STUCK)
    assert_axe_is_content(player)
    player.open(ONE_KING_LEFT).play("Kh")
    assert_axe_is_content(player)


def resize(page, width, height):
    page.set_viewport_size({"width": width, "height": height})
    page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")


def overlaps(a, b):
    across = min(a["right"], b["right"]) - max(a["left"], b["left"])
    return min(across, min(a["bottom"], b["bottom"]) - max(a["top"], b["top"])) > 1


@pytest.mark.parametrize("left_handed", [False, True], ids=["right", "left"])
def test_everything_is_on_screen_and_apart_at_every_size(player, left_handed):
    player.store(
        {"pyramid-solitaire:settings:player": f'{{"version":1,"left_handed":{left_handed}}}'.lower()}
    )
    page = player.open("?deal=9999999&rules=waste-only&redeals=unlimited").page
    player.keys("d")
    expect(player.button("Review")).to_be_visible()
    for width, height in [*PHONES, *SMALL_PHONES, (600, 600), (768, 1024), (1280, 800), (3840, 2160)]:
        resize(page, width, height)
        assert page.evaluate("document.documentElement.scrollWidth") == width
        pyramid = page.evaluate(BOXES, '[data-area="pyramid"]')
        buttons = page.evaluate(BOXES, "button:not(.card), #solver")
        others = buttons + page.evaluate(BOXES, ".pile-outline, .redeals-left, .guide li, header dd")
        assert (len(pyramid), len(buttons)) == (28, 13)
        for part in pyramid + others:
            assert 0 <= part["left"] < part["right"] <= width, (width, part)
            assert 0 <= part["top"] < part["bottom"] <= height, (width, part)
        for index, part in enumerate(others):
            assert [p["name"] for p in others[:index] + pyramid if overlaps(p, part)] == [], (width, part)
        span = {side: [card[side] for card in pyramid] for side in ("left", "right", "top", "bottom")}
        wide, tall = max(span["right"]) - min(span["left"]), max(span["bottom"]) - min(span["top"])
        assert max(wide / width, tall / height) > 0.7, width
        if (width, height) in PHONES:
            assert min(min(part["width"], part["height"]) for part in pyramid + buttons) >= 44


def assert_fits_clear_of_the_cards(page, selector, cards="#table [data-card]"):
    for width, height in [*PHONES, *SMALL_PHONES, (1280, 800)]:
        resize(page, width, height)
        parts, faces = page.evaluate(BOXES, selector), page.evaluate(BOXES, cards)
        assert parts
        for part in parts + faces:
            assert 0 <= part["left"] < part["right"] <= width, (width, part)
            assert 0 <= part["top"] < part["bottom"] <= height, (width, part)
        assert [face["name"] for face in faces for part in parts if overlaps(face, part)] == [], width


def test_the_offer_of_any_deal_covers_no_card(player):
    assert_fits_clear_of_the_cards(player.open("").page, ".other-kind")
    assert_axe_is_content(player)


def test_the_stuck_notice_covers_no_card(player):
    page = player.open("?deal=16&redeals=0").rush(*["draw"] * 24).page
    assert_fits_clear_of_the_cards(page, "#stuck, .draw, .redeals-left")


def test_the_coach_fits_every_screen_and_axe_finds_no_violation(player):
    page = player.prefer(light=True).open(f"?deal={BLUNDER_DEAL}").rush(*BEFORE_THE_BLUNDER, BLUNDER).page
    resize(page, *SMALL_PHONES[0])
    player.keys("h")
    player.press("Why?")
    assert_axe_is_content(player)
    player.press("Close")
    assert_fits_clear_of_the_cards(page, ".note, .light, .menu button")
    assert_axe_is_content(player)
    player.keys("v")
    expect(player.button("Play from here")).to_be_visible()
    parts = "#review :is(.findings, .timeline, .dialog-foot button)"
    assert_fits_clear_of_the_cards(page, parts, "#review [data-card]")
    assert_axe_is_content(player)
