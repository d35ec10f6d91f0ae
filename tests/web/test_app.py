"""Serving the page."""

import pytest
from fastapi.testclient import TestClient

from pyramid_solitaire import MalformedError
from pyramid_solitaire.web.app import create_app

client = TestClient(create_app())


@pytest.mark.parametrize("path", ["/", "/js/main.js", "/api/v1/deals/1", "/nowhere"])
def test_the_policy_is_strict_but_lets_the_page_be_embedded(path):
    headers = client.get(path).headers
    policy = headers["content-security-policy"]
    assert policy.startswith("default-src 'self'; img-src 'self' data:")
    assert "unsafe" not in policy and "frame-ancestors" not in policy and "x-frame-options" not in headers


def test_the_page_and_its_modules_have_their_types():
    assert client.get("/?deal=1").headers["content-type"].startswith("text/html")
    assert client.get("/js/main.js").headers["content-type"].startswith("text/javascript")


@pytest.mark.parametrize("path", ["/docs", "/redoc", "/%2e%2e/app.py", "/%00"])
def test_nothing_else_is_served(path):
    assert client.get(path).status_code == 404


def test_origins_are_spelt_as_browsers_spell_them():
    app = create_app(["HTTPS://Example.com:443/", "http://localhost:8080"])
    assert TestClient(app).get("/config.json").json() == {
        "api": True,
        "embed_origins": ["https://example.com", "http://localhost:8080"],
    }


@pytest.mark.parametrize("origin", ["*", "example.com", "https://example.com/games"])
def test_what_is_not_an_origin_is_refused(origin):
    with pytest.raises(MalformedError, match="is not an origin"):
        create_app([origin])
