"""The installed game: with no network, through updates, and beside other sites."""

import json
import os
import shutil
from http import HTTPStatus

from playwright.sync_api import expect

from pyramid_solitaire import Game, deal
from pyramid_solitaire.web.site import write_site
from tests.browser.file_server import QuietHandler, serving_files
from tests.browser.games import BEFORE_THE_BLUNDER, BLUNDER_DEAL, winning_moves
from tests.browser.solver_page import PYRAMID, SolverPage, ranks
from tests.web.releases import release
from tools.screens import Screen

HARD_DEAL = BLUNDER_DEAL
VERSIONS = "[document.documentElement.dataset.page, document.documentElement.dataset.script]"
INSTALLED = """async (scope) => {
  while (!navigator.serviceWorker.controller?.scriptURL.startsWith(scope + "pyramid")) {
    await new Promise((done) => setTimeout(done, 20));
  }
}"""
KEPT_SETS = """async () => {
  const names = await caches.keys().then((all) => all.filter((name) => name.includes(" ")));
  const files = await (await caches.open(names.at(-1))).keys();
  return files.flatMap(({ url }) => url.match(/(words|optional)\\/[^.]+/)?.[0] ?? []);
}"""
# As Android does, by the manifest's description.
SHARE = """async () => {
  const { action, params, ...way } = (await (await fetch("manifest.webmanifest")).json()).share_target;
  const form = Object.assign(document.createElement("form"), { action, ...way });
  form.innerHTML = `<input type="file" name="${params.files[0].name}"><button>Send</button>`;
  document.body.append(form);
}"""
BLANK = '<!doctype html><link rel="icon" href="data:,"><title>{}</title><body>'


def install(player, query="?deal=1"):
    player.open(query).page.evaluate(INSTALLED, player.address)
    return player


def public(address):
    """The same server by a name that the worker takes for a public site's."""
    return address.replace("127.0.0.1", "games.localhost")


def visit_until(player, condition):
    """An update is fetched during one visit, and shown at a later one. No visit may get a mix."""
    for _ in range(15):
        page, script = player.open("").page.evaluate(VERSIONS)
        assert page == script
        if player.page.evaluate(condition):
            return
    raise AssertionError(f"no visit came to {condition}")


def win_by_hints(player, game):
    while not game.position.is_won:
        move = player.hinted_move()
        player.rush(move)
        game.play(move)
    expect(player.page.locator("#win")).to_be_visible()


def test_after_one_visit_everything_works_with_no_server(new_player, tmp_path):
    write_site(tmp_path / "games/pyramid")
    with serving_files(tmp_path) as address:
        player = install(new_player(address + "games/pyramid/", service_workers="allow"), "")
        devtools = player.page.context.new_cdp_session(player.page)
        assert devtools.send("Page.getAppManifest")["errors"] == []
        obstacles = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
        assert {obstacle["errorId"] for obstacle in obstacles} <= {"in-incognito"}
        devtools.send("Network.clearBrowserCache")

    game = Game(HARD_DEAL).play(*winning_moves(HARD_DEAL)[:-6])
    win_by_hints(player.open(f"?deal={HARD_DEAL}").rush(*game.moves), game)
    player.page.goto(player.address + "solve.html?deal=12")
    expect(player.page.locator("#verdict-detail")).to_contain_text("37 moves")


def kept_sets(player):
    return set(player.page.evaluate(KEPT_SETS))


