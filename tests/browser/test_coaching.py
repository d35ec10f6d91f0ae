"""Hints, the way back from a lost game, the light, the warning, and what they mean for statistics."""

import json

import pytest
from playwright.sync_api import expect

from pyramid_solitaire import Game, Rules, coach
from tests.browser.games import (
    BEFORE_THE_BLUNDER,
    BLUNDER,
    BLUNDER_DEAL,
    UNWINNABLE_DEAL,
    WINNABLE_DEAL,
    winning_moves,
)

BACK = "Back to the last winnable position"


def at_the_brink(player):
    return player.open(f"?deal={BLUNDER_DEAL}").rush(*BEFORE_THE_BLUNDER)


def brink():
    return Game(BLUNDER_DEAL).play(*BEFORE_THE_BLUNDER)


def is_assisted(player):
    (save,) = (json.loads(text) for key, text in player.storage().items() if ":game:" in key)
    return save["assisted"]


def test_a_hard_deal_is_won_by_hints_alone(new_player):
    player = new_player(size=(390, 844)).prefer(deals="hard").open("")
    expect(player.page.locator("#deal-label")).to_have_text("Hard")
    game = Game(player.page.locator("#deal-name").text_content().removeprefix("Deal "))
    while not game.position.is_won:
        game.play(move := player.hinted_move())
        player.rush(move)
    expect(player.page.get_by_role("heading", name="You won!")).to_be_visible()
    figures = player.statistics()
    assert [figures[name] for name in ("Wins", "Wins with help", "Streak")] == ["0", "1", "0"]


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


def test_an_unwinnable_deal_is_owned_up_to_and_costs_no_streak(new_player):
    player = new_player(size=(390, 844)).open(f"?deal={WINNABLE_DEAL}").rush(*winning_moves())
    page = player.open(f"?deal={UNWINNABLE_DEAL}").page
    with page.expect_response("**/outlook"):
        player.keys("da")
    expect(page.locator(".note")).to_contain_text("This deal never could be won.")
    player.press("Why?")
    expect(page.get_by_role("dialog")).to_contain_text("7♠, 7♣, 7♥ and 7♦ lie under it")
    player.press("Close", "Auto Play")
    expect(page.locator('[data-stat="moves"]')).not_to_have_text("1")
    player.keys("h")
    page.locator(".note").get_by_role("button", name="New deal").click()
    expect(page.locator("#deal-label")).not_to_be_empty()
    figures = player.statistics()
    names = ("Played", "Unwinnable deals", "Win rate", "Streak")
    assert [figures[name] for name in names] == ["2", "1", "100%", "1"]


def test_no_peeking_and_undecided_and_busy_never_claim_a_verdict(player):
    page = at_the_brink(player.prefer(no_peeking=True)).page
    with page.expect_request("**/hint") as request:
        move = player.hinted_move()
    assert request.value.post_data_json["peek"] is False
    assert set(move.split("+")) == set(str(coach.hint(brink(), peek=False).move).split("+"))
    expect(page.locator(".note")).not_to_contain_text("winnable")

    undecided = '{"verdict": "undecided", "move": "draw", "losing": []}'
    page.route("**/api/v1/*", lambda route: route.fulfill(body=undecided))
    player.press("Settings")
    page.get_by_label("No peeking").uncheck()
    page.get_by_label("Still winnable").check()
    player.press("Close", "Hint")
    expect(page.locator(".note")).to_contain_text("cannot tell")
    expect(page.locator('#light[data-verdict="undecided"]')).to_have_text("?")

    page.route("**/hint", lambda route: route.fulfill(status=503))
    player.keys("h")
    expect(page.locator(".note")).to_contain_text("does not look ahead")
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
    held = player.prefer(light=True, warning=True).hold("**/outlook")
    page = at_the_brink(player).rush(BLUNDER).page
    player.assert_shows(brink().play(BLUNDER))
    light = page.locator("#light")
    light.evaluate(
        """(light) => {
          window.shown = [];
          new MutationObserver(() => shown.push(light.textContent)).observe(light, { childList: true });
        }"""
    )
    assert held
    page.unroute("**/outlook")
    expect(page.locator(".note")).to_contain_text("That move lost the game.")
    assert page.evaluate("shown") == ["No"]
    page.locator(".note").get_by_role("button", name="Undo").click()
    player.assert_shows(brink())
    expect(light).to_have_text("Yes")


def test_a_game_too_long_for_the_api_gets_true_answers(modules):
    script = """async (text) => {
      const { askHint, askReview } = await import("./js/advice/questions.js");
      const { numberedDeal } = await import("./js/game/deals.js");
      const { Game } = await import("./js/game/game.js");
      const { rules, moves } = JSON.parse(text);
      const game = new Game(numberedDeal("10"), rules);
      for (const move of moves) game.play(move);
      const { loss } = await askHint(game, false);
      const { losingMove, verdicts } = await askReview(game);
      return [loss.backTo, losingMove, verdicts.indexOf("unwinnable"), verdicts.length];
    }"""
    game = Game(BLUNDER_DEAL, Rules(redeals="unlimited")).play(*BEFORE_THE_BLUNDER)

    def go_round(times):
        for _ in range(times * (len(game.position.talon) + 1)):
            game.play("draw" if game.position.stock else "redeal")

    go_round(30)
    kept = len(game.moves)
    game.play(BLUNDER)
    go_round(60)
    assert len(game.moves) - kept > 1000
    text = json.dumps({"rules": game.position.rules.to_json(), "moves": game.moves})
    assert modules(script, text) == [kept, kept + 1, kept + 1, len(game.moves) + 1]


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("With three 7s and no 6s, only 7s+Th can meet.", "With three 7s and no 6s, only 7♠+10♥ can meet."),
        (
            "They are short of 4s and 9s, so <b>As</b> stays.",
            "They are short of 4s and 9s, so <b>A♠</b> stays.",
        ),
    ],
)
def test_cards_in_a_sentence_are_told_from_plurals(modules, text, shown):
    script = """async (text) => {
      const { withCards } = await import("./js/card-text.js");
      const { element } = await import("./js/dom.js");
      return element("p", {}, ...withCards(text)).textContent;
    }"""
    assert modules(script, text) == shown
