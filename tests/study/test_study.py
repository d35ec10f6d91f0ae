import json
import os
import pty
import re
import select
import subprocess
import sys
from collections import Counter
from contextlib import suppress
from itertools import combinations
from pathlib import Path
from statistics import mean, median_low

import numpy as np
import pytest

from pyramid_solitaire import Deal, PyramidError, Rules, deal, difficulty, run_study, solve
from pyramid_solitaire.bots import play
from pyramid_solitaire.bots.simple import Greedy
from pyramid_solitaire.game.places import CONES
from pyramid_solitaire.intervals import wilson
from pyramid_solitaire.study.workers import LARGEST_SIZE, Schedule
from tests.study.support import pyramid, rows_in, start, text_of
from tests.support import table

INPUTS = Path(__file__).parents[1] / "data" / "inputs"


def test_the_default_study_decides_4000_deals():
    found = json.loads(pyramid("study", "--json").stdout)
    assert (found["rules"], found["first"], found["deals"]) == (Rules().to_json(), 1, 4000)
    solver, greedy = found["solver"], found["bots"]["greedy"]
    assert (solver["winnable"], solver["unwinnable"], solver["undecided"]) == (2682, 1318, 0)
    assert (solver["interval"], greedy["interval"]) == ([*wilson(2682, 4000)], [*wilson(greedy["won"], 4000)])
    assert greedy["won"] == 940


def test_switches_reach_the_study():
    text = pyramid("study", "--redeals", 0, "--bots", "none", "--workers", 1).stdout
    assert re.search(r"^winnable +382 +9\.55% +8\.68% to 10\.50%$", text, re.MULTILINE)
    assert "won by" not in text


def test_rows_do_not_depend_on_the_workers(tmp_path):
    for workers in (1, 3):
        run_study(30, first=77, bots=["random", "greedy", "planner"], workers=workers, out=f"{workers}")
    assert rows_in(tmp_path / "1") == rows_in(tmp_path / "3")


@pytest.mark.parametrize(
    "rules", ["microsoft", "waste-only", "tuts-tomb", "giza", Rules(draw=3, reserve=5)], ids=str
)
def test_each_row_says_what_the_rules_say(tmp_path, rules):
    study = run_study(60, rules, first=2**53 - 60, workers=1, out="out")
    assert study.to_json() == run_study(60, rules, first=2**53 - 60, workers=1).to_json()
    rows = rows_in(tmp_path / "out")
    for index, number in enumerate(range(2**53 - 60, 2**53)):
        opening = deal(number).start(rules)
        ranks = [card.rank for card in opening.pyramid]
        piles = [[card.rank for card in pile] for pile in opening.reserve]
        outside = Counter(card.rank for card in deal(number).deck[28:])
        of_reserve = {"reserve_kings": sum(pile.count(13) for pile in piles)} if piles else {}
        if rules == "giza":
            of_reserve = {
                "pile_partners": sum(a + b == 13 for pile in piles for a, b in combinations(pile, 2))
            }
        solution, outcome = solve(opening), play(Greedy, opening)
        assert {name: column[index] for name, column in rows.items()} == {
            "deal": number,
            "verdict": solution.verdict,
            "positions": solution.positions,
            "greedy_won": outcome.won,
            "greedy_score": outcome.score,
            "debt": sum(max(0, ranks.count(low) - outside[13 - low]) for low in range(1, 7)),
            "partners_on_top": max(sum(ranks[a] + ranks[b] == 13 for b in CONES[a]) for a in range(28)),
            "opening_moves": sum(bool(move.cards) for move in opening.legal_moves()),
            "pyramid_kings": ranks.count(13),
            "top_kings": ranks[:6].count(13),
            **of_reserve,
        }
    opening = study.to_json()["opening"]
    assert opening["king_in_top_three_rows"]["deals"] == 60 - rows["top_kings"].count(0)
    assert opening["no_move"]["deals"] == rows["opening_moves"].count(0)


def test_the_reference_engine_leaves_deals_open_within_a_budget():
    exact, limited = run_study(20, workers=1), run_study(20, engine="reference", budget=300, workers=1)
    assert limited.undecided > 0
    assert limited.winnable <= exact.winnable <= limited.winnable + limited.undecided
    assert limited.interval[1] == wilson(limited.winnable + limited.undecided, 20)[1]
    assert "leave the winnable share open from" in str(limited)


def test_own_decks(tmp_path):
    decks = table("decks")[:40]
    Path("site.txt").write_text("".join(f"{row['deck']}\n" for row in decks))
    text = pyramid("study", "--decks", "site.txt", "--first", 3, "--out", "out", "--workers", 2).stdout
    rows = rows_in(tmp_path / "out")
    assert "Decks 3 to 40 of site.txt" in text
    assert rows["deck"] == [row["deck"] for row in decks[2:]]
    assert [verdict == "winnable" for verdict in rows["verdict"]] == [
        row["standard"] == "1" for row in decks[2:]
    ]


