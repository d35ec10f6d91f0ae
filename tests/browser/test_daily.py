"""The daily deal and its calendar."""

import datetime
import json

import pytest
from playwright.sync_api import expect

from pyramid_solitaire import Game, Rules, coach
from tests.browser.games import figures, winning_moves

TODAY = datetime.date(2027, 1, 31)


def daily(days_ago=0):
    return coach.daily_deal(TODAY - datetime.timedelta(days_ago))


@pytest.fixture
def player(new_player):
    """In a place where it is already the 31st."""
    player = new_player(timezone_id="Pacific/Auckland", size=(390, 844))
    player.page.clock.install(time="2027-01-30T20:00:00Z")
    return player


def choose_daily(player):
    player.keys("g")
    player.page.locator("#daily-deal").click()
    assert_named(player, "Jan 31")


def assert_named(player, day):
    expect(player.page.locator("#deal-name")).to_contain_text(day)


def test_a_daily_is_known_and_resumed_however_it_was_opened(player):
    moves = winning_moves(daily().id)
    assert_named(player.open("?deck=" + "".join(daily().deck)), "Jan 31")
    player.open("?deal=1")
    player.open(f"?deal={daily().id}").rush(*moves[:3])
    assert_named(player, "Jan 31")
    player.page.clock.fast_forward(300_000)
    choose_daily(player)
    expect(player.page.locator(".note")).to_have_text("That deal is on the table.")
    assert player.stat("time").startswith("5:")

    choose_daily(player.open("?deal=1"))
    player.assert_shows(Game(daily()).play(*moves[:3]))
    for query in (f"?deal={int(daily().id) + 1}", f"?deal={daily().id}&rules=strict"):
        player.open(query).keys("h")
        player.page.wait_for_selector(".note")
        expect(player.page.locator("#deal-name")).to_contain_text("Deal 2027")


def test_a_daily_won_with_help_cannot_be_won_again_without(player):
    moves = winning_moves(daily().id)
    choose_daily(player.open())
    player.rush(*moves[:-1]).keys("a")
    expect(player.page.locator("#win")).to_be_visible()
    choose_daily(player)
    expect(player.page.locator("#win")).to_be_hidden()
    assert figures(player.rush(*moves), "Wins", "Wins with help", "Streak") == ["0", "2", "0"]


def test_the_calendar_shows_each_day_and_plays_any_past_one_by_keyboard(player):
    def result(days_ago, **fields):
        entry = {"version": 1, "id": f"d{days_ago}", "deal": daily(days_ago).id, "rules": Rules().to_json()}
        entry |= {"played_at": 1, "won": True, "assisted": False, "milliseconds": 1, "moves": 1, "score": 5}
        return {f"pyramid-solitaire:result:d{days_ago}": json.dumps(entry | fields)}

    not_a_daily = result(9, deal=str(int(daily(9).id) + 1))
    player.store(
        result(1) | result(2, assisted=True) | result(3) | result(4, won=False) | result(5) | not_a_daily
    )
    page = player.open().page
    player.keys("c")
    calendar = page.get_by_role("dialog", name="Daily deals")
    expect(calendar.locator("td .won")).to_have_text(["26", "28", "30"])
    expect(calendar.locator("dd")).to_have_text(["2", "2", "4"])
    expect(calendar.get_by_role("button", name="January 27, 2027, begun")).to_be_visible()
    expect(calendar.get_by_role("button", name="Next month")).to_be_disabled()
    for key, day in [
        ("ArrowRight", "January 31, 2027"),
        ("PageUp", "December 31, 2026"),
        ("PageUp", "November 30, 2026"),
        ("Shift+PageDown", "January 31, 2027"),
        ("ArrowUp", "January 24, 2027"),
        ("End", "January 30, 2027"),
        ("ArrowLeft", "January 29, 2027"),
        ("ArrowLeft", "January 28, 2027"),
        ("ArrowLeft", "January 27, 2027"),
    ]:
        page.keyboard.press(key)
        expect(calendar.get_by_role("button", name=day)).to_be_focused()
    page.keyboard.press("Enter")
    assert_named(player, "Jan 27")
    player.rush(*winning_moves(daily(4).id))
    expect(page.locator("#win-praise")).to_have_text("A daily streak of 4")

    page.clock.set_system_time("2027-01-31T20:00:00Z")
    player.keys("c")
    expect(calendar.locator("dd")).to_have_text(["0", "4", "5"])
    expect(calendar.get_by_role("button", name="February 2, 2027")).to_be_disabled()
    player.press("Play today\N{RIGHT SINGLE QUOTATION MARK}s deal")
    assert_named(player, "Feb 1")
