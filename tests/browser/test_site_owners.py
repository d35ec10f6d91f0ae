"""What a site owner gets: iframe events, branding and a quick first visit."""

import pytest
from PIL import Image
from playwright.sync_api import expect

from pyramid_solitaire import Rules
from pyramid_solitaire.web.site import write_site
from tests.browser.file_server import serving_files
from tests.browser.player import link_to
from tests.browser.test_screens import assert_apart
from tests.support import position

EMBED = """(address) => {
  window.events = [];
  addEventListener("message", ({ data }) => events.push(data));
  const frame = Object.assign(document.createElement("iframe"), { src: address, width: 900, height: 650 });
  document.body.append(frame);
}"""
EVENTS = [("load", 0, 0), ("start", 5, 1), ("60s", 5, 1), ("win", 10, 2), ("restart", 0, 0), ("start", 5, 1)]


@pytest.mark.parametrize(("host", "expected"), [("own", EVENTS), ("listed", EVENTS), ("unlisted", [])])
def test_iframe_events_reach_only_the_same_or_a_listed_origin(new_player, hosts, host, expected):
    player = new_player(hosts[host])
    player.origins.append(hosts["own"])
    page = player.page
    page.clock.install()
    page.goto(hosts[host])
    page.evaluate(EMBED, hosts["copy"] + link_to(position("Kd Kh")))
    game = page.frame_locator("iframe")
    game.locator('[data-card="Kh"]').click()
    for _ in range(2):
        page.clock.fast_forward(61_000)
    game.locator('[data-card="Kd"]').click()
    game.get_by_role("button", name="Restart").click()
    game.locator('[data-card="Kh"]').click()
    page.clock.fast_forward(61_000)
    # Messages arrive in order, so nothing is still on its way once this one is in.
    page.frames[1].evaluate("parent.postMessage('end', '*')")
    page.wait_for_function("() => events.includes('end')")
    events = page.evaluate("events")[:-1]
    assert [(each["event"], each["score"], each["moves"]) for each in events] == expected
    for each in events:
        assert (each["source"], each["deal"], each["rules"]) == ("pyramid-solitaire", None, Rules().to_json())
        assert (each["seconds"] >= 60) == (each["event"] in ("60s", "win"))


def test_new_players_get_the_owners_name_logo_styles_and_rules(new_player, tmp_path):
    title = "The <b>Daily</b> Chronicle & Evening Puzzle Supplement"
    Image.new("RGB", (600, 200), "red").save(tmp_path / "logo.png")
    (tmp_path / "brand.css").write_text("h1 { color: rgb(1, 2, 3) }")
    branding = {"title": title, "logo": tmp_path / "logo.png", "css": tmp_path / "brand.css"}
    write_site(tmp_path / "site", rules="strict", **branding)
    with serving_files(tmp_path / "site") as address:
        player = new_player(address, size=(1400, 800))
        page = player.open("").page
        expect(page.locator("#rules-name")).to_have_text("Strict")
        expect(page.locator("h1")).to_have_text(title)
        name, score = page.locator("h1").bounding_box(), page.locator('[data-stat="score"]').bounding_box()
        assert name["x"] + name["width"] < score["x"]
        player.open("?deal=1")
        expect(page.locator("#rules-name")).to_have_text("Standard")
        for path in ("", "solve.html"):
            page.goto(address + path)
            expect(page.locator("h1")).to_have_css("color", "rgb(1, 2, 3)")
            assert (
                page.locator("header img").first.evaluate("img => img.naturalWidth / img.naturalHeight") == 3
            )


def test_the_owners_name_is_seen_at_every_width_and_their_rules_are_a_game(new_player, tmp_path):
    write_site(tmp_path, title="Nile Cards", rules={"redeals": 1, "overlap": True}, rules_name="Nile rules")
    with serving_files(tmp_path) as address:
        player = new_player(address).open("")
        page = player.page
        expect(page.locator(".game-chooser")).to_contain_text("Nile rules Easy")
        for size in [(320, 568), (844, 390), *((width, 800) for width in (390, 600, 800, 900, 1150, 1400))]:
            assert_apart(player, "h1, header button", sizes=[size])
            assert page.locator("h1").evaluate("(name) => name.scrollWidth <= name.clientWidth"), size
        player.choose_rules()
        for tile in ("Giza", "Nile rules"):
            page.get_by_role("radio", name=tile).check()
            expect(page.locator("#next-rules")).to_have_text(f"Next deal: {tile}")


def test_a_first_visit_shows_cards_without_the_engine_or_many_requests(player):
    held = player.hold("**/engine*")
    requests = []
    player.page.on("request", lambda request: requests.append(request.url))
    player.open("")
    expect(player.page.locator("#deal-label")).to_have_text("Easy")
    assert len([url for url in requests if url.startswith("http") and "/engine" not in url]) <= 13
    for route in held:
        route.continue_()


def test_a_linked_deal_does_not_wait_for_the_configuration(player):
    held = player.hold("**/config.json")
    player.open().play("Kc")
    assert (player.figures(), len(held)) == ((5, 1), 1)
    held[0].continue_()
