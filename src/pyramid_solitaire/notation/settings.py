"""Rules and their switches as text: ``standard redeals=0 overlap=true``."""

from collections.abc import Mapping

from ..game import MalformedError, Rules
from ..game.rules import MAX_REDEALS

SWITCHES = tuple(Rules().to_json())

_VALUES: dict[str, object] = {
    "true": True,
    "false": False,
    "none": 0,
    **{str(count): count for count in range(MAX_REDEALS + 1)},
}


def setting(text: str) -> object:
    """The value that this text spells. Whoever uses the value checks it."""
    return _VALUES.get(text.lower(), text.lower())


def rules_from(given: object, base: Rules) -> Rules:
    """The rules that a preset's name gives, or a JSON object of switches over `base`."""
    if isinstance(given, Mapping):
        return Rules.of(base, **given)
    if not isinstance(given, str):
        raise MalformedError("rules must be the name of a preset, or an object of switches")
    return Rules.of(given.lower())


def rules_from_words(text: str) -> Rules:
    words = text.split()
    preset = words.pop(0) if words and "=" not in words[0] else "standard"
    switches = {name.lower(): setting(value) for name, _, value in (word.partition("=") for word in words)}
    return Rules.of(preset.lower(), **switches)
