"""Getting a deal into the solver page: keys, taps and links, and never losing it."""

import json

import pytest
from playwright.sync_api import expect

from pyramid_solitaire import Game, Rules, deal, parse, solve
from tests.browser.player import link_to
from tests.browser.solver_page import CHANCE, PYRAMID, STOCK, STOCK_SLOT, WASTE_SLOT, SolverPage, ranks

PHONE = {"size": (390, 844), "has_touch": True}
DEAL_12 = ranks(deal(12).deck)
UNDER_WAY = """7
9 4
8 8 5
J 6 9 J
5 -- 3 2 --
-- -- -- -- -- --
-- -- -- -- -- -- --
stock: 5 A 6 Q Q Q 9 A 4 8 10 2 7
waste: A 7 6 4
redeals left: 1"""


def test_typing_is_forgiving_and_survives_a_reload(player):
    solver = SolverPage(player)
    solver.keys("7d 9C 4 10 0 1 t")
    assert solver.entered("pyramid") == "7d9c4TTAT"
    expect(solver.rank_key("T")).to_have_accessible_name("10, 1 left")
    solver.keys("tt")
    expect(solver.guidance).to_have_text("Too many 10s: a deck has four, not 5.")
    expect(solver.page.locator(".slot.faulty")).to_have_count(5)
    solver.key("Backspace")
    solver.reload()
    solver.keys("k")
    assert solver.entered("pyramid") == "7d9c4TTATTK"
    solver.key("Enter")
    expect(solver.heard).to_have_text("19 cards to go, from row 4, card 4.")
    solver.press("Clear")
    assert solver.entered("pyramid") == ""
    solver.key("Control+z")
    assert solver.entered("pyramid") == "7d9c4TTATTK"


def test_slips_are_mended_by_touch_without_starting_again(new_player):
    solver = SolverPage(new_player(**PHONE))
    # The 4 is skipped, a King is entered twice, and the first stock card is wrong.
    solver.tap_in(PYRAMID[:2] + PYRAMID[3:12] + "K" + PYRAMID[12:] + "2" + STOCK[1:])
    solver.tap(2, "Insert", "4", 12, "Delete", STOCK_SLOT, "Q")
    assert solver.deck() == PYRAMID + STOCK
    solver.tap("Solve")
    expect(solver.detail).to_have_text("The shortest win takes 52 moves and scores 220.")


def test_a_tap_too_many_overwrites_nothing(new_player):
    solver = SolverPage(new_player(**PHONE))
    solver.tap_in(DEAL_12[:35] + DEAL_12[34:])
    expect(solver.guidance).to_contain_text("then Delete")
    solver.reload()
    solver.tap(35, "Delete")
    assert solver.deck() == DEAL_12
    solver.tap("Solve")
    expect(solver.detail).to_contain_text("takes 37 moves")


def test_a_skipped_stock_card_is_never_placed_in_silence(new_player):
    solver = SolverPage(new_player(**PHONE))
    solver.keys(PYRAMID + STOCK[:4] + STOCK[5:])
    expect(solver.guidance).to_contain_text("The Ace is left, and is taken as last in the stock.")
    solver.tap("Solve")
    expect(solver.reading).to_contain_text("taken as last in the stock")
    assert solver.reading.get_by_role("img").last.get_attribute("aria-label") == "Ace"
    solver.tap("Check the stock")
    solver.page.locator("#check-stock button").nth(4).click()
    solver.press("Close")
    expect(solver.reading).to_contain_text("taken as stock card 5")
    expect(solver.detail).to_have_text("The shortest win takes 52 moves and scores 220.")


