"""Reading deals as people keep them, and writing them so that they read back.

`reader` takes a source through five stages, a module each:

1. `text`       Bytes become numbered lines.
2. `finding`    Lines become `fields`, such as a row, a stock or the rules. Every form of deal ends up as
                these: typed lines here, JSON in `objects`, CSV in `tables`.
3. `splitting`  The fields are split into deals.
4. `layout`     A deal's cards, as `tokens`, are put in their places.
5. `checking`   The layout becomes a `reading`, or an error that lists its faults.

`links` and `moves` read those two, and `vocabulary.json` has the words that the page's reader shares.
"""

from .errors import Fault, UnreadableError
from .finding import deal_id_in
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
