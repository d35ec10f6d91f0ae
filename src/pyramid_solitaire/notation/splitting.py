"""Stage 3: where one deal ends and the next begins, found so that a faulty deal spoils no neighbour."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice, takewhile

from ..game.places import DECK_SIZE, PYRAMID_SIZE, ROW_COUNT
from .errors import FORM, no_deal
from .fields import LONGEST_FAULTY_ROW, PILES, PYRAMIDS, SETTINGS, Field, cards_in, triangle
from .text import Queue
from .tokens import SPELT_OUT, count_cards

Deal = list[Field]

SETTING_LIKE = re.compile(r"(?:\bpass(?:es)?|re-?deals?)\b[^:]{0,20}:|\bleft\W*$", re.IGNORECASE)
"""Prose that may change the game, and so is never taken for a title."""

_MOST_PROSE = 40
_MOST_FIELDS = _MOST_PROSE + 2 * DECK_SIZE
_MOST_EXTRA_CARDS = 4
_MOST_STRAY_FIELDS = 12
"""Up to here, text that is not much like a deal still has its faults listed."""
_LONGEST_PREAMBLE = 100_000
"""About how many characters are searched for the first deal."""


def deals(fields: Iterable[Field]) -> Iterator[Deal]:
    """The fields of each deal, and at least one. A stretch of other text is one fault, however long it is."""
    stray: Deal = []
    size = 0
    has_deal = False
    for deal in _with_their_settings(Queue(fields)):
        if _is_like_a_deal(deal):
            yield from [stray, deal] if stray else [deal]
            stray, has_deal = [], True
            continue
        size, last = size + sum(len(field.text) + 50 for field in deal), deal[-1].line
        if size > _LONGEST_PREAMBLE and not has_deal:
            raise no_deal(last)
        first = (stray or deal)[0].line
        is_prose = sum(field.name == "prose" for field in deal) > max(1, len(deal) // 2)
        if last > first and (stray or is_prose or len(deal) > _MOST_STRAY_FIELDS):
            message = f"lines {first:,} to {last:,} seem to be text with no deal in it; {FORM}"
            deal = [Field("fault", first, message)]
        stray = deal
    if stray or not has_deal:
        yield stray or [Field("fault", 1, f"there is no deal here; {FORM}")]


def _is_like_a_deal(deal: Deal) -> bool:
    for field in deal:
        if field.codes or field.parts:
            return not field.parts or field.parts[0].name != "fault"
    cards = cards_in(field for field in deal if field.name != "prose")
    return count_cards(cards) >= max(PYRAMID_SIZE - ROW_COUNT, 0.75 * len(cards))


def _with_their_settings(queue: Queue[Field]) -> Iterator[Deal]:
    """A deal on one line has the settings just below it, and those above the list that it stands in."""
    heading: list[Field] = []
    in_list = False
    rules_line = 0
    while deal := _next_deal(queue):
        *above, last = deal
        is_one_line = last.is_whole_deal
        if deal[0].after_gap or not is_one_line:
            heading, in_list = [], False
        if not is_one_line:
            _doubt_lone_ranks([field for field in deal if field.name != "prose"])
        elif above or heading:
            if above and in_list and above[-1].name == "prose" and above[-1].line < last.line:
                yield above  # In a plain list of deals, other text is a deal gone wrong, and no title.
                above = []
            own = [field for field in above if field.name in SETTINGS]
            deal, heading = [*above, *([] if own else heading), last], own or heading
        in_list = is_one_line and deal[0].name != "prose"
        while is_one_line and _next_belongs_to(deal, queue):
            deal.append(next(queue))
        if len(deal) > 1 and (rules := [field.line for field in deal if field.name == "rules"]):
            rules_line = rules[0]
        elif rules_line and not last.parts:
            note = f"The rules on line {rules_line} were taken to be another deal's."
            deal.append(Field("note", last.line, note))
        yield deal


def _doubt_lone_ranks(fields: list[Field]) -> None:
    """Where ranks are run together, a ``12`` alone on its line may be two of them."""
    cards = cards_in(fields)
    if any(card.in_run for card in cards) and not any(card.suit for card in cards):
        for field in fields:
            field.cards = [card._replace(in_run=card.in_run or len(field.cards) == 1) for card in field.cards]


def _next_belongs_to(deal: Deal, queue: Queue[Field]) -> bool:
    """Does not wait for a line that has yet to arrive."""
    field = queue.peek()
    if field is None or field.name not in SETTINGS:
        return bool(
            field and field.name == "prose" and not field.after_gap and SETTING_LIKE.search(field.text)
        )
    if any(part.name == field.name for each in deal for part in each.parts or [each]):
        return False
    rest = islice(_ahead(queue), len(SETTINGS) + 1)
    return not field.after_gap or all(each.name in SETTINGS for each in rest)


def _next_deal(queue: Queue[Field]) -> Deal:
    """Takes fields until one is a whole deal or begins another. Prose goes with what follows it."""
    deal: Deal = []
    prose: list[Field] = []
    for field in queue:
        if field.name == "pause":
            continue
        if field.as_title and _is_title(field, deal, queue):
            field = Field.of("prose", field.line, [], field.as_title)
        if field.name == "prose" and len(prose) < _MOST_PROSE:
            prose.append(field)
            continue
        if deal and _begins_another(field, deal, bool(prose), queue):
            queue.put_back([*prose, field])
            return deal
        if deal and field.name == "cards" and _has_only_piles(deal) and _is_triangle([field], queue):
            field.name = "pyramid"
        deal, prose = [*deal, *prose, field], []
        if field.is_whole_deal or field.name == "prose":
            break
    return deal + prose


def _begins_another(field: Field, deal: Deal, after_prose: bool, queue: Queue[Field]) -> bool:
    names = {each.name for each in deal}
    if len(deal) > _MOST_FIELDS or (field.is_whole_deal and names & set(PILES)):
        return True
    if field.parts or field.name == "prose" or (field.name != "cards" and field.name in names):
        has_settings = not field.parts and names & set(SETTINGS)
        return bool(has_settings) or any(each.cards for each in deal if each.name != "prose")
    if not _placed(deal):
        return False
    held, size = _held(deal), len(field.cards)
    if field.name in (*PILES, *SETTINGS):
        has_stock = bool(names & {"stock", "reserve"}) or held > PYRAMID_SIZE + _MOST_EXTRA_CARDS
        return has_stock and (after_prose or field.after_gap) and _heads_a_pyramid(field, queue)
    if field.name == "pyramid" or held >= DECK_SIZE:
        return True
    if size >= PYRAMID_SIZE:
        return held + size > DECK_SIZE
    is_too_many = held > PYRAMID_SIZE and held + size > DECK_SIZE + _MOST_EXTRA_CARDS
    return is_too_many or _is_triangle([field], queue)


def _has_only_piles(deal: Deal) -> bool:
    return any(field.name in PILES for field in deal) and not _placed(deal)


def _held(deal: Deal) -> int:
    return sum(len(field.cards) for field in deal if field.name not in ("prose", "removed"))


def _placed(deal: Deal) -> int:
    """How many cards it has that are under no pile's label."""
    total, in_pyramid = 0, True
    for field in deal:
        in_pyramid = field.name == "pyramid" or (in_pyramid and field.name not in PILES)
        total += len(field.cards) if in_pyramid and field.name in PYRAMIDS else 0
    return total


