"""Reference tables and random games for the tests of every package."""

import csv
from pathlib import Path

from pyramid_solitaire import Position, Rules, deal
from pyramid_solitaire.game.rules import reserve_shape, stock_size

# By the names of their columns in decks.tsv and variants.tsv.
RULE_SETS = {
    **{name: Rules.of(name) for name in ("standard", "waste-only", "pysol", "strict")},
    "one-redeal": Rules(redeals=1),
    "one-pass": Rules(redeals=0),
    "one-pass-waste-only": Rules(redeals=0, stock_top=False),
    "one-pass-overlap": Rules(redeals=0, overlap=True),
    "unlimited-waste-only-overlap": Rules(redeals="unlimited", stock_top=False, overlap=True),
}
VARIANTS = {
    "giza": Rules.of("giza"),
    "giza-overlap": Rules.of("giza", overlap=True),
    "tuts-tomb": Rules.of("tuts-tomb"),
    "draw-3": Rules(draw=3),
    "draw-3-waste-only": Rules(draw=3, stock_top=False),
    "strict-reserve-7": Rules.of("strict", reserve=7),
}


def table(name):
    with (Path(__file__).parent / "data" / f"{name}.tsv").open() as file:
        return list(csv.DictReader(file, delimiter="\t"))


def random_rules(rng):
    return Rules(
        redeals=rng.choice([0, 0, 0, 1, 1, 2, 9, "unlimited"]),
        stock_top=rng.random() < 0.6,
        overlap=rng.random() < 0.4,
        goal=rng.choice(["pyramid", "all"]),
        scoring=rng.choice(["classic", "microsoft"]),
    )


def random_variant(rng):
    """Random rules with draw three, a reserve, or both."""
    draw, reserve = rng.choice([(3, 0), (3, 0), (3, rng.randint(1, 7)), (1, rng.randint(1, 7)), (1, "8x3")])
    return Rules.of(random_rules(rng), draw=draw, reserve=reserve)


def any_rules(rng):
    return rng.choice([random_rules, random_variant])(rng)


def random_game(rng, rules, limit=200):
    """The positions of a random game on a random deal."""
    positions = [deal(rng.randrange(1, 2**53)).start(rules)]
    while len(positions) < limit and (moves := positions[-1].legal_moves()):
        positions.append(positions[-1].play(rng.choice(moves)))
    return positions


def late_position(rng, rules=None, most_in_pyramid=9, most_in_talon=9):
    """A position with few cards, from few families so that there are many ways to pair them."""
    places = {0}
    size = rng.randint(0 if rng.random() < 0.05 else 1, most_in_pyramid)
    rows = [(row, column) for row in range(7) for column in range(row + 1)]
    while len(places) < size:
        row, column = rows[place := rng.randrange(28)]
        above = [
            rows.index(parent) for parent in ((row - 1, column - 1), (row - 1, column)) if parent in rows
        ]
        if places.issuperset(above):
            places.add(place)
    total = size + rng.randint(0, most_in_talon)
    kings = rng.choice(
        [count for count in (0, 0, 0, 1, 1, 2, 3, 4) if count <= total and (total - count) % 2 == 0]
    )
    pairs = (total - kings) // 2
    families = rng.sample(range(6), rng.randint(max(1, (pairs + 3) // 4), 6))
    cards = ["K" + suit for suit in "cdhs"[:kings]]
    for family, suit in rng.sample([(family, suit) for family in families for suit in "cdhs"], pairs):
        cards += ["A23456"[family] + suit, "QJT987"[family] + suit]
    rng.shuffle(cards)
    pyramid = [cards.pop() if size and place in places else None for place in range(28)]
    cut = rng.choice([0, rng.randint(0, len(cards))])
    rules = rules or random_rules(rng)
    piles, depth = reserve_shape(rules)
    reserve = [[] for _ in range(piles)]
    while piles and cards and (len(cards) > stock_size(rules) or rng.random() < 0.7):
        if not (room := [pile for pile in reserve if len(pile) < depth]):
            break
        max(rng.choices(room, k=2), key=len).append(cards.pop())
    return Position(pyramid, cards[cut:], cards[:cut], rules=rules, reserve=reserve)


def can_be_won(start):
    """Tries every move, a pass at a time, so that it first meets each table with the most redeals left."""
    seen, this_pass, next_pass = set(), [start], []
    while this_pass:
        position = this_pass.pop()
        if position.is_won:
            return True
        if (cards := (position.pyramid, position.stock, position.waste, position.reserve)) not in seen:
            seen.add(cards)
            for move in reversed(position.legal_moves()):
                (next_pass if move == "redeal" else this_pass).append(position._after(move))
        if not this_pass:
            this_pass, next_pass = next_pass, []
    return False


def position(pyramid, stock="", waste="", redeals_left=None, piles="", **switches):
    """A position from text, with / between the reserve's piles. Empty places and piles are added."""
    places = [None if card == "--" else card for card in pyramid.split()]
    rules = Rules(**switches)
    reserve = [*piles.split("/"), *[""] * 8][: reserve_shape(rules)[0]]
    return Position(
        places + [None] * (28 - len(places)), stock.split(), waste.split(), redeals_left, rules, reserve
    )
