"""The manual's examples run, and its links lead somewhere."""

import doctest
import re
import shlex
from pathlib import Path

import pytest

import pyramid_solitaire
from tests.cli.running import run

ROOT = Path(__file__).parent.parent
PAGES = {path: path.read_text("utf-8") for path in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]}
TRANSCRIPTS = [
    found
    for text in PAGES.values()
    for found in re.findall(r"```console\n\$ pyramid (.*?)\n(.*?)```", text, re.S)
]


def anchors(path):
    headings = re.findall(r"^#+ (.*)", PAGES[path], re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize(
    "path", [path for path, text in PAGES.items() if ">>>" in text], ids=lambda path: path.name
)
def test_python_examples(path):
    failed, attempted = doctest.testfile(
        str(path), module_relative=False, encoding="utf-8", optionflags=doctest.NORMALIZE_WHITESPACE
    )
    assert (failed, attempted > 0) == (0, True)


@pytest.mark.parametrize(("command", "shown"), TRANSCRIPTS, ids=[command for command, _ in TRANSCRIPTS])
def test_commands_print_what_is_shown(command, shown):
    printed = " ".join(run(*shlex.split(command)).stdout.split())
    for excerpt in shown.split("\n...\n"):
        assert " ".join(excerpt.split()) in printed


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_links(path):
    for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", PAGES[path]):
        target = (path.parent / file).resolve() if file else path
        assert target.exists()
        assert not anchor or anchor in anchors(target), f"{file}#{anchor}"


def test_every_public_name_is_in_the_manual():
    manual = PAGES[ROOT / "docs/python-api.md"]
    assert [name for name in pyramid_solitaire.__all__ if not re.search(rf"`{name}\b", manual)] == []
