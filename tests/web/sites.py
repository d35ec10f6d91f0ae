"""Writing a site whose study is small, and reading its pages."""

import json
import re
from dataclasses import dataclass, field
from html.parser import HTMLParser

import pytest
from fluent.runtime import FluentBundle

from pyramid_solitaire.study import overview
from tests.cli.running import run

DEALS, REDEAL_DEALS, BOT_DEALS = 400, 60, 4


def site(*arguments, status=0):
    """What `pyramid site` says. Every message that it formats must have all its arguments."""
    format_pattern = FluentBundle.format_pattern

    def strictly(*given):
        text, errors = format_pattern(*given)
        assert not errors, text
        return text, errors

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(FluentBundle, "format_pattern", strictly)
        patch.setenv("LOKY_MAX_CPU_COUNT", "1")
        for name in ("DEALS", "REDEAL_DEALS", "BOT_DEALS"):
            patch.setattr(overview, name, globals()[name])
        result = run("site", *arguments)
    assert result.exit_code == status, result.output
    return result.output


def contents(folder):
    return {str(path.relative_to(folder)): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def config(folder):
    return json.loads((folder / "config.json").read_bytes())


@dataclass
class Element:
    tag: str
    attributes: dict
    children: list = field(default_factory=list)

    @property
    def text(self):
        pieces = (each if isinstance(each, str) else each.text for each in self.children)
        return re.sub(r"[ \n]+", " ", "".join(pieces))

    def all(self, tag=None, **attributes):
        """An attribute such as `class_` matches by any one of its words."""
        found = []
        for child in (each for each in self.children if isinstance(each, Element)):
            values = {name: (child.attributes.get(name.rstrip("_")) or "").split() for name in attributes}
            if tag in (None, child.tag) and all(attributes[name] in values[name] for name in values):
                found.append(child)
            found += child.all(tag, **attributes)
        return found

    def one(self, tag=None, **attributes):
        [found] = self.all(tag, **attributes)
        return found

    def __getitem__(self, name):
        return self.attributes[name]


def read_page(path):
    open_elements = [Element("", {})]

    class Reader(HTMLParser):
        def handle_starttag(self, tag, attributes):
            open_elements[-1].children.append(element := Element(tag, dict(attributes)))
            if tag not in ("meta", "link", "img", "br", "hr"):
                open_elements.append(element)

        def handle_endtag(self, tag):
            assert open_elements.pop().tag == tag

        def handle_data(self, text):
            open_elements[-1].children.append(text)

    Reader().feed(path.read_text("utf-8"))
    return open_elements[0].one("html")
