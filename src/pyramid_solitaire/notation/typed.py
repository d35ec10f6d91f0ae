"""From the lines of a typed deal to its pyramid and piles."""

import re
from collections import defaultdict
from dataclasses import replace
from itertools import accumulate, dropwhile, takewhile

from ..game import MalformedError, Rules
from ..game.numbering import LAST_DEAL
from ..game.places import PYRAMID_SIZE, ROW_COUNT
from .draft import Draft
from .errors import counted, quoted
from .labels import says_backwards
from .lines import APEX_FIRST, LONGEST_FAULTY_ROW, PILES, SETTINGS, Kind, Line, triangle
from .links import read_rules
from .tokens import GONE, Token, count_cards, tokens_of, words_of

_MOST_FAULTY_ROWS = 3
_LONGEST_ID = len(str(LAST_DEAL))
_WRAP_SLACK = 2
"""How far lines wrapped to one width can differ in cards, since a ten may be wider than the rest."""
_LABELS_ADVICE = "give cards, 'stock:', 'waste:', 'redeals left:' or a # comment"
_SETTING_LIKE = re.compile(r"(?:\bpass(?:es)?|re-?deals?)\b[^:]{0,20}:|\bleft\W*$", re.IGNORECASE)
_OWN_ID = re.compile(r"id: *(.+)", re.IGNORECASE)


def typed_draft(lines: list[Line]) -> Draft:
    body = list(
        dropwhile(lambda line: line.kind is Kind.PROSE and not _SETTING_LIKE.search(line.text), lines)
    )
    titles = lines[: len(lines) - len(body)] if body else []
    draft = Draft((body or lines)[0].number)
    sections = _sections(_with_lone_ranks_doubted(body) or lines, draft)
    rows = sections[Kind.PYRAMID]
    if not rows:
        if not draft.faults:
            draft.fault(draft.line, "there is no pyramid for this line to belong to")
        draft.is_misshapen = True
        return draft
    draft.line = rows[0].number
    if len(body) == 1 and (number := rows[0].text.strip()).isdecimal() and len(number) <= _LONGEST_ID:
        return Draft.failed(
            draft.line, f"{number} is a number, not cards; if it is a deal's ID, write Deal {number}"
        )
    draft.waste, draft.removed = _tokens(sections[Kind.WASTE]), _tokens(sections[Kind.REMOVED])
    draft.in_progress |= bool(sections[Kind.WASTE] or sections[Kind.REMOVED])
    if sections[Kind.RESERVE]:
        take_reserve(sections[Kind.RESERVE], draft)
    place_cards(rows, sections[Kind.STOCK], draft)
    for title in titles:
        if own_id := _OWN_ID.fullmatch(title.text):
            draft.label = own_id[1]
        else:
            draft.title = f"{draft.title} {title.text}".strip()
    is_short = draft.is_misshapen and len(draft.pyramid) < PYRAMID_SIZE
    if is_short and titles and any(token.suit for token in titles[-1].tokens):
        draft.fault(
            titles[-1].number, f"{quoted(titles[-1].text)} is not all cards, so it was taken for a title"
        )
    return draft


def place_cards(rows: list[Line], stock: list[Line], draft: Draft) -> None:
    """Takes the lines of the pyramid, which may run on into the stock, and those labelled as the stock."""
    draft.in_progress |= any(token.rank == GONE for token in _tokens(rows))
    if _is_wrapped(rows):
        _take_wrapped(rows, stock, draft)
    else:
        _take_stock(_take_rows(rows, draft), stock, draft)
        draft.backwards["pyramid"] = False


def take_reserve(lines: list[Line], draft: Draft) -> None:
    """Lines, slashes, bars, semicolons and brackets all set piles apart."""
    groups = (tokens_of(part, line.number) for line in lines for part in re.split(r"[/|;\])}]", line.text))
    draft.reserve, draft.reserve_line = list(filter(None, groups)), lines[0].number


def take_setting(kind: Kind, text: str, line: int, draft: Draft) -> None:
    words = words_of(re.sub(" *= *", "=", text))
    if kind is Kind.REDEALS_LEFT:
        left = " ".join(words).lower().replace("none", "0")
        draft.redeals_left, draft.in_progress = (
            (int(left) if re.fullmatch("[0-9]", left) else left, line),
            True,
        )
    elif kind is Kind.RULES:
        preset = words.pop(0) if words and "=" not in words[0] else None
        try:
            switches = {
                name.replace("-", "_"): value for name, _, value in (word.partition("=") for word in words)
            }
            draft.rules = read_rules(preset, switches, draft.rules or Rules())
        except MalformedError as error:
            draft.fault(line, str(error))
    elif (backwards := says_backwards(text)) is None:
        draft.fault(
            line, f"{quoted(text)} is no order; write top-first or top-last, apex-first or base-first"
        )
    else:
        parts = ("stock", "waste") if kind is Kind.STOCK_ORDER else ("pyramid",)
        draft.backwards = dict.fromkeys(parts, backwards) | draft.backwards


def _tokens(lines: list[Line]) -> list[Token]:
    return [token for line in lines for token in line.tokens]


def _with_lone_ranks_doubted(lines: list[Line]) -> list[Line]:
    """Where ranks are run together, a ``12`` alone on its line may be two of them."""
    tokens = _tokens([line for line in lines if line.kind is not Kind.PROSE])
    if not any(token.in_run for token in tokens) or any(token.suit for token in tokens):
        return lines
    return [
        replace(line, tokens=[line.tokens[0]._replace(in_run=True)]) if len(line.tokens) == 1 else line
        for line in lines
    ]