def test_back_and_forward_change_the_screen_and_keep_the_cards(player):
    solver = SolverPage(player, f"?deck={PYRAMID}{STOCK}")
    solver.press("Cards")
    solver.slot(STOCK_SLOT).click()
    solver.keys(STOCK[1] + STOCK[0])
    corrected = solver.deck()
    solver.page.go_back()
    expect(solver.headline).to_be_visible()
    assert corrected in solver.page.url
    solver.page.go_forward()
    solver.press("Clear")
    solver.keys(DEAL_12[:40])
    solver.reload()
    solver.page.go_back()
    expect(solver.headline).to_contain_text(CHANCE)
    solver.page.go_forward()
    expect(solver.guidance).to_be_visible()
    assert solver.deck() == DEAL_12[:40]


def test_entered_cards_outlast_links_and_other_tabs(player):
    solver = SolverPage(player)
    solver.keys(DEAL_12[:20])
    solver.open("?deal=1")
    solver.press("Back to them")
    assert solver.deck() == DEAL_12[:20]
    solver.open("?deal=2")
    solver.press("Cards")
    solver.reload()
    solver.press("Recent")
    solver.page.locator("#recent-list button", has_text="20 cards").click()
    other = SolverPage(player.new_tab())
    other.keys("KK")
    solver.keys("3")
    for tab, cards in ((solver, "3"), (other, "KK")):
        tab.reload()
        assert tab.deck() == DEAL_12[:20] + cards


def test_any_number_of_links_pushes_out_no_deal_that_was_entered(modules):
    kept = modules("""async () => {
      const { Drafts, questionOf } = await import("./js/solve/drafts.js");
      const { readLink } = await import("./js/game/links.js");
      const { STANDARD } = await import("./js/game/rules.js");
      const { Store } = await import("./js/storage/store.js");
      const drafts = new Drafts(new Store(() => {}), STANDARD);
      drafts.edit({ entry: drafts.current.entry.written(0, "7") });
      for (let deal = 1; deal <= 120; deal += 1) drafts.follow(questionOf(readLink(`deal=${deal}`)));
      const kept = drafts.others.map(({ entry }) => entry.slots.join("").length);
      localStorage.clear();
      return kept;
    }""")
    assert kept == [104] * 10 + [1]


def test_the_sites_rules_are_offered_and_enter_solves_after_a_key_is_clicked(player):
    player.page.route("**/config.json", lambda route: route.fulfill(json={"rules": "microsoft"}))
    solver = SolverPage(player)
    expect(solver.chooser).to_contain_text("Microsoft")
    solver.keys(PYRAMID + STOCK[:-1])
    solver.rank_key(STOCK[-1]).click()
    solver.key("Enter")
    solver.expect_answer("Winnable")


def test_a_game_under_way_is_entered_or_pasted_alike(player):
    solver = SolverPage(player)
    solver.keys("794885j69j5-32--" + "-" + "5a6qqq9a48t27")
    expect(solver.guidance).to_contain_text("Cards leave in pairs, so the piles still lack: Ace, 4.")
    solver.slot(WASTE_SLOT).click()
    solver.keys("a764")
    solver.page.get_by_label("Redeals left").select_option("1")
    solver.page.get_by_label("Game under way").uncheck()
    solver.reload()
    solver.page.get_by_label("Game under way").check()
    solver.press("Solve")
    solver.expect_line(solve(parse(UNDER_WAY), shortest=True))
    link = solver.page.url
    assert parse(link) == parse(UNDER_WAY)
    solver.press("Cards", "Clear")
    solver.paste(UNDER_WAY)
    solver.press("Solve")
    expect(solver.page).to_have_url(link)


def test_a_pyramid_that_is_all_gone_is_already_won(player):
    solver = SolverPage(player)
    solver.keys("-\n")
    solver.expect_answer("Won!")


def test_the_removed_cards_are_asked_for_and_may_come_from_different_pairs(player):
    solver = SolverPage(player)
    solver.keys(PYRAMID + "q")
    solver.page.get_by_label("Game under way").check()
    solver.page.get_by_label("Cards in it").select_option("20")
    solver.press("Get advice")
    expect(solver.guidance).to_contain_text("4 cards have left the table")
    solver.keys("76\n")
    expect(solver.headline).to_contain_text("won")
    expect(solver.page.locator("#reason")).to_be_visible()


