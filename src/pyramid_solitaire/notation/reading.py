"""A deal that has been read."""

from dataclasses import dataclass
from typing import Any

from ..game import Card, Position
from ..game.places import STOCK_SIZE


@dataclass(frozen=True, slots=True)
class Reading:
    position: Position
    """Under the rules that apply. Suits that were not given, and unseen cards, are filled in."""
    suits: bool = True
    """Whether suits were given. If not, text for people must not mention the position's."""
    unseen: frozenset[Card] = frozenset()
    """The stock cards that the player has not seen: they lie in these places in any order."""
    id: str | None = None
    line: int = 1

    @property
    def deck(self) -> tuple[Card, ...] | None:
        """The 52 cards in order, or None for a game in progress."""
        position = self.position
        untouched = len(position.stock) == STOCK_SIZE and position.redeals_left == position.rules.redeals
        cards = (*filter(None, position.pyramid), *position.stock)
        return cards if untouched and all(position.pyramid) else None

    def to_json(self) -> dict[str, Any]:
        """In a form that reads back."""
        deck = self.deck
        return {
            **({"deal": self.id} if self.id and deck else {}),
            **({"deck": list(deck)} if deck else {"position": self.position.to_json()}),
            **({} if self.suits else {"suits": False}),
            **({"unseen": sorted(self.unseen)} if self.unseen else {}),
            "rules": self.position.rules.to_json(),
        }
