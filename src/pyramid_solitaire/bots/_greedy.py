from .simple import greedy_decks as play_decks  # noqa: F401
