"""Hints, the way back from a lost game, the light, the warning, and what they mean for statistics."""

import json

import pytest
from playwright.sync_api import expect

from pyramid_solitaire import Game, coach, solve
from tests.browser.games import (
    BEFORE_THE_BLUNDER,
    BLUNDER,
    BLUNDER_DEAL,
    UNWINNABLE_DEAL,
    figures,
    win,
)

BACK = "Back to the last winnable position"


def at_the_brink(player):
    return player.open(f"?deal={BLUNDER_DEAL}").rush(*BEFORE_THE_BLUNDER)


def brink():
    return Game(BLUNDER_DEAL).play(*BEFORE_THE_BLUNDER)


def is_assisted(player):
    return any(json.loads(text)["assisted"] for key, text in player.storage().items() if ":game:" in key)


@pytest.mark.parametrize("rules", ["standard", "tuts-tomb", "giza"])
def test_a_hard_deal_is_won_by_hints_alone_and_reviewed_from_a_plain_file_server(new_player, hosts, rules):
    game = Game(hard := next(coach.winnable_deals(rules, "hard")), rules)
    player = new_player(hosts["copy"], size=(390, 844)).open(f"?deal={hard.id}&rules={rules}")
    while not game.position.is_won:
        game.play(move := player.hinted_move())
        player.rush(move)
        if len(game.moves) == 10:
            player.reload()
    expect(player.page.get_by_role("heading", name="You won!")).to_be_visible()
    assert figures(player, "Wins", "Wins with help", "Streak") == ["0", "1", "0"]
    player.review()
    expect(player.page.locator("#review-findings")).to_contain_text(f"You won in {len(game.moves)} moves")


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
    expect(note).to_have_text(coach.hint(brink()).reason or "This keeps the game winnable.")


def test_an_unwinnable_deal_is_owned_up_to_played_out_and_costs_no_streak(new_player):
    player = win(new_player(size=(320, 568)))
    page = player.open(f"?deal={UNWINNABLE_DEAL}").page
    player.keys("da")
    note = page.locator(".note")
    expect(note).to_contain_text("This deal never could be won.")
    player.press("Why?")
    expect(page.get_by_role("dialog")).to_contain_text("7♠, 7♣, 7♥ and 7♦ lie under it")
    player.press("Close")
    # It moves at once, where it would pause for the player to follow.
    page.evaluate(
        "void ((later) => setTimeout = (run, wait) => later(run, wait < 300 ? 0 : wait))(setTimeout)"
    )
    player.keys("a")
    expect(note).to_have_text("No more points can be scored.")
    assert player.figures()[0] == solve(Game(UNWINNABLE_DEAL).play("draw").position, best_score=True).score
    player.keys("h")
    note.get_by_role("button", name="New deal").click()
    expect(page.locator('[data-stat="moves"]')).to_have_text("0")
    assert figures(player, "Played", "Unwinnable deals", "Win rate", "Streak") == ["2", "1", "100%", "1"]


def test_a_question_covers_nothing_and_hands_the_focus_back_to_a_card(new_player):
    player = at_the_brink(new_player(size=(320, 568))).rush(BLUNDER)
    player.keys("h")
    note = player.page.locator(".note").bounding_box()
    for part in player.page.locator("header button:visible, nav button:visible, [data-stat=score]").all():
        box = part.bounding_box()
        assert box["y"] >= note["y"] + note["height"] or box["y"] + box["height"] <= note["y"]
    player.page.keyboard.press("Escape")
    expect(player.page.locator("[data-card]:focus-visible")).to_have_count(1)


def test_a_hint_without_peeking_claims_no_verdict(player):
    move = at_the_brink(player.prefer(no_peeking=True)).hinted_move()
    assert set(move.split("+")) == set(str(coach.hint(brink(), peek=False).move).split("+"))
    expect(player.page.locator(".note")).not_to_contain_text("winnable")


def test_a_hint_for_an_older_position_is_dropped(player):
    held = player.hold("**/engine.wasm")
    page = player.open().page
    player.keys("h")
    expect(page.locator(".note")).to_contain_text("Thinking")
    player.play("Kc")
    held[0].continue_()
    # The engine answers in order, so the hint's turn has passed once the daily deal is here.
    player.keys("c")
    page.locator("#calendar .primary").click()
    player.press("Go back")
    assert not is_assisted(player)


def test_without_the_engine_the_game_plays_and_says_that_help_is_off(player):
    page = player.prefer(light=True, warning=True).page
    page.route("**/engine.wasm", lambda route: route.abort())
    player.open()
    expect(page.get_by_role("alert")).to_contain_text("help is off")
    player.press("OK")
    for key in "ha":
        player.rush("draw").keys(key)
        expect(page.locator(".note")).to_contain_text("help is off")
    expect(page.locator("#auto-play")).to_have_attribute("aria-pressed", "false")
    expect(page.locator("#light")).to_have_text("?")
    assert not is_assisted(player)
    player.keys("n")
    expect(page.locator(".note")).to_contain_text("Help is off, so this is any deal")
    page.unroute("**/engine.wasm")
    player.press("Go back")
    expect(page.locator("#light")).not_to_have_text("?")
    player.excuse_failed_requests()


def test_the_light_and_the_warning_are_off_until_asked_for(player):
    page = at_the_brink(player).page
    light = page.locator("#light")
    expect(light).to_be_hidden()
    assert not is_assisted(player)
    player.press("Settings")
    page.get_by_label("Still winnable").check()
    page.get_by_label("Warn before a losing move").check()
    player.press("Close")
    expect(light).to_have_text("Yes")
    assert is_assisted(player)
    player.play(BLUNDER)
    expect(page.locator(".note")).to_contain_text("That would lose the game. It takes the last Ace")
    player.assert_shows(brink())
    player.press("Play it anyway")
    expect(light).to_have_text("No")
    expect(page.locator(".note")).to_have_count(0)
    player.assert_shows(brink().play(BLUNDER))


def test_a_losing_move_never_waits_for_its_warning_and_is_told_of_after(player):
    held = player.prefer(light=True, warning=True).hold("**/engine.wasm")
    page = at_the_brink(player).rush(BLUNDER).page
    player.assert_shows(brink().play(BLUNDER))
    light = page.locator("#light")
    light.evaluate(
        """(light) => {
          window.shown = [];
          new MutationObserver(() => shown.push(light.textContent)).observe(light, { childList: true });
        }"""
    )
    held[0].continue_()
    expect(page.locator(".note")).to_contain_text("That move lost the game.")
    assert page.evaluate("shown") == ["No"]
    page.locator(".note").get_by_role("button", name="Undo").click()
    player.assert_shows(brink())
    expect(light).to_have_text("Yes")