@pytest.mark.parametrize(
    ("tile", "switches", "rules"),
    [
        ("Giza", {}, "giza"),
        ("Tut", {}, "tuts-tomb"),
        ("Standard", {"reserve": "6"}, Rules(reserve=6)),
    ],
    ids=["giza", "tuts-tomb", "reserve"],
)
def test_the_relatives_are_tapped_in_and_stepped_through(new_player, tile, switches, rules):
    number = next(number for number in range(1, 99) if solve(number, rules).verdict == "winnable")
    line = solve(number, rules, shortest=True)
    solver = SolverPage(new_player(**PHONE))
    solver.choose(tile, **switches)
    solver.tap_in(ranks(deal(number).deck))
    solver.tap("Solve")
    solver.expect_line(line)
    solver.tap("Last step")
    expect(solver.step).to_contain_text("Won")

    now = Game(number, rules).play(*line.moves[:14]).position
    rows = [pile[-row] if row <= len(pile) else None for row in (1, 2, 3) for pile in now.reserve]
    solver.tap("Cards", "Clear")
    solver.page.get_by_label("Game under way").check()
    face_up = [*now.pyramid, *rows[: 24 - len(Game(number, rules).position.stock)]]
    for slot, card in enumerate(face_up):
        if solver.slot(slot).get_attribute("data-state") == "blank":
            solver.keys(card[0] if card else "-")
    if now.stock or now.waste:
        solver.tap_in(ranks(now.stock))
        solver.tap(WASTE_SLOT)
        solver.tap_in(ranks(now.waste))
    solver.tap("Solve")
    solver.expect_line(solve(now, shortest=True))


def test_the_games_links_open_and_a_bad_one_loses_nothing(player):
    game = Game(1, "microsoft").play("Kc", "draw")
    solver = SolverPage(player, link_to(game.position))
    solver.expect_answer("Winnable")
    solver.page.get_by_role("link", name="Play this deal").click()
    player.wait_for_deal().assert_shows(Game(game.position))
    expect(player.page.locator("#rules-name")).to_have_text("Microsoft")
    for query in ("?deck=7d9c", "?position={", "?deal=1&objective=fun", "?deck=" + "X" * 52):
        solver.open(query)
        expect(solver.page.get_by_role("alert")).to_contain_text("This link cannot be opened.")
        assert solver.entered("waste") == "Qc"


def test_a_stored_draft_of_version_1_opens_and_a_damaged_one_is_kept_aside(player):
    rules = {"redeals": 3, "stock_top": True, "overlap": False, "goal": "pyramid", "scoring": "classic"}
    draft = {
        "version": 1,
        "cards": {"pyramid": ["7", "", "4d"], "waste": ["K"]},
        "under_way": True,
        "redeals_used": 1,
        "played": [],
        "cursor": 1,
        "step": 0,
        "text": "",
        "rules": rules,
        "objective": {"objective": "collect", "collect": "Q:3"},
    }
    player.store({"pyramid-solitaire:solver:draft": json.dumps(draft)})
    solver = SolverPage(player)
    assert (solver.entered("pyramid"), solver.entered("waste")) == ("7.4d", "K")
    expect(solver.page.get_by_label("Redeals left")).to_have_value("2")
    expect(solver.chooser).to_contain_text("Collect 3 Queens")
    solver.keys("9")
    solver.reload()
    assert solver.entered("pyramid") == "794d"
    player.store({"pyramid-solitaire:solver:draft": json.dumps({**draft, "cards": {"stock": ["X"]}})})
    solver.open()
    expect(solver.page.get_by_role("alert")).to_contain_text("kept aside")


