"""A site's languages: the owner's own files of words, and putting messages into words."""

import re
from collections.abc import Iterator
from pathlib import Path

from babel import Locale, UnknownLocaleError, numbers
from babel.core import get_locale_identifier, parse_locale
from babel.lists import format_list
from fluent.runtime import FluentBundle, FluentResource
from fluent.syntax import FluentParser, ast

from ..catalogue import ENGLISH, Locales, catalogue, entries, fallbacks, languages, parts
from ..game import MalformedError
from .config import read_text

LOCALES = "locales"
_FUNCTIONS = ("NUMBER", "DATETIME")


class Words:
    """Some parts of the catalogue, in one language."""

    def __init__(self, language: str, *wanted: str, own: Locales | None = None) -> None:
        self.language = language
        self._locale = _locale(language)
        self._bundle = FluentBundle([str(self._locale)], use_isolating=False)
        self._bundle.add_resource(FluentResource(catalogue(language, *wanted, own=own)))

    def __call__(self, message: str, /, **arguments: str | int | list[str]) -> str:
        pattern = self._bundle.get_message(message).value
        assert pattern
        spelt = {name: self._spelt(value) for name, value in arguments.items()}
        return str(self._bundle.format_pattern(pattern, spelt)[0])

    def _spelt(self, value: str | int | list[str]) -> str | int:
        if isinstance(value, bool):
            return "yes" if value else "no"
        return format_list(value, locale=self._locale) if isinstance(value, list) else value

    def series(self, phrases: list[str]) -> str:
        """With commas alone."""
        comma = self._locale.list_patterns["standard"]["middle"].format("", "")
        return str(comma.join(phrases))

    def percent(self, share: float) -> str:
        """To one decimal."""
        pattern = self._locale.percent_formats[None].pattern.replace("0", "0.0")
        return numbers.format_percent(round(share, 3), pattern, self._locale)

    def change(self, share: float) -> str:
        """In percentage points, with a sign."""
        return numbers.format_decimal(round(100 * share, 1), "+0.0;-0.0", self._locale)


def language_name(language: str) -> str:
    """As its own speakers write it."""
    locale = _locale(language)
    name = locale.get_display_name() if language.startswith(locale.language) else None
    return name[0].upper() + name[1:] if name else language


def _locale(language: str) -> Locale:
    """The nearest whose way with numbers and lists is known."""
    for tag in reversed(fallbacks(language)):
        try:
            return Locale.parse(tag, sep="-")
        except UnknownLocaleError:
            continue
    raise AssertionError("English is known")


def offered(own: Locales) -> list[str]:
    return sorted({*languages(), *own})


def language_among(tags: list[str], wish: str) -> str:
    """In any case, and in any region's form, as the page chooses one."""
    spelt = wish.lower().replace("_", "-")
    same = [tag for tag in tags if tag.lower() == spelt]
    near = [tag for tag in tags if tag.partition("-")[0] == spelt.partition("-")[0]]
    if not near:
        raise MalformedError(
            f"lang: there is no language {wish!r}; choose from {', '.join(tags)}, "
            f"or add your own to the copy as {LOCALES}/TAG.ftl"
        )
    return (same or near)[0]


def read_locales(folder: Path) -> tuple[Locales, list[str]]:
    """The owner's files in a copy, and notes on the messages in them that the game does not have."""
    own: dict[str, dict[str, str]] = {}
    notes: list[str] = []
    # In order of their tags, so that `de` has been read before `de-AT`.
    for tag, path in sorted((_tag_of(path), path) for path in (folder / LOCALES).glob("[!.]*.ftl")):
        if tag in own:
            raise MalformedError(f"{path} is a second file for the language {tag}; join the two")
        inherited = {name for each in fallbacks(tag) for name in (*entries(each), *own.get(each, ()))}
        own[tag], unknown = read_entries(path, inherited)
        notes += unknown
    return own, notes


