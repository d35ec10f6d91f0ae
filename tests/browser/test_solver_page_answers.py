"""What the solver page answers: lines, reasons, advice and challenges, or why it has no answer."""

import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from pyramid_solitaire import Game, deal, solve
from pyramid_solitaire.solver import explain
from tests.browser.solver_page import CHANCE, PYRAMID, STOCK, SUIT_WORDS, SolverPage, ranks
from tests.browser.test_screens import assert_apart

LOST_DEAL = 9
ACES = "&rules=microsoft&objective=collect&collect=A"


def test_a_static_copy_under_a_sub_path_solves_and_the_old_address_still_does(new_player, hosts, server):
    player = new_player(hosts["copy"])
    requests = []
    player.page.on("request", lambda request: requests.append(request.url))
    solver = SolverPage(player)
    solver.paste("Deal 12")
    solver.press("Solve")
    expect(solver.detail).to_contain_text("The shortest win takes 37 moves")
    solver.key("End")
    assert (player.stat("moves"), player.cards('[data-area="pyramid"]')) == ("37", [])
    assert [url for url in requests if "api/" in url] == []
    page = new_player(server).page
    page.goto(server + "solve?deal=12")
    expect(page.locator("#verdict-detail")).to_contain_text("takes 37 moves")


def test_stepping_forwards_and_back_follows_the_line(player):
    moves = solve(1, shortest=True).moves
    solver = SolverPage(player, "?deal=1")
    solver.expect_answer("Winnable")
    solver.press("Cards")
    solver.player.button("Solve").dblclick(delay=150)
    expect(solver.step).to_be_visible()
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
    solver.page.locator("#target").fill("1,000")
    solver.press("Done")
    line = solve(1, "microsoft", target=1000)
    solver.expect_answer(f"{line.score:,} points in {len(line.moves)} moves")
    solver.choose("Collect", count="5", so_far="3", rank="A", redeals="1")
    wanted = f"2 Aces in {len(solve(1, collect='A:2').moves)} moves"
    solver.expect_answer(wanted)
    expect(solver.detail).to_contain_text("That makes 5 of 5 Aces. The board itself cannot be won.")
    solver.press("Share")
    expect(solver.page.locator("#share-status")).to_have_text("Link copied.")
    query = solver.page.evaluate("navigator.clipboard.readText()").partition("/solve.html")[2]
    friend = SolverPage(new_player(), query)
    friend.expect_answer(wanted)
    assert "microsoft" in friend.page.url
    friend.press("Cards")
    assert friend.entered("pyramid") + friend.entered("stock") == PYRAMID + STOCK
    friend.page.go_back()
    friend.expect_answer(wanted)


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


def test_a_line_that_spoils_the_board_says_so_and_offers_one_that_wins(player):
    number, quick = next(
        (n, line) for n in range(1, 99) if (line := solve(n, collect="A")).spoils and line.collected == 4
    )
    solver = SolverPage(player, f"?deal={number}{ACES}")
    solver.expect_answer(f"4 Aces in {len(quick.moves)} moves")
    expect(solver.detail).to_contain_text("After it, the board cannot be won.")
    solver.page.get_by_role("button", name="Wins the board").click()
    solver.reload()
    expect(solver.detail).to_contain_text("It wins the board.")
    solver.key("End")
    assert player.stat("moves") == str(len(quick.alternative.moves))
    assert player.cards('[data-area="pyramid"]') == []


def test_a_challenge_carries_on_from_board_to_board(player):
    first = solve(12, "microsoft", target=2400)
    solver = SolverPage(player, "?deal=12")
    solver.choose("Best score", target="2,400")
    solver.press("Use its scoring")
    solver.expect_answer(f"{first.score:,} points here, {first.remaining:,} to go")
    solver.player.button("Next board").dblclick()
    solver.reload()
    expect(solver.chooser).to_contain_text(f"{first.score:,} so far")
    assert solver.deck() == ""
    solver.page.go_back()
    solver.expect_answer(f"{first.score:,} points here, {first.remaining:,} to go")
    solver.press("Next board")
    solver.paste(PYRAMID + STOCK)
    solver.press("Recent")
    expect(solver.page.locator("#recent-list li")).to_contain_text(["52 cards"])
    expect(solver.page.locator("#recent-list li")).to_have_count(1)
    solver.press("Close", "Solve")
    second = solve(1, "microsoft", target=first.remaining)
    solver.expect_answer(f"{second.score:,} points in {len(second.moves)} moves")
    expect(solver.player.button("Next board")).to_be_hidden()

    solver.open(f"?deal=12{ACES}:12&so_far=3")
    aces = solve(12, collect="A:9")
    solver.expect_answer(f"{aces.collected} Aces here, {aces.remaining} to go")
    solver.press("Next board", "Undo", "Solve")
    expect(solver.chooser).to_contain_text("3 so far")
    solver.choose(rank="Q")
    expect(solver.chooser).to_have_text("Collect 12 Queens Microsoft")


