"""The keyboard, screen readers and reduced motion."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.games import (
    BEFORE_THE_BLUNDER,
    BLUNDER,
    BLUNDER_DEAL,
    ONE_KING_LEFT,
    STUCK,
    UNWINNABLE_DEAL,
    WINNABLE_DEAL,
    winning_moves,
)

VIOLATIONS = """axe.run({ resultTypes: ["violations"] }).then(({ violations }) =>
  violations.map(({ help, nodes }) => [help, ...nodes.map(({ html }) => html)]))"""
FOCUS_RING = """(part) => {
  const body = part.querySelector(".card-body");
  return (body ? getComputedStyle(body, "::after") : getComputedStyle(part)).outlineStyle;
}"""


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
    expect(page.locator("#messages")).to_contain_text("Remove 5♥ and 8♠.")
    expect(page.locator("#messages").get_by_role("img", name="5 of hearts")).to_be_visible()
    page.keyboard.press("Control+z")
    expect(heard).to_contain_text("Undid a draw.")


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
    player.keys("g")
    player.page.get_by_text("Change single rules").click()
    for name in ("Settings", "Statistics", "How to play"):
        assert_axe_is_content(player)
        player.press("Close", name)
    assert_axe_is_content(player)
    player.open(STUCK)
    assert_axe_is_content(player)
    player.open(ONE_KING_LEFT).play("Kh")
    assert_axe_is_content(player)


def test_axe_finds_no_violation_in_the_coach_the_menu_or_the_variants(new_player):
    player = new_player(size=(320, 568))
    page = player.open(f"?deal={BLUNDER_DEAL}").rush(*BEFORE_THE_BLUNDER, BLUNDER).page
    player.press("Review")
    assert_axe_is_content(player)
    player.press("Review anyway")
    expect(player.button("Play from here")).to_be_visible()
    assert_axe_is_content(player)
    player.press("Close", "Hint")
    expect(page.locator(".question")).to_be_visible()
    player.press("More")
    assert_axe_is_content(player)
    player.page.keyboard.press("Escape")
    player.press("Settings")
    page.get_by_label("“Still winnable” light").check()
    for query in ("?deal=1&rules=giza", "?deal=1&draw=3&reserve=7"):
        player.open(query).keys("d++")
        assert_axe_is_content(player)


def assert_the_focus_shows(player):
    focused = player.page.locator(":focus-visible")
    assert focused.evaluate(FOCUS_RING) not in (None, "none")
    assert player.can_see(focused)


def test_the_focus_always_shows(new_player):
    player = new_player(size=(390, 664))
    keyboard = player.page.keyboard

    def press(locator):
        locator.press("Enter")
        player.settle()
        assert_the_focus_shows(player)

    player.open(ONE_KING_LEFT)
    press(player.card("Kh"))
    player.button("Next deal").press("Enter")
    expect(player.page.locator('[data-area="pyramid"]')).to_have_count(28)
    assert_the_focus_shows(player)

    player.open(f"?deal={UNWINNABLE_DEAL}&redeals=0")
    player.keys("h")
    expect(player.page.locator(".question")).to_be_visible()
    assert_the_focus_shows(player)
    keyboard.press("Escape")
    assert_the_focus_shows(player)

    player.open("?deal=16&redeals=0").rush(*["draw"] * 24)
    press(player.page.locator("#stuck").get_by_role("button", name="Undo"))

    press(player.button("More"))
    for key in ("ArrowUp", "Enter", "Escape"):
        keyboard.press(key)
        assert_the_focus_shows(player)
    expect(player.button("More")).to_be_focused()

    player.open("?deal=1&rules=giza").keys("+" * 10)
    for key in ["Home", "ArrowLeft", "ArrowUp", "ArrowLeft", "ArrowDown", "End", "ArrowRight"]:
        keyboard.press(key)
        assert_the_focus_shows(player)
