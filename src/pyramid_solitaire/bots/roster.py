"""The ways to give a bot: by name, perhaps with parameters, or as a class, an instance or a factory."""

import ast
import copy
import functools
import hashlib
import importlib
import inspect
import re
import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from types import FunctionType
from typing import Any

from ..game import PyramidError
from ..output import well_formed
from .planner import Planner
from .playing import Bot, BotError, describe
from .simple import Greedy, RandomBot

BUILT_IN: dict[str, type[Bot]] = {"random": RandomBot, "greedy": Greedy, "planner": Planner}

GivenBot = str | Bot | Callable[..., Bot]
GivenBots = GivenBot | Iterable[GivenBot] | Mapping[str, GivenBot] | None

_WHAT_A_BOT_IS = (
    "a bot is a class with a method move(self, view), an instance of one, or a function that makes one"
)
_PLAIN_VALUES = (str, int, float, type(None))


def by_name(bots: GivenBots) -> dict[str, GivenBot]:
    """From one bot, several, a comma-separated list, or a mapping that names them.

    A mapping with no bot among its values, such as an earlier study's `won`, is a list of its keys.
    """
    if isinstance(bots, Mapping) and any(map(_may_be_a_bot, bots.values())):
        for name, bot in bots.items():
            is_taken = name == "solver" or (name in BUILT_IN and name != bot)
            if is_taken or not (isinstance(name, str) and name.strip() and name.isprintable()):
                raise BotError(f"{name!r} cannot name a bot of your own; choose another name")
        return dict(bots)
    listed: Iterable[Any]
    if bots is None or isinstance(bots, str):
        listed = [] if bots is None or bots.strip() == "none" else _split(bots)
    else:
        listed = bots if isinstance(bots, Iterable) and not _plays(bots) else [bots]
    named: dict[str, GivenBot] = {}
    for bot in listed:
        if (name := name_of(bot)) in named:
            advice = "" if isinstance(bot, str) else "; tell them apart with bots={'a': ..., 'b': ...}"
            raise BotError(f"the bot {name} is named twice{advice}")
        named[name] = bot
    return named


def load(bot: GivenBot) -> Callable[[], Bot]:
    """What makes the player of each game. A module is also sought in the current folder."""
    name, parameters = _parsed(bot) if isinstance(bot, str) else (name_of(bot), {})
    found: Any = (BUILT_IN.get(name) or _imported(name)) if isinstance(bot, str) else bot
    if isinstance(found, type) and not _plays(found):
        raise BotError(f"{name} is not a bot: {_WHAT_A_BOT_IS}")
    if isinstance(found, type) and not parameters:
        return found
    if _plays(found) and not isinstance(found, type):
        if parameters:
            raise BotError(f"bot {name} is an instance, so it takes no parameters")
        # With a copy for each game, no result depends on which games one worker happened to play before.
        return functools.partial(copy.deepcopy, found)
    _check_parameters(name, found, parameters)
    return functools.partial(found, **parameters)


def checked_fingerprint(name: str, bot: GivenBot) -> str | None:
    """Raises BotError if the bot cannot be made. Gives a digest of what its name does not say about it."""
    make = load(bot)
    if isinstance(make, functools.partial):
        try:
            made = make()
        except PyramidError as error:
            raise BotError(f"bot {name}: {error}") from None
        except (Exception, SystemExit) as error:
            step = "copying" if make.func is copy.deepcopy else "making"
            raise BotError(f"bot {name}: {step} it raised {describe(error)}") from error
        if not _plays(made):
            raise BotError(f"bot {name} made {made!r}, but {_WHAT_A_BOT_IS}")
        origin = make.args[0] if make.func is copy.deepcopy else make.func
        facts = [_source(type(made))]
        with suppress(RecursionError, ValueError):  # What cannot be read is not noticed.
            facts.extend(() if isinstance(origin, type) else _contents(origin, {}))
    else:
        facts = [_source(make)]
    text = "".join([*facts, "" if name == name_of(bot) else name_of(bot)])
    return hashlib.sha256(well_formed(text).encode()).hexdigest() if text else None


def name_of(bot: GivenBot) -> str:
    """Such as "planner(samples=8)" or "mybot:Patient": what the command line would call it."""
    if isinstance(bot, str):
        return _with_parameters(*_parsed(bot))
    if isinstance(bot, functools.partial):
        return _with_parameters(name_of(bot.func), bot.keywords)
    if isinstance(bot, type) or inspect.isroutine(bot):
        built_in = (name for name, each in BUILT_IN.items() if each is bot)
        return next(built_in, f"{bot.__module__}:{bot.__qualname__}")
    if not (_plays(bot) or callable(bot)):
        raise BotError(f"bots has {bot!r}, but {_WHAT_A_BOT_IS}")
    kept = {
        each.name: value
        for each in _parameters(type(bot))
        if isinstance(value := getattr(bot, each.name, ...), _PLAIN_VALUES)
        and repr(value) != repr(each.default)
    }
    maker: type[Any] = type(bot)
    return _with_parameters(name_of(maker), kept)


def is_loadable(name: str) -> bool:
    """Whether a bot with this name could be given on a command line."""
    path = name.partition("(")[0]
    return path in BUILT_IN or (_is_path(path) and not path.startswith("__main__:"))


def _plays(candidate: object) -> bool:
    return callable(getattr(candidate, "move", None))


def _may_be_a_bot(value: object) -> bool:
    return isinstance(value, str) or callable(value) or _plays(value)


