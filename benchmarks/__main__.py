"""Runs the benchmarks named on the command line, or the solver's."""

import argparse
from importlib import import_module

BENCHMARKS = (
    "verdicts",
    "objectives",
    "beside",
    "hosts",
    "page",
    "first_card",
    "startup",
    "reading",
    "pictures",
    "page_pictures",
    "hints",
    "load",
    "study",
    "difficulty",
    "environment",
    "puzzles",
    "reasons",
    "stars",
)

parser = argparse.ArgumentParser("make bench ARGS=", description=__doc__)
parser.add_argument("names", nargs="*", default=["verdicts"], help=f"any of {', '.join(BENCHMARKS)}")
for name in parser.parse_args().names:
    if name not in BENCHMARKS:
        parser.error(f"there is no benchmark {name!r}; choose from {', '.join(BENCHMARKS)}")
    print(f"== {name}", flush=True)
    import_module(f".{name}", __package__).main()
