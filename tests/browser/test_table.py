"""The table as a component of other pages."""

from pyramid_solitaire import Game

SHOW = """async (views) => {
  const { Table } = await import("./js/table/table.js");
  const host = document.body.appendChild(document.createElement("div"));
  const table = new Table(host);
  const seen = views.map((view, index) => {
    if (index === 0) table.deal(view, { suitless: true });
    else table.show(view);
    return [...host.querySelectorAll("[data-card]")].map((card) => card.ariaLabel).sort();
  });
  return { seen, buttons: host.querySelectorAll("button:not([hidden])").length };
}"""


def view_of(game):
    position = game.position
    moves, free = position.legal_moves(), position.free_cards()
    return {"position": position.to_json(), "moves": moves, "free": free, "stockFaceUp": True}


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
