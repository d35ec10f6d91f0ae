"""Runs the benchmarks named on the command line, or the solver's."""

import argparse

from . import difficulty, hints, load, objectives, startup, study, verdicts

BENCHMARKS = {
    module.__name__.rpartition(".")[2]: module.main
    for module in (verdicts, objectives, startup, hints, load, study, difficulty)
}

parser = argparse.ArgumentParser("make bench ARGS=", description=__doc__)
parser.add_argument("names", nargs="*", default=["verdicts"], help=f"any of {', '.join(BENCHMARKS)}")
for name in parser.parse_args().names:
    if name not in BENCHMARKS:
        parser.error(f"there is no benchmark {name!r}; choose from {', '.join(BENCHMARKS)}")
    print(f"== {name}", flush=True)
    BENCHMARKS[name]()
