"""`pyramid site`: a copy is branded, remembers, and never erases its owner's work."""

import errno
import gzip
import json
from html.parser import HTMLParser
from pathlib import Path

import pytest
from PIL import Image
from typer.testing import CliRunner

from pyramid_solitaire import PRESETS, Rules
from pyramid_solitaire.cli.main import app
from pyramid_solitaire.web import pages
from pyramid_solitaire.web.headers import CONTENT_SECURITY_POLICY
from tests.web.releases import release, write_first_copy

HOSTILE = """Tom & "Jerry's" </title><script>alert(1)</script> \\1 Play Pyramid Solitaire </head> 金"""


def site(*arguments, status=0):
    result = CliRunner().invoke(app, ["site", *map(str, arguments)])
    assert result.exit_code == status, result.output
    return result.output


def contents(folder):
    return {str(path.relative_to(folder)): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def config(folder):
    return json.loads((folder / "config.json").read_bytes())


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.meta, self.texts = [], {}, {}
        self.feed(path.read_text("utf-8"))

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        if tag == "meta":
            self.meta[attributes[0][1]] = attributes[-1][1]

    def handle_data(self, text):
        self.texts.setdefault(self.lasttag, text)


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "public" / "pyramid"


@pytest.fixture
def logo(tmp_path):
    Image.new("RGB", (900, 300), "red").save(tmp_path / "wide.jpg")
    return tmp_path / "wide.jpg"


def test_a_copy_is_small_and_carries_the_servers_policy(folder):
    site(folder)
    assert sum(len(gzip.compress(content)) for content in contents(folder).values()) <= 400_000
    for page in ("index.html", "solve.html"):
        assert Page(folder / page).meta["Content-Security-Policy"] == CONTENT_SECURITY_POLICY


def test_branding_is_text_and_is_remembered(folder, logo, tmp_path):
    css = tmp_path / "brand.css"
    css.write_text("h1 { color: red }")
    texts = ["--title", HOSTILE, "--description", HOSTILE, "--url", "https://example.com/pyramid"]
    site(folder, *texts, "--logo", logo, "--css", css, "--rules", "strict")
    game, solver = Page(folder / "index.html"), Page(folder / "solve.html")
    manifest = json.loads((folder / "manifest.webmanifest").read_bytes())
    assert {game.texts["title"], game.texts["h1"], manifest["name"], manifest["description"]} == {HOSTILE}
    assert {game.meta[name] for name in ("description", "og:title", "og:description")} == {HOSTILE}
    assert (game.tags.count("script"), solver.tags.count("script")) == (1, 1)
    assert HOSTILE in solver.texts["title"]
    assert solver.meta["og:url"] == "https://example.com/pyramid/solve.html"
    assert game.meta["og:image"] == "https://example.com/pyramid/icons/512.png"
    for entry in manifest["icons"]:
        with Image.open(folder / entry["src"]) as icon:
            assert "{}x{}".format(*icon.size) == entry["sizes"]
            assert icon.getpixel((icon.width // 2,) * 2)[0] > 250
            assert icon.getpixel((0, 0))[3] == 255

    before = contents(folder)
    logo.unlink()
    css.unlink()
    site(folder)
    assert contents(folder) == before and before["custom.css"] == b"h1 { color: red }"

    assert "was" in site(folder, "--title", "", "--redeals", "1")
    assert Page(folder / "index.html").texts["title"] == "Pyramid Solitaire"
    assert config(folder)["rules"] == Rules.of(PRESETS["strict"], redeals=1).to_json()


def test_an_svg_logo_is_used_where_it_can_be(folder):
    assert "SVG" in site(folder, "--logo", pages.STATIC / "app/horizon.svg")
    assert 'data-logo="icons/logo.svg"' in (folder / "index.html").read_text("utf-8")
    assert (folder / "icons/logo.svg").read_bytes() == (pages.STATIC / "app/horizon.svg").read_bytes()


def test_updates_keep_every_kind_of_edit(folder, tmp_path, monkeypatch):
    command = [folder, "--embed-origin", "https://Example.com/"]
    site(*command)
    [sheet] = folder.glob("app/*/play.css")
    edits = {
        "config.json": b'{"embed_origins": ["https://example.com", "https://b.org"], "x": 1}',
        "custom.css": b"body { color: red }",
        "head.html": b'<script src="count.js"></script>\n',
        "count.js": b"count()",
        str(sheet.relative_to(folder)): sheet.read_bytes() + b"a { color: red }",
    }
    page = (folder / "index.html").read_bytes() + b"<p>Mine"
    for name, content in (edits | {"index.html": page}).items():
        (folder / name).write_bytes(content)
    assert "index.html.1.bak" in site(*command)

    folders = [sheet.parent]
    for name in ("second", "third", "fourth"):
        release(name, tmp_path, monkeypatch)
        said = site(*command)
        assert (edits | {"index.html.1.bak": page}).items() <= contents(folder).items()
        assert ("no longer uses" in said) == (name == "third")
        folders += set(folder.glob("app/*")) - set(folders)
    assert [(each / "play.js").exists() for each in folders] == [False, False, True, True]
    assert not folders[1].exists()
    assert edits["head.html"] in (folder / "solve.html").read_bytes()

    (tmp_path / "new.css").write_text("body { color: blue }")
    site(folder, "--css", tmp_path / "new.css")
    (tmp_path / "new.css").write_text("body { color: green }")
    site(folder, "--css", tmp_path / "new.css")
    assert [path.read_text() for path in sorted(folder.glob("custom.css*"))] == [
        "body { color: green }",
        "body { color: red }",
    ]


def test_a_copy_by_the_first_release_is_updated(folder):
    write_first_copy(folder)
    (folder / "config.json").write_text(
        '{"api": false, "embed_origins": ["https://mine.org"], "note": "é"}', "utf-8"
    )
    with (folder / "css/base.css").open("a") as sheet:
        sheet.write("body { color: red }")
    edited = (folder / "css/base.css").read_bytes()
    said = site(folder, "--title", "Mine")
    assert config(folder) == {"embed_origins": ["https://mine.org"], "note": "é", "title": "Mine"}
    assert "css/base.css has your edits" in said and "custom.css" in said
    assert contents(folder / "css") == {"base.css": edited}
    assert not [*folder.glob("*.bak"), *folder.glob("js"), *folder.glob("images")]


@pytest.mark.parametrize(
    ("edit", "options", "message"),
    [
        ('{"embed_origins": [],\n}', [], "config.json, line 2, column 1"),
        ("[" * 100_000, [], "config.json is not JSON"),
        (
            '{"embed_origins": "https://a.org"}',
            [],
            "config.json: embed_origins: 'https://a.org' is not a list",
        ),
        ('{"rules": {"redeals": 12}}', ["--overlap"], "config.json: rules: redeals must be"),
        ('{"title": 7}', [], "config.json: title: 7 is not text"),
        ('{"logo": "gone.png"}', [], "gone.png: No such file"),
        ("{}", ["--embed-origin", "*"], "is not an origin"),
        ("{}", ["--url", "javascript:alert(1)"], "is not a folder's address"),
        ("{}", ["--title", "caf\udce9"], "not UTF-8"),
        ("{}", ["--logo", __file__], "cannot be read as a PNG"),
        ("{}", ["--css", "nowhere.css"], "nowhere.css: No such file"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_bad_input_is_named_and_changes_nothing(folder, edit, options, message):
    site(folder)
    (folder / "config.json").write_text(edit)
    before = contents(folder)
    assert message in site(folder, *options, status=2)
    assert contents(folder) == before


def test_other_peoples_files_and_newer_copies_are_refused(tmp_path):
    own = tmp_path / "index.html"
    own.write_text("mine")
    assert "other files" in site(tmp_path, status=2)
    site(own, status=2)
    assert contents(tmp_path) == {"index.html": b"mine"}
    (tmp_path / "pyramid-files.json").write_text('{"version": 2}')
    assert "newer version" in site(tmp_path, status=2)


def test_a_full_disk_leaves_the_copy_as_it_was(folder, tmp_path, monkeypatch):
    site(folder)
    before = contents(folder)
    release("second", tmp_path, monkeypatch)
    write_bytes = Path.write_bytes

    def write_all_but_the_page(path, content):
        write_bytes(path, content[:100])
        if content.startswith(b"<!doctype"):
            raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(Path, "write_bytes", write_all_but_the_page)
    assert "No space left" in site(folder, "--title", "New", status=2)
    assert contents(folder) == before
