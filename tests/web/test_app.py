"""Serving the pages."""

import mimetypes

import pytest
from fastapi.testclient import TestClient

from pyramid_solitaire import MalformedError
from pyramid_solitaire.web.app import create_app
from pyramid_solitaire.web.site import write_site

client = TestClient(create_app())


@pytest.mark.parametrize("path", ["/", "/pyramid-offline.js", "/api/v1/deals/1", "/nowhere"])
def test_the_policy_is_strict_but_lets_the_page_be_embedded(path):
    headers = client.get(path).headers
    policy = headers["content-security-policy"].replace("'wasm-unsafe-eval'", "")
    assert policy.startswith("default-src 'self';")
    assert "unsafe" not in policy and "frame-ancestors" not in policy and "x-frame-options" not in headers


def test_the_server_sends_the_files_of_a_static_copy(tmp_path):
    write_site(tmp_path)
    for name in client.get("/pyramid-files.json").json()["files"].keys() - {"config.json"}:
        assert client.get(f"/{name}").content == (tmp_path / name).read_bytes()
    assert client.get("/solve?deal=1").content == (tmp_path / "solve.html").read_bytes()


@pytest.mark.parametrize(("accepted", "used"), [("gzip, br", "gzip"), ("identity", None)])
def test_files_are_compressed_for_a_client_that_accepts_it(accepted, used):
    answer = client.get("/pyramid-offline.js", headers={"Accept-Encoding": accepted})
    assert answer.headers.get("content-encoding") == used
    assert "addEventListener" in answer.text


def test_the_solver_page_as_a_folder_leads_to_where_its_files_are_found():
    answer = client.get("/solve/?deal=1")
    assert (answer.status_code, str(answer.url)) == (200, "http://testserver/solve.html?deal=1")


def test_types_are_right_whatever_the_system_says(monkeypatch):
    mimetypes.init()
    for suffix in (".js", ".css", ".html", ".svg", ".json", ".wasm"):
        monkeypatch.setitem(mimetypes.types_map, suffix, "text/plain")
    served = TestClient(create_app())
    names = served.get("/pyramid-files.json").json()["files"]
    types = {(name.rpartition(".")[2], served.get(f"/{name}").headers["content-type"]) for name in names}
    assert {suffix for suffix, kind in types if kind.startswith("text/plain")} == {"ftl", "txt"}
    assert {("js", "text/javascript; charset=utf-8"), ("wasm", "application/wasm")} <= types


@pytest.mark.parametrize("path", ["/", "/solve", "/solve.html", "/config.json", "/manifest.webmanifest"])
def test_head_and_revalidation_are_answered(path):
    got, head = client.get(path), client.head(path)
    assert (head.status_code, head.headers, head.content) == (200, got.headers, b"")
    assert client.get(path, headers={"If-None-Match": got.headers["etag"]}).status_code == 304
    assert client.get(path, headers={"If-None-Match": '"other"'}).status_code == 200
    assert client.post(path).status_code == 405


@pytest.mark.parametrize("path", ["/docs", "/redoc", "/%2e%2e/app.py", "/%00", "/js"])
def test_nothing_else_is_served(path):
    assert client.get(path).status_code == 404


def test_origins_are_spelt_as_browsers_spell_them():
    app = create_app(["HTTPS://Example.com:443/", "http://localhost:8080"])
    origins = TestClient(app).get("/config.json").json()["embed_origins"]
    assert origins == ["https://example.com", "http://localhost:8080"]


@pytest.mark.parametrize("origin", ["*", "example.com", "https://example.com/games"])
def test_what_is_not_an_origin_is_refused(origin):
    with pytest.raises(MalformedError, match="is not an origin"):
        create_app([origin])
