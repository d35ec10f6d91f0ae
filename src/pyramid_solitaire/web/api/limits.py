"""What one request may ask for. docs/http-api.md states these."""

BODY_BYTES = 32_768
TEXT_CHARACTERS = 8_192
MOVES = 1_000
POSITIONS = 10_000_000
"""The most, and the default, for a search's budget."""
QUICK_POSITIONS = 20_000
"""The budget for a search in the quick lane: a few milliseconds."""
