"""What the solver page answers: lines, reasons, advice, and what it says when the server fails."""

import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from pyramid_solitaire import Game, deal, solve
from pyramid_solitaire.solver import explain
from tests.browser.solver_page import PYRAMID, STOCK, SUIT_WORDS, SolverPage

LOST_DEAL = 9
CHANCE = re.compile(r"\d+% chance to win")


def test_stepping_forwards_and_back_follows_the_line(player):
    moves = solve(1, shortest=True).moves
    solver = SolverPage(player, "?deal=1")
    solver.expect_answer("Winnable")
    assert player.cards(".hinted") == [moves[0]]
    solver.page.locator(".step", has_text=re.compile(r"Draw \d+ times")).first.click()
    before, times = int(player.stat("moves")), int(re.search(r"(\d+) times", solver.step.inner_text())[1])
    solver.press("Next")
    assert set(moves[before : before + times]) == {"draw"} != {moves[before + times]}
    solver.reload()
    solver.expect_answer("Winnable")
    player.assert_shows(Game(1).play(*moves[: before + times]))
    solver.key("ArrowLeft")
    player.assert_shows(Game(1).play(*moves[:before]))
    solver.key("End")
    player.assert_shows(Game(1).play(*moves))
    expect(solver.heard).to_have_text("Won, with 220 points.")
    assert solver.page.evaluate("document.getAnimations().length") == 0
    solver.page.clock.install()
    solver.press("Auto Play")
    solver.page.clock.run_for(60_000)
    player.assert_shows(Game(1).play(*moves))
    expect(player.button("Auto Play")).to_have_attribute("aria-pressed", "false")


def test_objectives_and_a_link_that_reopens_them(new_player):
    solver = SolverPage(new_player(permissions=["clipboard-read", "clipboard-write"]))
    solver.keys(PYRAMID + STOCK + "\n")
    solver.expect_answer("Winnable")
    assert not SUIT_WORDS.search(solver.page.locator("body").aria_snapshot())
    expect(solver.page.locator("#answer :is(.suit-c, .suit-d, .suit-h, .suit-s)")).to_have_count(0)
    solver.choose("Best score", "Microsoft", target="a lot")
    expect(solver.page.locator("#options-fault")).to_contain_text("whole number")
    solver.page.locator("#target").fill("100")
    solver.press("Done")
    expect(solver.detail).to_contain_text("This line reaches the target")
    solver.choose("Collect", count="2", rank="A", redeals="1")
    length = len(solve(Game(1, "microsoft").position, collect="A:2").moves)
    wanted = f"The quickest way to remove 2 Aces takes {length} moves."
    expect(solver.detail).to_have_text(wanted)
    solver.press("Share")
    expect(solver.page.locator("#share-status")).to_have_text("Link copied.")
    query = solver.page.evaluate("navigator.clipboard.readText()").partition("/solve")[2]
    friend = SolverPage(new_player(), query)
    expect(friend.detail).to_have_text(wanted)
    assert "scoring=microsoft" in friend.page.url
    friend.press("Cards")
    assert friend.entered("pyramid") + friend.entered("stock") == PYRAMID + STOCK
    friend.page.go_back()
    friend.expect_answer("Cannot be won")


def test_a_lost_deal_marks_the_cards_of_its_reason_even_without_a_stock(player):
    blamed = set(explain(Game(LOST_DEAL).position).cards)
    pyramid = deal(LOST_DEAL).deck[:28]
    solver = SolverPage(player, f"?deal={LOST_DEAL}")
    solver.expect_answer("Cannot be won")
    assert set(player.cards(".blamed")) == blamed
    solver.choose("Best score")
    expect(solver.detail).to_contain_text("The best score is")
    for deck in ("".join(pyramid), "".join(card[0] for card in pyramid)):
        solver.open(f"?deck={deck}")
        expect(solver.detail).to_contain_text("whatever the order of the unseen cards")
        expect(solver.page.locator("#reason")).to_contain_text("can never be removed")
        assert sorted(card[0] for card in player.cards(".blamed")) == sorted(card[0] for card in blamed)
    assert not SUIT_WORDS.search(solver.page.locator("body").aria_snapshot())


def test_a_search_cut_short_is_never_shown_as_lost_or_as_best(player):
    budgets = [1, 2000]

    def limited(route):
        route.continue_(post_data={**route.request.post_data_json, "budget": budgets.pop(0)})

    player.page.route("**/api/v1/solve", limited)
    solver = SolverPage(player, "?deal=1")
    solver.expect_answer("Undecided")
    expect(solver.detail).to_contain_text("may still be winnable")
    solver.reload()
    solver.expect_answer("Winnable")
    expect(solver.detail).to_contain_text("not proved best")


