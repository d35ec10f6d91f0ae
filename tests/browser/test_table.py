"""The table as a component of other pages."""

from pyramid_solitaire import Game

SHOW = """async (views) => {
  const { Table } = await import("./js/table/table.js");
  const { viewOf } = await import("./js/game/position.js");
  const host = document.body.appendChild(document.createElement("div"));
  const table = new Table(host);
  const seen = views.map(([position, rules], index) => {
    const view = viewOf(position, rules);
    if (index === 0) table.deal(view, { suitless: true });
    else table.show(view);
    return [...host.querySelectorAll("[data-card]")].map((card) => card.ariaLabel).sort();
  });
  return { seen, buttons: host.querySelectorAll("button:not([hidden])").length };
}"""


def view_of(game):
    return game.position.to_json(), game.position.rules.to_json()


def test_a_read_only_suitless_table_steps_both_ways(modules):
    opening, later = view_of(Game(1)), view_of(Game(1).play("Kc", "Kh", "draw"))
    shown = modules(SHOW, [opening, later, opening])
    first, second, third = shown["seen"]
    assert first == third
    assert set(first) - set(second) == {
        "King, row 7, card 1, free",
        "King, row 7, card 2, free",
        "5, row 6, card 1, covered",
        "Queen, top of the stock, free",
    }
    assert shown["buttons"] == 0


FAULTS_OF_LAYOUT = """async () => {
  const { layOut } = await import("./js/table/layout.js");
  const games = [[0, 0, true, 1], [0, 0, true, 3], [3, 1, true, 1], [7, 1, true, 3], [8, 3, false, 1]];
  const over = (a, b) =>
    Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x) > 1 &&
    Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y) > 1;
  const within = (a, b) =>
    a.x >= 0 && a.y >= 0 && a.x + a.width <= b.width + 1 && a.y + a.height <= b.height + 1;
  const faults = [];
  let count = 0;
  for (let width = 300; width < 2200; width = Math.round(width * 1.17))
    for (let height = 190; height < 1500; height = Math.round(height * 1.19))
      for (const [piles, depth, hasStock, fanned] of games) {
        count += 1;
        const [zoom, leftHanded] = [[1, 0.6, 1, 1.1, 1, 2, 1][count % 7], count % 3 === 0];
        const text = Math.min(count % 2 ? 16 : 32, Math.max(13, Math.min(width, height) / 17));
        const needs = { width, height, text, piles, depth, hasStock, fanned, readOnly: height < 240 };
        const { places, reserve, tray, aside, window, board } = layOut(needs, { zoom, leftHanded });
        const cards = [...places, ...reserve.flat()];
        const fixed = [...Object.values(tray ?? {}), ...(needs.readOnly ? [] : [aside])];
        const checks = {
          cardsOnTheBoard: cards.every((card) => within(card, board)),
          restOnTheTable: [window, ...fixed].every((part) => within(part, needs)),
          apart: fixed.every((part, index) =>
            ![...fixed.slice(0, index), ...(zoom > 1 ? [window] : cards)].some((other) => over(part, other))),
          reserveClear: !reserve.flat().some((card) => places.some((place) => over(card, place))),
          ranksShow: [[places[0], places[1]], ...reserve.filter((pile) => pile.length > 1)]
            .every(([under, top]) => top.y - under.y >= 0.5 * under.width - 1),
        };
        for (const [name, holds] of Object.entries(checks)) if (!holds) faults.push([name, needs, zoom]);
      }
  return { count, faults: faults.slice(0, 8) };
}"""


def test_nothing_overlaps_or_is_cut_off_in_any_game_at_any_size(modules):
    assert modules(FAULTS_OF_LAYOUT) == {"count": 780, "faults": []}
