import json
import re
from pathlib import Path

import pytest

from pyramid_solitaire import Game, Position, Rules, deal, solve
from tests.cli.running import results, run

TRIANGLE = str(deal(1))
LOST = 3
INPUTS = Path(__file__).parents[1] / "data" / "inputs"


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
    (from_file,), (from_link,) = results("solve", path), results("solve", link)
    assert results("solve", stdin=TRIANGLE) == [from_file]
    assert "the stock top first" in from_file.pop("notes")[0]
    assert "the pyramid apex first" in from_link.pop("notes")[0]
    assert from_file == from_link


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
        (["--target", 999], {"target": 999}, "points for later boards"),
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
        (["\x1b[31m\udcff.txt"], "\\x1b[31m\\xff.txt: No such file"),
        (["#617"], "use --deal pysol:617"),
        (["--deal", 1, "--draw", 2], "draw must be 1 or 3"),
        (["--deal", 1, "--reserve", 8], "reserve must be 0 to 7"),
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


@pytest.mark.parametrize(
    ("name", "flags", "shortest", "assumed"),
    [
        ("stock-top-last.txt", ["--stock-order", "top-last"], 46, "top card was taken to be Jc"),
        ("flat-bottom-row-first.txt", ["--pyramid-order", "base-first"], 41, "puts the 9 at its apex"),
    ],
)
def test_an_order_that_the_text_cannot_show(name, flags, shortest, assumed):
    assert f"The shortest win takes {shortest} moves" in said(INPUTS / name, "--shortest", *flags)
    plain = said(INPUTS / name)
    assert assumed in plain
    assert f"use {' '.join(flags)}" in plain


def test_an_order_that_is_shown_is_not_doubted():
    for source in ([INPUTS / "stock-top-last-labelled.txt"], ["--deal", 5]):
        assert "The stock's top card is Td. Winnable." in said(*source)


def test_ids_reach_the_answers():
    assert [result["id"] for result in results("solve", INPUTS / "card-a-column.csv")] == ["1", "2", "28"]
    assert "id: a\\x07 7d" in said(stdin=json.dumps({"id": "a\a", "deck": deal(1).deck}))


def test_a_links_objective_is_honoured_unless_options_replace_it():
    link = INPUTS / "link-with-score-goal.txt"
    (result,) = results("solve", link)
    assert (result["moves"], result["rules"]["scoring"]) == (
        list(solve(12, "microsoft", target=500).moves),
        "microsoft",
    )
    (result,) = results("solve", link, "--shortest")
    assert (len(result["moves"]), result["notes"][0]) == (37, "The options replace the link's objective.")


def test_after_takes_words_or_a_file_of_them():
    words = INPUTS / "after-words.txt"
    (result,) = results("solve", "--deal", 5, "--after", words.read_text())
    assert (result["position"]["redeals_left"], len(result["position"]["stock"])) == (1, 14)
    assert results("solve", "--deal", 5, "--after", words) == [result]


@pytest.mark.parametrize(
    "flags",
    [
        [],
        ["--rules", "giza"],
        ["--rules", "tuts-tomb", "--after", "draw"],
        ["--reserve", 3, "--overlap", "--after", "draw 21 times redeal"],
        ["--collect", "A", "--after", "draw"],
    ],
)
@pytest.mark.parametrize("number", [1, 4, 17])
def test_whole_answers_and_their_steps_read_back(number, flags):
    printed = run("solve", "--deal", number, *flags).stdout
    (result,) = results("solve", "--deal", number, *flags)
    start = {name: result.get(name) for name in ("deck", "position", "rules")}
    again = results("solve", stdin=f"{printed}\n{printed}")
    assert [{name: each.get(name) for name in start} for each in again] == [start] * 2
    if result["moves"] and "--collect" not in flags:
        steps = printed.rpartition("\n\n")[2]
        assert "The game is already won." in said("--after", steps, stdin=printed)


def test_pysols_numbers_and_its_first_draw():
    text = said("--deal", "#617")
    step = re.search(r"PySolFC has already made the first draw.* In step (\d+), draw once less", text)[1]
    assert text.startswith("# Deal pysol:617")
    assert re.search(r"(\d+)\. Draw", text)[1] == step
    assert "use --deal pysol:617" in said("--deal", 617, "--rules", "pysol")
    assert "PySolFC" not in said("--deal", "#617", "--after", "draw")


@pytest.fixture(scope="module")
def costly():
    """A deal whose win costs an Ace, with the greedy line and the winning one."""
    for number in range(1, 300):
        line = solve(number, collect="A")
        if line.spoils and line.alternative.collected < line.collected:
            return number, line, line.alternative
    raise AssertionError("there is no such deal")


def test_a_line_that_spoils_the_board_says_so_and_both_are_shown(costly):
    number, greedy, winning = costly
    text = said("--deal", number, "--collect", "A")
    assert "This line spoils a board that can be won." in text
    assert f"To win the board as well: this line removes three Aces in {len(winning.moves)} moves" in text
    (result,) = results("solve", "--deal", number, "--collect", "A")
    assert (result["spoils"], tuple(result["alternative"]["moves"])) == (True, winning.moves)
    for flags, left in ((["A", "--and-win"], "one Ace"), (["A:12"], "9 Aces")):
        text = said("--deal", number, "--collect", *flags)
        assert f"The best win removes three Aces in {len(winning.moves)} moves. That leaves {left}" in text
        assert f"and lose it: this line removes four Aces in {len(greedy.moves)} moves" in text
        assert text.count(" 1. ") == 2


def test_the_headline_answers_the_challenge_on_a_lost_board():
    text = said("--deal", LOST, "--collect", "K:1")
    assert text.index("The quickest way to remove one King") < text.index("The board itself cannot be won.")
    assert "Unwinnable" not in text


def test_a_score_challenge():
    best = solve(1, "microsoft", best_score=True).score
    text = said("--deal", 1, "--rules", "microsoft", "--target", "2,400")
    assert f"That leaves {2400 - best:,} points for later boards." in text
    assert "--scoring microsoft" not in text
    text = said("--deal", 1, "--target", 50, "--after", "Kc Kh")
    assert "add --scoring microsoft" in text
    assert "The moves of --after (10 points) are not counted" in text
