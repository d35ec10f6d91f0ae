"""From a draft to a reading, or to one error that lists every fault."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

from ..game import UNLIMITED, Card, Position, Rules
from ..game.cards import PACK, PAIR_TOTAL, RANKS
from ..game.history import position_of
from ..game.places import DECK_SIZE, STOCK_SIZE
from ..game.rules import MAX_REDEALS, is_redeals
from ..game.validity import balance_faults, cover_faults
from .census import check_cards, check_tokens
from .draft import Draft
from .faults import counted, quoted, unreadable
from .reading import Reading
from .tokens import GONE, JUNK, UNSEEN, Token
from .unseen import unseen_ranks

_ACE = 1


def checked(draft: Draft, rules: Rules | str | None, switches: Mapping[str, object], unseen: bool) -> Reading:
    """Raises UnreadableError. `unseen` says whether unseen stock cards are acceptable."""
    wanted = Rules.of((draft.rules or "standard") if rules is None else rules, **switches)
    # Redeals left count against the rules that came with the deal, and then carry over to others.
    played_by = draft.rules or wanted
    check_tokens(draft)
    check_cards(draft)
    redeals_left = _redeals_left(draft, played_by)
    if not draft.is_misshapen:
        _complete_stock(draft)
        _check_places(draft)
    hidden = [token for token in draft.stock or () if token.rank == UNSEEN]
    if hidden and not unseen and not draft.is_misshapen:
        what = "some stock cards are unseen" if hidden[0].text else "there is no stock"
        message = (
            f"{what}, and solving needs every card; for the best move without them, use `pyramid advise`"
        )
        draft.fault(hidden[0].line, message)
    ranks = _unseen_ranks(draft, hidden) if hidden and not draft.faults else []
    if draft.faults:
        raise unreadable(draft.faults)
    pyramid, stock, waste, filled_in = _cards(draft, ranks)
    position = position_of(Position(pyramid, stock, waste, redeals_left, played_by), wanted)
    suits = not draft.suits_invented and all(token.suit for token in draft.cards if token.is_card)
    return Reading(position, suits, filled_in, draft.id, draft.line)


def _redeals_left(draft: Draft, rules: Rules) -> Any:  # noqa: ANN401 (checked here, at run time)
    if draft.redeals_left is None:
        return None
    left: Any
    left, line = draft.redeals_left
    if not is_redeals(left):
        draft.fault(line, f"redeals left must be 0 to {MAX_REDEALS} or 'unlimited', not {quoted(left)}")
    elif rules.redeals != UNLIMITED and (left == UNLIMITED or left > rules.redeals):
        draft.fault(line, f"redeals left is {left}, but the rules allow {rules.redeals}; choose other rules")
    return left


def _complete_stock(draft: Draft) -> None:
    """Decides what it means that no stock was given."""
    if draft.stock is not None:
        return
    line = max(token.line for token in draft.cards)
    if not draft.in_progress:
        draft.stock = [Token("", line, UNSEEN)] * STOCK_SIZE
    elif len(draft.waste) == STOCK_SIZE:
        draft.stock = []
    else:
        message = "the stock may be empty or unseen; add a 'stock:' line, with ?? for each unseen card"
        draft.fault(line, message, ambiguous=True)


def _check_places(draft: Draft) -> None:
    for place, message in cover_faults([token.rank != GONE for token in draft.pyramid]).items():
        draft.fault(draft.pyramid[place].line, message)
    talon = [*(draft.stock or ()), *draft.waste]
    if len(talon) > STOCK_SIZE:
        draft.fault(talon[-1].line, f"the stock and waste hold at most {STOCK_SIZE} cards, not {len(talon)}")
    is_known = draft.stock is not None and all(token.rank not in (JUNK, UNSEEN) for token in draft.cards)
    if draft.in_progress and is_known:
        ranks = [token.rank for token in draft.cards]
        # Each "10" was read as a ten, which is right if that leaves an Ace for every Queen.
        if ranks.count(_ACE) < ranks.count(PAIR_TOTAL - _ACE) and draft.refuse_doubtful_tens(talon):
            return
        for message in balance_faults(ranks):
            draft.fault(max(token.line for token in draft.cards), message)


def _unseen_ranks(draft: Draft, hidden: list[Token]) -> list[int]:
    if draft.in_progress and draft.refuse_doubtful_tens([*(draft.stock or ()), *draft.waste, *draft.removed]):
        return []
    seen = Counter(token.rank for token in draft.cards if token.is_card)
    ways = unseen_ranks(seen, Counter(token.rank for token in draft.removed), len(hidden))
    if not ways:
        message = f"{counted(len(hidden), 'unseen card')} cannot give every card a partner; count them again"
        draft.fault(hidden[0].line, message)
    elif len(ways) > 1:
        gone = DECK_SIZE - seen.total() - len(hidden)
        message = (
            f"the unseen cards depend on which {counted(gone)} left the table; "
            "list those on a 'removed:' line (one card of each pair is enough)"
        )
        draft.fault(hidden[0].line, message, ambiguous=True)
    return ways[0] if ways else []


def _cards(
    draft: Draft, ranks: list[int]
) -> tuple[list[Card | None], list[Card], list[Card], frozenset[Card]]:
    """The pyramid, stock, waste and unseen cards, with whatever was not given taken from the spare cards."""
    named = {(token.rank, token.suit) for token in (*draft.cards, *draft.removed)}
    spare = [card for card in PACK if (card.rank, card.suit) not in named]
    unseen: list[Card] = []

    def card_for(token: Token) -> Card:
        if token.suit:
            return Card(RANKS[token.rank - 1] + token.suit)
        rank = ranks[len(unseen)] if token.rank == UNSEEN else token.rank
        spare.remove(card := next(card for card in spare if card.rank == rank))
        if token.rank == UNSEEN:
            unseen.append(card)
        return card

    pyramid = [None if token.rank == GONE else card_for(token) for token in draft.pyramid]
    stock, waste = list(map(card_for, draft.stock or ())), list(map(card_for, draft.waste))
    return pyramid, stock, waste, frozenset(unseen)
