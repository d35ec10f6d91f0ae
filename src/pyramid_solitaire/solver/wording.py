"""Cards, ranks and lists as they stand in sentences."""

from collections.abc import Iterable

from ..game import Position
from ..game.cards import rank_name
from ..game.places import place_name


def name_of(position: Position, place: int, suits: bool) -> str:
    """A pyramid card: "4c", or without suits "the 4 (row 3, card 2)"."""
    card = position.pyramid[place]
    assert card is not None
    return card if suits else f"the {rank_name(card.rank)} ({place_name(place)})"


def in_words(count: int, noun: str) -> str:
    """Such as "no Jacks", "one pair" or "three 7s"."""
    number = ("no", "one", "two", "three", "four")[count] if count <= 4 else count
    return f"{number} {noun}{'' if count == 1 else 's'}"


def listed(items: Iterable[str]) -> str:
    *most, last = items
    return f"{', '.join(most)} and {last}" if most else last


def sentence(text: str) -> str:
    return f"{text[0].upper()}{text[1:]}."
