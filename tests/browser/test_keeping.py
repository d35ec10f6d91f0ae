"""Saved games, statistics, export and import."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from pyramid_solitaire import Game, Rules
from tests.browser.games import WINNABLE_DEAL, winning_moves

# These two files are what version 1 wrote. Never edit them: they must be readable for ever.
STORAGE_V1 = Path(__file__).with_name("storage-v1.json")
EXPORT_V1 = Path(__file__).with_name("export-v1.json")


def assert_has_the_version_1_data(player):
    player.assert_shows(Game(1, Rules(redeals="unlimited")).play("Kc", "draw"))
    expect(player.page.locator("html")).to_have_attribute("data-table", "nile")
    assert player.statistics() == {
        "Played": "5",
        "Wins": "2",
        "Win rate": "50%",
        "Wins with help": "1",
        "Unwinnable deals": "0",
        "Streak": "1",
        "Longest streak": "1",
        "Best time": "1:35",
        "Fewest moves": "52",
        "Best score": "250",
    }
    player.press("Redo")
    assert player.figures() == (10, 3)


def import_file(player, content):
    player.press("Statistics")
    with player.page.expect_file_chooser() as chooser:
        player.press("Import")
    chooser.value.set_files({"name": "saved.json", "mimeType": "application/json", "buffer": content})
    status = player.page.locator("#backup-status")
    expect(status).not_to_be_empty()
    message = status.text_content()
    player.press("Close")
    return message


def export_file(player):
    player.press("Statistics")
    with player.page.expect_download() as download:
        player.press("Export")
    player.press("Close")
    return Path(download.value.path()).read_bytes()


def test_a_reload_or_a_new_visit_resumes_with_the_undo_history(player):
    player.open().play("Kc", "draw", "Kh")
    player.press("Undo")
    player.reload().assert_shows(Game(1).play("Kc", "draw"))
    player.open("").press("Redo")
    player.assert_shows(Game(1).play("Kc", "draw", "Kh"))
    player.press("New deal")
    dealt = player.cards()
    assert player.reload().cards() == dealt


def test_version_1_storage_is_read(player):
    player.store({key: json.dumps(value) for key, value in json.loads(STORAGE_V1.read_text()).items()})
    assert_has_the_version_1_data(player.open(""))


def test_a_version_1_export_is_imported_and_exported_again(new_player):
    first, second = new_player().open(""), new_player().open("")
    for _ in range(2):
        assert import_file(first, EXPORT_V1.read_bytes()) == "Imported the settings and 5 results."
    import_file(second, export_file(first))
    assert_has_the_version_1_data(first)
    assert_has_the_version_1_data(second)


def test_a_faulty_import_changes_nothing(player):
    good = EXPORT_V1.read_bytes()
    before = player.open().storage()
    for content, reason in (
        (b"\xff not JSON", "damaged"),
        (good.replace(b'"Kh"', b'"7d"'), "damaged"),
        (good.replace(b'"version": 1', b'"version": 2'), "newer version"),
    ):
        assert reason in import_file(player, content)
        assert player.storage() == before


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        ('"moves":["Kc"]', '"moves":["7d"]', "damaged"),
        ("{", "", "damaged"),
        ('n":1', 'n":2', "newer version"),
    ],
)
def test_an_unreadable_save_is_kept_aside(player, old, new, reason):
    player.open().play("Kc")
    key, text = next(entry for entry in player.storage().items() if ":game:" in entry[0])
    spoilt = text.replace(old, new, 1)
    player.store({key: spoilt})
    player.open("")
    expect(player.page.get_by_role("alert")).to_contain_text(reason)
    player.keys("d")
    assert spoilt in player.reload().storage().values()
    expect(player.page.get_by_role("alert")).to_have_count(0)
    assert list(json.loads(export_file(player))["kept_aside"].values()) == [spoilt]


def test_newer_settings_are_not_overwritten_when_there_is_no_room_to_move_them(player):
    entry = {"pyramid-solitaire:settings:player": '{"version": 9}'}
    player.store(entry)
    player.page.add_init_script(
        """const { setItem } = Storage.prototype;
        Storage.prototype.setItem = function (key, text) {
          if (key.includes(":kept:")) throw new DOMException("", "QuotaExceededError");
          setItem.call(this, key, text);
        };"""
    )
    player.open().keys("+")
    assert entry.items() <= player.storage().items()


def test_two_tabs_keep_their_own_games_and_both_results(player):
    player.open(f"?deal={WINNABLE_DEAL}").play(winning_moves()[0])
    other = player.new_tab().open("")
    player.play(*winning_moves()[1:3])
    other.press("Undo")
    player.reload().assert_shows(Game(WINNABLE_DEAL).play(*winning_moves()[:3]))
    other.reload().assert_shows(Game(WINNABLE_DEAL))
    player.rush(*winning_moves()[3:])
    other.keys("d")
    for tab in (player, other):
        figures = tab.statistics()
        assert (figures["Played"], figures["Wins"]) == ("2", "1")


def test_a_hint_in_another_tab_counts_as_help(player):
    player.open(f"?deal={WINNABLE_DEAL}").play(winning_moves()[0])
    player.new_tab().open("").hinted_move()
    player.page.wait_for_function("() => Object.values(localStorage).join().includes('\"assisted\":true')")
    assert player.rush(*winning_moves()[1:]).statistics()["Wins with help"] == "1"


def test_the_solver_opens_a_game_under_way_and_counts_as_help(player):
    page = player.open(f"?deal={WINNABLE_DEAL}").page
    solver = page.get_by_role("link", name="Solver", exact=True)
    expect(solver).to_have_attribute("href", "solve")
    expect(page.locator("#solve-link")).to_have_attribute("href", "solve?deal=2&rules=standard")
    player.play(winning_moves()[0])
    solver.click()
    expect(page.locator("#headline")).to_contain_text("Winnable")
    page.go_back()
    assert player.wait_for_deal().rush(*winning_moves()[1:]).statistics()["Wins with help"] == "1"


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
    assert player.statistics()["Played"] == "1"
