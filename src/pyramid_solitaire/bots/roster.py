"""From a bot's name to its class, and back."""

import hashlib
import importlib
import inspect
import sys
from pathlib import Path

from .planner import Planner
from .playing import Bot, BotError, describe
from .simple import Greedy, RandomBot

BUILT_IN: dict[str, type[Bot]] = {"random": RandomBot, "greedy": Greedy, "planner": Planner}


def load(bot: str | type[Bot]) -> type[Bot]:
    """The class of a built-in bot or of ``module:Class``, which is also sought in the current folder."""
    found = (BUILT_IN.get(bot) or _imported(bot)) if isinstance(bot, str) else bot
    if not (isinstance(found, type) and callable(getattr(found, "move", None))):
        raise BotError(f"{bot!r} is not a bot: a bot is a class with a method move(self, view)")
    return found


def name_of(bot: str | type[Bot]) -> str:
    return bot if isinstance(bot, str) else f"{bot.__module__}:{bot.__qualname__}"


def fingerprint(bot: type[Bot]) -> str | None:
    """A digest of a user's class, where its source can be read, to notice that it has been edited."""
    if bot in BUILT_IN.values():
        return None
    try:
        return hashlib.sha256(inspect.getsource(bot).encode()).hexdigest()
    except (OSError, TypeError):
        return None


def _imported(name: str) -> object:
    module_name, _, class_name = name.partition(":")
    if not (class_name.isidentifier() and all(part.isidentifier() for part in module_name.split("."))):
        raise BotError(f"{name!r} is not a bot; choose from {', '.join(BUILT_IN)}, or give module:Class")
    if str(Path.cwd()) not in sys.path:
        sys.path.append(str(Path.cwd()))
    importlib.invalidate_caches()
    try:
        module = importlib.import_module(module_name)
    except (Exception, SystemExit) as error:
        if isinstance(error, ModuleNotFoundError) and f"{module_name}.".startswith(f"{error.name}."):
            raise BotError(f"bot {name}: no module {module_name} is installed or in {Path.cwd()}") from None
        raise BotError(f"bot {name}: importing {module_name} raised {describe(error)}") from error
    if not hasattr(module, class_name):
        raise BotError(f"bot {name}: {getattr(module, '__file__', module_name)} has no {class_name}")
    return getattr(module, class_name)
