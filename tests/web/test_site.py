"""`pyramid site`: a copy is branded, remembers, and never erases its owner's work."""

import errno
import gzip
import json
import re
from pathlib import Path

import pytest
from PIL import Image

from pyramid_solitaire import PRESETS, Rules, difficulty
from pyramid_solitaire.web import pages
from pyramid_solitaire.web.headers import CONTENT_SECURITY_POLICY
from tests.web.releases import release, write_first_copy
from tests.web.sites import config, contents, read_page, site

HOSTILE = """Tom & "Jerry's" </title><script>alert(1)</script> \\1 Play Pyramid Solitaire </head> 金"""


def meta(path):
    return {
        next(iter(tag.attributes.values())): tag.attributes.get("content")
        for tag in read_page(path).all("meta")
    }


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "public" / "pyramid"


@pytest.fixture
def logo(tmp_path):
    Image.new("RGB", (900, 300), "red").save(tmp_path / "wide.jpg")
    return tmp_path / "wide.jpg"


def test_a_copy_is_small_and_carries_the_servers_policy(folder):
    site(folder)
    sizes = {name: len(gzip.compress(content)) for name, content in contents(folder).items()}
    reader = sum(size for name, size in sizes.items() if "/optional/" in name)
    other_words = sum(size for name, size in sizes.items() if "/words/" in name and "/words/ru." not in name)
    assert 0 < reader <= 300_000
    assert sum(sizes.values()) - reader - other_words <= 400_000
    for page in ("index.html", "solve.html"):
        assert meta(folder / page)["Content-Security-Policy"] == CONTENT_SECURITY_POLICY


