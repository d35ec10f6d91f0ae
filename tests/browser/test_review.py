"""The review of a game."""

import re

from playwright.sync_api import expect

from pyramid_solitaire import Game, coach, solve
from tests.browser.games import BEFORE_THE_BLUNDER, BLUNDER, BLUNDER_DEAL, WINNABLE_DEAL, winning_moves

PAIRED_TOO_SOON = """Kh 3s+Th Qs+Ac draw draw draw draw Jh+2h 7d+6c draw draw draw draw 4d+9c draw 4c+9h
    Ks Kc Js+2c 7s+6h"""


def marked(player, mark):
    return {
        *player.page.locator(f"#review .card.{mark}").evaluate_all("all => all.map((c) => c.dataset.card)")
    }


def test_the_review_names_the_losing_move_and_what_would_have_won(player):
    moves = [*BEFORE_THE_BLUNDER, BLUNDER, "draw", "draw"]
    page = player.open(f"?deal={BLUNDER_DEAL}").rush(*moves).page
    instead = coach.review(Game(BLUNDER_DEAL).play(*moves)).instead
    player.press("Review")
    expect(page.locator("#review-findings")).to_contain_text("Review counts as help")
    player.press("Not now", "Review", "Review anyway")
    findings, step = page.locator("#review-findings"), page.locator("#review-step")
    expect(findings.get_by_role("heading")).to_have_text("Move 9 lost the game")
    expect(findings).to_contain_text("You chose to pair A♥ and Q♦. It takes the last Ace")
    expect(findings).to_contain_text("The way to win was to pair J♦ and 2♦.")
    assert (marked(player, "losing"), marked(player, "hinted")) == ({"Ah", "Qd"}, set(instead[0].cards))
    expect(page.locator('#review-moves [data-verdict="unwinnable"]')).to_have_count(3)

    slider = page.get_by_role("slider", name="Timeline")
    slider.press("ArrowRight")
    expect(slider).to_have_attribute("aria-valuetext", "Move 10 of 11: draw (lost)")
    player.press("Previous move")
    expect(step).to_have_text("Move 9 of 11: pair A♥ and Q♦ (loses)")
    player.press("Play from here")
    game = Game(BLUNDER_DEAL).play(*BEFORE_THE_BLUNDER)
    player.assert_shows(game)

    player.keys("yv")
    player.press("Show the win", "Next move", "Next move", "Play from here")
    player.assert_shows(game.play(*instead[:2]))
    player.keys("v")
    expect(findings).to_contain_text("This game can still be won")


def test_a_win_is_set_against_the_shortest(player):
    page = player.open(f"?deal={WINNABLE_DEAL}").rush(*winning_moves()).page
    own, shortest = len(winning_moves()), solve(WINNABLE_DEAL, shortest=True).moves
    page.locator("#win").get_by_role("button", name="Review").click()
    findings = page.locator("#review-findings")
    expect(findings).to_contain_text(f"You won in {own} moves")
    expect(findings).to_contain_text(f"The shortest win takes {len(shortest)} moves")
    player.press("Show shorter win")
    expect(page.locator("#review-moves li")).to_have_count(len(shortest))
    player.press("Next move", "Play from here")
    assert player.figures()[1] == 1
    assert player.statistics()["Wins"] == "1"
    player.open("?deal=1").keys("g")
    expect(page.locator("#unfinished")).to_be_hidden()


def test_both_rings_show_when_the_stock_card_was_paired_and_should_have_been_drawn(player):
    page = player.open("?deal=31119").rush(*PAIRED_TOO_SOON.split()).page
    player.review()
    expect(page.locator("#review-findings")).to_contain_text("The way to win was to draw.")
    assert (marked(player, "losing"), marked(player, "hinted")) == ({"7s", "6h"}, {"6h"})
    stock_card = page.locator('#review [data-card="6h"] .card-body')
    expect(stock_card).to_have_css("outline-color", "rgb(255, 81, 64)")
    expect(stock_card).to_have_css("box-shadow", re.compile(r"^rgb\(79, 216, 255\)"))
    label = page.locator("#review .turn-label")
    assert label.evaluate("(part) => getComputedStyle(part, '::after').content") == '"Draw"'


def test_the_review_says_when_the_engine_cannot_load_and_comes_back_with_it(player):
    page = player.page
    page.route("**/engine*.wasm*", lambda route: route.abort())
    player.open().rush("Kc").review()
    expect(page.locator("#review-findings")).to_contain_text("No review just now")
    player.press("Close")
    page.unroute("**/engine*.wasm*")
    player.press("Review", "Review anyway")
    expect(page.locator("#review-findings")).to_contain_text("This game can still be won")
    player.excuse_failed_requests()
