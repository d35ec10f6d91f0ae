from . import VERDICTS, decide_decks, numbered_ranks  # noqa: F401