def _split(listed: str) -> Iterator[str]:
    """At the commas that are outside brackets and quotes."""
    depth = start = 0
    for token in re.finditer(r"""'[^']*'|"[^"]*"|[(),]""", listed):
        depth += (token[0] == "(") - (token[0] == ")")
        if token[0] == "," and not depth:
            yield listed[start : token.start()]
            start = token.end()
    yield listed[start:]


def _parsed(text: str) -> tuple[str, dict[str, object]]:
    """Values are Python literals or bare words; nothing is evaluated."""
    name, bracket, rest = text.strip().partition("(")
    try:
        call = ast.parse(f"bot({rest if bracket else ')'}", mode="eval").body
        if isinstance(call, ast.Call) and isinstance(call.func, ast.Name) and not call.args:
            parameters = {each.arg: _value(each.value) for each in call.keywords if each.arg}
            if len(parameters) == len(call.keywords):
                return name.strip(), parameters
    except (SyntaxError, ValueError, TypeError, RecursionError, MemoryError):
        pass
    raise BotError(f"cannot read the parameters in {text!r}; they look like planner(samples=8,effort=1000)")


def _value(node: ast.expr) -> object:
    if isinstance(node, ast.Name):
        return {"true": True, "false": False}.get(node.id, node.id)
    return ast.literal_eval(node)


def _with_parameters(name: str, parameters: Mapping[str, object]) -> str:
    """Leaves out a value whose text would not read back, such as an object's address."""
    shown = []
    for key, value in sorted(parameters.items()):
        try:
            ast.literal_eval(repr(value))
        except (SyntaxError, ValueError):
            continue
        shown.append(f"{key}={value!r}")
    return f"{name}({','.join(shown)})" if shown else name


def _parameters(maker: Callable[..., object]) -> list[inspect.Parameter]:
    try:
        return list(inspect.signature(maker).parameters.values())
    except ValueError:  # Compiled code may not tell.
        return [inspect.Parameter("unknown", inspect.Parameter.VAR_KEYWORD)]


def _check_parameters(name: str, maker: object, given: Mapping[str, object]) -> None:
    if not callable(maker):
        raise BotError(f"{name} is not a bot: {_WHAT_A_BOT_IS}")
    taken = _parameters(maker)
    try:
        inspect.Signature(taken).bind(**given)
    except TypeError as error:
        takes = f"it takes {', '.join(each.name for each in taken) or 'no parameters'}"
        raise BotError(f"bot {name}: {error}; {takes if given else _WHAT_A_BOT_IS}") from None


def _is_path(name: str) -> bool:
    module_name, _, attribute = name.partition(":")
    return all(part.isidentifier() for part in (*module_name.split("."), attribute))


def _imported(name: str) -> object:
    if not _is_path(name):
        raise BotError(
            f"{name!r} is not a bot; choose from {', '.join(BUILT_IN)}, or give module:Class. "
            "Parameters go in brackets: planner(samples=8)"
        )
    module_name, _, attribute = name.partition(":")
    if str(Path.cwd()) not in sys.path:
        sys.path.append(str(Path.cwd()))
    importlib.invalidate_caches()
    try:
        module = importlib.import_module(module_name)
    except (Exception, SystemExit) as error:
        if isinstance(error, ModuleNotFoundError) and f"{module_name}.".startswith(f"{error.name}."):
            raise BotError(f"bot {name}: no module {module_name} is installed or in {Path.cwd()}") from None
        raise BotError(f"bot {name}: importing {module_name} raised {describe(error)}") from error
    if not hasattr(module, attribute):
        raise BotError(f"bot {name}: {getattr(module, '__file__', module_name)} has no {attribute}")
    return getattr(module, attribute)


def _source(code: Callable[..., object]) -> str:
    """Of a user's class or function, where it can be read. Our own bots go by the release."""
    try:
        return "" if code in BUILT_IN.values() else inspect.getsource(code)
    except (OSError, TypeError):
        return ""


def _function_parts(function: FunctionType) -> list[object]:
    code, names = function.__code__, inspect.getclosurevars(function)
    held: list[object] = [function.__defaults__, function.__kwdefaults__, names.nonlocals]
    if code.co_name != "<lambda>" and (source := _source(function)):
        return [source, *held]
    # A lambda's source is its whole line, which may also say how many deals to study.
    settings = sorted(item for item in names.globals.items() if isinstance(item[1], _PLAIN_VALUES))
    return [code.co_code, code.co_consts, code.co_names, settings, *held]


def _contents(value: Any, seen: dict[int, object]) -> Iterator[str]:  # noqa: ANN401
    """What an object holds, as text that is the same in every process. A pickle is not: sets change order."""
    parts: Iterable[object] = ()
    if isinstance(value, (*_PLAIN_VALUES, bytes)):
        yield repr(value)
    elif isinstance(value, type):
        yield value.__qualname__
    elif id(value) not in seen:
        seen[id(value)] = value
        if inspect.isfunction(value):
            parts = _function_parts(value)
        elif isinstance(value, set | frozenset):
            yield from sorted("".join(_contents(each, seen.copy())) for each in value)
        elif isinstance(value, dict | list | tuple | deque):
            parts = value.items() if isinstance(value, dict) else value
        else:
            try:
                parts = value.__reduce_ex__(2)[1:]
            except Exception:
                yield type(value).__qualname__
    for part in parts:
        yield from _contents(part, seen)
        yield ","
