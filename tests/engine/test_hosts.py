"""What the engine promises besides right answers: repeatable effort, budgets, threads, Ctrl-C, safety."""

import _thread
import json
import operator
import random
import re
import signal
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest

from pyramid_solitaire import Deal, Rules, deal, solve
from pyramid_solitaire.engine import native, question
from pyramid_solitaire.game.numbering import LAST_DEAL
from pyramid_solitaire.solver import decide, decide_decks, numbered_ranks
from tests.support import any_rules, late_position, table
from tools import build_wasm

LONG_SEARCH = question("solve", Deal(table("decks")[1]["deck"]).start("microsoft"), best_score=1)


def test_the_pages_engine_is_built_from_these_sources():
    assert build_wasm.WASM.read_bytes().endswith(build_wasm.stamp()), "engine.wasm is stale: run `make wasm`"


@pytest.mark.parametrize("first", [1, 2**32 - 5, LAST_DEAL - 9])
def test_the_compiled_shuffle_is_the_games(first):
    decks = (deal(number).deck for number in range(first, first + 10))
    assert numbered_ranks(first, 10) == bytes(card.rank for deck in decks for card in deck)


@pytest.mark.parametrize("rules", [Rules(redeals=1), Rules.of("giza"), Rules.of("tuts-tomb")], ids=str)
def test_a_deal_takes_the_same_effort_whatever_came_before(rules):
    _, positions = decide_decks(numbered_ranks(300, 100), rules)
    assert list(positions) == [solve(number, rules).positions for number in range(399, 299, -1)][::-1]


def test_a_budget_is_the_only_cause_of_undecided():
    needed = solve(346).positions
    assert decide(deal(346).start(), needed) == "unwinnable"
    short = solve(346, budget=needed - 1)
    assert (short.verdict, short.moves, short.positions) == ("undecided", (), needed - 1)


def test_little_memory_costs_positions_and_never_exactness():
    roomy, cramped = (json.loads(native.ask(LONG_SEARCH, size)) for size in (64 << 20, 1 << 20))
    assert (len(cramped["moves"]), cramped["score"]) == (len(roomy["moves"]), roomy["score"])
    assert cramped["positions"] > roomy["positions"]


def test_many_threads_get_the_answers_of_one():
    jobs = [
        (number, objective)
        for number in range(1, 9)
        for objective in ({}, {"shortest": True}, {"target": 100}, {"collect": "7:2"})
    ]

    def run(job):
        return solve(job[0], **job[1])

    with ThreadPoolExecutor(16) as pool:
        assert list(pool.map(run, jobs)) == list(map(run, jobs))


NEVER_EASY = Rules(redeals=0, stock_top=False, goal="all")


@pytest.mark.parametrize(
    "search",
    [
        partial(native.decide_decks, numbered_ranks(1, 100), question("decide", Rules())),
        partial(native.ask, question("deal", NEVER_EASY, first=1, last=LAST_DEAL, level=1)),
        partial(native.ask, LONG_SEARCH),
    ],
    ids=["many deals", "dealing", "one long search"],
)
def test_ctrl_c_is_noticed_inside_the_engine(search):
    previous = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        with pytest.raises(KeyboardInterrupt) as interrupt:
            # No bytecode runs between the two calls, so the signal is still pending when the search begins.
            list(map(operator.call, [_thread.interrupt_main, search]))
    finally:
        signal.signal(signal.SIGINT, previous)
    assert "engine.native" in interrupt.traceback[-1].name


@pytest.mark.parametrize(
    ("field", "shown"),
    [(each, each) for each in ("shortets=1", "short=1", "shortest_=1", "shortest", "shortest=true", "=1", "")]
    + [('a"\\\n=é', "a???=??"), ("x" * 99, "x" * 40)],
)
def test_a_field_that_cannot_be_read_is_a_fault_which_names_it(field, shown):
    asked = question("solve", deal(1).start())
    for placed in (asked + f"&{field}".encode(), f"{field}&".encode() + asked):
        assert json.loads(native.ask(placed))["fault"] == f"the engine cannot read the field {shown}"


@pytest.mark.parametrize("play", [native.decide_decks, native.greedy_decks])
def test_an_unknown_field_is_refused_for_many_decks_too(play):
    with pytest.raises(ValueError, match=r"field redeal=1$"):
        play(numbered_ranks(1, 1), question("decide", Rules(), redeal=1))


def test_a_garbled_question_gets_a_fault_or_an_answer():
    """Above all under `make sanitize`."""
    rng, faults = random.Random(1), 0
    for _ in range(1500):
        position = late_position(rng, any_rules(rng))
        kind = rng.choice(
            ["solve", "hint", "explain", "review", "advise", "outlook", "winning", "grade", "plan", "mistake"]
        )
        asked = bytearray(question(kind, position, position.legal_moves()[:1], best_score=rng.randrange(2)))
        # Mostly the values, as a garbled name stops the question at the door.
        values = [at for value in re.finditer(b"(?<==)[^&]+", asked) for at in range(*value.span())]
        for _ in range(rng.randint(1, 3)):
            asked[rng.choice(values if rng.random() < 0.9 else range(len(asked)))] = rng.choice(
                b"0139AKcs-&,="
            )
        faults += "fault" in json.loads(native.ask(bytes(asked[: rng.choice([None, None, len(asked) // 2])])))
    assert 100 < faults < 1400
