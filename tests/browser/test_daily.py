"""The daily deal and its calendar."""

import datetime
import json

import pytest
from playwright.sync_api import expect

from pyramid_solitaire import Rules, coach
from tests.browser.games import winning_moves

TODAY = datetime.date(2027, 1, 31)


def daily(days_ago=0):
    return coach.daily_deal(TODAY - datetime.timedelta(days_ago))


@pytest.fixture
def player(new_player):
    """In a place where it is already the 31st."""
    player = new_player(timezone_id="Pacific/Auckland", size=(390, 844))
    player.page.clock.install(time="2027-01-30T20:00:00Z")
    return player


def assert_named(player, day):
    expect(player.page.locator("#deal-name")).to_contain_text(day)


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