def _sections(lines: list[Line], draft: Draft) -> defaultdict[Kind, list[Line]]:
    """The lines under each label, with the settings taken into the draft."""
    sections: defaultdict[Kind, list[Line]] = defaultdict(list)
    section = Kind.PYRAMID
    for line in lines:
        if line.kind in SETTINGS:
            take_setting(line.kind, line.text, line.number, draft)
        elif line.kind is Kind.PROSE and not _is_faulty_row(line, sections[Kind.PYRAMID]):
            draft.fault(line.number, f"{quoted(line.text)} is not understood; {_LABELS_ADVICE}")
        else:
            if line.kind is Kind.DECK:
                section = Kind.STOCK if sections[Kind.PYRAMID] else Kind.PYRAMID
            elif line.kind in (Kind.PYRAMID, *PILES):
                section = line.kind
            if line.backwards is not None:
                draft.backwards[section.name.lower()] = line.backwards
                if line.kind is Kind.DECK and section is Kind.PYRAMID and line.backwards:
                    message = "this order may be the pyramid's, the stock's or the deck's; label those apart"
                    draft.fault(line.number, message, ambiguous=True)
            if line.tokens or section is not Kind.PYRAMID:
                sections[section].append(line)
    return sections


def _is_faulty_row(prose: Line, rows_before: list[Line]) -> bool:
    is_half_cards = 2 * count_cards(prose.tokens) >= len(prose.tokens) > 0
    return bool(rows_before) and ":" not in prose.text and is_half_cards


def _is_wrapped(lines: list[Line]) -> bool:
    """Whether the pyramid is given in deck order, on one line or on lines of one width, and not as rows."""
    widths: list[int] = []
    for line in lines:
        if sum(widths) < PYRAMID_SIZE:
            widths.append(len(line.tokens))
    *full, last = widths
    if not full:
        return True
    slack = _WRAP_SLACK if min(full) > ROW_COUNT else 0
    is_start_of_rows = widths in ([1, 2], [ROW_COUNT, ROW_COUNT - 1])
    return max(full) - min(full) <= slack and last <= max(full) + slack and not is_start_of_rows


def _take_wrapped(lines: list[Line], stock: list[Line], draft: Draft) -> None:
    if not stock:
        draft.lay_out(_tokens(lines))
        ends = accumulate(len(line.tokens) for line in lines)
        rest = [line for line, end in zip(lines, ends, strict=True) if end > PYRAMID_SIZE]
        _refuse_unlabelled_piles(rest, draft)
        if len(lines) - len(rest) == 1 and len(lines[0].tokens) == PYRAMID_SIZE and rest:
            draft.stock_line = rest[0].number
        return
    draft.pyramid = draft.settled(_tokens(lines), PYRAMID_SIZE)
    if len(draft.pyramid) != PYRAMID_SIZE:
        message = f"the pyramid has {counted(len(draft.pyramid))}, not {PYRAMID_SIZE}"
        draft.miscounted(draft.pyramid, PYRAMID_SIZE, draft.line, message)
    _take_stock([], stock, draft)


def _take_rows(lines: list[Line], draft: Draft) -> list[Line]:
    """Takes the pyramid's rows, and returns the lines after them."""
    rows = list(takewhile(lambda line: len(line.tokens) <= LONGEST_FAULTY_ROW, lines[:ROW_COUNT]))
    lengths = triangle((row.sizes for row in rows), _MOST_FAULTY_ROWS) if len(rows) == ROW_COUNT else None
    if lengths is None:
        rows = rows or lines
        draft.pyramid = _tokens(rows)
        draft.misshapen(draft.line, _shape_message([len(row.tokens) for row in rows]))
        return lines[len(rows) :]
    for length, row in sorted(zip(lengths, rows, strict=True), key=lambda pair: pair[0]):
        cards = draft.settled(row.tokens, length)
        draft.pyramid += cards
        if len(cards) != length:
            advice = "; write -- for a card that is gone" if draft.in_progress and len(cards) < length else ""
            message = f"row {length} has {counted(len(cards))}, not {length}{advice}"
            draft.miscounted(cards, length, row.number, message)
    return lines[ROW_COUNT:]


def _shape_message(lengths: list[int]) -> str:
    absent = [str(length) for length in APEX_FIRST if length not in lengths]
    if absent and len(absent) + len(lengths) == ROW_COUNT:
        rows = f"row {absent[0]} is" if len(absent) == 1 else f"rows {', '.join(absent)} are"
        return f"{rows} missing; give all {ROW_COUNT} rows, with -- for a card that is gone"
    return (
        f"the lines hold {', '.join(map(str, lengths))} cards, but a pyramid's rows "
        f"hold 1 up to {ROW_COUNT}, or {ROW_COUNT} down to 1, and the stock comes after them"
    )


def _take_stock(unlabelled: list[Line], labelled: list[Line], draft: Draft) -> None:
    if unlabelled and labelled:
        if not draft.is_misshapen:
            draft.misshapen(unlabelled[0].number, "these cards are after the pyramid's rows but in no pile")
        draft.pyramid += _tokens(unlabelled)
    else:
        _refuse_unlabelled_piles(unlabelled, draft)
    if lines := labelled or unlabelled:
        draft.stock, draft.stock_line = _tokens(lines), lines[0].number


def _refuse_unlabelled_piles(lines: list[Line], draft: Draft) -> None:
    if draft.in_progress and len(lines) > 1 and not draft.is_misshapen:
        message = "these lines may be the stock, or the stock and the waste; label them 'stock:' and 'waste:'"
        draft.fault(lines[0].number, message, ambiguous=True)
