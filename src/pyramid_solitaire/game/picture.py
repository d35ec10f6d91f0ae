"""A position as text for a terminal, and as SVG for a notebook."""

from __future__ import annotations

from collections.abc import Callable
from typing import Protocol

from .cards import SUIT_SYMBOLS, Card
from .places import ROW_COUNT, ROWS
from .rules import Redeals, Rules, stock_size


class Piles(Protocol):
    """What a picture needs of a position."""

    @property
    def pyramid(self) -> tuple[Card | None, ...]: ...
    @property
    def reserve(self) -> tuple[tuple[Card, ...], ...]: ...
    @property
    def stock(self) -> tuple[Card, ...]: ...
    @property
    def waste(self) -> tuple[Card, ...]: ...
    @property
    def redeals_left(self) -> Redeals: ...
    @property
    def rules(self) -> Rules: ...
    def free_cards(self) -> list[Card]: ...


def as_text(position: Piles, label: Callable[[Card], str] = str) -> str:
    """The pyramid as a triangle with the piles below it, in a form that the deal reader reads back."""
    lines = [
        "  " * (ROW_COUNT - len(row))
        + "  ".join(f"{label(card) if card else '--':>2}" for card in position.pyramid[row.start : row.stop])
        for row in ROWS
    ]
    if position.reserve:
        lines.append(
            "reserve: " + " / ".join(" ".join(map(label, pile)) or "--" for pile in position.reserve)
        )
    dealt = stock_size(position.rules)
    if dealt:
        lines.append(" ".join(["stock:", *map(label, position.stock)]))
    # Without this line, a short stock under a whole pyramid reads as a deal with cards left out.
    if position.waste or (all(position.pyramid) and len(position.stock) < dealt):
        lines.append(" ".join(["waste:", *map(label, position.waste)]))
    if position.redeals_left != position.rules.redeals:
        lines.append(f"redeals left: {position.redeals_left}")
    return "\n".join(lines)


def as_svg(position: Piles) -> str:
    free = position.free_cards()

    def face(card: Card, x: int, y: int) -> str:
        ink = "#c0182b" if card.suit in "dh" else "#1b1b22"
        return (
            f'<rect x="{x}" y="{y}" width="46" height="62" rx="5" stroke="#0b3d2a" '
            f'fill="{"#fff" if card in free else "#d5d8d2"}"/>'
            f'<text x="{x + 23}" y="{y + 20}" fill="{ink}" font-size="17" font-weight="bold">'
            f"{card[0].replace('T', '10')}{SUIT_SYMBOLS[card.suit]}</text>"
        )

    def caption(text: str, x: int, y: int) -> str:
        return f'<text x="{x}" y="{y}" fill="#fff" font-size="12">{text}</text>'

    parts = [
        face(card, 15 + 25 * (ROW_COUNT - len(row)) + 50 * column, 15 + 30 * (len(row) - 1))
        for row in ROWS
        for column, place in enumerate(row)
        if (card := position.pyramid[place])
    ]
    if stock_size(position.rules):
        for name, pile, x in (("stock", position.stock, 15), ("waste", position.waste, 315)):
            parts += [face(card, x, 15) for card in pile[:1]]
            parts.append(caption(f"{name} {len(pile)}", x + 23, 92))
        parts.append(caption(f"redeals left: {position.redeals_left}", 188, 277))
    height = 288
    for column, pile in enumerate(position.reserve):
        for row, card in enumerate(reversed(pile)):
            parts.append(face(card, 188 + 23 * (2 * column - len(position.reserve)), 288 + 26 * row))
            height = max(height, 365 + 26 * row)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="376" height="{height}" font-family="sans-serif" '
        f'text-anchor="middle"><rect width="376" height="{height}" rx="10" fill="#17624a"/>'
        f"{''.join(parts)}</svg>"
    )