def _ahead(queue: Queue[Field]) -> Iterator[Field]:
    return (field for field in queue.ahead() if field.name != "pause")


def _is_triangle(taken: list[Field], queue: Queue[Field]) -> bool:
    def may_be_row(field: Field) -> bool:
        return field.name in ("cards", "prose") and len(field.cards) <= LONGEST_FAULTY_ROW

    rows = takewhile(may_be_row, chain(taken, _ahead(queue)))
    return triangle(row for row in rows if row.cards) is not None


def _is_title(field: Field, deal: Deal, queue: Queue[Field]) -> bool:
    """Whether such as "Draw" is no label, or "Queen of Spades" no card, since a deal begins below it."""
    if (below := next(_ahead(queue), None)) is None:
        return False
    is_above_a_deal = below.is_whole_deal or _is_triangle([], queue)
    if not field.cards:
        return (
            is_above_a_deal
            or len(below.cards) >= PYRAMID_SIZE
            or (below.name in ("pyramid", "prose") and not deal)
        )
    if _held(deal):
        return _placed(deal) >= PYRAMID_SIZE and (is_above_a_deal or _held(deal) >= DECK_SIZE)
    is_spelt_alike = bool(SPELT_OUT.search(below.text)) and not is_above_a_deal
    return not (is_spelt_alike or _is_triangle([field], queue))


def _heads_a_pyramid(first: Field, queue: Queue[Field]) -> bool:
    """Whether labelled lines run straight on into a pyramid, and so belong to it."""
    names = [first.name]
    for field in _ahead(queue):
        if field.after_gap or field.name in names:
            return False
        if field.name not in (*PILES, *SETTINGS):
            # Cards straight after a pile are more of that pile.
            is_after_a_setting = names[-1] in SETTINGS and (field.name == "cards" or bool(field.parts))
            return field.name == "pyramid" or is_after_a_setting
        names.append(field.name)
    return False
