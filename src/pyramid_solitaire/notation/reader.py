"""The reader's entry points.

Rules that come with a deal (in JSON, a link, an ID or a ``rules:`` line) apply unless `rules` is given, and
`switches` override either. `unseen` accepts ``??`` in the stock, or no stock, which only advice can use.
"""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import islice
from typing import Any, NamedTuple

from ..game import AmbiguousError, Game, Position, PyramidError, Rules
from ..game.cards import PACK
from ..game.places import DECK_SIZE, PYRAMID_SIZE
from .checking import checked
from .errors import FORM, Fault, UnreadableError, quoted, refusal, unreadable
from .fields import PILES, PYRAMIDS, Field, cards_in
from .finding import fields_in
from .layout import Request, laid_out
from .links import read_link
from .moves import play_moves
from .objects import object_fields
from .reading import Order, Reading, from_the_apex
from .splitting import deals
from .text import Source, lines_of
from .tokens import pack_indices, words_of

_MOST_PIECES = 10
"""How far `read_deal` reads on, for the faults of a deal so broken that it looks like several."""
_SIDE_NOTE = re.compile(r"\w\W?(?: {3}|\t)\s*([^\W\d]{4}.*)")
_USUAL_ORDER = Order()
_PACK_INDEX = {card: index for index, card in enumerate(PACK)}


class ListedDeck(NamedTuple):
    cards: bytes
    """In deck order, as indices in PACK."""
    rules: Rules
    line: int
    label: str | None = None
    notes: tuple[str, ...] = ()


def parse(text: Source | Mapping[str, object], rules: Rules | str | None = None) -> Position:
    """The position in a triangle, a line of cards, a game in progress, JSON or a link.

    `text` is a string, bytes, a Path, an open file, or JSON that is already parsed.
    Raises MalformedError or AmbiguousError, listing every fault with its line.
    """
    return (read_json(text, rules) if isinstance(text, Mapping) else read_deal(text, rules)).position


def read_deal(
    source: Source,
    rules: Rules | str | None = None,
    *,
    unseen: bool = False,
    order: Order = _USUAL_ORDER,
    **switches: object,
) -> Reading:
    """The one deal in the source. Raises UnreadableError."""
    results = list(islice(_results(source, Request(rules, switches, unseen, order), wait=True), _MOST_PIECES))
    readings = [result for result in results if isinstance(result, Reading)]
    faults = [fault for result in results if isinstance(result, UnreadableError) for fault in result.faults]
    if len(readings) > 1:
        faults.append(Fault(readings[1].line, "another deal starts here; give one at a time", ambiguous=True))
    if faults:
        raise unreadable(faults)
    return readings[0]


def read_deals(
    source: Source,
    rules: Rules | str | None = None,
    *,
    unseen: bool = False,
    order: Order = _USUAL_ORDER,
    **switches: object,
) -> Iterator[Reading | UnreadableError]:
    """A reading or an error for each deal as it arrives; one error if there is none. Open files as binary."""
    return _results(source, Request(rules, switches, unseen, order), wait=False)


def read_decks(
    source: Source, rules: Rules | str | None = None, *, order: Order = _USUAL_ORDER, **switches: object
) -> Iterator[ListedDeck]:
    """Whole deals, as `read_deals` reads them, but plain ones far faster. Raises UnreadableError."""
    request = Request(rules, switches, order=order)
    last, usual = None, None
    for fields in _deals(source, request, wait=True):
        # A plain deck in the same company as the last can differ from it only in its cards and its id.
        codes, label, company = None, None, []
        for field in fields:
            if field.codes and field.backwards is None:
                codes, line = field.codes, field.line
            elif field.name == "id":
                label = field.text
            else:
                company.append((field.name, field.text))
        if codes and last and company == usual:
            yield ListedDeck(_in_deck_order(codes, order), last.rules, line, label, last.notes)
        else:
            yield (last := _listed(_read(fields, request)))
            usual = (
                company if codes and all(name in ("rules", "note", "unused") for name, _ in company) else None
            )


def read_json(
    fields: Mapping[str, object],
    rules: Rules | str | None = None,
    *,
    unseen: bool = False,
    order: Order = _USUAL_ORDER,
    **switches: object,
) -> Reading:
    """The deal in JSON that is already parsed. Raises UnreadableError."""
    return _read(object_fields(fields, 1), Request(rules, switches, unseen, order))


def _results(source: Source, request: Request, *, wait: bool) -> Iterator[Reading | UnreadableError]:
    try:
        for fields in _deals(source, request, wait=wait):
            try:
                yield _read(fields, request)
            except UnreadableError as error:
                yield error
    except UnreadableError as error:
        yield error


