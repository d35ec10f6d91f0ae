"""Reading deals as people type them, and writing them so that they read back.

Text passes through `decoding` (bytes to lines), `lines` (what each line is), `splitting` (lines to deals),
`layout` or `structured` (a deal's lines to a draft) and `checking` (a draft to a reading).
"""

from .faults import Fault, UnreadableError
from .instructions import instructions
from .moves import play_moves
from .reader import parse, read_deal, read_deals, read_json
from .reading import Reading
from .writing import deal_text, rules_query

__all__ = [
    "Fault",
    "Reading",
    "UnreadableError",
    "deal_text",
    "instructions",
    "parse",
    "play_moves",
    "read_deal",
    "read_deals",
    "read_json",
    "rules_query",
]
