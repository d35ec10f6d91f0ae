"""The static copy, the iframe events, and play without the server."""

import pytest
from playwright.sync_api import expect

from pyramid_solitaire import Game
from pyramid_solitaire.web.headers import CONTENT_SECURITY_POLICY
from tests.browser.player import link_to
from tests.support import position

EMBED = """(address) => {
  window.events = [];
  addEventListener("message", ({ data }) => events.push(data));
  const frame = Object.assign(document.createElement("iframe"), { src: address, width: 900, height: 650 });
  document.body.append(frame);
}"""
EVENTS = ["load", "start", "60s", "win", "restart", "start"]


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
    page.wait_for_function("events.includes('end')")
    assert page.evaluate("events")[:-1] == [{"source": "pyramid-solitaire", "event": e} for e in expected]


def assert_hint_and_new_deal_work(player):
    player.press("Hint")
    expect(player.page.locator(".hinted").first).to_be_visible()
    player.press("New deal")
    expect(player.page.locator("#deal-name")).not_to_have_text("Deal 1")
    player.assert_shows(Game(player.page.locator("#deal-name").text_content().removeprefix("Deal ")))
    player.press("Auto Play")
    expect(player.page.locator('[data-stat="moves"]')).not_to_have_text("0")


def test_the_static_copy_plays_from_a_sub_path(new_player, hosts):
    player = new_player(hosts["copy"]).open()
    player.play("Kc")
    player.assert_shows(Game(1).play("Kc"))
    assert_hint_and_new_deal_work(player)
    expect(player.page.locator(".needs-coach:visible")).to_have_count(0)
    player.keys("g")
    expect(player.page.get_by_role("link")).to_have_count(0)
    expect(player.page.get_by_text("pysol:123")).to_be_hidden()
    player.open("?deal=pysol:1")
    expect(player.page.get_by_role("alert")).to_contain_text("only plain deal numbers")


def test_the_static_copy_carries_the_servers_security_policy(new_player, hosts):
    page = new_player(hosts["copy"]).open().page
    policy = page.locator('head [http-equiv="Content-Security-Policy"]')
    expect(policy).to_have_attribute("content", CONTENT_SECURITY_POLICY)


def test_play_goes_on_when_the_server_goes_away(player):
    player.open()
    expect(player.page.locator("#solver")).to_be_visible()
    player.page.context.set_offline(True)
    player.keys("d" * 25)
    assert_hint_and_new_deal_work(player)
    expect(player.page.locator(".needs-coach:visible")).to_have_count(0)
    player.excuse_failed_requests()


def test_the_game_is_dealt_without_waiting_for_its_configuration(player):
    held = player.hold("**/config.json")
    player.open().play("Kc")
    assert (player.figures(), len(held)) == ((5, 1), 1)
    held[0].continue_()
