"""Which games are kept and resumed, under which rules, and how each one counts."""

import json

from playwright.sync_api import expect

from pyramid_solitaire import Game, Rules, deal
from tests.browser.games import OTHER_WINNABLE_DEALS, figures, unfinished, win, winning_moves

NO_RECORD = "\N{EN DASH}"


def to_a_dead_end(game):
    while moves := game.position.legal_moves():
        game.play(moves[-1])
    return game.moves


def assert_deals(player, rules):
    """New deal gives a game under the rules of this name."""
    before = player.page.evaluate("history.state.game")
    player.keys("n")
    player.page.wait_for_function("(before) => history.state.game !== before", arg=before)
    expect(player.page.locator("#rules-name")).to_have_text(rules)


def test_dead_games_do_not_push_out_one_that_can_go_on(player):
    player.open("?deal=2").rush(*winning_moves()[:25])
    player.open("?deal=1&redeals=0")
    for _ in range(10):
        player.rush(*to_a_dead_end(Game(1, Rules(redeals=0)))).keys("r")
    assert len(unfinished(player)) == 9
    player.open("?deal=2").assert_shows(Game(2).play(*winning_moves()[:25]))


def test_when_there_is_no_room_the_oldest_game_goes_and_the_player_is_told(player):
    player.open().rush("Kc")
    (save,) = (json.loads(text) for key, text in player.storage().items() if ":game:" in key)
    older = [
        {
            **save,
            "id": f"g{n}",
            "saved_at": n,
            "deal": {"id": str(n), "deck": deal(n).deck},
            "moves": ["draw"],
        }
        for n in range(100, 150)
    ]
    player.store({f"pyramid-solitaire:game:{each['id']}": json.dumps(each) for each in older})
    assert len(unfinished(player.open(""))) == 50
    player.keys("r")
    expect(player.page.locator(".note")).to_contain_text("the oldest is gone: Deal 100")
    assert len(unfinished(player)) == 50


def test_an_abandoned_game_keeps_its_place_in_the_streak_until_it_is_won(player):
    first, second, last = OTHER_WINNABLE_DEALS
    win(win(player, first), second).open("?deal=2").rush(winning_moves()[0])
    assert figures(player, "Streak", "Longest streak") == ["2", "2"]
    win(player, last).open("?deal=2")
    assert figures(player, "Streak", "Longest streak") == ["1", "2"]
    assert figures(player.rush(winning_moves()[1]), "Streak", "Longest streak") == ["1", "2"]
    assert figures(player.rush(*winning_moves()[2:]), "Streak", "Played") == ["4", "4"]


def test_help_stays_with_the_cards_however_they_are_dealt_again(player):
    player.open("?deal=2").hinted_move()
    player.open("?deal=3")
    player.open("?deck=" + "".join(deal(2).deck)).rush(*winning_moves())
    expect(player.page.locator("#win-praise")).to_have_text("With a little help")
    win(player)
    assert figures(player, "Wins", "Wins with help", "Streak", "Best time") == ["0", "2", "0", NO_RECORD]


def test_a_deal_played_from_the_solver_page_has_had_help(player):
    player.page.goto(player.address + "solve.html?deal=2")
    player.page.get_by_role("link", name="Play this deal").click()
    player.page.wait_for_selector('[data-stat="moves"]', state="attached")
    assert figures(player.wait_for_deal().rush(*winning_moves()), "Wins", "Wins with help") == ["0", "1"]


def test_playing_on_from_the_review_of_a_win_leaves_no_unfinished_game(player):
    win(player).review()
    player.press("Next move", "Play from here")
    assert player.stat("moves") == "1"
    player.open("?deal=1")
    assert (unfinished(player), figures(player, "Played", "Wins")) == ([], ["1", "1"])


def test_a_won_game_is_finished_and_a_replay_adds_nothing(player):
    praise = win(player).page.locator("#win-praise")
    expect(praise).to_have_text("Your first win under these rules")
    before = player.statistics()
    player.keys("uuyy")
    expect(praise).to_have_text("This game was already won")
    player.keys("uu")
    player.reload().keys("r")
    expect(player.page.locator(".note")).to_have_count(0)
    assert unfinished(player) == []
    player.rush(*winning_moves())
    expect(praise).to_contain_text("A replay")
    player.keys("rdr")
    assert player.statistics() == {**before, "Played": "3"}
    player.press("Statistics")
    expect(player.page.locator(".replays")).to_contain_text("2 replays")


def test_an_address_with_rules_resumes_only_the_last_game_under_them(player):
    player.open("?deal=1").rush("Kc")
    player.open("?rules=standard").assert_shows(Game(1).play("Kc"))
    win(player).open("?deal=7&rules=strict").rush("draw")
    assert player.open("?rules=standard").figures() == (0, 0)
    player.open("?rules=strict").assert_shows(Game(7, "strict").play("draw"))
    assert_deals(player, "Strict")
    assert_deals(player.reload(), "Strict")


def test_new_deals_follow_the_rules_chosen_and_not_a_friends_link(player):
    assert_deals(player.open("?deal=7&rules=strict"), "Standard")
    player.open("?rules=waste-only").keys("g")
    player.page.get_by_role("radio", name="Microsoft").check()
    player.press("Close")
    assert_deals(player.reload(), "Microsoft")
    assert_deals(player.open("?deal=7&rules=strict").reload(), "Microsoft")


def test_the_owners_rules_hold_until_the_player_chooses(player):
    config = {"rules": "microsoft"}
    player.page.route("**/config.json", lambda route: route.fulfill(json=config))
    expect(player.open("").page.locator("#rules-name")).to_have_text("Microsoft")
    player.keys("+")
    config["rules"] = {"stock_top": False}
    expect(player.open("?deal=1").page.locator("#rules-name")).to_have_text("Standard")
    assert_deals(player, "Waste only")
    config["rules"] = {"redeals": "many"}
    assert_deals(player.reload(), "Standard")
    config["rules"] = "microsoft"
    player.reload().keys("g")
    player.page.locator('[name="preset"][value="standard"]').check()
    player.press("Close")
    assert_deals(player.reload(), "Standard")
