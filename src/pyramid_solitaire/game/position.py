"""Positions, their legal moves and what each move does."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, fields
from itertools import combinations
from typing import Any

from ..pickles import pickled
from . import picture
from .cards import KING, PAIR_TOTAL, Card
from .errors import IllegalMoveError, MalformedError, as_list
from .moves import DRAW, REDEAL, Move, removal
from .places import COVERS, DECK_SIZE, PYRAMID_SIZE, ROWS
from .rules import POINTS, UNLIMITED, Redeals, Rules, is_redeals, reserve_shape
from .validity import position_faults

Pile = tuple[Card, ...]


@pickled
@dataclass(frozen=True, slots=True, init=False, repr=False)
class Position:
    """The table at one moment. Positions are immutable and hashable: playing gives a new one."""

    pyramid: tuple[Card | None, ...]
    """28 places from the apex, with None where the card is gone."""
    stock: Pile
    """Top card first."""
    waste: Pile
    """Top card first."""
    redeals_left: Redeals
    rules: Rules
    reserve: tuple[Pile, ...] = ()
    """The reserve's piles from the left, empty ones too, each top card first."""

    def __init__(
        self,
        pyramid: Iterable[str | None],
        stock: Iterable[str] = (),
        waste: Iterable[str] = (),
        redeals_left: Redeals | None = None,
        rules: Rules | str = "standard",
        reserve: Iterable[Iterable[str]] = (),
    ) -> None:
        """Raises MalformedError, listing every fault, for cards that cannot lie like this."""
        rules = Rules.of(rules)
        left = rules.redeals if redeals_left is None else redeals_left
        places = tuple(None if card is None else Card(card) for card in as_list("pyramid", pyramid))
        piles = tuple(_pile("a pile of reserve", pile) for pile in as_list("reserve", reserve))
        _fill(self, places, _pile("stock", stock), _pile("waste", waste), left, rules, piles)
        faults = position_faults(self.pyramid, self.reserve, self.talon, rules)
        if not is_redeals(left):
            faults.append(f"redeals left must be 0 to 9 or 'unlimited', not {left!r}")
        elif rules.redeals != UNLIMITED and (left == UNLIMITED or left > rules.redeals):
            faults.append(f"redeals left is {left}, but the rules allow {rules.redeals}")
        if faults:
            raise MalformedError("; ".join(faults))

    @property
    def talon(self) -> Pile:
        """The waste and stock together, in deck order."""
        return self.waste[::-1] + self.stock

    @property
    def deck(self) -> Pile | None:
        """The 52 cards in order, or None once a move has been made."""
        dealt = [pile[-row] for row in (1, 2, 3) for pile in self.reserve if len(pile) >= row]
        cards = (*filter(None, self.pyramid), *dealt, *self.stock)
        return cards if len(cards) == DECK_SIZE and self.redeals_left == self.rules.redeals else None

    @property
    def is_won(self) -> bool:
        return self.pyramid[0] is None and (
            self.rules.goal == "pyramid" or not (self.stock or self.waste or any(self.reserve))
        )

    @property
    def is_stuck(self) -> bool:
        """Whether the game is not won and no amount of drawing and redealing reaches a removal."""
        position, seen = self, set()
        while position not in seen and (moves := position.legal_moves()):
            if moves[0].cards:
                return False
            seen.add(position)
            position = position._after(moves[0])
        return not self.is_won

    def free_cards(self) -> list[Card]:
        """The free cards, in deck order."""
        pyramid = self.pyramid
        free = [
            card
            for card, covers in zip(pyramid, COVERS, strict=True)
            if card and not (covers and (pyramid[covers[0]] or pyramid[covers[1]]))
        ]
        return free + self._free_pile_tops()

    def legal_moves(self) -> list[Move]:
        """Kings, then pairs, then the draw or redeal. A game that is won has none."""
        if self.is_won:
            return []
        free = self.free_cards()
        moves = [removal(card) for card in free if card.rank == KING]
        moves += [removal(a, b) for a, b in combinations(free, 2) if a.rank + b.rank == PAIR_TOTAL]
        if self.rules.overlap:
            moves += [
                removal(card, on_top[0])
                for place, card in enumerate(self.pyramid)
                if card and len(on_top := self._on_top(place)) == 1
                if on_top[0] in free and card.rank + on_top[0].rank == PAIR_TOTAL
            ]
        if self.stock:
            moves.append(DRAW)
        elif self.waste and self.redeals_left != 0:
            moves.append(REDEAL)
        return moves

    def is_legal(self, move: str) -> bool:
        """A pair is read in either order. Raises MalformedError for text that is no move."""
        try:
            self._checked(move)
        except IllegalMoveError:
            return False
        return True

    def play(self, *moves: str) -> Position:
        """The position after these moves. Raises IllegalMoveError, saying why, for an illegal one."""
        position = self
        for move in moves:
            position = position._after(position._checked(move))
        return position

    def points(self, move: str) -> int:
        """What this legal move scores."""
        legal = self._checked(move)
        return self._points(legal) if legal.cards else 0

    def to_json(self) -> dict[str, Any]:
        """The keyword arguments that, with the rules, make this position again."""
        piles = {"pyramid": self.pyramid, "stock": self.stock, "waste": self.waste}
        return {
            **{name: list(cards) for name, cards in piles.items()},
            "redeals_left": self.redeals_left,
            **({"reserve": [list(pile) for pile in self.reserve]} if self.reserve else {}),
        }

    def __repr__(self) -> str:
        return picture.as_text(self)

    def _repr_svg_(self) -> str:
        return picture.as_svg(self)

    def _on_top(self, place: int) -> list[Card]:
        return [card for cover in COVERS[place] if (card := self.pyramid[cover])]

    def _free_pile_tops(self) -> list[Card]:
        """In deck order. The reserve is dealt a row at a time, so a lower pile's top came earlier."""
        reserve = [pile[0] for pile in sorted(self.reserve, key=len) if pile] if self.reserve else ()
        return [*reserve, *self.waste[:1], *(self.stock[:1] if self.rules.stock_top else ())]

    def _checked(self, text: str) -> Move:
        """The legal move, written in deck order. A test holds this to `legal_moves`, which is far slower."""
        move = text if isinstance(text, Move) else Move(text)
        if self.pyramid[0] is None and self.is_won:
            raise _illegal(move, "the game is already won")
        if move.cards:
            if sum([card.rank for card in move.cards]) != PAIR_TOTAL:
                total = f"they total {sum(card.rank for card in move.cards)}, not 13"
                raise _illegal(move, total if move.cards[1:] else "only a King leaves alone")
            order = [self._order_if_free(card, move) for card in move.cards]
            return move if order[0] <= order[-1] else removal(*move.cards[::-1])
        if move == DRAW:
            if not self.stock:
                raise _illegal(move, "the stock is empty")
        elif self.stock:
            raise _illegal(move, "the stock is not empty")
        elif not self.waste or self.redeals_left == 0:
            raise _illegal(move, "no redeals are left" if self.waste else "the waste is empty")
        return move

    def _order_if_free(self, card: Card, move: Move) -> int:
        """A number that sorts free cards into deck order."""
        if card in self.waste[:1] or card in self.stock[:1] or (self.reserve and card not in self.pyramid):
            if card in (tops := self._free_pile_tops()):
                return PYRAMID_SIZE + tops.index(card)
        elif card in self.pyramid:
            place = self.pyramid.index(card)
            on_top = self._on_top(place)
            if not on_top or (self.rules.overlap and len(on_top) == 1 and on_top[0] in move.cards):
                return place
        is_gone = not any(card in pile for pile in (self.pyramid, self.talon, *self.reserve))
        raise _illegal(move, f"{card} is already gone" if is_gone else f"{card} is not free")

    def _points(self, move: Move) -> int:
        """What a removal that is known to be legal scores."""
        points, cards = POINTS[self.rules.scoring], move.cards
        total = points.king if len(cards) == 1 else points.pair
        if points.rows[0]:
            # Only the lowest row can be cleared, and then by overlap the one above it.
            for places, worth in zip(reversed(ROWS), reversed(points.rows), strict=True):
                row = set(filter(None, self.pyramid[places.start : places.stop]))
                if not row.issubset(cards):
                    break
                total += worth if row else 0
        return total

    def _after(self, move: Move) -> Position:
        """The position after a move that is known to be legal."""
        pyramid, stock, waste, reserve = self.pyramid, self.stock, self.waste, self.reserve
        left = self.redeals_left
        if move == DRAW:
            stock, waste = stock[self.rules.draw :], stock[self.rules.draw - 1 :: -1] + waste
        elif move == REDEAL:
            stock, waste, left = waste[::-1], (), left if left == UNLIMITED else left - 1
        for card in move.cards:
            if card in stock[:1]:
                stock = stock[1:]
            elif card in waste[:1]:
                waste = waste[1:]
            elif reserve and card not in pyramid:
                reserve = tuple([pile[1:] if card in pile else pile for pile in reserve])
            else:
                places = list(pyramid)
                places[places.index(card)] = None
                pyramid = tuple(places)
        return _fill(object.__new__(Position), pyramid, stock, waste, left, self.rules, reserve)


