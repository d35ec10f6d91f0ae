"""Winnable deals, levels and the daily deal, with the server and without it."""

import datetime
import json

from playwright.sync_api import expect

from pyramid_solitaire import Game, Rules, coach, solve

NO_LIST = Rules(redeals=1)


def dealt(player):
    """The name of the deal on the table, and its label."""
    name = player.page.locator("#deal-name").text_content().removeprefix("Deal ")
    return name, player.page.locator("#deal-label").text_content()


def change_deal(player, action):
    before = player.page.locator("#deal-name").text_content()
    action()
    expect(player.page.locator("#deal-name")).not_to_have_text(before)
    return dealt(player)


def choose(player, kind):
    player.keys("g")
    return change_deal(player, player.page.locator(f'#deal-kinds [value="{kind}"]').click)


def assert_is_as_labelled(number, label, rules="standard"):
    assert solve(number, rules).verdict == "winnable"
    assert next(coach.winnable_deals(rules, label.lower(), first=int(number))).id == number


def test_the_first_deal_is_winnable_and_the_next_is_fetched_ahead(player):
    with player.page.expect_response("**/winnable") as ahead:
        player.open("")
    assert_is_as_labelled(*dealt(player))
    assert dealt(player)[1] == "Easy"
    expected = ahead.value.json()
    assert change_deal(player, lambda: player.keys("n")) == (
        expected["deal"],
        expected["difficulty"].title(),
    )
    assert choose(player, "any")[1] == ""
    assert change_deal(player, lambda: player.keys("n"))[1] == ""


def test_any_deal_is_one_tap_away_until_the_first_move(player):
    offer = player.open("").page.locator(".other-kind")
    expect(offer).to_have_text("This can be won Any deal instead")
    assert change_deal(player, offer.click)[1] == ""
    assert_is_as_labelled(*change_deal(player, offer.click))
    player.keys("d")
    expect(offer).to_be_hidden()
    expect(player.page.locator("#table")).to_be_focused()
    player.open("?deal=9")
    expect(offer).to_be_hidden()


def test_the_players_rules_outlast_a_reload_of_the_daily_deal(player):
    choose(player.prefer(rules=Rules(redeals=0).to_json()).open(""), "daily")
    player.reload().keys("n")
    expect(player.page.locator('[data-stat="redeals"]')).to_have_text("No redeals left")


def test_the_static_copy_deals_each_level_and_the_daily_deal_of_the_local_date(new_player, hosts):
    player = new_player(hosts["copy"], timezone_id="Pacific/Auckland")
    player.page.clock.set_fixed_time("2027-01-30T20:00:00Z")
    player.open("?rules=strict&scoring=microsoft")
    for level in ("Easy", "Medium", "Hard"):
        number, label = choose(player, level.lower())
        assert label == level
        assert_is_as_labelled(number, label, "strict")
    daily = ("Jan 31", "Daily")
    assert choose(player, "daily") == daily
    player.keys("d")
    assert change_deal(player, lambda: player.keys("n"))[1] == "Hard"
    expect(player.page.locator('[data-stat="redeals"]')).to_have_text("No redeals left")
    assert choose(player, "daily") == daily
    player.assert_shows(Game(coach.daily_deal(datetime.date(2027, 1, 31))).play("draw"))
    player.keys("h")
    expect(player.page.locator(".hinted").first).to_be_visible()
    expect(player.page.locator(".note")).to_have_count(0)
    player.open("?redeals=1")
    expect(player.page.locator(".note")).to_contain_text("this is any deal")


def test_the_server_deals_what_no_list_has_and_a_silent_one_leaves_no_empty_table(player):
    page = player.page
    page.clock.set_fixed_time("2050-06-01T12:00:00")
    assert_is_as_labelled(*dealt(player.open("?redeals=1")), NO_LIST)

    fallback = {"deal": "77", "fallback": "None turned up, so this is any deal."}
    page.route("**/winnable", lambda route: route.fulfill(body=json.dumps(fallback)))
    assert choose(player, "easy") == ("77", "")
    expect(page.locator(".note")).to_have_text(fallback["fallback"])
    assert choose(player, "daily") == ("Jun 1", "Daily")
    player.assert_shows(Game(coach.daily_deal(datetime.date(2050, 6, 1))))

    held = player.hold("**/winnable")
    assert choose(player, "hard")[1] == ""
    expect(page.locator(".note")).to_contain_text("No winnable deal is at hand")
    held[0].fulfill(body="null")
