"""95% intervals."""

from math import sqrt

Interval = tuple[float, float]

_Z = 1.959963984540054


def wilson(count: int, total: int) -> Interval:
    """Wilson's score interval for a share."""
    middle = (count + _Z**2 / 2) / (total + _Z**2)
    reach = _Z * sqrt(count * (total - count) / total + _Z**2 / 4) / (total + _Z**2)
    return 0.0 if count == 0 else middle - reach, 1.0 if count == total else middle + reach


def wilson_both_ways(count: int, undecided: int, total: int) -> Interval:
    """The interval for a share, with the undecided counted against it at one end and for it at the other."""
    return wilson(count, total)[0], wilson(count + undecided, total)[1]


def paired_difference(gained: int, lost: int, total: int) -> Interval:
    """Bonett and Price's (2012) interval for the change in a share between two tries on the same deals."""
    up, down = (gained + 1) / (total + 2), (lost + 1) / (total + 2)
    reach = _Z * sqrt((up + down - (up - down) ** 2) / (total + 2))
    return max(-1.0, up - down - reach), min(1.0, up - down + reach)