def test_advice_goes_on_as_cards_turn_up(player):
    solver = SolverPage(player)
    solver.keys(PYRAMID + "\n")
    expect(solver.headline).to_contain_text(CHANCE)
    expect(solver.detail).to_contain_text("95% interval")
    assert player.cards('[data-area="stock"]') == []
    solver.press("Play this move")
    solver.expect_answer("A card has turned up")
    assert len(player.cards('[data-area="pyramid"]')) == 27
    solver.rank_key("J").click()
    expect(solver.heard).to_contain_text("No Jack is unseen")
    solver.rank_key("2").click()
    expect(solver.page.locator('[aria-label^="2, top of the stock"]')).to_be_visible()
    solver.press("Take back")
    solver.expect_answer("A card has turned up")
    solver.keys("q")
    solver.press("Draw")
    expect(solver.heard).to_contain_text("Which card is on top of the stock?")
    solver.reload()
    solver.keys("10")
    expect(solver.page.locator('[aria-label^="10, top of the stock"]')).to_be_visible()
    expect(solver.page.locator('[aria-label^="Queen, top of the waste"]')).to_be_visible()
    solver.press("Cards")
    assert solver.entered("stock") == "QT"
    expect(solver.page.locator("#played")).to_contain_text("2 moves played")


def test_advice_becomes_exact_once_the_stock_is_known(player):
    played = ",".join(["draw"] * 23)
    deck = f"{PYRAMID}{STOCK[:22]}????"
    solver = SolverPage(player, f"?deck={deck}&rules=waste-only&objective=best-score&played={played}")
    expect(solver.heard).to_contain_text("Which card did you draw?")
    expect(solver.page.locator('[aria-label^="2, top of the waste"]')).to_be_visible()
    solver.keys(STOCK[22])
    exact = solve(Game(1, "waste-only").play(*["draw"] * 23).position, best_score=True)
    expect(solver.detail).to_contain_text(f"The best score is {exact.score} points")


def test_a_busy_refusing_or_absent_server_loses_nothing(player):
    page = player.page
    solver = SolverPage(player)
    solver.keys(PYRAMID + STOCK)
    page.route("**/api/v1/read", lambda route: route.abort(), times=1)
    solver.press("Solve")
    expect(solver.guidance).to_contain_text("The server is not answering")
    refusal = {"detail": "a limit was passed", "faults": []}
    page.route("**/api/v1/solve", lambda route: route.fulfill(status=422, json=refusal), times=1)
    solver.press("Solve")
    expect(solver.guidance).to_have_text("A limit was passed.")
    busy = {"status": 503, "headers": {"Retry-After": "5"}, "json": refusal}
    page.route("**/api/v1/solve", lambda route: route.fulfill(**busy), times=1)
    solver.press("Solve")
    expect(solver.detail).to_contain_text(
        "busy with other searches. Your cards are kept: try again in 5 seconds"
    )
    solver.press("Try again")
    expect(solver.detail).to_contain_text("takes 52 moves")
    for failure in ("ERR_FAILED", "422", "503"):
        solver.forgive(failure)


def test_a_late_answer_for_older_input_is_dropped(player):
    held = []
    player.page.route("**/api/v1/solve", lambda route: held.append(route), times=1)
    with player.page.expect_request("**/api/v1/solve"):
        solver = SolverPage(player, "?deal=1")
    solver.expect_answer("Searching…")
    solver.choose("Collect")
    expect(solver.detail).to_contain_text("Aces")
    held[0].fulfill(json={"verdict": "unwinnable", "moves": [], "score": 0})
    solver.press("Next")
    solver.expect_answer("Winnable")


@pytest.mark.parametrize("size", [(320, 568), (1280, 800)], ids=str)
def test_every_screen_fits_and_axe_finds_no_violation(new_player, size):
    solver = SolverPage(new_player(size=size))
    astray = """[...document.querySelectorAll("header button, .key, .actions button")]
      .map((part) => part.getBoundingClientRect())
      .filter((box) => box.left < 0 || box.right > innerWidth || box.bottom > innerHeight).length"""

    def check():
        assert solver.page.evaluate(astray) == 0
        results = Axe().run(solver.page)
        assert results.violations_count == 0, results.generate_report()

    solver.keys("77777-")
    check()
    solver.page.locator(".game-chooser:visible").click()
    check()
    solver.open(f"?deck={PYRAMID}")
    expect(solver.headline).to_contain_text(CHANCE)
    check()
    solver.open(f"?deal={LOST_DEAL}&objective=best-score&played=draw")
    solver.press("Next")
    check()
