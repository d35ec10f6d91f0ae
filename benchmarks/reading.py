"""Reading one-line decks for a study, beside the full reader on the same lines."""

import time
from collections.abc import Callable, Iterable

from pyramid_solitaire import Card, deal
from pyramid_solitaire.notation import read_deals, read_decks

_DECKS, _TIMES_OVER = 1000, 50
_FORMS: dict[str, tuple[str, Callable[[tuple[Card, ...]], str]]] = {
    "with spaces": ("", " ".join),
    "run together": ("", "".join),
    "ranks as numbers": ("", lambda deck: ",".join(str(card.rank) for card in deck)),
    "a table with ids": ("id,deck\n", lambda deck: f"1,{' '.join(deck)}"),
}


def _per_second(read: Callable[[bytes], Iterable[object]], text: str) -> float:
    started = time.process_time()
    count = sum(1 for _ in read(text.encode()))
    return count / (time.process_time() - started)


def main() -> None:
    decks = [deal(number).deck for number in range(1, _DECKS + 1)]
    for name, (header, line) in _FORMS.items():
        lines = "".join(f"{line(deck)}\n" for deck in decks)
        quick = _per_second(read_decks, header + lines * _TIMES_OVER)
        full = _per_second(read_deals, header + lines)
        print(f"{name}: {quick:,.0f} decks a second, the full reader {full:,.0f}: {quick / full:.0f} times")
