"""What is wrong with a deal, and where."""

from collections.abc import Iterable
from typing import NamedTuple

from ..game import AmbiguousError, MalformedError, PyramidError
from ..pickles import pickled

MOST_FAULTS = 6
FORM = (
    "this form works: "
    "7 / 9 4 / 8 8 5 / J 6 9 J / 5 K 3 2 J / 5 7 4 2 A 6 / K K T T J T 8 / stock: Q467A5AK6QQQ933A428T3297"
)
JSON_FORM = (
    'this form works: {"pyramid": "7 94 885 J69J 5K32J 5742A6 KKTTJT8", "stock": "Q467A5AK6QQQ933A428T3297"}'
)
_LONGEST_QUOTE = 40


@pickled
class Fault(NamedTuple):
    line: int
    message: str
    ambiguous: bool = False

    def __str__(self) -> str:
        """A fault that could be on any of several lines names them itself."""
        return self.message if self.message.startswith("lines ") else f"line {self.line}: {self.message}"


class UnreadableError(PyramidError):
    """A deal with faults. `unreadable` makes one that is also a MalformedError or an AmbiguousError."""

    def __init__(self, faults: tuple[Fault, ...]) -> None:
        super().__init__(faults)
        self.faults = faults

    def __str__(self) -> str:
        if len(self.faults) == 1:
            return str(self.faults[0])
        return "\n  ".join([f"the deal has {len(self.faults)} faults:", *map(str, self.faults)])


class MalformedDealError(UnreadableError, MalformedError):
    pass


class AmbiguousDealError(UnreadableError, AmbiguousError):
    pass


def unreadable(faults: Iterable[Fault]) -> UnreadableError:
    found = sorted(dict.fromkeys(faults), key=lambda fault: fault.line)
    kind = AmbiguousDealError if all(fault.ambiguous for fault in found) else MalformedDealError
    if len(rest := found[MOST_FAULTS:]) > 1:
        found[MOST_FAULTS:] = [Fault(rest[0].line, f"and {len(rest)} more from here on; {FORM}")]
    return kind(tuple(found))


def refusal(line: int, message: str) -> UnreadableError:
    return unreadable([Fault(line, message)])


def no_deal(last_line: int) -> UnreadableError:
    return refusal(1, f"this seems to be text with no deal in it, so it was read only to line {last_line:,}")


def quoted(value: object) -> str:
    """The user's text, short and with control characters escaped."""
    text = repr(value)
    return text if len(text) <= _LONGEST_QUOTE else text[: _LONGEST_QUOTE - 3] + "..."


def listed(items: Iterable[object]) -> str:
    *most, last = map(str, items)
    return f"{', '.join(most)} and {last}" if most else last


def counted(count: int, noun: str = "card") -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"