def _deals(source: Source, request: Request, *, wait: bool) -> Iterator[list[Field]]:
    """Stages 1 to 3. With `wait`, a deal on one line waits for the next, which may give its rules."""
    request.rules_for(None)  # A fault here is the caller's, not a deal's.
    for deal in deals(fields_in(lines_of(source, pauses=not wait))):
        yield _opened(deal)


def _opened(deal: list[Field]) -> list[Field]:
    """With a record's parts in place of it. Words above one are its title, and labels say nothing."""
    fields: list[Field] = []
    for field in deal:
        if field.parts and fields:
            above = (each for each in fields if each.name not in (*PYRAMIDS, *PILES))
            fields = [replace(each, name="title") if each.name == "prose" else each for each in above]
        fields += field.parts or [field]
        if field.comment:
            fields.append(Field("unused", field.line, f"the cards in comments from line {field.comment}"))
    return fields


def _read(fields: list[Field], request: Request) -> Reading:
    """Stages 4 and 5."""
    link = next((field for field in fields if field.name == "link"), None)
    if link:
        try:
            return _linked(link, fields, request)
        except UnreadableError:
            raise
        except PyramidError as error:
            raise unreadable([Fault(link.line, str(error), isinstance(error, AmbiguousError))]) from None
    try:
        return checked(laid_out(fields, request), request.unseen)
    except UnreadableError as error:
        raise _foreign_form(fields) or error from None


def _foreign_form(fields: list[Field]) -> UnreadableError | None:
    """The one cause of a deal's many faults, where it is in a form that we do not read."""
    rows = [field for field in fields if field.name in (*PYRAMIDS, *PILES)]
    words = [word.lstrip("#") for row in rows for word in words_of(row.text)]
    if len(set(words) & set(map(str, range(DECK_SIZE + 1)))) >= PYRAMID_SIZE - 7:
        cause = "the cards are numbered through the deck, which every program does in its own way"
        return refusal(rows[0].line, f"{cause}; give each as a rank or such as 7d; {FORM}")
    for field in fields if cards_in(rows) else ():
        if any(card.is_card for card in field.cards[:1]) and (beside := _SIDE_NOTE.search(field.text)):
            cause = f"there is other text beside the cards, such as {quoted(beside[1])}"
            return refusal(field.line, f"{cause}; leave only the rows, and list the stock; {FORM}")
    return None


def _in_deck_order(codes: bytes, order: Order) -> bytes:
    if order.pyramid == "base-first":
        codes = bytes(from_the_apex(codes)) + codes[PYRAMID_SIZE:]
    if order.stock == "top-last":
        codes = codes[:PYRAMID_SIZE] + codes[PYRAMID_SIZE:][::-1]
    return pack_indices(codes)


def _listed(reading: Reading) -> ListedDeck:
    if reading.deck is None:
        raise refusal(reading.line, "this is a game in progress, and a study needs whole deals")
    cards = bytes(map(_PACK_INDEX.__getitem__, reading.deck))
    notes = (
        reading.notes + reading.order_note() + ("Not used: the link's objective.",) * bool(reading.objective)
    )
    return ListedDeck(cards, reading.position.rules, reading.line, reading.label, notes)


def _linked(given: Field, fields: list[Field], request: Request) -> Reading:
    link = read_link(given.text)
    unused = [Field("unused", given.line, f"the link's {quoted(name)}") for name in link.ignored]
    at = fields.index(given) + 1
    fields = [*fields[:at], *object_fields(link.cards, given.line), *unused, *fields[at:]]
    reading = replace(checked(laid_out(fields, request), request.unseen), objective=link.objective or {})
    reading = play_moves(reading, link.moves(reading.position))
    objective = _still_due(reading.objective, reading.played) if reading.played else reading.objective
    notes = ("The link's challenge is already met.",) if reading.objective and not objective else ()
    return replace(reading, objective=objective, notes=reading.notes + notes, played=None)


def _still_due(objective: Mapping[str, Any], game: Game) -> Mapping[str, Any]:
    """What a link's own moves have left of its challenge."""
    if "target" in objective:
        points = objective["target"] - game.score
        return {**objective, "target": points} if points > 0 else {}
    if "collect" in objective:
        rank, _, count = objective["collect"].partition(":")
        cards = int(count) - sum(card[0] == rank for move in game.moves for card in move.cards)
        return {**objective, "collect": f"{rank}:{cards}"} if cards > 0 else {}
    return objective