def test_branding_is_text_and_is_remembered(folder, logo, tmp_path):
    css = tmp_path / "brand.css"
    css.write_text("h1 { color: red }")
    texts = ["--title", HOSTILE, "--description", HOSTILE, "--url", "https://example.com/pyramid"]
    site(folder, *texts, "--logo", logo, "--css", css, "--rules", "strict")
    game, solver = read_page(folder / "index.html"), read_page(folder / "solve.html")
    about = meta(folder / "index.html")
    manifest = json.loads((folder / "manifest.webmanifest").read_bytes())
    assert {game.one("title").text, game.one("h1").text, manifest["name"], manifest["description"]} == {
        HOSTILE
    }
    assert {about[name] for name in ("description", "og:title", "og:description")} == {HOSTILE}
    assert (len(game.all("script")), len(solver.all("script"))) == (1, 1)
    assert HOSTILE in solver.one("title").text
    assert meta(folder / "solve.html")["og:url"] == "https://example.com/pyramid/solve.html"
    assert about["og:image"] == "https://example.com/pyramid/icons/512.png"
    for entry in manifest["icons"]:
        with Image.open(folder / entry["src"]) as icon:
            assert "{}x{}".format(*icon.size) == entry["sizes"]
            assert icon.getpixel((icon.width // 2,) * 2)[0] > 250
            assert icon.getpixel((0, 0))[3] == 255

    before = contents(folder)
    logo.unlink()
    css.unlink()
    assert "brand.css is gone, so custom.css stays" in site(folder)
    assert contents(folder) == before and before["custom.css"] == b"h1 { color: red }"

    assert "was" in site(folder, "--title", "", "--redeals", "1")
    assert read_page(folder / "index.html").one("title").text == "Pyramid Solitaire"
    assert config(folder)["rules"] == Rules.of(PRESETS["strict"], redeals=1).to_json()


def test_a_sheet_brings_what_it_names_and_is_read_again(folder, tmp_path):
    files = ["css/a b.png", "css/fonts/f.woff2", "css/icons/192.png", "css/x.png", "x.png", "css/more.css"]
    for name in files:
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(name)
    (css := tmp_path / "css/brand.css").write_text(
        """@import "more.css"; /* url(old.png) */ a::after { content: "url(text)" }
        a { background: URL( a%20b.png ), url('icons/192.png'), image-set("x.png" 1x), url(../x.png?2) }
        b { mask: url(gone.png), url(https://cdn.example/c.png), url(/top.png), url("data:,x.png"), url(#m) }
        @font-face { src: url("./fonts/f.woff2#iefix") }"""
    )
    said = site(folder, "--css", css)
    copies = ["a b.png", "fonts/f.woff2", "custom/icons/192.png", "x.png", "custom/x.png"]
    assert [(folder / name).read_text() for name in copies] == files[:5]
    moved = css.read_text().replace("icons/", "custom/icons/").replace("../x", "custom/x")
    assert (folder / "custom.css").read_text() == moved
    left_out = re.findall(r"names (\S+), which is not copied", said)
    assert left_out == ["more.css", "gone.png", "https://cdn.example/c.png", "/top.png"]
    assert str(tmp_path) not in (folder / "config.json").read_text()

    css.write_text("a { background: url(x.png) }")
    (tmp_path / "css/x.png").write_text("new")
    assert "again" in site(folder)
    assert [(folder / name).read_text() for name in ("custom.css", "x.png")] == [css.read_text(), "new"]
    assert not [*folder.rglob("*.bak")]


def test_a_site_speaks_its_language(folder):
    site(folder, "--lang", "DE_at")
    site(folder)
    game = read_page(folder / "index.html")
    manifest = json.loads((folder / "manifest.webmanifest").read_bytes())
    assert game["lang"] == manifest["lang"] == "de"
    assert game.one("title").text == manifest["name"] == "Pyramide Solitär"
    assert "Werbung" in meta(folder / "index.html")["description"]
    assert "braucht JavaScript" in game.one("noscript").text


def words(folder, name):
    app = read_page(folder / "index.html")["data-logo"].removesuffix("icon.svg")
    return (folder / app / "words" / f"{name}.ftl").read_text("utf-8")


def test_an_owner_adds_a_language_and_rewords_messages(folder):
    site(folder)
    (folder / "locales").mkdir()
    own = {
        "sv.ftl": "# Mine\n-game = Pyramid\nsite-name = { -game }patiens\nhint =\n    Ledtråd\nhnit = x\n",
        "en.ftl": "undo = Oops",
        "de_at.ftl": "redo = Wieder vor",
    }
    for name, text in own.items():
        (folder / "locales" / name).write_text(text, "utf-8-sig", newline="\r\n")
    assert "sv.ftl, line 6: the game has no message hnit" in site(folder, "--lang", "sv")
    game = read_page(folder / "index.html")
    assert game.one("title").text == "Pyramidpatiens"
    assert {"sv", "de-AT", "de"} < {*game["data-languages"].split()}
    for language, lines in {
        "sv": ["    Ledtråd", "undo = Oops", "redo = Redo"],
        "de-AT": ["redo = Wieder vor", "undo = Zurück"],
        "en": ["undo = Oops", "hint = Hint"],
    }.items():
        assert {*lines} < {*words(folder, f"{language}.table").splitlines()}


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("sv.ftl", "hint = a\n\nundo = { $a\nredo = b", "sv.ftl, line 3: this entry cannot be read"),
        ("sv.ftl", "hint = a\nhint = b", "line 2: hint is there twice"),
        ("sv.ftl", "deal-name =\n  Giv { $nr }", "line 2: deal-name has no argument $nr; it has $id"),
        ("sv.ftl", "deal-name = Giv { id }", "An argument begins with $"),
        ("sv.ftl", "hint = { -mine }", "the term -mine is not defined"),
        ("sv.ftl", "hint = { UPPER(1) }", "there is no function UPPER"),
        ("sv.ftl", "hint =\n  .title = a", "hint has no text"),
        ("sv.ftl", "\nhint = Ledtråd", "line 2: this is not UTF-8"),
        ("my words.ftl", "hint = a", "must be named for its language"),
    ],
)
def test_a_faulty_file_of_words_is_named_with_its_line(tmp_path, name, text, message):
    (tmp_path / "pyramid-files.json").write_text('{"version": 1, "files": {}}')
    (tmp_path / "locales").mkdir()
    (tmp_path / "locales" / name).write_text(text, "latin-1")
    before = contents(tmp_path)
    assert message in site(tmp_path, status=2)
    assert contents(tmp_path) == before


def test_house_rules_have_a_name_a_daily_deal_and_easy_first_deals(folder):
    site(folder, "--redeals", "1", "--rules-name", "Nile", "--daily-rules")
    for options, rules in (([], Rules(redeals=1)), (["--goal", "all"], Rules(redeals=1, goal="all"))):
        site(folder, *options)
        entries = config(folder)
        assert (entries["rules_name"], entries["daily_rules"]) == ("Nile", True)
        assert entries["first_deals"]["rules"] == entries["rules"] == rules.to_json()
        assert [difficulty(number, rules) for number in {*entries["first_deals"]["deals"]}] == ["easy"] * 8
    site(folder, "--rules", "giza")
    assert "first_deals" not in config(folder)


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
        ('{"pages": "yes"}', [], "config.json: pages: 'yes' is not true or false"),
        ("{}", ["--lang", "klingon"], "there is no language 'klingon'; choose from de, en"),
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
