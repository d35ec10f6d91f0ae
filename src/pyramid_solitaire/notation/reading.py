"""A deal that has been read, and the text and JSON that read back as it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, TypeVar

from ..game import Card, Game, Position, Rules
from ..game.picture import as_text
from ..game.places import PYRAMID_SIZE, ROWS
from .errors import listed
from .links import rules_text

_Item = TypeVar("_Item")


class Order(NamedTuple):
    """How a text lists its cards, where it cannot show that itself."""

    stock: Literal["top-first", "top-last"] = "top-first"
    """Also of the waste."""
    pyramid: Literal["apex-first", "base-first"] = "apex-first"


def from_the_apex(base_first: Sequence[_Item]) -> list[_Item]:
    """A pyramid's 28 cards, given the base row first and each row from the left."""
    return [item for row in ROWS for item in base_first[PYRAMID_SIZE - row.stop : PYRAMID_SIZE - row.start]]


@dataclass(frozen=True, slots=True)
class Reading:
    position: Position
    """Under the rules that apply. Suits that were not given, and unseen cards, are filled in."""
    suits: bool = True
    """Whether suits were given. If not, text for people must not mention the position's."""
    unseen: frozenset[Card] = frozenset()
    """The stock cards that the player has not seen: they lie in these places in any order."""
    id: str | None = None
    """Of a numbered deal."""
    line: int = 1
    label: str | None = None
    """The user's own id for it."""
    title: str = field(default="", compare=False)
    objective: Mapping[str, Any] = field(default_factory=dict, compare=False)
    """The keywords of `solve` that a link asks for."""
    notes: tuple[str, ...] = field(default=(), compare=False)
    """Sentences on what was assumed, or was given and not used."""
    assumed: Mapping[str, str] = field(default_factory=dict, compare=False)
    """For each part whose order the text did not show, that taken from an `Order`: {"stock": "top-first"}."""
    given: Position | None = field(default=None, compare=False)
    """If moves have been played since it was read, the position before them."""
    played: Game | None = field(default=None, compare=False)
    """The last of those moves, which one call of `play_moves` made."""

    @property
    def deck(self) -> tuple[Card, ...] | None:
        """The 52 cards in order, or None for a game in progress."""
        return self.position.deck

    def to_json(self) -> dict[str, Any]:
        deck, notes = self.deck, [*self.notes, *self.order_note()]
        return {
            **({} if self.label is None else {"id": self.label}),
            **({"deal": self.id} if self.id and deck else {}),
            **({"deck": list(deck)} if deck else {"position": self.position.to_json()}),
            **({} if self.suits else {"suits": False}),
            **({"unseen": sorted(self.unseen)} if self.unseen else {}),
            "rules": self.position.rules.to_json(),
            **({"notes": notes} if notes else {}),
        }

    def order_note(self) -> tuple[str, ...]:
        """A sentence on the orders that were assumed, if there are any that could matter."""
        given = self.given or self.position
        seen = {part: set(getattr(given, part)) - self.unseen for part in self.assumed}
        orders = [
            f"the {part} {order.replace('-', ' ')}" for part, order in self.assumed.items() if seen[part]
        ]
        return (
            (f"The text does not show its order, and was taken to list {listed(orders)}.",) if orders else ()
        )

    def __str__(self) -> str:
        return "\n".join([*self.heading(), self.cards_text(), *self.rules_lines()])

    def heading(self) -> list[str]:
        """The lines that name it."""
        titles = (
            self.id and f"# Deal {self.id}",
            self.title and f"# {self.title}",
            self.label and f"id: {self.label}",
        )
        return [" ".join(title.split()) for title in titles if title]

    def cards_text(self) -> str:
        """A triangle with its piles."""
        return as_text(
            self.position, lambda card: "??" if card in self.unseen else card if self.suits else card[0]
        )

    def rules_text(self) -> str:
        """Such as "strict overlap=true"."""
        return rules_text(self.position.rules)

    def rules_lines(self) -> list[str]:
        """None for the standard rules."""
        return [] if self.position.rules == Rules() else [f"rules: {self.rules_text()}"]
