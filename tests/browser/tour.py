"""Visits the screens of both pages without reading a word, so that it can be done in any language."""

import re

import pyramid_solitaire as ps
from tests.browser.games import BEFORE_THE_BLUNDER, BLUNDER, BLUNDER_DEAL, STUCK, win
from tests.browser.solver_page import PYRAMID, STOCK, SolverPage

# Words that leave the screen, their button, or a box that cuts them off.
MISFITS = """() => {
  const top = document.querySelector("dialog[open]") ?? document.body;
  const texts = document.createTreeWalker(top, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  const found = [];
  next: while (texts.nextNode()) {
    const { parentElement, data } = texts.currentNode;
    if (!data.trim() || !parentElement.checkVisibility({ visibilityProperty: true })) continue;
    range.selectNode(texts.currentNode);
    const words = range.getBoundingClientRect();
    let isCut = words.left < 0 || words.right > innerWidth;
    let isScrolled = false;
    for (let part = parentElement; part !== document.body; part = part.parentElement) {
      const { clipPath, overflowX, overflowY } = getComputedStyle(part);
      const box = part.getBoundingClientRect();
      if (clipPath !== "none" || box.width === 1) continue next;
      const isControl = part.matches("button, a, summary, .pile-outline");
      isScrolled ||= overflowY === "auto";
      const sticksOut = words.left < box.left - 1 || words.right > box.right + 1;
      if (isControl || overflowX !== "visible") isCut ||= sticksOut;
      if (!isScrolled && (isControl || overflowY !== "visible")) isCut ||= words.bottom > box.bottom + 5;
    }
    if (isCut) found.push(data.trim());
  }
  return found;
}"""


def with_longer_words(route):
    """Each word of each message grows by 40%."""

    def longer(found):
        word = found["word"]
        return word + word[-round(0.4 * len(word)) :] if word else found[0]

    syntax_or_word = r"^[\w-]+ =|\$[\w-]+|\[[\w-]+\]|\{ [\w-]+ \}|[A-Z]+\(.*?\)|(?P<word>[A-Za-z]{2,})"
    route.fulfill(body=re.sub(syntax_or_word, longer, route.fetch().text(), flags=re.MULTILINE))


def game_screens(player):
    """Yields the name of each while it is shown."""
    page = player.open("").page
    yield "first visit"
    player.open(f"?deal={BLUNDER_DEAL}").rush(*BEFORE_THE_BLUNDER).keys("h")
    page.wait_for_selector(".hinted")
    yield "hint"
    player.rush(BLUNDER).keys("h")
    page.wait_for_selector(".question")
    yield "lost"
    player.keys("v")
    page.wait_for_selector("#review .timeline")
    yield "review"
    page.keyboard.press("Escape")
    player.open("?deal=999999999&rules=tuts-tomb&reserve=7").rush(*["draw"] * 6)
    yield "redeal"
    player.open(STUCK)
    page.wait_for_selector("#stuck")
    yield "stuck"
    win(player)
    page.wait_for_selector('[data-stat="par"]')
    yield "win"
    page.locator("#more-button").press("Enter")
    yield "menu"
    for command in ("statistics", "settings", "help", "puzzles", "choose-game"):
        page.keyboard.press("Escape")
        page.locator(f'[data-command="{command}"]').first.dispatch_event("click")
        page.wait_for_selector("dialog[open]")
        yield command
    page.locator("#rule-controls > summary").press("Enter")
    page.locator("#rule-controls details > summary").press("Enter")
    yield "rules"
    page.keyboard.press("Escape")
    player.keys("c")
    page.wait_for_selector("#challenges button span:not(:empty)")
    yield "calendar"
    player.open("?challenge=2026-01-05-hard")
    yield "challenge"
    player.open("?puzzle=3").rush(ps.puzzle(3).trap)
    page.wait_for_selector(".question")
    yield "puzzle"


def solver_screens(player):
    solver, page = SolverPage(player), player.page
    yield "welcome"
    solver.keys("77777-")
    yield "entry"
    for dialog in ("picture", "paste", "help"):
        page.locator(f"#open-{dialog}").press("Enter")
        page.wait_for_selector("dialog[open]")
        yield f"solver {dialog}"
        solver.key("Escape")
    solver.chooser.press("Enter")
    page.locator('[name="kind"][value="collect"]').check()
    yield "objective"
    solver.open(f"?deck={PYRAMID}&rules=tuts-tomb&target=2400&so_far=1200&played=draw")
    page.wait_for_selector("#drawn")
    yield "cards drawn"
    solver.keys(STOCK[:3])
    page.wait_for_selector("#best-move .move")
    yield "advice"
    solver.open("?deal=9&objective=best-score&played=draw")
    page.wait_for_selector("#reason")
    yield "no win"
    solver.open("?deal=14&collect=A:4")
    page.wait_for_selector("#lines")
    yield "steps"
    page.locator("#follow").press("Enter")
    page.wait_for_selector("#large-step")
    yield "hands-free"
