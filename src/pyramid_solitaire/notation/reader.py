"""The reader's entry points.

Rules that come with a deal (in JSON, a link, an ID or a ``rules:`` line) apply unless `rules` is given, and
`switches` override either. `unseen` accepts ``??`` in the stock, or no stock, which only advice can use.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from itertools import islice
from typing import Any, NamedTuple

from ..game import AmbiguousError, Game, Position, PyramidError, Rules
from ..game.cards import PACK
from ..game.places import PYRAMID_SIZE, ROW_COUNT
from .checking import Request, checked, unused_note
from .decoding import LONGEST_LINE, Source, text_lines
from .draft import Draft
from .errors import Fault, UnreadableError, quoted, unreadable
from .lines import SELF_CONTAINED, Kind, Line, classified
from .links import read_link
from .moves import play_moves
from .plain import pack_indices, plain_deck
from .reading import Order, Reading, from_the_apex
from .splitting import deals
from .structured import json_drafts, object_draft
from .tokens import count_cards
from .typed import typed_draft

_MOST_PIECES = 10
"""How far `read_deal` reads on, for the faults of a deal so broken that it looks like several."""
_MOST_STRAY_LINES = 12
"""Up to here, text that is not much like a deal still has its faults listed."""
_LONGEST_PREAMBLE = 100_000
"""About how many characters are searched for the first deal."""
_NAMES_CARDS = re.compile(r'"(?:deal|deck|position|pyramid|tableau|board|cards|game)', re.IGNORECASE)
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
    results = list(islice(read_deals(source, rules, unseen=unseen, order=order, **switches), _MOST_PIECES))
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
    request = Request(rules, switches, unseen, order)
    request.rules_for(None)  # A fault here is the caller's, not a deal's.
    for lines in _deals(source, quick=False):
        yield from [lines] if isinstance(lines, UnreadableError) else _results(lines, request)


def read_decks(
    source: Source, rules: Rules | str | None = None, *, order: Order = _USUAL_ORDER, **switches: object
) -> Iterator[ListedDeck]:
    """Whole deals, as `read_deals` reads them, but plain ones far faster. Raises UnreadableError."""
    request = Request(rules, switches, order=order)
    usual_rules = request.rules_for(None)
    for lines in _deals(source, quick=True):
        if isinstance(lines, UnreadableError):
            raise lines
        line = lines[-1]
        if line.codes:
            yield ListedDeck(_in_deck_order(line.codes, order), usual_rules, line.number)
        elif (
            line.row
            and line.row.fields.keys() == {"id", "deck"}
            and (codes := plain_deck(line.row.fields["deck"]))
        ):
            label, notes = line.row.fields["id"], unused_note(line.row.unused)
            yield ListedDeck(_in_deck_order(codes, order), usual_rules, line.number, label, notes)
        else:
            yield from map(_listed, _results(lines, request))


def read_json(
    fields: Mapping[str, object],
    rules: Rules | str | None = None,
    *,
    unseen: bool = False,
    order: Order = _USUAL_ORDER,
    **switches: object,
) -> Reading:
    """The deal in JSON that is already parsed. Raises UnreadableError."""
    return checked(object_draft(fields, 1), Request(rules, switches, unseen, order))


def _in_deck_order(codes: bytes, order: Order) -> bytes:
    if order.pyramid == "base-first":
        codes = bytes(from_the_apex(codes)) + codes[PYRAMID_SIZE:]
    if order.stock == "top-last":
        codes = codes[:PYRAMID_SIZE] + codes[PYRAMID_SIZE:][::-1]
    return pack_indices(codes)


def _listed(result: Reading | UnreadableError) -> ListedDeck:
    if isinstance(result, UnreadableError):
        raise result
    if result.deck is None:
        raise unreadable([Fault(result.line, "this is a game in progress, and a study needs whole deals")])
    cards = bytes(map(_PACK_INDEX.__getitem__, result.deck))
    notes = result.notes + unused_note(["the link's objective"] if result.objective else [])
    return ListedDeck(cards, result.position.rules, result.line, result.label, notes)


def _deals(source: Source, *, quick: bool) -> Iterator[list[Line] | UnreadableError]:
    """The lines of each deal. A stretch of other text is one error, however long it is."""
    stray: list[list[Line]] = []
    stray_size = last_stray = 0
    has_deal = False
    try:
        for lines in deals(classified(text_lines(source), quick=quick)):
            if _is_like_a_deal(lines):
                if stray:
                    yield from _unless_long(stray, last_stray)
                    stray = []
                has_deal = True
                yield lines
                continue
            stray += [lines] if len(stray) <= _MOST_STRAY_LINES else []
            stray_size += sum(len(line.text) + 50 for line in lines)
            last_stray = lines[-1].number
            if stray_size > _LONGEST_PREAMBLE and not has_deal:
                message = (
                    f"this seems to be text with no deal in it, so it was read only to line {last_stray:,}"
                )
                raise unreadable([Fault(1, message)])
        if not (stray or has_deal):
            raise unreadable([Fault(1, "there is no deal here")])
        yield from _unless_long(stray, last_stray)
    except UnreadableError as error:
        yield error


def _is_like_a_deal(lines: list[Line]) -> bool:
    last = lines[-1]
    if last.kind in SELF_CONTAINED:
        return (
            bool(_NAMES_CARDS.search(last.text)) if last.kind is Kind.JSON else last.kind is not Kind.TOO_LONG
        )
    tokens = [token for line in lines if line.kind is not Kind.PROSE for token in line.tokens]
    return count_cards(tokens) >= max(PYRAMID_SIZE - ROW_COUNT, 0.75 * len(tokens))


def _unless_long(stray: list[list[Line]], last: int) -> Iterable[list[Line] | UnreadableError]:
    lines = [line for each in stray for line in each]
    is_prose = sum(line.kind is Kind.PROSE for line in lines) > max(1, len(lines) // 2)
    if len(lines) <= _MOST_STRAY_LINES and not is_prose:
        return stray
    first = lines[0].number
    message = f"lines {first:,} to {last:,} seem to be text with no deal in it; cards look like 7d, 10♥ or K"
    return [unreadable([Fault(first, message)])]


def _results(lines: list[Line], request: Request) -> Iterator[Reading | UnreadableError]:
    last = lines[-1]
    for draft in [None] if last.kind is Kind.LINK else _drafts(lines):
        try:
            yield checked(draft, request) if draft else _linked(last, request)
        except UnreadableError as error:
            yield error
        except PyramidError as error:
            yield unreadable([Fault(last.number, str(error), isinstance(error, AmbiguousError))])


def _drafts(lines: list[Line]) -> Iterable[Draft]:
    last = lines[-1]
    if last.kind is Kind.JSON:
        return json_drafts(last.text, last.number)
    if last.kind is Kind.DEAL_ID:
        return [object_draft({"deal": last.text}, last.number)]
    if last.kind is Kind.TOO_LONG:
        return [Draft.failed(last.number, f"the line is longer than {LONGEST_LINE:,} characters")]
    if last.row:
        draft = object_draft(last.row.fields, last.number)
        draft.unused += last.row.unused
        return [draft]
    return [typed_draft(lines)]


def _linked(line: Line, request: Request) -> Reading:
    link = read_link(line.text)
    draft = object_draft(link.cards, line.number)
    draft.rules, draft.may_mix_suits = link.rules, True
    draft.unused += [f"the link's {quoted(name)}" for name in link.ignored]
    reading = replace(checked(draft, request), objective=link.objective or {})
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
