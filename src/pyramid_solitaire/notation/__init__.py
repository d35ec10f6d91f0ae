"""Reading deals as people keep them, and writing them so that they read back.

Text passes through `decoding` (bytes to lines), `lines` (what each line is), `splitting` (lines to deals),
`typed` or `structured` (a deal's lines to a draft) and `checking` (a draft to a reading).
"""

from .errors import Fault, UnreadableError
from .lines import deal_id_in
from .links import rules_query
from .moves import card_name, play_moves, steps
from .reader import ListedDeck, parse, read_deal, read_deals, read_decks, read_json
from .reading import Order, Reading

__all__ = [
    "Fault",
    "ListedDeck",
    "Order",
    "Reading",
    "UnreadableError",
    "card_name",
    "deal_id_in",
    "parse",
    "play_moves",
    "read_deal",
    "read_deals",
    "read_decks",
    "read_json",
    "rules_query",
    "steps",
]
