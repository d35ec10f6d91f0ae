import json

import pytest
from fastapi.testclient import TestClient

from pyramid_solitaire import Rules, deal, solve
from pyramid_solitaire.web.api import limits
from pyramid_solitaire.web.app import create_app
from tests.cli.running import results

client = TestClient(create_app())
TRIANGLE = str(deal(1))
JSON = {"content-type": "application/json"}


def post(route, **fields):
    return client.post(f"/api/v1/{route}", content=json.dumps(fields), headers=JSON)


def test_a_deal_brings_its_rules():
    assert client.get("/api/v1/deals/pysol:617").json() == {
        "deal": "pysol:617",
        "deck": list(deal("pysol:617").deck),
        "rules": Rules.of("pysol").to_json(),
    }
    assert client.get("/api/v1/deals/0").status_code == 404


def test_read_gives_a_deck_or_a_position():
    assert post("read", text=TRIANGLE, rules="strict").json() == {
        "deck": list(deal(1).deck),
        "suits": True,
        "unseen": [],
        "rules": Rules.of("strict").to_json(),
        "notes": ["The text does not show its order, and was taken to list the stock top first."],
    }
    position = deal(1).start().play("Kc", "draw")
    assert post("read", text=str(position)).json()["position"] == position.to_json()


def test_read_says_what_it_made_up():
    reading = post("read", text="7\n94\n885\nJ69J\n5K32J\n5742A6\nKKTTJT8").json()
    assert not reading["suits"]
    assert sorted(reading["deck"][28:]) == reading["unseen"]


def test_read_lists_every_fault_with_its_line():
    response = post("read", text=TRIANGLE.replace("9c", "9x").replace("7s", "7x"))
    assert response.status_code == 422
    assert response.json()["faults"] == [
        {"line": 2, "message": "'9x' is not a card", "ambiguous": False},
        {"line": 8, "message": "'7x' is not a card; missing from the deal: 9c, 7s", "ambiguous": False},
    ]


@pytest.mark.parametrize(
    ("fields", "flags"),
    [
        ({"deal": 1}, [1]),
        ({"deal": "3"}, [3]),
        ({"deal": "pysol:5", "rules": {"redeals": 1}}, ["pysol:5", "--redeals", 1]),
        ({"deal": 1, "after": ["Kc", "draw"], "shortest": True}, [1, "--after", "Kc draw", "--shortest"]),
        ({"deal": 3, "rules": "microsoft", "best_score": True}, [3, "--rules", "microsoft", "--best-score"]),
        ({"deal": 2, "collect": "A:2"}, [2, "--collect", "A:2"]),
        ({"deal": 2, "target": 100}, [2, "--target", 100]),
        ({"deal": 1, "budget": 1}, [1, "--budget", 1]),
        ({"deal": 1, "rules": "giza"}, [1, "--rules", "giza"]),
        ({"deal": 2, "rules": {"draw": 3, "reserve": 2}}, [2, "--draw", 3, "--reserve", 2]),
        ({"deal": 2, "rules": {"reserve": 7}, "after": ["draw"]}, [2, "--reserve", 7, "--after", "draw"]),
    ],
)
def test_solve_answers_as_the_command_does(fields, flags):
    assert [post("solve", **fields).json()] == results("solve", "--deal", *flags)


@pytest.mark.parametrize(
    "start", [{"deck": deal(1).deck}, {"text": TRIANGLE}, {"position": deal(1).start().to_json()}]
)
def test_every_kind_of_start(start):
    assert tuple(post("solve", **start).json()["moves"]) == solve(1).moves


def test_a_challenge_says_what_it_spoils_and_what_remains():
    number = next(number for number in range(1, 100) if solve(number, collect="A").spoils)
    quickest = post("solve", deal=number, collect="A").json()
    winning = post("solve", deal=number, collect="A", and_win=True).json()
    assert quickest["spoils"] and "spoils" not in winning
    assert quickest["alternative"]["moves"] == winning["moves"]
    assert deal(number).start().play(*winning["moves"]).is_won
    assert post("solve", deal=number, collect="A:12").json()["remaining"] == 12 - winning["collected"]


def test_a_links_objective_applies_unless_the_request_has_one():
    link = "?deal=2&target=150&so_far=50&theme=dark"
    answer = post("solve", text=link).json()
    assert tuple(answer["moves"]) == solve(2, target=100).moves
    assert "theme" in answer["notes"][0]
    assert tuple(post("solve", text=link, and_win=True).json()["moves"]) == (
        solve(2, target=100, and_win=True).moves
    )
    assert tuple(post("solve", text=link, shortest=True).json()["moves"]) == solve(2, shortest=True).moves


