"""Saved games, statistics, export and import."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from pyramid_solitaire import Game, Rules
from tests.browser.games import WINNABLE_DEAL, figures, unfinished, win, winning_moves
from tests.browser.player import link_to

# These files are what version 1 wrote. Never edit them: they must be readable for ever.
STORAGE_V1 = Path(__file__).with_name("storage-v1.json")
EXPORT_V1 = Path(__file__).with_name("export-v1.json")
# From a browser that played three daily deals and more: its storage, its export and the figures it showed.
PLAYED_V1 = json.loads(Path(__file__).with_name("played-v1.json").read_text())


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
    """A large one goes by its path, which is far quicker."""
    player.press("Statistics")
    with player.page.expect_file_chooser() as chooser:
        player.press("Import")
    in_memory = {"name": "saved.json", "mimeType": "application/json", "buffer": content}
    chooser.value.set_files(content if isinstance(content, Path) else in_memory)
    status = player.page.locator("#backup-status")
    expect(status).not_to_be_empty()
    expect(status).to_be_in_viewport(ratio=1)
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


@pytest.mark.parametrize("way", ["storage", "export"])
def test_what_version_1_kept_of_real_play_opens_whole(new_player, way):
    player = new_player(timezone_id="UTC")
    player.page.clock.set_system_time("2026-11-30T18:00:00Z")
    if way == "storage":
        player.store({key: json.dumps(value) for key, value in PLAYED_V1["storage"].items()})
    player.open("")
    if way == "export":
        import_file(player, json.dumps(PLAYED_V1["export"]).encode())
    expect(player.page.locator("#deal-name")).to_contain_text("Nov 30")
    expect(player.page.locator("html")).to_have_attribute("data-table", "ruby")
    assert player.stat("moves") == "24"
    assert player.statistics() == PLAYED_V1["figures"]
    listed = unfinished(player)
    assert len(listed) == 3
    assert all(map(str.startswith, listed, ["Custom deal", "Deal pysol:617", "Deal 9"]))
    player.press("Daily calendar")
    expect(player.page.locator("#calendar td .won")).to_have_text(["27", "28"])
    expect(player.page.locator("#calendar td .helped")).to_have_text(["29"])
    expect(player.page.locator("#calendar td .begun")).to_have_text(["30"])


def test_an_import_is_a_merge_that_leaves_the_table_alone(player):
    backup = json.loads(EXPORT_V1.read_text())
    # From a browser whose clock is ahead.
    backup["games"] = [{**backup["games"][0], "id": f"g{n}", "saved_at": 2**42 + n} for n in range(8)]
    player.open("?deal=2").rush(*winning_moves()[:5])
    assert "Added 8 unfinished games" in import_file(player, json.dumps(backup).encode())
    assert "Added" not in import_file(player, json.dumps(backup).encode())
    player.open("").assert_shows(Game(2).play(*winning_moves()[:5]))
    assert len(unfinished(player)) == 8


def test_a_fresh_deal_in_an_export_becomes_a_game_of_each_browsers_own(new_player):
    home, away = new_player().open("?deal=2"), new_player().open("")
    fresh = export_file(home)
    import_file(away, fresh)
    away.rush(*winning_moves()).press("Next deal")
    expect(away.page.locator("#deal-name")).not_to_have_text("Deal 2")
    import_file(away, fresh)
    assert away.page.locator("#deal-name").text_content() != "Deal 2"
    home.rush("draw")
    for _ in range(2):
        import_file(home, export_file(away))
        import_file(away, export_file(home))
    assert figures(home, "Played", "Wins") == figures(away, "Played", "Wins") == ["2", "1"]


def test_a_game_carried_between_browsers_counts_once_and_no_line_of_it_is_lost(new_player):
    moves = winning_moves()
    home, away = new_player().open("?deal=2").rush(*moves[:3]), new_player().open("")
    early = export_file(home)
    import_file(away, early)
    import_file(home, export_file(away.rush(*moves[3:5])))
    import_file(home, early)
    home.assert_shows(Game(2).play(*moves[:5]))
    assert unfinished(home) == []

    assert moves[5] != "draw"
    home.rush("draw")
    parted = export_file(away.rush(moves[5]))
    for _ in range(2):
        import_file(home, parted)
    home.assert_shows(Game(2).play(*moves[:5], "draw"))
    assert (len(unfinished(home)), figures(home, "Played")) == (1, ["1"])

    assert "had been won there" in import_file(home, export_file(away.rush(*moves[6:])))
    import_file(home, parted)
    assert (unfinished(home), figures(home, "Played", "Wins")) == ([], ["1", "1"])


def test_wins_that_share_an_id_are_both_kept_in_whatever_order_they_are_merged(player):
    backup = {**json.loads(EXPORT_V1.read_text()), "games": []}
    first = backup["results"][0]
    files = [{**backup, "results": [{**first, "played_at": time}]} for time in (2000, 1000)]
    player.open("?redeals=unlimited&deal=1")
    for content in (*files, *files):
        import_file(player, json.dumps(content).encode())
    import_file(player, export_file(player))
    assert figures(player.reload(), "Played", "Wins") == ["2", "2"]


def test_variants_are_saved_exported_and_counted_each_on_its_own(new_player):
    tomb = Game(1000, "tuts-tomb").play("draw", "draw")
    giza = Game(1566, "giza")
    first, second = winning_moves(1566, "giza")[:2]
    midway = Game(giza.play(first).position)
    home = new_player().open("?deal=1000&rules=tuts-tomb").rush(*tomb.moves)
    home.open(link_to(midway.position)).rush(second)
    home.open("?deal=1566&rules=giza").rush(*winning_moves(1566, "giza"))
    away = new_player().open("")
    import_file(away, export_file(home))
    away.open("?rules=tuts-tomb").assert_shows(tomb)
    away.open(link_to(midway.position))
    assert set(away.cards('[data-free="true"]')) == set(midway.play(second).position.free_cards())
    assert figures(away, "Played", "Wins") == ["1", "1"]
    assert figures(away.open("?deal=1"), "Played") == ["0"]


def long_history(count):
    """Three wins and a loss, over and over."""
    first = json.loads(EXPORT_V1.read_text())["results"][0]
    alike = {**first, "rules": Rules().to_json()}
    return [
        {**alike, "id": f"r{n}", "deal": str(100 + n), "played_at": n, "won": n % 4 > 0} for n in range(count)
    ]


def results_in_local_storage(player):
    return sum(":result:" in key for key in player.storage())


def test_totals_are_right_at_100000_results_and_a_new_deal_reads_none_of_the_old(player, tmp_path):
    backup = {**json.loads(EXPORT_V1.read_text()), "games": [], "results": long_history(100_000)}
    (path := tmp_path / "saved.json").write_text(json.dumps(backup))
    win(player)
    for _ in range(2):
        import_file(player, path)
    player.reload().press("Statistics")
    shown = player.page.locator("#rule-sets dd")
    expect(shown.nth(4)).to_have_text("100,001")
    assert shown.all_text_contents()[:4] == ["75,001", "75%", "4", "4"]
    assert results_in_local_storage(player) == 1
    player.press("Close")
    player.page.evaluate("void (IDBFactory.prototype.open = () => { window.read = true; })")
    player.press("Next deal")
    expect(player.page.locator('[data-stat="moves"]')).to_have_text("0")
    assert not player.page.evaluate("window.read")


def test_storage_that_version_1_filled_with_results_is_freed_and_none_is_lost(player):
    player.store({})
    count = player.page.evaluate(
        """(result) => {
          for (let n = 0; ; n += 1) {
            const text = JSON.stringify({ ...result, id: `r${n}`, played_at: n, won: true });
            try { localStorage.setItem(`pyramid-solitaire:result:r${n}`, text); } catch { return n; }
          }
        }""",
        long_history(1)[0],
    )
    assert count > 15_000
    player.open().play("Kc")
    expect(player.page.get_by_role("alert")).to_have_count(0)
    assert results_in_local_storage(player) == 1
    other = player.new_tab().open("")
    other.assert_shows(Game(1).play("Kc"))
    assert len(json.loads(export_file(other))["results"]) == count + 1


def test_a_tab_still_counts_the_results_that_another_has_archived(player):
    watcher = player.new_tab().open("?deal=5")
    player.store({f"pyramid-solitaire:result:{each['id']}": json.dumps(each) for each in long_history(200)})
    player.open().rush("Kc")
    player.page.wait_for_function("() => localStorage.length < 10")
    watcher.press("Statistics")
    expect(watcher.page.locator("#rule-sets dd").nth(4)).to_have_text("201")


def test_results_stay_where_they_are_if_the_archive_is_blocked(player):
    player.store({f"pyramid-solitaire:result:{each['id']}": json.dumps(each) for each in long_history(2500)})
    player.page.add_init_script("IDBFactory.prototype.open = () => { throw new DOMException('blocked'); }")
    assert figures(player.open(), "Played") == ["2,500"]
    assert results_in_local_storage(player) == 2500


def test_the_browser_is_asked_to_keep_the_storage_once_there_is_something_to_lose(player):
    player.page.add_init_script("window.asked = 0; navigator.storage.persist = async () => ++asked")
    player.open(f"?deal={WINNABLE_DEAL}").rush(*winning_moves()[:-1])
    assert player.page.evaluate("asked") == 0
    player.rush(winning_moves()[-1]).page.wait_for_function("() => asked === 1")


def test_a_faulty_import_changes_nothing(new_player):
    player = new_player(size=(320, 480))
    good = EXPORT_V1.read_bytes()
    before = player.open().storage()
    for content, reason in (
        (b"\xff not JSON", "damaged"),
        (b"null", "not an export"),
        (good.replace(b'"Kh"', b'"7d"'), "damaged, at game 1"),
        (good.replace(b'"score": 90', b'"score": -1'), "damaged, at result 3"),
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
    expect(solver).to_have_attribute("href", "solve.html")
    expect(page.locator("#solve-link")).to_have_attribute("href", "solve.html?deal=2&rules=standard")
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