def test_only_the_players_language_is_kept_and_the_reader_once_used(new_player, tmp_path, monkeypatch):
    copy, shot = tmp_path / "site", tmp_path / "shot.png"
    Screen().shot(deal(1).deck).save(shot)
    release("first", tmp_path, monkeypatch)
    write_site(copy)
    with serving_files(copy) as address:
        player = install(new_player(address, service_workers="allow", locale="de"))
        assert kept_sets(player) == {"words/de"}
        SolverPage(player).show(shot)
        release("second", tmp_path, monkeypatch)
        write_site(copy)
        visit_until(player, f"{VERSIONS}[0] === 'second'")
        assert kept_sets(player) == {"words/de", "optional/pictures"}
        player.page.context.new_cdp_session(player.page).send("Network.clearBrowserCache")

    Screen().shot(deal(2).deck).save(shot)
    solver = SolverPage(player, "?lang=fr").show(shot)
    assert solver.deck() == ranks(deal(2).deck[:28])
    expect(player.page.locator("html")).to_have_attribute("lang", "de")
    player.excuse_failed_requests()


def test_a_picture_shared_from_another_app_is_read_with_no_server(new_player, tmp_path):
    shot = tmp_path / "shot.png"
    Screen().shot(deal(1).deck).save(shot)
    write_site(tmp_path / "games/pyramid")
    (tmp_path / "games/pyramid/gallery.html").write_text(BLANK.format("Gallery"))
    with serving_files(tmp_path) as address:
        player = install(new_player(address + "games/pyramid/", service_workers="allow"))
        solver = SolverPage(player).show(shot)
        player.open()  # A visit waits until the worker has stored what it was asked to.
        solver.open()
        solver.press("Clear")
        solver.keys("KQ")
        player.page.goto(player.address + "gallery.html")
        player.page.evaluate(SHARE)
    player.page.set_input_files("input", shot)
    player.press("Send")
    expect(player.page.locator(".pictured")).to_be_visible()
    assert (solver.deck(), player.page.url) == (PYRAMID, player.address + "solve.html")
    solver.press("Undo")
    solver.reload()
    assert solver.deck() == "KQ"
    assert player.page.evaluate("caches.open('pyramid-solitaire-shared').then((c) => c.keys())") == []


def test_a_refusal_by_the_host_leaves_the_offline_copy(new_player, tmp_path, monkeypatch):
    write_site(tmp_path)
    with serving_files(tmp_path) as address:
        player = install(new_player(address, service_workers="allow"))
        monkeypatch.setattr(QuietHandler, "send_head", lambda self: self.send_error(HTTPStatus.FORBIDDEN))
        player.open()
    assert player.open(f"?deal={HARD_DEAL}").hinted_move()


def test_pyramid_play_is_kept_too(new_player, server):
    player = install(new_player(server, service_workers="allow"))
    player.page.context.set_offline(True)
    assert player.open(f"?deal={HARD_DEAL}").hinted_move()
    player.page.goto(server + "solve?deal=12")
    expect(player.page.locator("#verdict-detail")).to_contain_text("37 moves")


def test_a_branded_copy_is_updated_under_a_game_in_progress(new_player, tmp_path, monkeypatch):
    copy = tmp_path / "site"
    (tmp_path / "brand.css").write_text("body { --brand: red }")
    release("first", tmp_path, monkeypatch)
    write_site(copy, title="Nile Cards", css=tmp_path / "brand.css")
    for path in copy.rglob("*"):
        os.utime(path, (1e9, 1e9))  # So old that a browser would not ask about it again.
    game = Game(HARD_DEAL).play(*BEFORE_THE_BLUNDER)
    brand = "getComputedStyle(document.body).getPropertyValue('--brand')"
    with serving_files(copy) as address:
        player = install(new_player(public(address), service_workers="allow"), f"?deal={HARD_DEAL}")
        player.rush(*BEFORE_THE_BLUNDER)
        [first] = copy.glob("app/*")
        other_tab = player.new_tab()
        for name in ("second", "third"):
            release(name, tmp_path, monkeypatch)
            write_site(copy)
            visit_until(other_tab, f"{VERSIONS}[0] === '{name}'")
        other_tab.assert_shows(game)
        assert (other_tab.page.title(), other_tab.page.evaluate(brand)) == ("Nile Cards", "red")

        # The open page is as it was, and still gets its own engine, which the host no longer has.
        assert player.page.evaluate(VERSIONS) == ["first", "first"] and not first.exists()
        assert player.page.evaluate(f"fetch('app/{first.name}/engine.wasm').then((r) => r.ok)")
        move = player.hinted_move()
        player.rush(move).assert_shows(game.play(move))
        other_tab.page.close()

        (copy / "custom.css").write_text("body { --brand: blue }")
        (copy / "config.json").write_text('{"rules": "strict"}')
        visit_until(player, f"{brand} === 'blue'")
        visit_until(player, "caches.keys().then((names) => names.length === 2)")
        visit_until(player, "fetch('config.json').then((r) => r.json()).then((c) => c.rules === 'strict')")

    assert player.open("").page.evaluate(VERSIONS) == ["third", "third"]
    player.assert_shows(game)


