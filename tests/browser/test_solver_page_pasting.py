"""Pasting text into the solver page."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from pyramid_solitaire import Game, Rules, deal, parse, solve
from tests.browser.player import link_to
from tests.browser.solver_page import PYRAMID, STOCK, SolverPage, ranks
from tests.notation.test_forms import FORMS

INPUTS = Path(__file__).parents[1] / "data" / "inputs"
TRIANGLE = str(deal(1))
UNDER_WAY = str(Game(1).play("Kh", "draw", "draw").position).partition("\nredeals")[0]
READ = """async (texts) => {
  const { readDeals } = await import("./js/solve/deal-text.js");
  const { queryOf } = await import("./js/game/links.js");
  const { STANDARD } = await import("./js/game/rules.js");
  const summary = ({ entry, faults }) =>
    faults.length > 0 ? faults.map(({ line, message }) => `${line}: ${message}`) : queryOf(entry.link);
  return texts.map((text) => {
    try {
      return readDeals(text, STANDARD).readings.map(summary);
    } catch (error) {
      return error.message;
    }
  });
}"""


def text_of(name):
    return (INPUTS / name).read_text("utf-8")


def test_the_page_reads_the_forms_as_python_does(modules):
    games = [
        Game(1).play("Kc", "Kh", "5h+8s", "draw"),
        Game(1, "giza").play("Kc", "Kh"),
        Game(1, "tuts-tomb").play("draw"),
    ]
    late = Game(1).play(*solve(1).moves[:30])
    texts = [
        *(text for text in FORMS.values() if isinstance(text, str)),
        *(
            f"{game.position}\nrules: {rules}"
            for game, rules in zip(games, ("standard", "giza", "tuts-tomb"), strict=True)
        ),
        *(
            json.dumps({"position": game.position.to_json(), "rules": game.position.rules.to_json()})
            for game in games
        ),
        *(f"redeals left: 1\n{TRIANGLE}", UNDER_WAY.replace("waste:", "discard pile:")),
        *(f"{UNDER_WAY}\nstock order: top-last", UNDER_WAY.replace("stock:", "stock (top-last):")),
        f"stock order: top-last\npyramid order: base-first\n{' '.join(deal(1).deck)}",
        f"{late.position}\nremoved: {' '.join(card for move in late.moves for card in move.cards)}",
        json.dumps(dict(reversed(games[0].position.to_json().items()))),
        *("Deal 28", "#617", "muzsor:42", "7 94 885 j69j 5k32j 5742a6 kk1010j108 q467a5ak6qqq933a428t3297"),
        *map(text_of, ("brace-lists.txt", "draw-label.txt", "json-rows-and-deck.json")),
        *map(text_of, ("link-with-score-goal.txt", "stock-top-last-labelled.txt")),
    ]
    for text, readings in zip(texts, modules(READ, texts), strict=True):
        assert [parse(str(reading)) for reading in readings] == [parse(text)], text


@pytest.mark.parametrize("form", ["{rules}\n{cards}\n\n", "{rules}\n{cards}\n", "{cards}\n{rules}\n\n"])
def test_each_of_several_deals_keeps_its_own_rules(modules, form):
    deals = {1: "strict", 2: "microsoft"}
    text = "".join(form.format(rules=f"rules: {rules}", cards=deal(n)) for n, rules in deals.items())
    (links,) = modules(READ, [text])
    assert list(map(parse, links)) == [deal(n).start(rules) for n, rules in deals.items()]


def test_a_table_is_read_by_its_columns_names(modules):
    assert modules(READ, [f"stock,won,pyramid\n{STOCK},1,{PYRAMID}"]) == [
        [f"?deck={PYRAMID}{STOCK}&rules=standard"]
    ]


def test_files_of_many_deals_and_of_hyphens(modules):
    names = ("decks-with-ids.csv", "card-a-column.csv", "hyphen-separators.txt")
    read = [[parse(link).deck for link in links] for links in modules(READ, list(map(text_of, names)))]
    assert read == [[deal(number).deck for number in numbers] for numbers in ((1, 2, 28), (1, 2, 28), (7,))]


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        (TRIANGLE.replace("9c", "9x"), "2: “9x” is not a card."),
        (TRIANGLE.replace("9c", "nine"), "2: “nine” is not a card."),
        ("".join(deal(1).deck).replace("9c", "9x"), "1: “9x” is not a card."),
        (PYRAMID.replace("K32", "K3x"), "1: “x” is not a card."),
        (TRIANGLE.replace("8d", ""), "3: Row 3 has 2 cards, not 3."),
        (
            TRIANGLE.replace("9c", "Qh"),
            "0: The Queen of hearts is there more than once. See lines 2, 8. The deck lacks the 9 of clubs.",
        ),
        (f"{PYRAMID[1:]}\n{STOCK}", "1: The lines hold 27, 24 cards, so no pyramid of 28 begins them."),
        (f"{TRIANGLE}\nredeals left: 5", "9: The rules allow 2 redeals, not 5."),
        (f"{TRIANGLE}\nredeals left: unlimited", "9: The rules allow 2 redeals, not unlimited."),
        (f"{UNDER_WAY}\nspent cards: Kh", "10: The cards after “spent” belong to no pile that is known."),
        (f"{UNDER_WAY}\nrules: reserve=2", "0: These rules have a reserve. Give it on a “reserve:” line."),
        (f"{TRIANGLE}\nstock order: odd", "9: “odd” is not an order, such as top-last or base-first."),
        (
            "rules: strict\nDeal 28",
            "1: This line needs the cards written out, not a link or a deal number.",
        ),
    ],
    ids=range(13),
)
def test_one_slip_is_one_fault(modules, text, fault):
    assert modules(READ, [text]) == [[[fault]]]


def test_text_with_no_deal_gets_one_line(modules):
    texts = [
        "Lorem ipsum a dolor 7 sit amet\n" * 3000,
        "x" * 200_000,
        text_of("after-words.txt"),
        "[[" * 9000,
    ]
    assert set(modules(READ, texts)) == {"There is no deal in this text: no cards, deal number or link."}


def test_faults_are_mended_in_the_text_or_on_the_board(player):
    solver = SolverPage(player)
    solver.paste(TRIANGLE.replace("9c", "<b>").replace("8d", ""))
    faults = solver.page.locator("#paste-faults li")
    expect(faults).to_contain_text(["Line 2: “<b>” is not a card", "Line 3: Row 3 has 2 cards"])
    faults.nth(1).click()
    solver.keys("8h 8d 5s")
    solver.reload()
    solver.press("Paste", "Read cards", "Mend on the board")
    solver.keys("9c")
    assert solver.deck() == "".join(deal(1).deck)


def test_pasting_keeps_the_rules_unless_the_text_brings_some_and_tells_what_it_left(new_player):
    solver = SolverPage(new_player(permissions=["clipboard-read", "clipboard-write"]))
    solver.choose("Strict")
    solver.page.evaluate("text => navigator.clipboard.writeText(text)", f"My game\n{PYRAMID}\nstock: Q 4")
    solver.key("Control+v")
    expect(solver.guidance).to_contain_text("22 stock cards unseen")
    expect(solver.guidance).to_contain_text("Not used: “My game”.")
    expect(solver.chooser).to_contain_text("Strict")
    solver.press("Get advice")
    solver.press("Draw", "Cards")
    solver.page.go_back()
    advice_link = solver.page.url
    solver.press("Cards")
    solver.paste(text_of("link-with-score-goal.txt"))
    expect(solver.chooser).to_have_text("Score 900 400 so far · Microsoft")
    solver.paste(advice_link)
    expect(solver.chooser).to_have_text("Shortest win Strict")
    expect(solver.page.locator("#played")).to_contain_text("1 move played")
    solver.paste(text_of("decks-with-ids.csv"))
    solver.page.get_by_role("button", name="id 28").click()
    assert solver.deck() == "".join(deal(28).deck)


def test_an_order_that_text_cannot_show_is_stated_and_can_be_reversed(player):
    solver = SolverPage(player)
    solver.paste(text_of("stock-top-last.txt"))
    expect(solver.guidance).to_contain_text("The Jack of clubs is taken as the stock")
    solver.press("Solve")
    top = solver.reading.get_by_role("img").first
    expect(top).to_have_accessible_name("Jack of clubs")
    solver.press("Check the stock", "Reverse the stock", "Close")
    expect(top).to_have_accessible_name("10 of diamonds")
    expect(solver.detail).to_contain_text("takes 46 moves")
    solver.press("Cards")
    solver.paste(text_of("flat-bottom-row-first.txt"))
    as_listed = solver.deck()
    solver.press("Reverse the rows")
    assert solver.deck() == ranks(deal(11).deck)
    solver.reload()
    solver.press("Reverse the rows")
    assert solver.deck() == as_listed


def test_the_redeals_left_hold_under_rules_that_have_no_limit(player):
    text = f"{TRIANGLE}\nredeals left: 0"
    start = parse(text, Rules(redeals="unlimited"))
    assert (solve(start).verdict, solve(1, start.rules).verdict) == ("unwinnable", "winnable")
    solver = SolverPage(player, "?redeals=unlimited")
    solver.paste(text)
    solver.reload()
    expect(player.page.locator("#redeals-left")).to_have_value("0")
    solver.press("Solve")
    solver.expect_answer("Cannot be won")
    solver.choose("Microsoft")
    expect(solver.chooser).to_contain_text("Microsoft")
    solver.expect_answer("Cannot be won")
    solver.press("Cards")
    solver.paste("Deal 1")
    solver.press("Solve")
    solver.expect_answer("Winnable")
    solver.open(link_to(start))
    solver.expect_answer("Cannot be won")
