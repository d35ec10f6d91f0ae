"""Playing a game."""

import re

from playwright.sync_api import expect

from pyramid_solitaire import Game, Rules
from tests.browser.games import DRAWS_TO_THE_THREE, WINNABLE_DEAL, winning_moves
from tests.browser.player import link_to
from tests.support import position

THREE_AND_TEN = link_to(position("Kd 3d Th"))


def test_the_opening_of_a_waste_only_game(player):
    player.open("?deal=1&rules=waste-only")
    assert len(player.cards()) == 28
    assert player.cards('[data-free="true"]') == ["Kc", "Kh", "Th", "Ts", "Js", "Td", "8s"]
    assert (player.stat("stock"), player.stat("redeals")) == ("24", "2 redeals left")


def test_a_pair_scores_ten_and_a_king_five_and_undo_restores_them(player):
    player.open(THREE_AND_TEN)
    player.card("Th").click()
    expect(player.card("Th")).to_have_attribute("aria-pressed", "true")
    expect(player.page.locator(".guide .lit")).to_have_text("3+10")
    assert player.figures() == (0, 0)
    player.card("3d").click()
    assert (player.figures(), player.cards()) == ((10, 1), ["Kd"])
    player.press("Undo")
    assert (player.figures(), player.cards()) == ((0, 0), ["Kd", "3d", "Th"])
    player.press("Redo")
    player.card("Kd").click()
    assert player.figures() == (15, 2)


def test_wrong_taps_are_answered_and_the_stock_top_is_selected_not_drawn(new_player):
    player = new_player(size=(390, 664)).open()
    answer = player.page.locator(".guide h2")
    player.play("Kd")
    expect(answer).to_have_text("That card is covered")
    player.play("Th+Js")
    expect(answer).to_have_text("10 + 11 is 21, not 13")
    expect(player.page.locator("#announcer")).to_have_text("10 + 11 is 21, not 13")
    assert player.cards(".selected") == ["Js"]
    player.play("Qc")
    assert player.cards(".selected") == ["Qc"]
    player.play("Qc")
    assert player.cards(".selected") == []
    expect(player.page.get_by_text("Pairs that make 13", exact=True)).to_be_in_viewport(ratio=1)
    player.assert_shows(Game(1))


def test_two_redeals_work_and_the_third_is_refused(player):
    player.open("?deal=1&rules=waste-only")
    stock = player.centre(player.page.locator(".stock-outline"))
    control = player.centre(player.button("Draw"))
    for left in ("1 redeal left", "No redeals left", None):
        for _ in range(24):
            player.page.mouse.click(*control if left else stock)
        assert player.stat("stock") == "0"
        if left:
            player.press("Redeal")
            assert (player.stat("stock"), player.stat("redeals")) == ("24", left)
    expect(player.button("Draw")).to_be_disabled()
    player.page.mouse.click(*control)
    player.page.mouse.click(*stock)
    assert player.figures() == (0, 74)
    player.keys("u" * 25)
    assert player.stat("redeals") == "1 redeal left"


def test_a_deal_is_won_by_clicking(new_player):
    player = new_player(size=(390, 844)).open(f"?deal={WINNABLE_DEAL}")
    player.play(*winning_moves())
    expect(player.page.get_by_role("heading", name="You won!")).to_be_visible()
    game = Game(WINNABLE_DEAL).play(*winning_moves())
    assert player.figures() == (game.score, len(game.moves))
    player.press("Next deal")
    expect(player.page.locator('[data-area="pyramid"]')).to_have_count(28)
    figures = player.statistics()
    assert [figures[name] for name in ("Played", "Wins", "Streak")] == ["1", "1", "1"]
    assert (figures["Fewest moves"], figures["Best score"]) == (str(len(game.moves)), str(game.score))


