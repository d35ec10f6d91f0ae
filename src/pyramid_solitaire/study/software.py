"""Which software made a study's rows."""

from functools import cache
from importlib.metadata import version
from typing import NamedTuple

from ..solver import SEARCH_VERSION


class Software(NamedTuple):
    release: str
    search_version: int

    def __str__(self) -> str:
        return f"pyramid-solitaire {self.release} (search version {self.search_version})"


@cache
def this_software() -> Software:
    return Software(version("pyramid-solitaire"), SEARCH_VERSION)