@pytest.mark.parametrize("name", ["decks-with-ids.csv", "card-a-column.csv"])
def test_ids_are_carried_to_the_rows(name):
    pyramid("study", "--decks", INPUTS / name, "--out", "out", "--workers", 1)
    rows = rows_in(Path("out"))
    assert (rows["deal"], rows["id"]) == ([1, 2, 3], ["1", "2", "28"])
    assert rows["deck"] == [" ".join(deal(number).deck) for number in (1, 2, 28)]


def test_ids_can_be_added_to_a_folder_but_not_changed():
    def study(*ids):
        run_study([Deal(deal(n).deck, id) for n, id in enumerate(ids, 1)], workers=1, out="out")
        return rows_in(Path("out")).get("id")

    assert study("1", "2", None) is None
    assert study("7", "b\udce9", None) == ["7", "b\\udce9", None]
    with pytest.raises(PyramidError, match="its decks have other ids"):
        study("7", "c", None)


def test_the_order_of_the_stock_and_unused_columns():
    cards = deal(1).deck
    line = " ".join([*cards[:28], *reversed(cards[28:])])
    options = "--decks - --stock-order top-last --workers 1 --out out"
    result = pyramid("study", *options.split(), stdin=f"id,deck,won\na,{line},yes\nb,{line},no\n")
    assert result.stderr.count("won") == 1
    assert rows_in(Path("out"))["deck"] == [" ".join(cards)] * 2


def test_a_terminal_shows_progress_while_decks_are_still_arriving():
    screen, terminal = pty.openpty()
    options = {"stdin": subprocess.PIPE, "stderr": terminal, "env": os.environ | {"TERM": "xterm"}}
    run = start("study", "--decks", "-", "--workers", 1, "--json", **options)
    os.close(terminal)
    print(f"{' '.join(deal(1).deck)}\n" * 700, file=run.stdin, flush=True)
    shown = b""
    while b"500 decks read" not in shown:
        assert select.select([screen], [], [], 120)[0]
        shown += os.read(screen, 1000)
    run.stdin.close()
    with suppress(OSError):
        while more := os.read(screen, 1000):
            shown += more
    os.close(screen)
    assert b"700 of 700 deals" in shown
    assert (json.load(run.stdout)["deals"], run.wait()) == (700, 0)


def test_own_deals_give_what_their_numbers_give():
    settings = {"bots": ["greedy", "random"], "workers": 1}
    own = run_study((deal(number) for number in range(1, 31)), **settings)
    assert own.to_json() == run_study(30, **settings).to_json()


def test_a_bad_deck_is_placed_and_nothing_is_made():
    deck = " ".join(deal(1).deck)
    lines = f"{deck}\n{deck.replace('7d', '9c')}\n"
    assert "line 2" in pyramid("study", "--decks", "-", "--out", "out", stdin=lines, status=2).stderr
    assert not Path("out").exists()


def test_decks_bring_their_rules_and_must_agree_on_them():
    def study(lines, *options, status=0):
        return pyramid("study", "--decks", "-", "--workers", 1, *options, stdin=lines, status=status)

    assert "Rules: pysol" in study("pysol:1\npysol:2\n").stdout
    assert "line 2: this deal's rules" in study("pysol:1\nmuzsor:2\n", status=2).stderr
    assert "Rules: strict" in study("pysol:1\nmuzsor:2\n", "--rules", "strict").stdout
    begun = json.dumps({"position": deal(1).start().play("draw").to_json()})
    assert "line 1: this is a game in progress" in study(begun, status=2).stderr


def test_the_bot_in_the_manual_runs():
    manual = (Path(__file__).parents[2] / "docs" / "studies.md").read_text()
    Path("mybot.py").write_text(re.search(r"```python\n(# mybot.py.*?)```", manual, re.DOTALL)[1])
    found = json.loads(pyramid("study", "--deals", 40, "--bots", "mybot:Patient", "--json").stdout)
    assert found["bots"]["mybot:Patient"]["won"] > 0


@pytest.mark.parametrize("workers", [1, 2])
def test_a_failing_bot_is_named_with_its_deal(workers):
    Path("faulty.py").write_text(
        "class Bot:\n"
        "    def move(self, view):\n"
        "        print('thinking')\n"
        f"        return 1 / 0 if view.pyramid == {deal(17).start().pyramid} else None\n"
    )
    run = start("study", "--deals", 30, "--bots", "faulty:Bot", "--workers", workers)
    output, errors = run.communicate()
    assert (run.returncode, output) == (2, "")
    assert re.search(r"bot faulty:Bot, deal 17: move 1 raised ZeroDivisionError.*faulty.py, line 4", errors)
    assert "Traceback" not in errors