def _tag_of(path: Path) -> str:
    try:
        tag = get_locale_identifier(parse_locale(path.stem.replace("_", "-"), sep="-"), sep="-")
    except ValueError:
        tag = ""
    if not re.fullmatch(r"[a-z]{2,3}(-[A-Z][a-z]{3})?(-[A-Z]{2}|-[0-9]{3})?", tag):
        raise MalformedError(f"{path} must be named for its language, such as sv.ftl or pt-PT.ftl")
    return tag


def read_entries(path: Path, inherited: set[str]) -> tuple[dict[str, str], list[str]]:
    """The source of each entry, and a note for each that is of no use. Raises MalformedError for a fault."""
    text = read_text(path)

    def place(node: ast.SyntaxNode) -> str:
        assert node.span
        line = text.count("\n", 0, node.span.start) + 1
        return f"{path}, line {line}"

    body = FluentParser().parse(text).body
    for junk in (entry for entry in body if isinstance(entry, ast.Junk)):
        raise MalformedError(f"{place(junk)}: this entry cannot be read. {junk.annotations[0].message}")
    defined = [entry for entry in body if isinstance(entry, ast.Message | ast.Term)]
    known = inherited | {name_of(entry) for entry in defined}
    sources, notes = {}, []
    for entry in defined:
        name = name_of(entry)
        if name in sources:
            raise MalformedError(f"{place(entry.id)}: {name} is there twice")
        if isinstance(entry, ast.Message) and name not in parts():
            notes.append(f"{place(entry.id)}: the game has no message {name}, so it is left out.")
            continue
        for node, fault in _faults(entry, known):
            raise MalformedError(f"{place(node)}: {fault}")
        assert entry.id.span and entry.span
        sources[name] = "-" * isinstance(entry, ast.Term) + text[entry.id.span.start : entry.span.end]
    return sources, notes


def _faults(entry: ast.Message | ast.Term, known: set[str]) -> Iterator[tuple[ast.SyntaxNode, str]]:
    """What would show a player a name in braces, where words belong."""
    name = name_of(entry)
    if entry.value is None:
        yield entry.id, f"{name} has no text"
    for node in nodes_in(entry):
        if isinstance(node, ast.VariableReference) and isinstance(entry, ast.Message):
            given = arguments_of(FluentParser().parse_entry(entries(ENGLISH)[name]))
            if stem(node.id.name) not in map(stem, given):
                choices = ", ".join(f"${each}" for each in sorted(given)) or "none"
                yield node, f"{name} has no argument ${node.id.name}; it has {choices}"
        elif isinstance(node, ast.FunctionReference) and node.id.name not in _FUNCTIONS:
            yield node, f"there is no function {node.id.name}; there are {' and '.join(_FUNCTIONS)}"
        elif isinstance(node, ast.TermReference) and name_of(node) not in known:
            yield node, f"the term {name_of(node)} is not defined"
        elif isinstance(node, ast.MessageReference):
            # A page has only some parts of the catalogue, but always the table's.
            used = node.id.name
            if used == name or used not in parts() or parts()[used] not in ("table", parts().get(name)):
                yield node, f"{name} cannot use a message {used}. An argument begins with $"


def name_of(node: ast.Message | ast.Term | ast.TermReference) -> str:
    return node.id.name if isinstance(node, ast.Message) else f"-{node.id.name}"


def nodes_in(node: object) -> Iterator[ast.SyntaxNode]:
    if isinstance(node, ast.SyntaxNode):
        yield node
        node = list(vars(node).values())
    if isinstance(node, list):
        for child in node:
            yield from nodes_in(child)


def arguments_of(entry: ast.SyntaxNode) -> set[str]:
    return {node.id.name for node in nodes_in(entry) if isinstance(node, ast.VariableReference)}


def stem(argument: str) -> str:
    """The engine gives a rank or a list in several forms, of which a language uses those that it needs."""
    return re.sub("-(name|plural|count)$", "", argument)
