"""What only a browser shows of saves: real storage, tabs, files and the clipboard. page/test has the rest."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from pyramid_solitaire import Game
from tests.browser.games import WINNABLE_DEAL, figures, unfinished, win, winning_moves
from tools.npm import FOLDER

FROZEN = FOLDER / "test" / "frozen"
IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) AppleWebKit/605.1.15 Safari/604.1"


def test_an_old_export_is_imported_and_a_new_one_downloaded(new_player):
    player = new_player(size=(320, 480)).open()
    player.press("Statistics")
    with player.page.expect_file_chooser() as chooser:
        player.press("Import")
    chooser.value.set_files(FROZEN / "export-v1.json")
    status = player.page.locator("#backup-status")
    expect(status).to_contain_text("Imported the settings and 5 results.")
    expect(status).to_be_in_viewport(ratio=1)
    with player.page.expect_download() as download:
        player.press("Export")
    assert len(json.loads(Path(download.value.path()).read_bytes())["results"]) == 4
    player.press("Close")
    assert unfinished(player) == ["Deal 1 Custom rules · 2 moves"]
    expect(player.page.locator("html")).to_have_attribute("data-table", "nile")


def test_a_second_tab_shows_the_first_ones_moves_and_its_hint_counts_as_help(player):
    moves = winning_moves()
    other = player.open(f"?deal={WINNABLE_DEAL}").new_tab()
    # Storage reaches another tab a moment after it is written, so each step waits to be seen.
    other.open(f"?deal={WINNABLE_DEAL}").rush(*moves[:8])
    expect(player.page.locator('[data-stat="moves"]')).to_have_text("8")
    other.rush(other.hinted_move())
    expect(player.page.locator('[data-stat="moves"]')).to_have_text("9")
    player.rush(*moves[9:])
    expect(other.page.locator("#win-praise")).to_have_text("With a little help")
    assert figures(other, "Played", "Wins with help") == ["1", "1"]


def test_an_iphone_player_with_a_streak_is_told_and_carries_it_over(new_player):
    allowed = ["clipboard-read", "clipboard-write"]
    player = new_player(size=(390, 664), user_agent=IPHONE, permissions=allowed)
    win(win(player, 1), 2).press("Keep my streak", "Copy progress")
    expect(player.page.locator("#backup-status")).to_contain_text("is copied")
    app = new_player(permissions=allowed).open()
    app.page.evaluate("(text) => navigator.clipboard.writeText(text)", copied(player))
    app.press("Statistics", "Move my progress", "Paste progress")
    expect(app.page.locator("#backup-status")).to_contain_text("2 results")
    app.press("Close")
    assert figures(app, "Streak") == ["2"]


def copied(player):
    return player.page.evaluate("navigator.clipboard.readText()")


def test_the_browser_is_asked_to_keep_the_storage_once_there_is_something_to_lose(player):
    player.page.add_init_script("window.asked = 0; navigator.storage.persist = async () => ++asked")
    player.open(f"?deal={WINNABLE_DEAL}").rush(*winning_moves()[:-1])
    assert player.page.evaluate("asked") == 0
    player.rush(winning_moves()[-1]).page.wait_for_function("() => asked === 1")


def test_the_solver_opens_a_game_under_way_and_counts_as_help(player):
    page = player.open(f"?deal={WINNABLE_DEAL}").page
    solver = page.get_by_role("link", name="Solver", exact=True)
    expect(solver).to_have_attribute("href", "solve.html")
    player.play(winning_moves()[0])
    solver.click()
    expect(page.locator("#headline")).to_contain_text("Winnable")
    page.go_back()
    assert figures(player.wait_for_deal().rush(*winning_moves()[1:]), "Wins with help") == ["1"]


def test_a_deal_played_from_the_solver_page_has_had_help(player):
    player.page.goto(player.address + "solve.html?deal=2")
    player.page.get_by_role("link", name="Play this deal").click()
    player.page.wait_for_selector("#table .draw:visible")
    assert figures(player.wait_for_deal().rush(*winning_moves()), "Wins", "Wins with help") == ["0", "1"]


@pytest.mark.parametrize(
    "script",
    [
        "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('blocked'); } })",
        """for (let size = 2 ** 22, key = 0; size >= 1; key += 1) {
          try { localStorage.setItem(key, "x".repeat(size)); } catch { size /= 2; }
        }""",
    ],
    ids=["blocked", "full"],
)
def test_the_game_plays_without_storage(player, script):
    player.page.add_init_script(script)
    player.open().play("Kc", "draw")
    expect(player.page.get_by_role("alert")).to_contain_text("nothing will be saved")
    player.assert_shows(Game(1).play("Kc", "draw"))
    assert figures(player, "Played") == ["1"]
