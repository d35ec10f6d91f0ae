"""The sites that may talk to the embedded page."""

import re
from collections.abc import Iterable

from ..game import MalformedError

_ORIGIN = re.compile(r"(https?)://([a-z0-9_.-]+|\[[0-9a-f:]+\])(:[0-9]{1,5})?/?")
_DEFAULT_PORTS = {"http": ":80", "https": ":443"}


def checked_origins(origins: Iterable[str]) -> list[str]:
    """Each origin as a browser spells it, since the page compares them exactly."""
    return [_checked(origin) for origin in origins]


def _checked(origin: str) -> str:
    match = _ORIGIN.fullmatch(origin.strip().lower())
    if not match:
        raise MalformedError(f"{origin!r} is not an origin; give one like https://example.com, with no path")
    scheme, host, port = match.groups("")
    return f"{scheme}://{host}{'' if port == _DEFAULT_PORTS[scheme] else port}"
