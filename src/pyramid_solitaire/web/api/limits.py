"""What one request may ask for. docs/reference.md states these."""

BODY_BYTES = 32_768
TEXT_CHARACTERS = 8_192
MOVES = 1_000
POSITIONS = 5_000_000
"""The most, and the default, for a search's budget."""
QUICK_POSITIONS = 10_000
"""The budget for a search in the quick pool: a few milliseconds."""
COACH_POSITIONS = 1_000_000
"""The budget for a hint, review or new deal that needs more: about a third of a second."""
ADVICE_SECONDS = 0.5
"""How long advice goes on sampling games."""
