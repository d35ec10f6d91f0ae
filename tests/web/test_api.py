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
    }
    position = deal(1).start().play("Kc", "draw")
    assert post("read", text=str(position)).json()["position"] == position.to_json()


def test_read_says_what_it_made_up():
    reading = post("read", text="7\n94\n885\nJ69J\n5K32J\n5742A6\nKKTTJT8").json()
    assert not reading["suits"]
    assert sorted(reading["deck"][28:]) == reading["unseen"]


def test_read_lists_every_fault_with_its_line():
    response = post("read", text=TRIANGLE.replace("9c", "9x"))
    assert response.status_code == 422
    assert response.json()["faults"] == [
        {"line": 2, "message": "'9x' is not a card", "ambiguous": False},
        {"line": 8, "message": "missing: 9c", "ambiguous": False},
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
    ],
)
def test_solve_answers_as_the_command_does(fields, flags):
    assert [post("solve", **fields).json()] == results("solve", "--deal", *flags)


@pytest.mark.parametrize(
    "start", [{"deck": deal(1).deck}, {"text": TRIANGLE}, {"position": deal(1).start().to_json()}]
)
def test_every_kind_of_start(start):
    assert tuple(post("solve", **start).json()["moves"]) == solve(1).moves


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
