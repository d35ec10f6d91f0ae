"""Fills in the templates of the text pages, and the sitemap."""

import json
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any
from urllib.parse import urlencode

from jinja2 import Environment, PackageLoader, StrictUndefined
from markdown_it import MarkdownIt
from markupsafe import Markup, escape

from ...game import DRAW, PRESETS, Card, Move, Position, Rules
from ...game.cards import SUIT_SYMBOLS
from ...game.rules import POINTS, reserve_shape, stock_size
from ...notation.links import rules_query
from ...study.overview import Overview
from .. import STATIC
from ..config import read_text
from ..locales import Words, language_name
from ..pages import ARTICLES, Brand
from . import drawing, examples

SITEMAP = "sitemap.xml"

_NO_TEXT = b"[//]: # (Your own text for this page, in Markdown. Run pyramid site again to show it.)\n"
_PAIRS = [Move(pair).cards for pair in ("As+Qh", "2d+Jc", "3s+Th", "4d+9c", "5s+8h", "6d+7c", "Kh")]
# Stands on both sides of a card until the sentence is whole.
_MARK = "\uf8f0"
_MARKED_CARD = re.compile(f"{_MARK}([A2-9TJQK][cdhs]){_MARK}")


def owners_texts(folder: Path, brand: Brand) -> tuple[dict[str, Markup], dict[str, bytes]]:
    """The owner's text for each page, and a file to write it in for each page that has none yet."""
    pages = [page for by_name in brand.articles.values() for page in by_name.values()]
    paths = {page: (folder / page).with_suffix(".md") for page in pages}
    texts = {page: _markdown(read_text(path) if path.exists() else "") for page, path in paths.items()}
    return texts, {path.name: _NO_TEXT for path in paths.values() if not path.exists()}


def article_files(brand: Brand, figures: Overview, texts: Mapping[str, Markup]) -> dict[str, bytes]:
    config = brand.config
    rules = config.rules or Rules()
    preset = next((name for name in PRESETS if PRESETS[name] == rules), "custom")
    winnable = examples.winnable_numbers(rules)
    templates = Environment(
        loader=PackageLoader(__package__),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.globals.update(
        brand=brand,
        config=config,
        rules=rules,
        menu=ARTICLES,
        pairs=_PAIRS,
        reserve=reserve_shape(rules),
        stock=stock_size(rules),
        points=POINTS[rules.scoring],
        can_pair_outside=examples.can_pair_outside(rules),
        figures=figures,
        opening=examples.opening(rules, winnable),
        overlap=examples.overlap(rules) if rules.overlap else None,
        tips=examples.tips(rules, winnable),
        art=json.loads((STATIC / "art.json").read_bytes()),
        lay_out=drawing.lay_out,
        language_name=language_name,
    )
    files = {}
    for language, pages in brand.articles.items():
        voice = _Voice(brand.words(language, "common", "game", "pages"), language == brand.language)
        values = {
            "language": language,
            "voice": voice,
            "name": config.title or voice.text("site-name"),
            "rules_name": config.rules_name or voice.text("rules-name", preset=preset),
        }
        for page, path in pages.items():
            template = templates.get_template(f"{page}.html")
            files[path] = template.render(values, page=page, own_text=texts[path]).encode()
    if config.url:
        files[SITEMAP] = templates.get_template(SITEMAP).render().encode()
    return files


class _Voice:
    """What a template needs in one language."""

    def __init__(self, words: Words, is_default: bool) -> None:
        self.words = words
        # In the site's own language a link leaves the choice to the player.
        self._query = {} if is_default else {"lang": words.language}

    def text(self, message: str, **arguments: Any) -> str:  # noqa: ANN401
        """With cards by their names."""
        return _MARKED_CARD.sub(lambda found: self._name(Card(found[1])), self._marked(message, arguments))

    def html(self, message: str, **arguments: Any) -> Markup:  # noqa: ANN401
        """With cards as small faces."""
        escaped = str(escape(self._marked(message, arguments)))
        return Markup(_MARKED_CARD.sub(lambda found: self._face(Card(found[1])), escaped))

    def names(self, cards: tuple[Card, ...]) -> str:
        return self.words.series([self._name(card) for card in cards])

    def about(self, message: str, move: Move) -> Markup:
        return self.html(message, move="draw" if move == DRAW else "remove", cards=move.cards or "")

    def link(self, page: str, start: Position | None = None, number: int | None = None) -> str:
        """To the game or the solver: bare, at a position, or at the deal of that number under its rules."""
        query: dict[str, object] = {}
        if start:
            cards = {"position": json.dumps(start.to_json(), separators=(",", ":"))}
            query = {**({"deal": number} if number else cards), **rules_query(start.rules)}
        return f"{page}?{urlencode(query | self._query, safe=',:')}".removesuffix("?")

    def _marked(self, message: str, arguments: Mapping[str, Any]) -> str:
        def marked(value: Any) -> Any:  # noqa: ANN401
            if isinstance(value, list | tuple):
                return [str(marked(item)) for item in value]
            return f"{_MARK}{value}{_MARK}" if isinstance(value, Card) else value

        return self.words(message, **{name: marked(value) for name, value in arguments.items()})

    def _name(self, card: Card) -> str:
        return self.words("card-name", suit=card.suit, rank=self.words("rank-name", rank=card.rank))

    def _face(self, card: Card) -> str:
        face = Markup('<span class="small-face suit-{}" role="img" aria-label="{}">{}{}</span>')
        return face.format(card.suit, self._name(card), card[0].replace("T", "10"), SUIT_SYMBOLS[card.suit])


def _markdown(text: str) -> Markup:
    """Any HTML in it stays text. Its headings go below the page's own."""
    markdown = MarkdownIt("js-default")
    tokens = markdown.parse(text)
    headings = [token for token in tokens if token.type.startswith("heading_")]
    shift = 2 - min((int(token.tag[1]) for token in headings), default=2)
    for token in headings:
        token.tag = f"h{min(6, int(token.tag[1]) + shift)}"
    for token in tokens:
        # The pages' policy forbids the attribute by which a table's columns are aligned.
        if style := token.attrs.pop("style", None):
            token.attrs["class"] = str(style).removeprefix("text-align:")
    return Markup(markdown.renderer.render(tokens, markdown.options, {}))
