"""Peak memory, on systems that have getrusage."""

import resource
import sys


def megabytes(usage: resource.struct_rusage) -> float:
    return usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


def peak_megabytes(who: int = resource.RUSAGE_SELF) -> float:
    return megabytes(resource.getrusage(who))
