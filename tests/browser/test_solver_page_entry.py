"""Getting a deal into the solver page: keys, taps, text and links."""

import json

from playwright.sync_api import expect

from pyramid_solitaire import Game, parse, solve
from pyramid_solitaire.web.site import write_site
from tests.browser.player import link_to
from tests.browser.solver_page import PYRAMID, STOCK, WASTE_SLOT, SolverPage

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
    solver = SolverPage(new_player(size=(390, 844), has_touch=True))
    points = {rank: solver.player.centre(solver.rank_key(rank)) for rank in set(PYRAMID + STOCK)}
    # The 4 is skipped, a King is entered twice, the first stock card is wrong and the last is left out.
    for rank in PYRAMID[:2] + PYRAMID[3:12] + "K" + PYRAMID[12:] + "2" + STOCK[1:-1]:
        solver.page.touchscreen.tap(*points[rank])
    for target in (solver.slot(11), solver.player.button("Delete"), solver.slot(2)):
        target.tap()
    for target in (
        solver.player.button("Insert"),
        solver.rank_key("4"),
        solver.slot(28),
        solver.rank_key("Q"),
    ):
        target.tap()
    assert solver.entered("pyramid") + solver.entered("stock") == PYRAMID + STOCK[:-1]
    solver.player.button("Solve").tap()
    expect(solver.detail).to_have_text("The shortest win takes 52 moves and scores 220.")


def test_a_game_under_way_is_entered_or_pasted_alike(player):
    solver = SolverPage(player)
    solver.keys("794885j69j5-32--" + "-" + "5a6qqq9a48t27")
    expect(solver.guidance).to_contain_text("Cards leave in pairs, so the piles still lack: Ace, 4.")
    solver.slot(WASTE_SLOT).click()
    solver.keys("a764")
    solver.page.get_by_label("Redeals left").select_option("1")
    solver.press("Solve")
    shortest = solve(parse(UNDER_WAY), shortest=True)
    expect(solver.detail).to_contain_text(f"takes {len(shortest.moves)} moves")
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


def test_the_removed_cards_are_asked_for_when_they_decide_what_is_unseen(player):
    solver = SolverPage(player)
    solver.keys(PYRAMID[:21] + "--" + PYRAMID[23:] + "q")
    solver.page.get_by_label("Cards in it").select_option("22")
    solver.press("Get advice")
    expect(solver.guidance).to_contain_text("enter the cards already removed")
    solver.forgive("422")
    solver.keys("kk6")
    solver.key("Enter")
    expect(solver.headline).to_contain_text("chance to win")


def test_pasted_text_shows_every_fault_with_its_line(player):
    solver = SolverPage(player)
    faulty = UNDER_WAY.replace("9 4", "9 <b>").replace("8 8 5", "8 8")
    solver.paste(faulty)
    faults = solver.page.locator("#paste-faults li")
    expect(faults).to_contain_text(["Line 2: '<b>' is not a card", "Line 3: Row 3 has 2 cards"])
    solver.forgive("422")
    faults.nth(1).click()
    solver.keys("8 8 5")
    solver.reload()
    solver.press("Paste")
    expect(solver.page.locator("#deal-text")).to_have_value(UNDER_WAY.replace("9 4", "9 <b>"))


def test_pasting_on_the_board_keeps_the_rules_unless_the_text_brings_some(new_player):
    solver = SolverPage(new_player(permissions=["clipboard-read", "clipboard-write"]))
    chooser = solver.page.locator(".game-chooser:visible")
    solver.choose("Strict")
    solver.page.evaluate("text => navigator.clipboard.writeText(text)", f"{PYRAMID}\nstock: Q" + " ??" * 23)
    solver.key("Control+v")
    expect(solver.guidance).to_contain_text("23 stock cards unseen")
    assert (solver.entered("pyramid"), solver.entered("stock")) == (PYRAMID, "Q" + "??" * 23)
    expect(chooser).to_contain_text("Strict")
    solver.paste("pysol:617")
    expect(chooser).to_contain_text("PySol")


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
    expect(solver.page.locator(".game-chooser:visible")).to_contain_text("Collect 3 Queens")
    player.store({"pyramid-solitaire:solver:draft": json.dumps({**draft, "cards": {"stock": ["--"]}})})
    solver.open()
    expect(solver.page.get_by_role("alert")).to_contain_text("kept aside")


def test_the_static_copy_has_no_solver_page(tmp_path):
    write_site(tmp_path)
    assert (tmp_path / "index.html").exists()
    assert list(tmp_path.rglob("solve*")) == []
