"""Draw three, the reserve and Giza's piles at the table."""

from itertools import count

import pytest
from playwright.sync_api import expect

from pyramid_solitaire import PRESETS, Game, Rules, solve


def first_win(rules):
    solutions = ((deal, solve(deal, rules)) for deal in count(1))
    return next((deal, solution.moves) for deal, solution in solutions if solution.moves)


@pytest.mark.parametrize(
    ("name", "preset"),
    [("Giza", "giza"), ("Tut\N{RIGHT SINGLE QUOTATION MARK}s Tomb", "tuts-tomb")],
    ids=["giza", "tuts-tomb"],
)
def test_a_variant_is_chosen_by_name_and_won_by_touch(new_player, name, preset):
    deal, moves = first_win(PRESETS[preset])
    player = new_player(size=(390, 844), has_touch=True, is_mobile=True).open()
    page = player.page
    page.locator(".game-chooser").tap()
    expect(page.get_by_role("combobox")).to_have_count(0)
    page.locator("#rule-controls > summary").tap()
    page.wait_for_timeout(450)
    page.get_by_role("radio", name=name).tap()
    page.get_by_label("Deal number").fill(str(deal))
    player.button("Deal").tap()
    expect(page.locator("#rules-name")).to_have_text(name)
    page.wait_for_timeout(450)
    player.play(*moves[:10], touch=True)
    game = Game(deal, PRESETS[preset]).play(*moves[:10])
    player.reload().assert_shows(game)
    player.play(*moves[10:], touch=True)
    expect(page.get_by_role("heading", name="You won!")).to_be_visible()
    assert player.figures() == (game.play(*moves[10:]).score, len(moves))

    player.review()
    expect(page.locator("#review-findings")).to_contain_text(f"You won in {len(moves)} moves")
    expect(page.locator("#review [data-card]")).to_have_count(52 if preset == "giza" else 28)


def test_draw_three_fans_and_tells_of_all_three_cards(new_player):
    player = new_player(size=(320, 568)).open("?deal=1&rules=tuts-tomb")
    page = player.page
    player.play("draw", "draw")
    expect(page.locator("#announcer")).to_have_text(
        "Drew 7 of clubs, Ace of spades, and 5 of clubs on top. 18 in stock."
    )
    fan = sorted(player.boxes('[data-area="waste"][data-card]'), key=lambda card: card["left"])
    assert [card["name"] for card in fan] == [
        "7 of clubs, third in the waste, covered",
        "Ace of spades, second in the waste, covered",
        "5 of clubs, top of the waste, free",
    ]
    assert min(fan[1]["left"] - fan[0]["left"], fan[2]["left"] - fan[1]["left"]) > 0.48 * fan[0]["width"]
    player.drag(player.centre(player.card("5c")), player.index_of("8s"), touch=False)
    assert set(player.cards('[data-area="waste"]')) == {"As", "7c", "6c"}
    player.assert_shows(Game(1, PRESETS["tuts-tomb"]).play("draw", "draw", "5c+8s"))


def test_piles_and_a_reserve_are_played_by_keyboard(player):
    page = player.open("?deal=1&rules=giza").page
    expect(player.button("Draw")).to_have_count(0)
    expect(player.card("6h")).to_have_accessible_name("6 of hearts, second in pile 1, covered")
    for key in (
        "ArrowRight",
        "ArrowRight",
        "ArrowRight",
        "Enter",
        "End",
        "ArrowLeft",
        "ArrowLeft",
        "ArrowLeft",
    ):
        page.keyboard.press(key)
    expect(page.locator(":focus")).to_have_accessible_name("3 of hearts, top of pile 5, free")
    page.keyboard.press("Enter")
    expect(page.locator("#announcer")).to_contain_text("Now free: 9 of diamonds.")
    player.assert_shows(Game(1, PRESETS["giza"]).play("Th+3h"))

    player.open("?deal=1&reserve=3").assert_shows(Game(1, Rules(reserve=3)))
    page.keyboard.press("Home")
    for area in ("reserve", "stock", "pyramid"):
        page.keyboard.press("ArrowDown")
        expect(page.locator(":focus")).to_have_attribute("data-area", area)
    expect(player.card("4s")).to_have_accessible_name("4 of spades, reserve, card 2, free")


def test_the_table_and_how_to_play_explain_the_rules_in_force(new_player):
    player = new_player(size=(320, 568))
    reminder, help_ = player.page.locator(".guide p"), player.page.locator("#help")
    for rules, line, told, untold in [
        ("tuts-tomb", "A card can pair with one it alone covers", "Draw moves three cards", "all 52"),
        ("giza", "Clear all 52 cards to win", "There is no stock", "Redeal turns"),
        ("strict", "Clear all 52 cards to win", "There is no redeal", "a card beneath it"),
    ]:
        player.open(f"?deal=1&rules={rules}")
        expect(reminder).to_have_text(line)
        expect(reminder).to_be_in_viewport(ratio=1)
        player.press("How to play")
        expect(help_).to_contain_text(told)
        expect(help_).not_to_contain_text(untold)


def test_the_rules_chosen_in_the_dialog_are_those_of_the_next_deal_after_a_reload(player):
    page = player.open().page
    player.choose_rules()
    page.get_by_role("radio", name="Giza").check()
    page.get_by_text("Change single rules").click()
    expect(page.get_by_role("combobox", name="Redeals")).to_be_disabled()
    page.get_by_role("combobox", name="Reserve").select_option("5")
    page.get_by_role("combobox", name="Draw").select_option("3")
    expect(page.locator("#next-rules")).to_have_text("Next deal: Custom rules")
    player.press("Close")
    player.reload().press("New deal")
    expect(page.locator('[data-area="reserve"]')).to_have_count(5)
    player.keys("d")
    assert player.stat("stock") == "16"
