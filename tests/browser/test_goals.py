"""Par and sharing, challenges and puzzles, where only a browser shows them."""

import pytest
from playwright.sync_api import expect

import pyramid_solitaire as ps
from tests.browser.games import WINNABLE_DEAL, win, winning_moves
from tests.browser.test_everyone import assert_axe_is_content
from tests.browser.test_screens import CUT_SHORT, FIGURES, assert_apart


def test_a_win_shows_par_and_is_shared_with_a_friend(new_player):
    player = win(new_player(size=(390, 844), permissions=["clipboard-read", "clipboard-write"]))
    page, moves, par = player.page, len(winning_moves()), ps.par(WINNABLE_DEAL).moves
    expect(page.locator('[data-stat="par"]')).to_have_text(str(par))
    assert_apart(player, ".win-panel > :not(:empty), .disc", "header dd")
    assert_axe_is_content(player)
    player.press("Share")
    expect(page.locator("#share-outcome")).to_contain_text("Copied")
    lines = page.evaluate("navigator.clipboard.readText()").splitlines()
    assert lines[1] == f"★★☆ {moves} moves, par {par}"
    page.evaluate("navigator.share = async ({ text }) => { window.sent = text; }; null")
    player.button("Share").press("Enter")
    assert page.evaluate("sent").splitlines() == lines
    player.press("Statistics")
    expect(page.locator("#recent li")).to_contain_text(f"{moves} moves, par {par}")
    assert_axe_is_content(player)
    player.press("Close", "Try for par")
    expect(page.locator("#goal")).to_contain_text(f"0 / {par}")
    player.open(lines[-1].removeprefix(player.address))
    expect(page.locator("#goal")).to_contain_text(f"{moves} moves")


def test_a_puzzle_lies_face_up_and_answers_a_losing_move(new_player):
    puzzle = ps.puzzle(3)
    player = new_player(size=(390, 844), has_touch=True).open("?puzzle=3")
    assert set(player.cards('[data-area="stock"]')) == set(puzzle.position.stock)
    assert set(player.cards('[data-area="waste"]')) == set(puzzle.position.waste)
    player.play(puzzle.trap, touch=True)
    expect(player.page.locator(".question")).to_contain_text("loses")
    assert set(player.cards(".losing")) == set(puzzle.trap.cards)
    assert_axe_is_content(player)
    assert_apart(player, f"#goal, .question, .draw, .strip-names, {FIGURES}")
    player.press("Show me")
    expect(player.page.locator("#line .hinted").first).to_be_visible()
    assert_axe_is_content(player)
    player.press("Close")
    player.rush(*ps.solve(puzzle).moves).press("Next puzzle")
    expect(player.page.locator("#deal-name")).not_to_have_text("No. 3")


@pytest.mark.parametrize("size", [(320, 568), (844, 390)], ids=str)
def test_daily_puzzles_and_solver_are_two_taps_away(new_player, size):
    player = new_player(size=size).open()
    page = player.page
    page.locator(".game-chooser").click()
    expect(page.get_by_role("dialog").get_by_role("link", name="Solver", exact=True)).to_be_visible()
    for name in ("Puzzles", "Daily"):
        player.press(name)
        assert_axe_is_content(player)
        assert page.evaluate(CUT_SHORT) == []
    tile = page.locator("#challenges button").first
    expect(tile.locator("span")).not_to_be_empty()
    goal = tile.locator("span").text_content()
    tile.press("Enter")
    expect(page.locator("#goal")).to_contain_text(goal)
