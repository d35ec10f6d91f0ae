"""What people call the parts of a deal, in labels, JSON keys and the headers of tables."""

import re
from typing import NamedTuple

from ..game.places import ROW_COUNT
from .tokens import count_cards, tokens_of

_SUFFIX = r"(?:[ _-]?(?:pile|cards|rows|deck))?"
_NAMES = {
    "stock_order": "stock[ _-]?order",
    "pyramid_order": "pyramid[ _-]?order",
    "pyramid": f"(?:pyramid|tableau|board|triangle){_SUFFIX}",
    "stock": f"(?:stock|draw|talon|stack){_SUFFIX}|remaining[ _-]?cards",
    "waste": f"(?:waste|discards?){_SUFFIX}",
    "reserve": f"reserves?{_SUFFIX}",
    "removed": "removed",
    "deck": "deck|cards|hand|pack",
    "redeals_left": "re-?deals?(?:[ _-]?(?:left|remaining))?",
    "rules": "rules",
    "row": "row ?[1-7]",
}
_NAME = "|".join(f"(?P<{part}>{names})" for part, names in _NAMES.items())
# Everyday words, which may as well begin a title.
_WEAK_NAME = re.compile(r"(?:triangle|draw|talon|stack|discards?|reserves?|hand|pack)\W*", re.IGNORECASE)

_TOP, _BOTTOM = "(?:top|apex)(?: card| row)?(?: is)?", "(?:bottom|base)(?: card| row)?(?: is)?"
_FORWARDS = rf"{_TOP}[ -](?:first|to bottom|down)|{_BOTTOM}[ -]last|(?:in )?draw(?:ing)? order"
_BACKWARDS = rf"{_TOP}[ -](?:last|at the end)|{_BOTTOM}[ -](?:first|to top|up)|last (?:card )?(?:is )?on top"
_REMARK = rf"(?:\d+(?: cards?)?|{_FORWARDS}|{_BACKWARDS})"
_NOTE = rf"(?: ?\({_REMARK}(?:[,;] ?{_REMARK})?\)|,? ?\[?(?:{_FORWARDS}|{_BACKWARDS})\]?)?"

_LABEL = re.compile(rf"(?<![^\s,;|/\"'{{(])(?:{_NAME}){_NOTE}[\"']?(?: ?:| =|=(?=[\[{{(\"']))", re.IGNORECASE)
_BARE_LABEL = re.compile(rf"[\s,;|\"']*(?:{_NAME}){_NOTE}(?:[\s,;|\"']+|$)", re.IGNORECASE)
_WHOLE_NAME = re.compile(f"(?:{_NAME}){_NOTE}:?", re.IGNORECASE)


class Label(NamedTuple):
    part: str
    """Our own name for it, or empty where there is no label."""
    backwards: bool | None = None
    """Whether it says that the top card, or the apex, comes last. None if it does not say."""


def says_backwards(text: str) -> bool | None:
    for phrase, answer in ((_BACKWARDS, True), (_FORWARDS, False)):
        if re.search(phrase, text, re.IGNORECASE):
            return answer
    return None


def is_everyday_word(text: str) -> bool:
    """Whether this is a name alone, such as "Draw", that may as well be a title."""
    return text.isalpha() and bool(_WEAK_NAME.fullmatch(text))


def label_named(name: str) -> Label:
    """For a key or a column."""
    return _label(match) if (match := _WHOLE_NAME.fullmatch(name.strip())) else Label("")


def cut_at_labels(text: str) -> list[tuple[Label, str]]:
    """Each label with the text that follows it, after any text that has none."""
    labels = list(_LABEL.finditer(text))
    if len(labels) == 1 and _WEAK_NAME.fullmatch(labels[0][0]) and _is_title(labels[0], text):
        labels = []
    elif not labels and (bare := _BARE_LABEL.match(text)) and not _begins_title(bare, text[bare.end() :]):
        labels = [bare]
    cuts = [*(label.start() for label in labels), len(text)]
    parts = [(_label(label), text[label.end() : end]) for label, end in zip(labels, cuts[1:], strict=True)]
    return [(Label(""), text[: cuts[0]]), *parts]


def _label(match: re.Match[str]) -> Label:
    return Label(str(match.lastgroup), says_backwards(match[0]))


def _is_title(label: re.Match[str], text: str) -> bool:
    """Such as "Draw: easy", and "Hand: 12", where a deck could not be one card."""
    tokens = tokens_of(text[label.end() :], 0)
    return bool(tokens) and count_cards(tokens) <= (label.lastgroup == "deck")


def _begins_title(label: re.Match[str], rest: str) -> bool:
    """Whether a name with no colon is no label, as in "Pyramid 12" and "Rules of the game"."""
    if label.lastgroup == "rules":
        return len(rest.split()) != 1 and "=" not in rest
    is_number = bool(re.fullmatch(r"#?\d{1,20}", rest))
    if _WEAK_NAME.fullmatch(label[0]):
        tokens = tokens_of(rest, 0)
        return is_number or ":" in rest or count_cards(tokens) < len(tokens) < ROW_COUNT
    return is_number and label.lastgroup in ("pyramid", "deck")