def opening(deck: Pile, rules: Rules) -> Position:
    """The position in which 52 different cards are dealt."""
    piles, depth = reserve_shape(rules)
    stock = PYRAMID_SIZE + piles * depth
    reserve = tuple(deck[PYRAMID_SIZE + pile : stock : piles][::-1] for pile in range(piles))
    return _fill(
        object.__new__(Position), deck[:PYRAMID_SIZE], deck[stock:], (), rules.redeals, rules, reserve
    )


def _pile(argument: str, cards: Iterable[str]) -> Pile:
    return tuple(map(Card, as_list(argument, cards)))


def _illegal(move: Move, why: str) -> IllegalMoveError:
    return IllegalMoveError(f"{move} is not legal: {why}")


def _fill(
    position: Position,
    pyramid: tuple[Card | None, ...],
    stock: Pile,
    waste: Pile,
    redeals_left: Redeals,
    rules: Rules,
    reserve: tuple[Pile, ...],
) -> Position:
    """Sets the frozen fields, unchecked. Replaying a line spends much of its time here."""
    _set_pyramid(position, pyramid)
    _set_stock(position, stock)
    _set_waste(position, waste)
    _set_redeals_left(position, redeals_left)
    _set_rules(position, rules)
    _set_reserve(position, reserve)
    return position


_set_pyramid, _set_stock, _set_waste, _set_redeals_left, _set_rules, _set_reserve = (
    getattr(Position, field.name).__set__ for field in fields(Position)
)