def test_a_stock_may_be_listed_top_last():
    cards = deal(5).deck[:28] + deal(5).deck[28:][::-1]
    assert tuple(post("read", text=" ".join(cards), stock_order="top-last").json()["deck"]) == deal(5).deck
    assert tuple(post("solve", deck=cards, stock_order="top-last").json()["deck"]) == deal(5).deck


def test_a_position_with_a_reserve_is_taken_by_every_route():
    position = deal(1).start(Rules(draw=3, reserve=3)).play("Kc", "draw")
    fields = {"position": position.to_json(), "rules": position.rules.to_json()}
    assert post("solve", **fields).json().items() >= fields.items()
    for route in ("hint", "outlook", "advise"):
        assert post(route, **fields).json()["verdict"] == solve(position).verdict
    assert post("review", **fields).json()["verdicts"] == [solve(position).verdict]
    assert post("winnable", rules="giza", first=1).json()["rules"] == Rules.of("giza").to_json()


def test_made_up_suits_stay_out_of_the_reason():
    assert "(row 7, card 1)" in post("solve", deck=deal(3).deck, suits=False).json()["reason"]["text"]


@pytest.mark.parametrize(
    ("fields", "detail"),
    [
        ({}, "give exactly one of deal, deck, position, text"),
        ({"deal": 1, "text": TRIANGLE}, "give exactly one of"),
        ({"deal": 1, "shortset": True}, "shortset: Extra inputs"),
        ({"deal": 1, "\ud800": True}, "the body: "),
        ({"deal": 1, "shortest": "no"}, "shortest: Input should be a valid boolean"),
        ({"deal": 1, "shortest": True, "collect": "A"}, "choose one objective"),
        ({"deal": 1, "rules": "vegas"}, "'vegas' is not a preset"),
        ({"deal": 1, "rules": ""}, "'' is not a preset"),
        ({"deal": 1, "rules": {"redeals": 10}}, "rules.redeals: Input should be less than or equal to 9"),
        ({"deal": 1, "rules": {"draw": 2}}, "draw must be 1 or 3"),
        ({"deal": 1, "rules": {"draw": True}}, "rules.draw: Input should be a valid integer"),
        ({"position": deal(1).start("giza").to_json()}, "no reserve"),
        ({"deal": 1, "after": ["7d"]}, "move 1: 7d is not legal"),
        ({"deal": 1, "after": ["draw"] * (limits.MOVES + 1)}, "after: List should have at most 1000"),
        ({"deal": 1, "budget": limits.POSITIONS + 1}, "budget: Input should be less than or equal to"),
        ({"text": "7" * (limits.TEXT_CHARACTERS + 1)}, "text: String should have at most"),
        ({"deck": deal(1).deck[:28]}, "there is no stock"),
    ],
)
def test_a_bad_request_is_told_why(fields, detail):
    response = post("solve", **fields)
    assert response.status_code == 422
    assert detail in response.json()["detail"]


@pytest.mark.parametrize(
    ("body", "headers", "status", "detail"),
    [
        (b'{"deal": ', JSON, 422, "the body is not JSON"),
        (b'{"deal": 1}', {}, 422, "Content-Type: application/json"),
        (b"\xff\xfe\xfd", JSON, 400, "parsing the body"),
        (b" " * (limits.BODY_BYTES + 1), JSON, 413, "larger than 32,768 bytes"),
        ([b" " * 1000] * 40, JSON, 413, "larger than 32,768 bytes"),
    ],
    ids=["cut short", "no type", "not text", "too large", "too large in chunks"],
)
def test_a_bad_body_is_told_why(body, headers, status, detail):
    response = client.post("/api/v1/solve", content=body, headers=headers)
    assert response.status_code == status
    assert detail in response.json()["detail"]


@pytest.mark.parametrize("path", ["deals/1", "deals/0", "daily/2027-01-31", "openapi.json"])
def test_head_is_answered_as_get_is(path):
    head, get = client.head(f"/api/v1/{path}"), client.get(f"/api/v1/{path}")
    assert (head.status_code, head.headers, head.content) == (get.status_code, get.headers, b"")


def test_a_wrong_method_is_told_the_right_one():
    response = client.get("/api/v1/solve")
    assert (response.status_code, response.headers["allow"]) == (405, "POST")
