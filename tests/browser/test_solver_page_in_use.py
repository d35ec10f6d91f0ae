"""What only a browser shows of the solver page: input, focus, history, the table and the engine's loading."""

import json
import re
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import expect

from pyramid_solitaire import Game, deal, parse, solve
from pyramid_solitaire.solver import explain
from tests.browser.solver_page import CHANCE, PYRAMID, STOCK, STOCK_SLOT, SUIT_WORDS, SolverPage

CLIPBOARD = ["clipboard-read", "clipboard-write"]
VERSION_1 = Path(__file__).parents[2] / "page" / "test" / "solver-drafts-v1.json"


def test_a_deal_is_typed_solved_and_shared_in_a_static_copy(new_player):
    player = new_player(permissions=CLIPBOARD)
    requests = []
    player.page.on("request", lambda request: requests.append(request.url))
    player.page.route("**/config.json", lambda route: route.fulfill(json={"rules": "microsoft"}))
    solver = SolverPage(player)
    expect(solver.chooser).to_contain_text("Microsoft")
    solver.keys("7 9 4 10 0 t t t")
    expect(solver.page.locator(".slot.faulty")).to_have_count(5)
    solver.key("Backspace")
    solver.key("ArrowUp")
    expect(solver.slot(4)).to_be_focused()
    solver.press("Clear")
    solver.key("Control+z")
    assert solver.deck() == "794TTTT"
    solver.press("Clear")
    solver.keys(PYRAMID + STOCK[:-1])
    solver.rank_key(STOCK[-1]).click()
    solver.key("Enter")
    expect(player.button("Next")).to_be_focused()
    assert not SUIT_WORDS.search(solver.page.locator("body").aria_snapshot())
    expect(solver.page.locator("#answer :is(.suit-c, .suit-d, .suit-h, .suit-s)")).to_have_count(0)
    solver.choose("Best score", target="a lot")
    expect(solver.page.locator("#options-fault")).to_contain_text("whole number")
    solver.page.locator("#target").fill("1,000 pts")
    solver.press("Done")
    line = solve(1, "microsoft", target=1000)
    solver.expect_answer(f"{line.score:,} points in {len(line.moves)} moves")
    solver.press("Next", "Share")
    expect(solver.page.locator("#share-status")).to_have_text("Link copied.")
    link = solver.page.evaluate("navigator.clipboard.readText()")
    assert link == solver.page.url
    assert len(list(filter(None, parse(link).pyramid))) < len(PYRAMID)
    assert [url for url in requests if "api/" in url] == []


def test_the_table_and_the_stocks_top_follow_the_steps(new_player, server):
    player = new_player(server)
    moves = solve(1, shortest=True).moves
    player.page.goto(server + "solve?deal=1")
    expect(player.page.locator("#headline")).to_have_text("Winnable")
    solver = SolverPage(player, "?deal=1")
    solver.press("Cards")
    player.button("Solve").dblclick(delay=150)
    expect(solver.step).to_be_visible()
    assert player.cards(".hinted") == [moves[0]]
    solver.page.locator(".step", has_text=re.compile(r"Draw \d+ times")).first.click()
    solver.press("Next")
    game = Game(1).play(*moves[: int(player.stat("moves"))])
    solver.reload()
    solver.expect_answer("Winnable")
    player.assert_shows(game)
    top = player.card(game.position.stock[0]).get_attribute("aria-label").partition(",")[0]
    expect(solver.reading.get_by_role("img").first).to_have_accessible_name(top)
    assert game.position.stock[0] != deal(1).deck[STOCK_SLOT]
    solver.key("End")
    player.assert_shows(Game(1).play(*moves))
    expect(solver.heard).to_have_text("Won, with 220 points.")
    assert solver.page.evaluate("document.getAnimations().length") == 0
    solver.press("Auto Play")
    expect(solver.heard).to_contain_text("Step 2 of")
    solver.press("Auto Play")
    expect(player.button("Auto Play")).to_have_attribute("aria-pressed", "false")
    solver.open("?deal=9")
    solver.expect_answer("Cannot be won")
    assert set(player.cards(".blamed")) == set(explain(Game(9).position).cards)
    expect(solver.page.get_by_text("can never be removed").first).to_be_visible()


def test_slips_are_mended_by_touch(new_player):
    solver = SolverPage(new_player(size=(390, 844), has_touch=True))
    solver.tap_in("79885")
    solver.tap(2, "Insert", "4", 6)
    solver.keys(PYRAMID[6:] + STOCK[:4] + STOCK[5:])
    solver.tap("Solve")
    expect(solver.reading).to_contain_text("taken as last in the stock")
    solver.tap("Check the stock")
    solver.page.locator("#check-stock button").nth(4).click()
    solver.press("Close")
    expect(solver.reading).to_contain_text("taken as stock card 5")
    expect(solver.detail).to_contain_text("takes 52 moves")
    solver.press("Cards", "Clear")
    solver.keys("K67---\n")
    expect(solver.page.get_by_label("Cards in it")).to_have_value("")
    solver.page.get_by_label("Redeals left").select_option("1")
    solver.press("Solve", "The stock is empty", "Solve")
    solver.expect_answer("Winnable")
    assert parse(solver.page.url).redeals_left == 1


