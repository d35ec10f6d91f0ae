import pytest
from fastapi.testclient import TestClient

from pyramid_solitaire import Game, challenges, deal, difficulty, hint, par, puzzle, review, solve
from pyramid_solitaire.web.api import Pool, Pools, api_app, limits
from tests.coach.test_hints import blundered
from tests.web.test_api import client, post

STUBBORN = {"deal": 201765}
"""Lost, by a search that the quick pool's budget cannot finish."""


def test_a_hint_is_the_librarys():
    assert post("hint", deal=1, after=["Kc"]).json() == {
        "verdict": "winnable",
        "move": "Kh",
        "reason": hint(Game(1).play("Kc")).reason,
    }
    assert post("hint", deal=1, peek=False).json()["verdict"] == "undecided"


def test_a_blunder_is_foreseen_taken_back_and_reviewed():
    game, kept = blundered()
    losing = post("outlook", deal=1, after=game.moves[:kept]).json()["losing"]
    assert game.moves[kept] in [each["move"] for each in losing]
    answer = post("hint", deal=1, after=game.moves).json()
    assert (answer["verdict"], answer["back_to"], "move" in answer) == ("unwinnable", kept, False)
    answer = post("review", deal=1, after=game.moves).json()
    assert answer["losing_move"] == kept + 1
    assert game.positions[kept].play(*answer["instead"]).is_won


def test_the_review_of_a_win_has_the_shortest():
    shortest = post("review", deal=2, after=solve(2).moves).json()["shortest"]
    assert shortest == {"moves": list(solve(2, shortest=True).moves), "optimal": True}


def test_a_busy_coach_answers_undecided_rather_than_late():
    assert solve(STUBBORN["deal"]).positions > limits.QUICK_POSITIONS
    assert post("hint", **STUBBORN).json()["verdict"] == "unwinnable"
    no_room = Pool(workers=1, waiting=-1, max_wait=1)
    answer = TestClient(api_app(Pools(coach=no_room))).post("/api/v1/hint", json=STUBBORN)
    assert (answer.status_code, answer.json()["verdict"]) == (200, "undecided")


def test_advice_on_a_pyramid_alone():
    pyramid = "\n".join(str(deal(1)).splitlines()[:7])
    answer = post("advise", text=pyramid).json()
    assert answer["verdict"] == "undecided" and answer["move"] in ("Kc", "Kh")
    assert answer["interval"][0] <= answer["chance"] <= answer["interval"][1]


def test_winnable_and_daily_deals():
    answer = post("winnable", rules="pysol", difficulty="medium").json()
    assert difficulty(answer["deal"], "pysol") == answer["difficulty"] == "medium"
    assert answer["deck"] == list(deal(answer["deal"]).deck)
    assert client.get("/api/v1/daily/2026-12-25").json()["deal"] == "20261225001"
    assert client.get("/api/v1/daily/2026-13-01").status_code == 422


@pytest.mark.parametrize("route", ["hint", "outlook", "review", "advise"])
def test_an_illegal_move_is_named(route):
    answer = post(route, deal=1, after=["Kc", "Kd"])
    assert (answer.status_code, answer.json()["detail"]) == (422, "move 2: Kd is not legal: Kd is not free")


def test_a_puzzles_trap_is_reviewed_with_a_line_and_foresight():
    found = client.get("/api/v1/puzzles/3").json()
    assert found == puzzle(3).to_json()
    answer = post("review", position=found["position"], after=[found["trap"]]).json()
    ours = review(Game(puzzle(3)).play(found["trap"]))
    assert (answer["reason"], tuple(answer["line"]), answer["foresight"]) == (ours.reason, ours.line, "seen")
    assert [client.get(f"/api/v1/puzzles/{number}").status_code for number in (0, "x", 10**9)] == [422] * 3


def test_a_challenges_goal_is_followed():
    listed = client.get("/api/v1/challenges/2027-01-02").json()["challenges"]
    for given, ours in zip(listed, challenges("2027-01-02"), strict=True):
        fields = {name: given[name] for name in ("deal", "rules", "goal")}
        assert post("hint", **fields).json()["move"] == hint(ours.deal, goal=ours.goal).move
    for route in ("hint", "outlook"):
        assert post(route, deal=1, goal={"kind": "moves", "amount": 5}).json()["verdict"] == "unwinnable"
    assert post("review", deal=1, goal={"kind": "moves", "amount": 5}).json()["verdicts"] == ["unwinnable"]
    assert post("hint", deal=1, goal={"kind": "collect", "amount": 4}).status_code == 422


def test_par_has_stars_after_a_win_and_is_empty_for_a_lost_deal():
    answer = post("par", deal=1, after=par(1).line).json()
    assert (answer["moves"], answer["stars"]) == (52, 3)
    assert post("par", deal=4).json() == {}
