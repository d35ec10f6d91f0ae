"""Taps, drags and held keys do what was meant, and nothing more."""

import pytest
from playwright.sync_api import expect

from pyramid_solitaire import Game
from tests.browser.games import DRAWS_TO_THE_THREE
from tests.browser.player import link_to
from tests.support import position

PHONE = (375, 553)
by_mouse_and_touch = pytest.mark.parametrize("touch", [False, True], ids=["mouse", "touch"])


def test_the_stuck_notice_never_appears_where_the_stock_is_tapped(new_player):
    player = new_player(size=PHONE, has_touch=True).open("?deal=1&rules=waste-only&redeals=0")
    player.rush("Kc", "Kh", "5h+8s", *["draw"] * 23)
    for size in [(320, 568), (390, 844), (568, 320), (844, 390), (1280, 800), PHONE]:
        player.resize(*size)
        tapped = player.boxes(".draw, .stock-outline")
        player.keys("d")
        player.settle()
        notice = player.boxes("#stuck")[0]
        assert all(
            notice["top"] > box["bottom"] or notice["bottom"] < box["top"] or notice["right"] < box["left"]
            for box in tapped
        ), size
        player.keys("u")
    player.settle()
    draw = player.centre(player.button("Draw"))
    player.touch(*[[draw], []] * 4, [draw], seconds_apart=0.3)
    expect(player.page.locator("#stuck")).to_be_visible()
    assert player.figures() == (20, 27)


@by_mouse_and_touch
def test_a_double_tap_acts_once(new_player, touch):
    player = new_player(size=PHONE, has_touch=touch)
    page = player.page

    player.open(link_to(position("Kd 5h Th", stock="3c", waste="8c", redeals_left=2))).rush("Th")
    player.double_tap(player.centre(player.card("3c")), touch)
    assert (player.figures(), player.stat("redeals")) == ((10, 1), "2 redeals left")

    player.open(link_to(position("4c 9c", stock="Kc Kh")))
    player.double_tap(player.centre(player.card("Kc")), touch)
    assert player.figures() == (5, 1)

    player.open("?deal=1").rush("Kc")
    player.double_tap(player.centre(player.button("New deal")), touch)
    player.press("Go back")
    assert player.figures() == (5, 1)

    player.press("More")
    player.double_tap(player.centre(player.button("Restart")), touch)
    assert (player.figures(), player.cards(".selected")) == ((0, 0), [])

    player.double_tap(player.centre(player.button("Statistics")), touch)
    expect(page.get_by_role("dialog", name="Statistics")).to_be_visible()
    page.keyboard.press("Escape")

    # The first tap closes the menu, which uncovers the face-down stock.
    stock = player.open("?deal=1&rules=waste-only").boxes(".stock-outline")[0]
    player.press("More")
    player.double_tap((stock["left"] + 5, stock["top"] + 20), touch)
    expect(player.button("More")).to_have_attribute("aria-expanded", "false")
    assert player.figures() == (0, 0)


@by_mouse_and_touch
def test_quick_deliberate_taps_all_count(new_player, touch):
    player = new_player(size=PHONE, has_touch=touch).open("?deal=1&rules=waste-only")
    for control, moves in ((".draw", 6), (".stock-outline", 12), ('.controls [data-command="undo"]', 6)):
        point = player.centre(player.page.locator(control))
        if touch:
            player.touch(*[[point], []] * 5, [point])
        else:
            player.page.mouse.click(*point, click_count=6)
        expect(player.page.locator('[data-stat="moves"]')).to_have_text(str(moves))


def test_neither_a_held_key_nor_a_double_click_spends_a_redeal(player):
    keyboard = player.open().page.keyboard
    for name, moves in (("Draw", 1), ("Undo", 0)):
        player.button(name).focus()
        for _ in range(30):
            keyboard.down("Enter")
        keyboard.up("Enter")
        assert player.figures() == (0, moves)
    player.rush(*["draw"] * 23).button("Draw").dblclick()
    assert (player.stat("stock"), player.stat("redeals")) == ("0", "2 redeals left")


@by_mouse_and_touch
def test_a_card_goes_where_it_is_dropped_or_home(new_player, touch):
    player = new_player(size=(390, 844), has_touch=touch).open()
    draws = ["draw"] * DRAWS_TO_THE_THREE
    player.rush(*draws[1:])
    player.drag(player.index_of("3d"), player.centre(player.page.get_by_text("Waste", exact=True)), touch)
    player.assert_shows(Game(1).play(*draws))

    # The Jack lies between two 10s, either of which would pair.
    home, jack = player.index_of("3d"), player.card("Js").bounding_box()
    player.drag(home, (jack["x"] + 4, jack["y"] + 20), touch)
    expect(player.page.locator(".guide h2")).to_have_text("11 + 3 is 14, not 13")
    player.drag(player.index_of("Kc"), (30, 200), touch)
    player.drag((10, 150), (380, 150), touch)
    assert (player.figures()[0], player.index_of("3d")) == (0, home)
    player.drag(home, player.index_of("Ts"), touch)
    player.assert_shows(Game(1).play(*draws, "3d+Ts"))


def test_a_swipe_or_a_pinch_that_starts_on_a_king_moves_the_view_and_not_the_king(new_player):
    player = new_player(size=(390, 664), has_touch=True, is_mobile=True).prefer(zoom=1.5).open()
    x, y = player.centre(player.card("Kh"))
    player.drag((x, y), (x + 120, y), touch=True)
    assert player.centre(player.card("Kh"))[0] > x + 50

    player.keys("0")
    x, y = player.centre(player.card("Kh"))
    player.touch(*([(x, y - 6 * step), (x + 54, y + 12 * step)] for step in range(10)))
    assert player.page.evaluate("visualViewport.scale") > 1.2
    assert (player.figures(), player.cards(".selected")) == ((0, 0), [])


def test_a_zoomed_card_is_dragged_out_of_its_window_by_mouse(player):
    player.prefer(zoom=1.5).open().rush(*["draw"] * DRAWS_TO_THE_THREE)
    mouse = player.page.mouse
    mouse.move(*player.centre(player.card("Ts")))
    mouse.down()
    mouse.move(*player.centre(player.card("3d")), steps=3)
    assert player.page.evaluate(
        "([x, y]) => !!document.elementFromPoint(x, y).closest('.held')", player.centre(player.card("3d"))
    )
    mouse.up()
    assert player.figures()[0] == 10