def test_the_moves_played_count_towards_a_challenge(player):
    moves = solve(12, collect="Q:2").moves
    game, deck = Game(12, "microsoft").play(*moves), deal(12).deck
    played = ",".join("%2B".join(str(deck.index(card)) for card in move.cards) or move for move in moves)
    solver = SolverPage(player, f"?deal=12&rules=microsoft&played={played}&collect=Q:4")
    solver.expect_answer(f"2 Queens in {len(solve(game, collect='Q:2').moves)} moves")
    assert player.stat("progress") == "2"
    solver.choose(count="2")
    solver.expect_answer("Challenge met!")
    solver.choose("Best score")
    solver.expect_answer(f"Best score: {game.score + solve(game, best_score=True).score:,}")


def test_advice_goes_on_as_cards_turn_up(player):
    solver = SolverPage(player, "?collect=Q:4")
    solver.keys(PYRAMID + "\n")
    expect(solver.headline).to_contain_text(CHANCE)
    expect(solver.detail).to_contain_text(re.compile("95% interval.*Advice only plays to win"))
    assert player.cards('[data-area="stock"]') == []
    solver.press("Play this move")
    solver.expect_answer("A card has turned up")
    solver.rank_key("J").click()
    expect(solver.heard).to_contain_text("No Jack is unseen")
    solver.rank_key("2").dblclick(delay=150)
    expect(solver.page.locator('[aria-label^="2, top of the stock"]')).to_be_visible()
    solver.reload()
    solver.press("Take back")
    solver.expect_answer("A card has turned up")
    assert player.stat("moves") == "1"
    solver.keys("q")
    solver.press("Draw")
    expect(solver.heard).to_contain_text("Which card is on top of the stock?")
    solver.keys("10")
    expect(solver.page.locator('[aria-label^="10, top of the stock"]')).to_be_visible()
    expect(solver.page.locator('[aria-label^="Queen, top of the waste"]')).to_be_visible()
    solver.press("Cards")
    assert solver.entered("stock") == "QT"
    expect(solver.page.locator("#played")).to_contain_text("2 moves played")


def test_advice_shows_its_move_first_and_then_narrows_the_chance(player):
    solver = SolverPage(player)
    solver.keys(ranks(deal(12).deck[:28]))
    solver.page.evaluate("""() => {
      window.seen = [];
      const text = (id) => document.getElementById(id).textContent;
      new MutationObserver(() => seen.push([text("best-move"), text("verdict-detail")]))
        .observe(document.getElementById("verdict-detail"), { childList: true });
    }""")
    solver.key("Enter")
    solver.page.wait_for_selector('#verdict[data-tone="undecided"]')
    seen = [detail for move, detail in solver.page.evaluate("seen") if move != "…"]
    games = [int(found[1]) for detail in seen if (found := re.search(r"(\d+) sampled", detail))]
    assert "sampled" not in seen[0]
    assert games == sorted(games) and games[0] < games[-1]


def test_advice_asks_for_each_card_of_a_draw_of_three(player):
    solver = SolverPage(player, f"?deck={PYRAMID}&rules=tuts-tomb&redeals=2")
    solver.press("Draw")
    expect(solver.heard).to_contain_text("Enter the cards drawn, lowest first.")
    solver.keys(STOCK[:2])
    assert player.cards('[data-area="waste"]') == []
    solver.keys(STOCK[2])
    expect(solver.page.locator('[aria-label^="6, top of the waste"]')).to_be_visible()
    expect(player.button("Play this move")).to_be_enabled()
    solver.press("Cards")
    assert solver.entered("stock").rstrip("?") == STOCK[:3]


def test_rules_that_forbid_a_move_played_never_rewind_the_game_in_silence(player):
    solver = SolverPage(player, f"?deck={PYRAMID}3{'??' * 23}&played=21,23%2B28,22")
    solver.keys("q")
    solver.choose("Waste only")
    solver.expect_answer("The moves no longer fit")
    expect(solver.detail).to_contain_text("You played 3 moves, but move 2 is not possible")
    solver.reload()
    solver.press("Undo the change")
    assert player.stat("moves") == "3"
    solver.choose("Waste only")
    solver.press("Keep 1 move")
    expect(player.button("Play this move")).to_be_enabled()