def test_taps_land_while_cards_are_still_in_flight(new_player):
    player = new_player(reduced_motion="no-preference").open()
    player.page.evaluate("Promise.all(document.getAnimations().map((a) => a.finished))")
    ten, draw = player.index_of("Th"), player.centre(player.button("Draw"))
    waste = player.centre(player.page.get_by_text("Waste", exact=True))
    player.page.context.new_cdp_session(player.page).send("Animation.setPlaybackRate", {"playbackRate": 0})
    for point in [*[draw] * DRAWS_TO_THE_THREE, waste, ten]:
        player.page.mouse.click(*point)
    assert player.page.evaluate("document.getAnimations().length") > DRAWS_TO_THE_THREE
    player.assert_shows(Game(1).play(*["draw"] * DRAWS_TO_THE_THREE, "3d+Th"))


def test_overlap_pairs_a_card_with_the_one_it_alone_covers(player):
    player.open(link_to(position("4c 9c", overlap=True)))
    player.play("4c+9c")
    assert player.figures() == (10, 1)


def test_six_hundred_steps_undo_and_redo_even_after_a_reload(player):
    player.open("?deal=1&redeals=unlimited")
    player.rush("Kc", *["draw"] * 599)
    assert player.reload().figures() == (5, 600)
    player.keys("u" * 30)
    player.button("Undo").evaluate("(undo) => { for (let n = 0; n < 570; n += 1) undo.click(); }")
    game = Game(1, Rules(redeals="unlimited"))
    player.assert_shows(game)
    expect(player.button("Undo")).to_be_disabled()
    player.keys("y" * 30)
    player.assert_shows(game.play("Kc", *["draw"] * 24, "redeal", *["draw"] * 4))


def test_the_stuck_notice_comes_exactly_when_no_removal_can_be_reached(player):
    player.open(link_to(position("4c 9c", stock="2c Kh 5c Jc 8c", redeals="unlimited", stock_top=False)))
    notice = player.page.get_by_role("region", name="No more pairs can be made")
    player.play("draw", "draw", "draw")
    expect(notice).to_be_hidden()
    player.keys("ddddd")
    player.play("Kh")
    expect(notice).to_be_visible()
    notice.get_by_role("button", name="Undo").click()
    expect(notice).to_be_hidden()
    player.press("Redo")
    notice.get_by_role("button", name="Restart").click()
    assert player.figures() == (0, 0)


def test_a_hint_marks_a_legal_move(player):
    player.open()
    game = Game(1)
    for _ in range(8):
        player.press("Hint")
        expect(player.page.locator(".hinted").first).to_be_visible()
        move = "+".join(player.cards(".hinted")) or "draw"
        player.play(move)
        player.assert_shows(game.play(move))
    assert game.score > 10


def test_auto_play_goes_on_until_stopped_and_its_win_sets_no_record(player):
    player.page.clock.install()
    player.open(f"?deal={WINNABLE_DEAL}")
    player.press("Auto Play")
    expect(player.page.locator('[data-stat="moves"]')).to_have_text(re.compile("[2-9]"))
    player.press("Auto Play")
    stopped = player.figures()
    player.page.clock.run_for(5000)
    assert player.figures() == stopped
    player.press("Restart")
    player.rush(*winning_moves()[:-1])
    player.press("Auto Play")
    expect(player.page.get_by_role("heading", name="You won!")).to_be_visible()
    expect(player.button("Auto Play")).to_have_attribute("aria-pressed", "false")
    figures = player.statistics()
    assert (figures["Wins with help"], figures["Fewest moves"]) == ("1", "\N{EN DASH}")


def test_the_timer_starts_at_the_first_move_and_pauses_while_hidden(player):
    page = player.page
    page.clock.install(time=0)
    player.open()
    page.clock.pause_at(3600)
    assert player.stat("time") == "0:00"
    player.keys("d")
    for hidden, shown in ((False, "0:07"), (True, "0:07"), (False, "0:14")):
        # Headless Chromium never hides a tab of its own accord.
        page.evaluate(
            """(value) => {
              Object.defineProperty(document, "hidden", { value, configurable: true });
              document.dispatchEvent(new Event("visibilitychange"));
            }""",
            hidden,
        )
        page.clock.run_for(7300)
        assert player.stat("time") == shown
    assert player.reload().stat("time") == "0:14"
