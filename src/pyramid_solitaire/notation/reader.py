"""The reader's entry points.

Rules that come with a deal (in JSON, a link, an ID or a ``rules:`` line) apply unless `rules` is given, and
`switches` override either. `unseen` accepts ``??`` in the stock, or no stock, which only advice can use.
"""

from collections.abc import Iterator, Mapping
from itertools import islice

from ..game import Position, Rules
from .checking import checked
from .decoding import LONGEST_LINE, Source, text_lines
from .draft import Draft
from .faults import Fault, UnreadableError, unreadable
from .layout import typed_draft
from .lines import Kind, classified
from .reading import Reading
from .splitting import deals
from .structured import json_drafts, link_draft, object_draft

_MOST_PIECES = 10
"""How far `read_deal` reads on, for the faults of a deal so broken that it looks like several."""


def parse(text: str | bytes, rules: Rules | str | None = None) -> Position:
    """The position that this text gives: a triangle, a line of cards, a game in progress, JSON or a link.

    Raises MalformedError or AmbiguousError, listing every fault with its line.
    """
    return read_deal(text, rules).position


def read_deal(
    source: Source, rules: Rules | str | None = None, *, unseen: bool = False, **switches: object
) -> Reading:
    """The one deal in the source. Raises UnreadableError."""
    results = list(islice(read_deals(source, rules, unseen=unseen, **switches), _MOST_PIECES))
    readings = [result for result in results if isinstance(result, Reading)]
    faults = [fault for result in results if isinstance(result, UnreadableError) for fault in result.faults]
    if len(readings) > 1:
        faults.append(Fault(readings[1].line, "another deal starts here; give one at a time", ambiguous=True))
    if faults:
        raise unreadable(faults)
    return readings[0]


def read_deals(
    source: Source, rules: Rules | str | None = None, *, unseen: bool = False, **switches: object
) -> Iterator[Reading | UnreadableError]:
    """A reading or an error for each deal as it arrives; one error if there is none. Open files as binary."""
    Rules.of(
        "standard" if rules is None else rules, **switches
    )  # A fault here is the caller's, not a deal's.
    is_empty = True
    for draft in _drafts(source):
        is_empty = False
        try:
            yield checked(draft, rules, switches, unseen)
        except UnreadableError as error:
            yield error
    if is_empty:
        yield unreadable([Fault(1, "there is no deal here")])


def read_json(
    fields: Mapping[str, object],
    rules: Rules | str | None = None,
    *,
    unseen: bool = False,
    **switches: object,
) -> Reading:
    """The deal in JSON that is already parsed. Raises UnreadableError."""
    return checked(object_draft(fields, 1), rules, switches, unseen)


def _drafts(source: Source) -> Iterator[Draft]:
    for lines in deals(classified(text_lines(source))):
        last = lines[-1]
        if last.kind is Kind.JSON:
            yield from json_drafts(last.text, last.number)
        elif last.kind is Kind.LINK:
            yield link_draft(last.text, last.number)
        elif last.kind is Kind.DEAL_ID:
            yield object_draft({"deal": last.text}, last.number)
        elif last.kind is Kind.TOO_LONG:
            yield Draft.failed(last.number, f"the line is longer than {LONGEST_LINE:,} characters")
        else:
            yield typed_draft(lines)