def test_entry_goes_on_at_the_first_unseen_card(player):
    solver = SolverPage(player)
    solver.keys(PYRAMID + STOCK[0] + "\n")
    solver.press("Draw")
    solver.keys("9")
    solver.press("Take back", "Cards")
    solver.keys(STOCK[1:])
    assert solver.entered("stock") == STOCK
    solver.press("Clear")
    solver.keys(PYRAMID)
    player.page.locator("#under-way").check()
    player.page.locator("#stock-size").select_option("5")
    solver.slot(STOCK_SLOT).click()
    solver.keys(STOCK[:3])
    assert (solver.entered("stock"), solver.entered("waste")) == (STOCK[:3] + "??" * 2, "")


def test_a_card_left_out_turns_with_the_stock(player):
    solver = SolverPage(player)
    solver.keys(PYRAMID + STOCK[:0:-1])
    solver.press("Reverse the stock")
    assert solver.entered("stock") == "." + STOCK[1:]
    solver.press("Reverse the stock")
    assert solver.entered("stock") == STOCK[:0:-1]
    solver.open(f"?deck={PYRAMID}Q467{'??' * 20}")
    solver.press("Cards", "Reverse the stock")
    assert solver.entered("stock").rstrip("?") == "764Q"


def test_take_back_erases_no_card_that_has_moved_since_it_turned_up(player):
    solver = SolverPage(player, "?rules=waste-only")
    solver.keys(PYRAMID + "\n")
    for rank in "q6":
        solver.press("Draw")
        solver.keys(rank)
    solver.press("Cards")
    solver.slot(STOCK_SLOT + 1).click()
    solver.keys("+4\n")
    solver.press("Take back", "Cards")
    assert solver.entered("stock") == "Q46"


def test_a_visit_without_a_link_never_offers_the_last_links_cards(player):
    solver = SolverPage(player, "?deal=9&rules=giza")
    solver.open()
    assert solver.deck() == ""
    expect(solver.chooser).to_contain_text("Standard")
    solver.keys("794")
    solver.open("?deal=2")
    solver.press("Cards")
    solver.reload()
    assert solver.deck() == "".join(deal(2).deck)
    player.open()
    player.page.locator("#solver").click()
    expect(solver.guidance).to_contain_text("25 cards to go")


def play_this_deal(player):
    player.page.get_by_role("link", name="Play this deal").click()
    player.page.wait_for_selector('[data-stat="time"]', state="attached")  # Only the game has a clock.
    return player.wait_for_deal()


def test_the_solver_leads_back_to_the_game_that_it_was_asked_about(player):
    game = Game(1).play("Kc", "Kh", "draw")
    player.open().play(*game.moves)
    player.page.locator("#solver").click()
    more = solve(game.position, shortest=True).score
    expect(player.page.locator("#verdict-detail")).to_contain_text(f"scores {more} more.")
    play_this_deal(player).assert_shows(game)
    SolverPage(player, "?deal=1")
    play_this_deal(player).assert_shows(game)
    player.press("Undo", "Undo", "Undo")
    SolverPage(player, "?deal=1")
    play_this_deal(player).press("Redo")
    player.assert_shows(Game(1).play("Kc"))


def test_the_redeals_left_can_be_limited_and_freed_under_unlimited_rules(player):
    solver = SolverPage(player, "?redeals=unlimited")
    solver.keys(PYRAMID + STOCK)
    player.page.locator("#under-way").check()
    for left, headline in (("1", "Cannot be won"), ("unlimited", "Winnable")):
        player.page.locator("#redeals-left").select_option(left)
        solver.press("Solve")
        solver.expect_answer(headline)
        solver.press("Cards")


def test_back_keeps_the_text_in_the_paste_box(player):
    solver = SolverPage(player, "?deal=1")
    solver.press("Cards", "Clear", "Paste")
    player.page.locator("#deal-text").fill(PYRAMID)
    player.page.go_back()
    solver.press("Paste")
    expect(player.page.locator("#deal-text")).to_have_value(PYRAMID)
