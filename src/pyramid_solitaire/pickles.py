"""Pickles that open in every later release.

Python's own name the file of each class and may list its fields by position, so they break when a class moves
or gains a field. Ours name the class and the fields alone, and are opened by `pyramid_solitaire._unpickle`.

This loads with the package, so it imports nothing slow.
"""

from __future__ import annotations

import copyreg
import sys
from importlib import import_module
from importlib.machinery import ModuleSpec

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import ModuleType
    from typing import Any, TypeVar

    _Class = TypeVar("_Class", bound=type)

VERSION = 1

PACKAGES = ("game", "notation", "solver", "bots", "coach", "pictures", "study")
"""Those that define public names and pickled classes, the quickest to load first."""

# The first two releases wrote Python's own pickles, which name these modules.
_EARLIER_MODULES = {
    "game": "cards deals errors history moves position rules",
    "notation": "errors faults",
    "solver": "solution solving",
    "bots": "playing view",
    "coach": "advice hints reviews",
    "study": "errors results settings summary tally",
    "": "wording",
}
# They list fields in today's order, but for these.
_EARLIER_FIELDS = {
    ("Solution", 7): "verdict moves score positions optimal collected start",
}

_classes: dict[str, type] = {}


def pickled(cls: _Class) -> _Class:
    """For every class that a public value holds. It may then move, and gain fields that have defaults."""
    _classes[cls.__name__] = cls
    copyreg.pickle(cls, _reduce)
    if hasattr(cls, "__dataclass_fields__"):
        cls.__setstate__ = _set_fields  # type: ignore[attr-defined]
    return cls


def _reduce(value: Any) -> tuple[Any, ...]:  # noqa: ANN401
    from dataclasses import fields, is_dataclass

    make, arguments, *state = value.__reduce_ex__(2)
    if make is not type(value):  # It is `__new__`, whose first argument is the class.
        arguments = arguments[1:]
    if is_dataclass(value):
        state = [{field.name: getattr(value, field.name) for field in fields(value)}]
    return _unpickle, (VERSION, type(value).__name__, *arguments), *state


def _unpickle(version: int, name: str, *arguments: object) -> object:
    cls = _find(name) if version <= VERSION else None
    if cls is None:
        raise _find("PyramidError")(f"this pickle of a {name} needs a newer pyramid-solitaire")
    return cls.__new__(cls, *arguments)


_unpickle.__module__ = "pyramid_solitaire"


def _find(name: str) -> Any:  # noqa: ANN401
    for package in PACKAGES:
        if name not in _classes:
            import_module(f"pyramid_solitaire.{package}")
    return _classes.get(name)


def _set_fields(value: Any, state: dict[str, object] | list[object]) -> None:  # noqa: ANN401
    from dataclasses import MISSING, fields

    if isinstance(state, list):
        earlier = _EARLIER_FIELDS.get((type(value).__name__, len(state)))
        names = earlier.split() if earlier else [field.name for field in fields(value)]
        state = dict(zip(names, state, strict=False))
    for field in fields(value):
        default = field.default if field.default_factory is MISSING else field.default_factory()
        object.__setattr__(value, field.name, state.get(field.name, default))


class _EarlierModules:
    """Stands in for those that no longer exist: Python asks this finder last."""

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        top, _dot, rest = name.partition(".")
        package, _dot, module = rest.rpartition(".")
        is_earlier = top == "pyramid_solitaire" and module in _EARLIER_MODULES.get(package, "").split()
        return ModuleSpec(name, self) if is_earlier else None  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        for package in PACKAGES:
            import_module(f"pyramid_solitaire.{package}")
        vars(module).update(_classes)


sys.meta_path.append(_EarlierModules())
