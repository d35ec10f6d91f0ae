"""What the kernels promise besides right answers: repeatable effort, budgets, threads and Ctrl-C."""

import _thread
import operator
import signal
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest

from pyramid_solitaire import Rules, deal, solve
from pyramid_solitaire.game.numbering import LAST_DEAL
from pyramid_solitaire.solver import SEARCH_VERSION, decide, reference
from pyramid_solitaire.solver.batch import decide_decks, decide_ranks, numbered_ranks
from pyramid_solitaire.solver.kernels import verdict
from pyramid_solitaire.solver.packing import pack, pack_switches
from tests.support import position


def test_the_search_signature():
    """A change to these figures is a change to the search: measure it, then raise SEARCH_VERSION."""
    ranks = numbered_ranks(1, 300)
    signature = [
        sum(decide_decks(ranks, Rules.of(name))[1]) for name in ("standard", "waste-only", "pysol", "strict")
    ]
    for objective in ({"shortest": True}, {"best_score": True}, {"collect": "A"}):
        signature.append(sum(solve(number, **objective).positions for number in range(1, 11)))
    assert (SEARCH_VERSION, signature) == (2, [14148, 93777, 99662, 1022836, 103102, 157468, 260024])


@pytest.mark.parametrize("first", [1, 2**32 - 5, LAST_DEAL - 9])
def test_the_compiled_shuffle_is_the_games(first):
    decks = (deal(number).deck for number in range(first, first + 10))
    assert numbered_ranks(first, 10) == bytes(card.rank for deck in decks for card in deck)


def test_a_deal_takes_the_same_effort_whatever_came_before():
    _, positions = decide_decks(numbered_ranks(300, 100), Rules(redeals=1))
    assert list(positions) == [solve(number, Rules(redeals=1)).positions for number in range(300, 400)]


def test_a_budget_is_the_only_cause_of_undecided():
    needed = solve(346).positions
    assert decide(deal(346).start(), needed) == "unwinnable"
    short = solve(346, budget=needed - 1)
    assert (short.verdict, short.moves, short.positions) == ("undecided", (), needed - 1)


def test_many_threads_get_the_answers_of_one():
    jobs = [
        (number, objective)
        for number in range(1, 13)
        for objective in ({}, {"shortest": True}, {"best_score": True}, {"collect": "7:2"})
    ]

    def run(job):
        return solve(job[0], **job[1])

    with ThreadPoolExecutor(16) as pool:
        assert list(pool.map(run, jobs)) == list(map(run, jobs))


@pytest.mark.parametrize(
    "search",
    [
        partial(verdict.decide_decks, numbered_ranks(1, 100), pack_switches(Rules(), 2), 10**9),
        partial(verdict.find_win, pack(deal(56).start(Rules(redeals=1))), 10**9),
    ],
    ids=["many deals", "one long search"],
)
def test_ctrl_c_is_noticed_inside_the_kernel(search):
    previous = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        with pytest.raises(KeyboardInterrupt) as interrupt:
            # No bytecode runs between the two calls, so the signal is still pending when the search begins.
            list(map(operator.call, [_thread.interrupt_main, search]))
    finally:
        signal.signal(signal.SIGINT, previous)
    assert interrupt.traceback[-1].name.endswith("check_signals")


@pytest.mark.parametrize(
    ("pyramid", "talon", "waste_size"),
    [
        (bytes(27), b"", 0),
        (bytes([14] * 28), b"", 0),
        (bytes(28), bytes([1] * 25), 0),
        (bytes(28), b"\x01", 2),
    ],
)
def test_ranks_that_would_overrun_the_kernels_arrays_are_refused(pyramid, talon, waste_size):
    with pytest.raises(ValueError, match=r"rank|layout"):
        decide_ranks(pyramid, talon, waste_size, 0, Rules())


def test_the_reference_engine_gives_lines_and_keeps_its_budget():
    assert solve(1, engine="reference", budget=5).verdict == "undecided"
    solution = solve(position("4c 8d Kh", "9c 5c"), engine="reference")
    assert solution.verdict == "winnable"
    assert solution.start.play(*solution.moves).is_won


@pytest.mark.parametrize(("overlap", "expected"), [(False, "unwinnable"), (True, "winnable")])
def test_the_reference_cut_minds_overlap(overlap, expected):
    start = position("4c 9d Kh", "5c 8c", overlap=overlap)
    assert reference.search(start)[0] == expected
    assert (reference.search(start)[2] == 1) == (not overlap)
