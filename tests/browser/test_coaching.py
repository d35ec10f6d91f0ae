"""Hints, the way back from a lost game, the light, the warning."""

from playwright.sync_api import expect

from pyramid_solitaire import Game, coach
from tests.browser.games import (
    BEFORE_THE_BLUNDER,
    BLUNDER,
    BLUNDER_DEAL,
    UNWINNABLE_DEAL,
)

BACK = "Back to the last winnable position"


def at_the_brink(player):
    return player.open(f"?deal={BLUNDER_DEAL}").rush(*BEFORE_THE_BLUNDER)


def brink():
    return Game(BLUNDER_DEAL).play(*BEFORE_THE_BLUNDER)


def test_a_blunder_is_explained_and_taken_back_by_keyboard(player):
    page = at_the_brink(player).rush(BLUNDER, "draw", "draw").page
    player.keys("h")
    note = page.locator(".note")
    expect(note).to_contain_text("This game is lost. The Q♠ (row 6, card 3) can never be removed.")
    expect(note.get_by_role("img", name="Queen of spades")).to_be_visible()
    page.keyboard.press("Tab")
    expect(player.button(BACK)).to_be_focused()
    page.keyboard.press("Enter")
    player.assert_shows(brink())
    assert set(player.hinted_move().split("+")) == set(coach.hint(brink()).move.cards)
    expect(note).to_contain_text("Remove J♦ and 2♦.")


def test_an_unwinnable_deal_is_owned_up_to_with_a_long_reason_behind_a_button(new_player):
    player = new_player(size=(320, 568))
    page = player.open(f"?deal={UNWINNABLE_DEAL}").page
    player.keys("da")
    note = page.locator(".note")
    expect(note).to_contain_text("This deal never could be won.")
    player.press("Why?")
    expect(page.get_by_role("dialog")).to_contain_text("7♠, 7♣, 7♥, and 7♦ lie under it")
    player.press("Close")


def test_a_question_covers_nothing_and_hands_the_focus_back_to_a_card(new_player):
    player = at_the_brink(new_player(size=(320, 568))).rush(BLUNDER)
    player.keys("h")
    note = player.page.locator(".note").bounding_box()
    for part in player.page.locator("header button:visible, nav button:visible, [data-stat=score]").all():
        box = part.bounding_box()
        assert box["y"] >= note["y"] + note["height"] or box["y"] + box["height"] <= note["y"]
    player.page.keyboard.press("Escape")
    expect(player.page.locator("[data-card]:focus-visible")).to_have_count(1)


def test_the_light_and_the_warning_are_off_until_asked_for(player):
    page = at_the_brink(player).page
    light = page.locator("#light")
    expect(light).to_be_hidden()
    player.press("Settings")
    page.get_by_label("Still winnable").check()
    page.get_by_label("Warn before a losing move").check()
    player.press("Close")
    expect(light).to_have_text("Yes")
    player.play(BLUNDER)
    expect(page.locator(".note")).to_contain_text("That would lose the game. It takes the last Ace")
    player.assert_shows(brink())
    player.press("Play it anyway")
    expect(light).to_have_text("No")
    expect(page.locator(".note")).to_have_count(0)
    player.assert_shows(brink().play(BLUNDER))
