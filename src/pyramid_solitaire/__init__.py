"""Pyramid Solitaire: the rules, an exact solver and winnability studies.

The names in ``__all__`` are the public API, and keep working from release to release. Submodules are not,
but for ``env``.
"""

from importlib import import_module

from .pickles import PACKAGES as _PACKAGES
from .pickles import _unpickle as _unpickle

TYPE_CHECKING = False  # As typing's, without the time that typing takes to load.
if TYPE_CHECKING:
    from .bots import View
    from .coach import (
        Advice,
        Challenge,
        Goal,
        Hint,
        Par,
        Review,
        advise,
        challenges,
        daily_deal,
        difficulty,
        hint,
        mistake,
        par,
        puzzle,
        review,
        winnable_deals,
    )
    from .game import (
        PRESETS,
        AmbiguousError,
        Card,
        Deal,
        Game,
        IllegalMoveError,
        MalformedError,
        Move,
        Position,
        Puzzle,
        PyramidError,
        Rules,
        deal,
    )
    from .notation import parse
    from .pictures import Sighting, read_picture
    from .solver import Solution, solve, verdicts, winning_moves
    from .study import Study, run_study
else:

    def __getattr__(name: str) -> object:
        """Loads a name on first use, so that the command is ready for Ctrl-C before any slow import."""
        if name in _PACKAGES:
            return import_module(f".{name}", __name__)
        for package in _PACKAGES if name in __all__ else ():
            if name in (module := import_module(f".{package}", __name__)).__all__:
                return globals().setdefault(name, getattr(module, name))
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})


__all__ = [
    "PRESETS",
    "Advice",
    "AmbiguousError",
    "Card",
    "Challenge",
    "Deal",
    "Game",
    "Goal",
    "Hint",
    "IllegalMoveError",
    "MalformedError",
    "Move",
    "Par",
    "Position",
    "Puzzle",
    "PyramidError",
    "Review",
    "Rules",
    "Sighting",
    "Solution",
    "Study",
    "View",
    "advise",
    "challenges",
    "daily_deal",
    "deal",
    "difficulty",
    "hint",
    "mistake",
    "par",
    "parse",
    "puzzle",
    "read_picture",
    "review",
    "run_study",
    "solve",
    "verdicts",
    "winnable_deals",
    "winning_moves",
]