def test_half_an_upload_is_never_shown(new_player, tmp_path, monkeypatch):
    live, new = tmp_path / "live", tmp_path / "new"
    for name, folder in (("first", live), ("second", new)):
        release(name, tmp_path, monkeypatch)
        write_site(folder)
    with serving_files(live) as address:
        player = install(new_player(address, service_workers="allow"))
        for uploaded in ("index.html", "solve.html", "pyramid-files.json"):
            shutil.copy(new / uploaded, live)
            assert player.open().page.evaluate(VERSIONS) == ["first", "first"]
        shutil.copytree(new, live, dirs_exist_ok=True)
        visit_until(player, f"{VERSIONS}[0] === 'second'")


def test_copies_and_their_neighbours_leave_each_other_alone(new_player, tmp_path, monkeypatch):
    write_site(tmp_path / "site", title="Outer")
    write_site(tmp_path / "site/inner", title="Inner")
    neighbour = tmp_path / "site/blog.html"
    neighbour.write_text(BLANK.format("Blog") + '<iframe src="inner/?deal=1" width=900 height=650></iframe>')
    with serving_files(tmp_path / "site") as address:
        outer = install(new_player(address, service_workers="allow"))
        outer.page.evaluate("caches.open('blog').then((cache) => cache.put('post', new Response('mine')))")
        blog = outer.new_tab()
        blog.page.goto(address + "blog.html")
        blog.page.frames[1].evaluate(INSTALLED, address + "inner/")
        blog.page.frame_locator("iframe").locator('[data-card="Kc"]').click()

        # A page that is not the game gets the host's file, even by one of the game's names.
        (tmp_path / "site/config.json").write_text('"changed"')
        assert (
            blog.page.evaluate("fetch('config.json', {cache: 'no-store'}).then((r) => r.json())") == "changed"
        )
        blog.page.close()
        (tmp_path / "site/config.json").write_text('{"title": "Outer"}')
        for name in ("second", "third"):
            release(name, tmp_path, monkeypatch)
            write_site(tmp_path / "site")
            visit_until(outer, f"{VERSIONS}[0] === '{name}'")

    assert [outer.open(path).page.title() for path in ("", "inner/")] == ["Outer", "Inner"]
    assert outer.page.evaluate("caches.match('/post').then((kept) => kept.text())") == "mine"


def test_another_program_gets_the_port_back_at_once(new_player, tmp_path):
    write_site(tmp_path / "root")
    with serving_files(tmp_path / "root") as address:
        page = install(new_player(address, service_workers="allow")).page
        shutil.rmtree(tmp_path / "root")
        (tmp_path / "root").mkdir()
        (tmp_path / "root/index.html").write_text(BLANK.format("Notebook"))
        (tmp_path / "root/config.json").write_text(json.dumps("its own"))
        page.goto(address)
        assert page.title() == "Notebook"
        assert page.evaluate("fetch('config.json', {cache: 'no-store'}).then((r) => r.json())") == "its own"
        assert page.evaluate("caches.keys()") == []
        assert page.evaluate("navigator.serviceWorker.getRegistrations()") == []
