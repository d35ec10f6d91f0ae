"""A site owner's choices, as config.json holds them."""

import json
import re
import unicodedata
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ..game import MalformedError, Rules

CONFIG = "config.json"

_HOST = r"(https?)://([\w.-]+|\[[0-9a-f:]+\])(:[0-9]{1,5})?"
_DEFAULT_PORTS = {"http": ":80", "https": ":443"}


@dataclass(frozen=True)
class Config:
    """An empty text stands for the game's own."""

    embed_origins: tuple[str, ...] = ()
    rules: Rules | None = None
    title: str = ""
    description: str = ""
    url: str = ""
    logo: str = ""
    css: str = ""
    """Where custom.css is copied from, as seen from the copy."""
    lang: tuple[str, ...] = ()
    """The site's language, then any more for its text pages."""
    pages: bool = False
    rules_name: str = ""
    daily_rules: bool = False
    content_security_policy: str = ""

    @classmethod
    def of(cls, entries: Mapping[str, Any]) -> "Config":
        """Entries under other names are the owner's own business."""
        checked = {}
        for name, check in _CHECKS.items():
            if entries.get(name) not in (None, ""):
                try:
                    checked[name] = check(entries[name])
                except MalformedError as error:
                    raise MalformedError(f"{name}: {error}") from None
        return cls(**checked)


def read_object(path: Path) -> dict[str, Any]:
    """The JSON object in a file that a person may have edited; empty if there is no such file."""
    try:
        entries = json.loads(path.read_bytes())
    except FileNotFoundError:
        return {}
    except json.JSONDecodeError as error:
        raise MalformedError(f"{path}, line {error.lineno}, column {error.colno}: {error.msg}") from None
    except (ValueError, RecursionError):
        raise MalformedError(f"{path} is not JSON in UTF-8") from None
    if not isinstance(entries, dict):
        raise MalformedError(f"{path} must hold a JSON object, in braces")
    return entries


def read_text(path: Path) -> str:
    try:
        return path.read_text("utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise MalformedError(f"{path}, line {line}: this is not UTF-8; save the file as UTF-8") from None


def _flag(value: object) -> bool:
    if not isinstance(value, bool):
        raise MalformedError(f"{value!r} is not true or false")
    return value


def _path(value: object) -> str:
    """Unlike other text, it keeps its spaces."""
    _text(value)
    return str(value)


def _languages(value: object) -> tuple[str, ...]:
    values = value if isinstance(value, list) else [value]
    return tuple(tag for each in values for tag in _text(each).replace(",", " ").split())


def _text(value: object) -> str:
    if not isinstance(value, str):
        raise MalformedError(f"{value!r} is not text")
    text = " ".join(value.split())
    if any(unicodedata.category(letter) in ("Cc", "Cs") for letter in text):
        raise MalformedError(f"{value!r} has a control character, or a byte that is not UTF-8")
    return text


def _origins(values: object) -> tuple[str, ...]:
    if not isinstance(values, list):
        raise MalformedError(f"{values!r} is not a list")
    return tuple(dict.fromkeys(map(_origin, values)))


def _origin(value: object) -> str:
    """As a browser spells it, since the page compares origins exactly."""
    match = re.fullmatch(_HOST + "/?", _text(value).lower(), re.ASCII)
    if not match:
        raise MalformedError(f"{value!r} is not an origin; give one like https://example.com, with no path")
    scheme, host, port = match.groups("")
    return f"{scheme}://{host}{'' if port == _DEFAULT_PORTS[scheme] else port}"


def _url(value: object) -> str:
    address = _text(value)
    if not re.fullmatch(_HOST + r"(/[^\s?#]*)?", address, re.IGNORECASE):
        raise MalformedError(f"{value!r} is not a folder's address; give one like https://example.com/game/")
    return address.removesuffix("/index.html").rstrip("/") + "/"


def _rules(value: object) -> Rules:
    return Rules.of(**value) if isinstance(value, dict) else Rules.of(_text(value))


_CHECKS: dict[str, Callable[[object], Any]] = {
    "embed_origins": _origins,
    "rules": _rules,
    "title": _text,
    "description": _text,
    "url": _url,
    "logo": _text,
    "css": _path,
    "lang": _languages,
    "pages": _flag,
    "rules_name": _text,
    "daily_rules": _flag,
    "content_security_policy": _text,
}
