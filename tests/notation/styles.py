"""Random ways for a person to type a position, for tests that it reads back."""

from pyramid_solitaire.game.places import ROWS

SUITS = ["cdhs", "CDHS", "♣♦♥♠", "♧♢♡♤", [sign + "\ufe0f" for sign in "♣♦♥♠"]]
TITLES = ["Pyramid Solitaire", "Game 12", "Daily challenge, 25 Dec 2026", "Deal #617", "My stock is bad"]


def ranks_of(position):
    """All that matters about a position."""
    piles = (position.pyramid, position.stock, position.waste, *position.reserve)
    return [[card and card.rank for card in pile] for pile in piles], position.redeals_left


class Style:
    """Keeps to one style, chosen at random."""

    def __init__(self, rng):
        self.rng = rng
        self.suits = rng.choice([*SUITS, None, None, None])
        self.suit_first = rng.random() < 0.3
        self.separator = rng.choice([" ", "  ", "\t", ",", ", ", ";", "", ""])
        self.case = rng.choice([str, str.lower, str.upper])
        self.names = {1: rng.choice("A1"), 10: rng.choice(["T", "10", "0"]), 11: "J", 12: "Q", 13: "K"}
        if self.separator and rng.random() < 0.3:
            self.names |= {11: "11", 12: "12", 13: "13"}

    def card(self, card):
        if card is None:
            return "--"
        rank = self.names.get(card.rank, str(card.rank))
        suit = self.suits["cdhs".index(card.suit)] if self.suits else ""
        return self.case(suit + rank if self.suit_first else rank + suit)

    def cards(self, cards):
        return self.separator.join(map(self.card, cards))

    def lines(self, position):
        rng = self.rng
        in_progress = len(position.stock) < 24 or not all(position.pyramid) or position.redeals_left != 2
        if not in_progress and rng.random() < 0.25:
            return [self.cards(position.pyramid + position.stock)]
        rows = [self.cards(position.pyramid[row.start : row.stop]) for row in ROWS]
        if rng.random() < 0.5:
            rows = [" " * (7 - number) + row for number, row in enumerate(rows)]
        lines = rng.choice([rows, rows, rows[::-1], [self.cards(position.pyramid)]])
        lines = rng.choice([[], [], ["Pyramid:"]]) + lines + rng.choice([[], [""]])
        stock = self.cards(position.stock)
        if not in_progress:
            return lines + rng.choice([[stock], [f"Stock: {stock}"], ["STOCK", stock]])
        piles = [f"stock: {stock}", f"Waste: {self.cards(position.waste)}"]
        return [*lines, *rng.sample(piles, 2), f"redeals left: {position.redeals_left}"]

    def text(self, position):
        rng = self.rng
        lines = self.lines(position)
        if rng.random() < 0.3:
            lines = [f"{line}  # 7d, I think" if rng.random() < 0.3 else line for line in lines]
        if rng.random() < 0.3:
            lines = [rng.choice(TITLES), *lines]
        return rng.choice(["\n", "\r\n", "\r", "\n\n"]).join([*lines, ""])