def test_advice_becomes_exact_once_the_stock_is_known(player):
    played = ",".join(["draw"] * 23)
    deck = f"{PYRAMID}{STOCK[:22]}????"
    solver = SolverPage(player, f"?deck={deck}&rules=waste-only&objective=best-score&played={played}")
    expect(solver.heard).to_contain_text("Which card did you draw?")
    expect(solver.page.locator('[aria-label^="2, top of the waste"]')).to_be_visible()
    solver.keys(STOCK[22])
    exact = solve(Game(1, "waste-only").play(*["draw"] * 23).position, best_score=True)
    expect(solver.detail).to_contain_text(f"The best score is {exact.score} points")


def test_an_engine_that_does_not_load_loses_nothing(player):
    player.page.context.route("**/engine.wasm*", lambda route: route.abort())
    solver = SolverPage(player)
    solver.keys(PYRAMID + STOCK + "\n")
    solver.expect_answer("The solver did not load")
    player.page.context.unroute("**/engine.wasm*")
    solver.press("Try again")
    expect(solver.detail).to_contain_text("takes 52 moves")
    player.excuse_failed_requests()


def test_a_search_can_be_cancelled_and_a_newer_question_replaces_it(player):
    held = []
    player.page.context.route("**/engine.wasm*", lambda route: held.append(route), times=1)
    solver = SolverPage(player, "?deal=1")
    solver.expect_answer("Searching…")
    solver.press("Cancel")
    solver.expect_answer("Search cancelled")
    solver.press("Try again")
    solver.choose("Collect", count="1")
    held[0].continue_()
    solver.expect_answer(f"1 Ace in {len(solve(1, collect='A:1').moves)} moves")


ASTRAY = """(selector) => [...document.querySelectorAll(selector)].filter((part) => {
  const box = part.getBoundingClientRect();
  const isCut = part.scrollWidth > part.clientWidth + 1 && part.clientWidth > 0;
  const onTop = document.elementFromPoint(box.x + box.width / 2, box.bottom - 6);
  return box.width > 0 && (isCut || box.left < 0 || box.right > innerWidth || !part.contains(onTop));
}).map((part) => part.outerHTML)"""


@pytest.mark.parametrize("size", [(320, 568), (1280, 800)], ids=str)
def test_every_screen_fits_and_axe_finds_no_violation(new_player, size):
    solver = SolverPage(new_player(size=size))

    def check(
        parts="header button, .game-chooser *:not(svg, use), .key, .actions button, .step[aria-current]",
    ):
        assert solver.page.evaluate(ASTRAY, parts) == []
        results = Axe().run(solver.page)
        assert results.violations_count == 0, results.generate_report()

    solver.keys("77777-")
    check()
    solver.chooser.click()
    solver.page.get_by_role("radio", name="Collect").check()
    check("dialog .primary")
    solver.open(f"?deck={PYRAMID}&collect=Q:12&so_far=4")
    expect(solver.headline).to_contain_text(CHANCE)
    check()
    solver.open(f"?deal={LOST_DEAL}&objective=best-score&played=draw")
    expect(solver.step).to_be_visible()
    check()
    solver.press("Check the stock")
    check("dialog .close")


@pytest.mark.parametrize("size", [(320, 568), (568, 320)], ids=str)
def test_the_fullest_advice_fits_the_smallest_phone(new_player, size):
    query = f"?deck={PYRAMID}&rules=tuts-tomb&target=2400&so_far=1200&played=draw"
    solver = SolverPage(new_player(size=size), query)
    solver.expect_answer("Cards have turned up")
    assert solver.page.evaluate(ASTRAY, ".key, .actions button") == []
    solver.keys(STOCK[:3])
    expect(solver.headline).to_contain_text(CHANCE)
    assert solver.page.evaluate(ASTRAY, ".actions button") == []
    assert_apart(solver.player, ".progress :is(b, small)", sizes=[size])


def test_text_at_twice_the_size_keeps_the_keys_and_the_step_in_sight(new_player):
    solver = SolverPage(new_player(size=(360, 640)))
    solver.page.evaluate("document.documentElement.style.fontSize = '200%'")
    solver.keys(PYRAMID + STOCK[:9])
    assert solver.page.evaluate(ASTRAY, ".key, .slot[aria-current]") == []
    solver.keys(STOCK[9:] + "\n")
    solver.press("Next")
    assert solver.page.evaluate(ASTRAY, ".actions button, .step[aria-current]") == []
    assert solver.page.evaluate("document.body.scrollWidth") == 360