def test_back_forward_recent_and_a_second_tab_keep_the_cards(player):
    solver = SolverPage(player, "?deal=12&collect=A:12&so_far=3")
    player.button("Next board").dblclick()
    expect(solver.chooser).to_contain_text("7 so far")
    solver.page.go_back()
    solver.expect_answer("4 Aces here, 5 to go")
    solver.page.go_forward()
    expect(solver.chooser).to_contain_text("7 so far")
    solver.keys(PYRAMID)
    solver.page.go_back()
    expect(solver.headline).to_contain_text(CHANCE)
    solver.page.go_forward()
    expect(solver.guidance).to_be_visible()
    other = SolverPage(player.new_tab())
    other.keys("Q")
    solver.open("?deal=2")
    solver.press("Back to them")
    assert solver.deck() == PYRAMID + "Q"
    solver.press("Recent")
    solver.page.locator("#recent-list button", has_text="3 so far").click()
    assert solver.deck() == "".join(deal(12).deck)
    expect(solver.page.locator(".slot[aria-current]")).to_be_focused()


def test_advice_never_shows_a_card_that_was_not_entered(player):
    solver = SolverPage(player, f"?deck={PYRAMID}")
    expect(solver.headline).to_contain_text(CHANCE)
    assert player.cards('[data-area="stock"]') == []
    solver.press("Play this move")
    solver.rank_key("2").dblclick(delay=150)
    expect(solver.page.locator('[aria-label^="2, top of the stock"]')).to_be_visible()
    solver.press("Draw")
    solver.keys("10")
    expect(solver.page.locator('[aria-label^="10, top of the stock"]')).to_be_visible()
    solver.press("Cards")
    assert solver.entered("stock").rstrip("?") == "2T"
    expect(solver.page.locator("#played")).to_contain_text("2 moves played")


def test_a_paste_is_mended_and_its_text_stays_text(new_player):
    solver = SolverPage(new_player(permissions=CLIPBOARD))
    text = str(deal(1)).replace("9c", "<b>").replace("8d", "")
    solver.page.evaluate("text => navigator.clipboard.writeText(text)", text)
    solver.key("Control+v")
    faults = solver.page.locator("#paste-faults li")
    expect(faults).to_contain_text(["Line 2: “<b>” is not a card", "Line 3: Row 3 has 2"])
    faults.nth(1).click()
    solver.keys("8h 8d 5s")
    solver.press("Read cards", "Mend on the board")
    solver.keys("9c")
    assert solver.deck() == "".join(deal(1).deck)


def test_a_link_and_the_commands_whole_output_leave_a_score_challenge_as_it_is(player):
    solver = SolverPage(player, "?rules=microsoft")
    solver.choose("Best score", target="2400 pts")
    solver.paste(player.address + "?deal=12")
    assert solver.deck() == "".join(deal(12).deck)
    expect(solver.chooser).to_have_text("Score 2,400 Microsoft")
    command = [sys.executable, "-m", "pyramid_solitaire", "solve", "--deal", "28", "--rules", "microsoft"]
    solver.paste(subprocess.run(command, capture_output=True, text=True, check=False).stdout)
    assert solver.deck() == "".join(deal(28).deck)
    expect(solver.chooser).to_have_text("Score 2,400 Microsoft")


def test_the_keys_follow_the_court_letters(new_player):
    solver = SolverPage(new_player(locale="de"))
    queen = solver.rank_key("Q").locator(".rank")
    english = queen.get_attribute("d")
    solver.keys("7d")
    solver.press("Hilfe")
    solver.page.locator('[name="court_letters"]').check()
    solver.reload()
    expect(queen).not_to_have_attribute("d", english)
    solver.keys("bDkqj")
    assert solver.deck() == "7dJQKQJ"
    expect(solver.slot(2).locator(".rank")).to_have_attribute("d", queen.get_attribute("d"))


def test_a_slow_or_missing_engine_loses_nothing(player):
    held = []
    player.page.context.route("**/engine.wasm*", lambda route: held.append(route))
    solver = SolverPage(player, "?deal=1")
    solver.press("Cancel")
    solver.expect_answer("Search cancelled")
    player.page.context.route("**/engine.wasm*", lambda route: route.abort())
    solver.reload()
    solver.expect_answer("The solver did not load")
    player.page.context.unroute("**/engine.wasm*")
    solver.press("Try again")
    expect(solver.detail).to_contain_text("takes 52 moves")
    player.excuse_failed_requests()


def test_drafts_of_version_1_open_and_the_language_can_be_changed(player):
    drafts = {key: json.dumps(data) for key, data in json.loads(VERSION_1.read_text()).items()}
    player.store({**drafts, "pyramid-solitaire:solver:torn": "{"})
    solver = SolverPage(player, "?lang=en")
    expect(solver.page.get_by_role("alert")).to_contain_text("kept aside")
    solver.press("Undo", "Help")
    solver.page.get_by_label("Language").select_option("de")
    solver.press("Schließen")
    solver.reload()
    expect(solver.chooser).to_have_text("Ziel: 12 Asse bisher 7 · Microsoft")
    assert solver.deck() == "7d94"


def test_the_solver_leads_back_to_the_game_that_it_was_asked_about(player):
    def play_this_deal():
        player.page.get_by_role("link", name="Play this deal").click()
        player.page.wait_for_selector('[data-stat="time"]', state="attached")  # Only the game has a clock.
        return player.wait_for_deal()

    game = Game(1).play("Kc", "Kh", "draw")
    player.open().play(*game.moves)
    player.page.locator("#solver").click()
    more = solve(game.position, shortest=True).score
    expect(player.page.locator("#verdict-detail")).to_contain_text(f"scores {more} more.")
    play_this_deal().assert_shows(game)
    player.press("Undo", "Undo", "Undo")
    SolverPage(player, "?deal=1")
    play_this_deal().press("Redo")
    player.assert_shows(Game(1).play("Kc"))