def test_a_class_that_cannot_be_imported_reaches_the_workers():
    class Hasty:
        def move(self, view):
            return view.moves[0]

    assert run_study(20, bots=[Hasty], workers=2).won == run_study(20, bots=[Hasty], workers=1).won


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("--deals 0", "deals must be a whole number, at least 1, not 0"),
        ("--first -1", "first must be"),
        ("--budget 0", "budget must be"),
        ("--workers 0", "workers must be"),
        ("--workers 2 --scheduler 127.0.0.1:1", "not both"),
        (f"--first {2**53 - 1} --deals 2", "there is no deal 9,007,199,254,740,992"),
        ("--bots greedy,greedy", "named twice"),
        ("--bots greedy,", "is not a bot"),
        ("--decks absent.txt", "absent.txt: No such file"),
    ],
)
def test_bad_usage(arguments, message):
    assert message in pyramid("study", *arguments.split(), status=2).stderr


@pytest.mark.parametrize(
    ("name", "value"),
    [
        *(("deals", value) for value in (1e3, "10", b"10", True, [], [1.5], [None], ["x"], {"a": 1})),
        *((name, object()) for name in ("first", "bots", "budget", "engine", "out", "workers", "collect")),
        *((name, 7) for name in ("scheduler", "progress")),
        *(("bot_timeout", value) for value in (0, "1", float("nan"))),
        ("collect", "A:2"),
    ],
)
def test_a_bad_argument_is_named(name, value):
    with pytest.raises(PyramidError, match=name.replace("_", ".")):
        run_study(**{name: value})


def test_arguments_with_a_plain_meaning_are_taken():
    Path("two.txt").write_text("".join(f"{' '.join(deal(number).deck)}\n" for number in (1, 2)))
    expected = run_study(2, bots=[], workers=1).to_json()
    for deals in (np.int64(2), range(1, 3), np.arange(1, 3), ["1", deal(2)], Path("two.txt")):
        assert run_study(deals, None, bots=None, workers=np.int8(1)).to_json() == expected
    assert run_study(range(5, 8), workers=1).to_json() == run_study(3, first=5, workers=1).to_json()
    assert {"collect_A", "collect_T"} < set(run_study(1, collect=["a", 10], workers=1).recorded)
    assert list(run_study(deal(1), bots="greedy, random", workers=1).won) == ["greedy", "random"]


def test_recorded_results_are_the_solvers_and_the_coachs():
    options = (
        "--shortest --best-score --collect q --difficulty --rules microsoft --deals 8 --workers 1 --out out"
    )
    recorded = json.loads(pyramid("study", *options.split(), "--json").stdout)["recorded"]
    rows = rows_in(Path("out"))
    assert len(set(rows["verdict"])) == 2
    for index, number in enumerate(rows["deal"]):
        shortest, best, most = (
            solve(number, "microsoft", **each)
            for each in ({"shortest": True}, {"best_score": True}, {"collect": "Q"})
        )
        assert {name: rows[name][index] for name in recorded} == {
            "shortest": len(shortest.moves) or None,
            "best_score": best.score,
            "best_score_moves": len(best.moves),
            "collect_Q": most.collected,
            "collect_Q_moves": len(most.moves),
            "difficulty": difficulty(number, "microsoft"),
        }
    for name, counts in recorded.items():
        assert counts == Counter(str(value) for value in rows[name] if value is not None)
    lengths = sorted(filter(None, rows["shortest"]))
    pyramid("report", "out")
    assert (
        f"{len(lengths)} deals, from {lengths[0]} to {lengths[-1]}; median {median_low(lengths)}, "
        f"mean {mean(lengths):.1f}"
    ) in text_of(Path("report.html"))
    assert "--shortest --best-score --collect Q --difficulty" in text_of(Path("report.html"))


def test_a_result_that_the_budget_leaves_unproved_is_empty():
    for out, budget in (("exact", None), ("limited", 1000)):
        run_study(30, shortest=True, budget=budget, workers=1, out=out)
    exact, limited = (rows_in(Path(out))["shortest"] for out in ("exact", "limited"))
    assert exact.count(None) < limited.count(None) < 30
    assert all(found in (None, truth) for found, truth in zip(limited, exact, strict=True))


def test_batches_cover_every_gap_once_and_stay_bounded():
    gaps = [range(1, 4), range(10, 1_000_000)]
    schedule, batches = Schedule(gaps), []
    while batch := schedule.take(slots=4):
        batches.append(batch)
        schedule.note_pace(len(batch), len(batch) * 1e-5)
    assert [number for batch in batches for number in batch] == [*gaps[0], *gaps[1]]
    assert max(map(len, batches)) == LARGEST_SIZE
    assert len(batches) < 70


def test_importing_loads_nothing_heavy():
    check = "import sys, pyramid_solitaire.cli.main; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", check], text=True).split()
    assert not {"numpy", "pyarrow", "matplotlib", "loky", "distributed", "jinja2"} & set(loaded)
