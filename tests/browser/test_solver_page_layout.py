"""The solver page fits small screens, long words and large text."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.solver_page import CHANCE, PYRAMID, STOCK, SolverPage
from tests.browser.tour import with_longer_words

ASTRAY = """(selector) => [...document.querySelectorAll(selector)].filter((part) => {
  const box = part.getBoundingClientRect();
  const isCut = part.scrollWidth > part.clientWidth + 1 && part.clientWidth > 0;
  const onTop = document.elementFromPoint(box.x + box.width / 2, box.bottom - 6);
  return box.width > 0 && (isCut || box.left < 0 || box.right > innerWidth || !part.contains(onTop));
}).map((part) => part.outerHTML)"""
CONTROLS = (
    "header button, .game-chooser > :not(svg), .key, :is(.actions, .edit-tools) button, .step[aria-current]"
)
FULLEST_ADVICE = f"?deck={PYRAMID}&rules=tuts-tomb&target=2400&so_far=1200&played=draw"


def visit_every_screen(solver, check):
    solver.keys("77777-")
    check(CONTROLS)
    solver.chooser.click()
    solver.page.locator('[name="kind"][value="collect"]').check()
    check("dialog .primary")
    solver.open(FULLEST_ADVICE)
    solver.page.wait_for_selector("#drawn")
    check(CONTROLS)
    solver.keys(STOCK[:3])
    solver.page.wait_for_selector("#best-move .move")
    check(CONTROLS)
    solver.open("?deal=9&objective=best-score&played=draw")
    solver.page.wait_for_selector("#reason")
    check(CONTROLS)
    solver.page.locator("#open-check").click()
    check("dialog .close")


@pytest.mark.parametrize("size", [(320, 568), (568, 320)], ids=str)
def test_every_screen_fits_the_smallest_phone_with_longer_words(new_player, size):
    player = new_player(size=size)
    player.page.route("**/words/*", with_longer_words)
    solver = SolverPage(player)
    expect(solver.page.locator("#solve")).to_have_text("Solveve")

    def check(parts):
        assert solver.page.evaluate(ASTRAY, parts) == []

    visit_every_screen(solver, check)


def test_axe_finds_no_violation(new_player):
    solver = SolverPage(new_player(size=(1280, 800)))

    def check(parts):
        assert solver.page.evaluate(ASTRAY, parts) == []
        results = Axe().run(solver.page)
        assert results.violations_count == 0, results.generate_report()

    visit_every_screen(solver, check)


def test_the_figures_beside_the_fullest_advice_are_clear_of_the_cards(new_player):
    solver = SolverPage(new_player(size=(320, 568)), FULLEST_ADVICE)
    solver.keys(STOCK[:3])
    expect(solver.headline).to_contain_text(CHANCE)
    figures, cards = map(solver.player.boxes, (".progress :is(b, small)", "[data-card]"))
    assert figures and cards
    assert not [
        (a["name"], b["name"])
        for a in figures
        for b in cards
        if a["left"] < b["right"]
        and b["left"] < a["right"]
        and a["top"] < b["bottom"]
        and b["top"] < a["bottom"]
    ]


@pytest.mark.parametrize(("size", "text"), [((360, 640), "200%"), ((195, 332), "100%")], ids=["text", "zoom"])
def test_at_twice_the_size_the_page_scrolls_and_the_cards_fill_its_width(new_player, size, text):
    solver = SolverPage(new_player(size=size))
    solver.page.evaluate("size => document.documentElement.style.fontSize = size", text)
    solver.keys(PYRAMID + STOCK[:9])
    assert solver.page.evaluate(ASTRAY, ".key, .slot[aria-current]") == []
    assert 7 * solver.slot(0).bounding_box()["width"] > 0.75 * size[0]
    solver.keys(STOCK[9:] + "\n")
    solver.press("Next")
    assert solver.page.evaluate(ASTRAY, ".actions button, .step[aria-current]") == []
    assert 7 * solver.player.boxes('[data-area="pyramid"]')[0]["width"] > 0.75 * size[0]
    assert solver.page.evaluate("document.body.scrollWidth") == size[0]
