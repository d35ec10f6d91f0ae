import json
import re

import pytest

from pyramid_solitaire import Game, Position, Rules, deal, solve
from tests.cli.running import results, run

TRIANGLE = str(deal(1))
LOST = 3


def said(*arguments, stdin=None):
    return " ".join(run("solve", *arguments, stdin=stdin).stdout.split())


def test_json_replays_to_what_it_claims():
    (result,) = results("solve", "--deal", 1, "--rules", "microsoft", "--redeals", 3)
    game = Game(1, Rules(**result["rules"])).play(*result["moves"])
    assert result["rules"] == Rules(scoring="microsoft", redeals=3).to_json()
    assert (result["verdict"], result["score"], game.position.is_won) == ("winnable", game.score, True)
    assert tuple(result["deck"]) == deal(1).deck
    assert "optimal" not in result


def test_a_file_standard_input_and_a_link_agree(tmp_path):
    (path := tmp_path / "deal [1].txt").write_text(TRIANGLE, encoding="utf-16")
    link = f"https://example.com/?deck={''.join(deal(1).deck)}"
    assert results("solve", path) == results("solve", stdin=TRIANGLE) == results("solve", link)


def test_after_plays_moves_first():
    (result,) = results("solve", "--deal", 1, "--after", "Kc draw")
    assert Position(**result["position"]) == deal(1).start().play("Kc", "draw")
    assert "deck" not in result
    assert "redeals left: 2" in said("--deal", 1, "--after", "Kc draw")


def test_a_lost_deal_comes_with_its_reason():
    (result,) = results("solve", "--deal", LOST)
    assert (result["verdict"], result["moves"], result["score"]) == ("unwinnable", [], 0)
    assert f"Unwinnable. {result['reason']['text']}" in said("--deal", LOST)


@pytest.mark.parametrize(
    ("flags", "keywords", "sentence"),
    [
        (["--shortest"], {"shortest": True}, "The shortest win takes 52 moves"),
        (["--best-score"], {"best_score": True}, "The best score is "),
        (["--target", 50], {"target": 50}, "This line reaches the target"),
        (["--target", 999], {"target": 999}, "The target is out of reach"),
        (["--collect", "K:2"], {"collect": "K:2"}, "The quickest way to remove two Kings takes 2 moves"),
        (["--shortest", "--budget", 100], {"shortest": True, "budget": 100}, "not proved best"),
        (["--budget", 1], {"budget": 1}, "Undecided. The budget ran out"),
        (["--engine", "reference", "--budget", 50], {"engine": "reference", "budget": 50}, "Undecided."),
    ],
)
def test_objectives_and_budgets(flags, keywords, sentence):
    (result,), solution = results("solve", "--deal", 1, *flags), solve(1, **keywords)
    assert tuple(result["moves"]) == solution.moves
    assert (result.get("optimal"), result.get("collected")) == (solution.optimal, solution.collected)
    assert sentence in said("--deal", 1, *flags)


@pytest.mark.parametrize("number", [1, LOST])
def test_a_deal_without_suits_is_never_told_any(number):
    text = said(stdin=re.sub(r"\b(\w)[cdhs]\b", r"\1", str(deal(number))))
    assert "(row 7, card " in text
    assert not re.search(r"\b[2-9TAJQK][cdh]\b", text)


def test_a_bad_deal_among_many_is_reported_and_the_rest_are_solved():
    lines = [" ".join(deal(1).deck), " ".join(deal(2).deck).replace("Qh", "[/red]"), " ".join(deal(3).deck)]
    outcome = run("solve", "--json", stdin="\n".join(lines))
    assert [json.loads(line)["verdict"] for line in outcome.stdout.splitlines()] == ["winnable", "unwinnable"]
    assert outcome.exit_code == 2
    assert "line 2: 'red' is not a card" in outcome.stderr


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["[bold]missing.txt"], "[bold]missing.txt: No such file or directory"),
        (["."], ".: "),
        (["617"], "use --deal 617"),
        ([" ".join(deal(1).deck)], "use standard input"),
        (["-"], "there is no deal here"),
        (["-", "--deal", 1], "not both"),
        (["--deal", "one"], "'one' is not a deal ID"),
        (["--deal", 1, "--rules", "vegas"], "'vegas' is not a preset"),
        (["--deal", 1, "--redeals", 10], "redeals must be 0 to 9"),
        (["--deal", 1, "--after", "draw 7d"], "--after, move 2: 7d is not legal"),
        (["--deal", 1, "--shortest", "--best-score"], "choose one objective"),
        (["--deal", 1, "--collect", "X"], "collect takes a rank"),
        (["--deal", 1, "--budget", 0], "the budget must be"),
    ],
)
def test_bad_input_gets_one_line(arguments, message):
    outcome = run("solve", *arguments)
    assert (outcome.exit_code, outcome.stdout, outcome.stderr.count("\n")) == (2, "", 1)
    assert message in outcome.stderr


@pytest.mark.parametrize("option", ["--goal", "--engine", "--budget"])
def test_values_are_still_checked_by_type(option):
    outcome = run("solve", "--deal", 1, option, "nonsense")
    assert (outcome.exit_code, outcome.stdout) == (2, "")
