"""Faults in a draft's cards, wherever they lie: unknown, repeated or missing ones."""

from collections import Counter, defaultdict

from ..game.cards import PACK, RANKS, SUITS, rank_name
from ..game.places import PYRAMID_SIZE
from .draft import Draft
from .faults import quoted
from .tokens import GONE, JUNK, UNSEEN, Token

_MOST_MISSING_LISTED = 24


def check_tokens(draft: Draft) -> None:
    for token in (*draft.cards, *draft.removed):
        if token.rank == JUNK:
            draft.fault(token.line, f"{quoted(token.text)} is not a card")
    for token in (*(draft.stock or ()), *draft.waste, *draft.removed):
        if token.rank == GONE and not draft.is_misshapen:
            draft.fault(
                token.line, f"{token.text} is for the pyramid; a pile lists only the cards still in it"
            )
    for token in (*draft.pyramid, *draft.waste, *draft.removed):
        if token.rank == UNSEEN and not draft.is_misshapen:
            draft.fault(token.line, f"{token.text} is for the stock; every other card has been seen")


def check_cards(draft: Draft) -> None:
    cards = [token for token in (*draft.cards, *draft.removed) if token.is_card]
    suited = [token for token in cards if token.suit]
    plain = [token for token in cards if not token.suit]
    if suited and plain:
        odd, what = (plain, "has no suit") if len(plain) <= len(suited) else (suited, "has a suit")
        for line, token in {token.line: token for token in reversed(odd)}.items():
            draft.fault(line, f"{quoted(token.text)} {what}; give suits for all the cards or for none")
    with_suits = len(suited) >= len(plain)
    _check_repeats(suited if with_suits else cards, with_suits, draft)
    is_whole = draft.stock is not None and all(token.rank != UNSEEN for token in draft.cards)
    if is_whole and not draft.in_progress and len(cards) >= PYRAMID_SIZE:
        missing = _missing_cards(suited) if with_suits else _missing_ranks(cards)
        if 0 < len(missing) <= _MOST_MISSING_LISTED:
            draft.fault(max(token.line for token in cards), f"missing: {', '.join(missing)}")


def _check_repeats(cards: list[Token], with_suits: bool, draft: Draft) -> None:
    lines = defaultdict(list)
    for token in cards:
        lines[token.rank, token.suit if with_suits else ""].append(token.line)
    for (rank, suit), found in lines.items():
        if len(found) > (1 if suit else len(SUITS)):
            *others, last = sorted(set(found))
            where = (
                f" (also on line{'s' * (len(others) > 1)} {', '.join(map(str, others))})" if others else ""
            )
            what = (
                f"{RANKS[rank - 1]}{suit} appears {len(found)} times"
                if suit
                else f"there are {len(found)} {rank_name(rank)}s, but a deck has {len(SUITS)}"
            )
            draft.fault(last, what + where)


def _missing_cards(cards: list[Token]) -> list[str]:
    given = {(token.rank, token.suit) for token in cards}
    return [card for card in PACK if (card.rank, card.suit) not in given]


def _missing_ranks(cards: list[Token]) -> list[str]:
    missing = Counter(card.rank for card in PACK) - Counter(token.rank for token in cards)
    return [
        f"{('one', 'two', 'three', 'four')[count - 1]} {rank_name(rank)}{'s' * (count > 1)}"
        for rank, count in missing.items()
    ]
