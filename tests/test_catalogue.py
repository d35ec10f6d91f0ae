"""Every language says all that English does, with the same arguments. To check one: `pytest -k "[de]"`."""

from collections import defaultdict
from functools import cache
from pathlib import Path

import pytest
from babel import Locale
from fluent.syntax import FluentParser, ast

from pyramid_solitaire.catalogue import ENGLISH, catalogue, entries, parts
from pyramid_solitaire.web.locales import arguments_of, name_of, nodes_in, read_entries, stem

SOURCES = Path(__file__).parent.parent / "locales"
LANGUAGES = sorted(path.stem for path in SOURCES.glob("*.ftl"))
PLURALS = {"zero", "one", "two", "few", "many", "other"}
# A comment with these words, right above a message, says that one wording suits every number.
ANY_NUMBER = "any number"


def parsed(text):
    return [
        entry
        for entry in FluentParser(with_spans=False).parse(text).body
        if isinstance(entry, ast.Message | ast.Term)
    ]


@cache
def defined_in(language):
    return parsed((SOURCES / f"{language}.ftl").read_text("utf-8"))


@cache
def messages(language):
    return {name_of(entry): entry for entry in defined_in(language) if isinstance(entry, ast.Message)}


def selects(message):
    """Each selection by an argument, as that argument and the variants by key."""
    for node in nodes_in(message.value):
        if isinstance(node, ast.SelectExpression) and not isinstance(node.selector, ast.TermReference):
            for argument in arguments_of(node.selector):
                yield (
                    argument,
                    {getattr(each.key, "name", None) or each.key.value: each for each in node.variants},
                )


def names_among(keys):
    return {key for key in keys if key not in PLURALS and not key.isdigit()}


@cache
def known_keys():
    """By argument, the values that English shows the code to give it, in any message."""
    known = defaultdict(set)
    for message in messages(ENGLISH).values():
        for argument, variants in selects(message):
            known[argument] |= names_among(variants) | (
                {"yes", "no"} if {"yes", "no"} & {*variants} else set()
            )
    return known


def argument_faults(english, message):
    needed, used = ({stem(name) for name in arguments_of(each)} for each in (english, message))
    shown = {
        stem(name)
        for node in nodes_in(english)
        if isinstance(node, ast.Placeable) and not isinstance(node.expression, ast.SelectExpression)
        for name in arguments_of(node)
    }
    meaningful = {stem(argument) for argument, variants in selects(english) if {*variants} - PLURALS}
    yield from (f"it lacks ${name}" for name in needed & (shown | meaningful) - used)
    yield from (f"English has no ${name}" for name in used - needed)


def key_faults(english, message):
    own = list(selects(message))
    for argument, variants in own:
        for key in names_among(variants) - known_keys()[argument]:
            yield f"${argument} is never [{key}]"
    for argument, variants in selects(english):
        theirs = [each for name, each in own if name == argument]
        # English's default may go unnamed, as long as no other value has taken its place.
        has_default = any("other" in each and each["other"].default for each in theirs)
        for key in names_among(variants):
            if not any(key in each for each in theirs) and not (variants[key].default and has_default):
                yield f"it lacks [{key}] for ${argument}"


def plural_faults(english, message, language):
    form_of = Locale.parse(language, sep="-").plural_form
    forms = {form_of(number) for number in range(200)}
    is_excused = message.comment and ANY_NUMBER in message.comment.content.lower()
    for argument, variants in selects(message):
        named = {*variants} & PLURALS - {"other"}
        for key in named - form_of.tags:
            yield f"this language has no plural form [{key}]"
        # The default stands for one form.
        if named and len(forms - named) > ("other" in variants):
            yield f"${argument} needs the plural forms {sorted(forms)}"
        if "one" in named and form_of(21) == "one" and not is_excused:
            showing = {key for key, each in variants.items() if argument in arguments_of(each.value)}
            if showing and "one" not in showing:
                yield f"[one] is for 21 too, so it must show ${argument}; [1] is for 1 alone"
    if len(forms) > 1 and not is_excused:
        counted = {argument for argument, variants in selects(english) if "one" in variants}
        for argument in counted - {argument for argument, _ in selects(message)}:
            yield f'${argument} needs plural forms, or a comment "# Suits {ANY_NUMBER}." above the message'


def faults(english, message, language):
    yield from argument_faults(english, message)
    yield from key_faults(english, message)
    yield from plural_faults(english, message, language)


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_language_is_sound_and_whole(language):
    names = [name_of(entry) for entry in defined_in(language)]
    read_entries(
        SOURCES / f"{language}.ftl", set(names)
    )  # As an owner's file is: for syntax, terms and functions.
    assert sorted({name for name in names if names.count(name) > 1}) == []
    english, own = messages(ENGLISH), messages(language)
    assert ([*english.keys() - own.keys()], [*own.keys() - english.keys()]) == ([], []), "(missing, unknown)"
    wrong = [f"{name}: {fault}" for name in own for fault in faults(english[name], own[name], language)]
    assert not wrong, "\n".join(wrong)


@pytest.mark.parametrize("language", LANGUAGES)
def test_cutting_a_language_into_parts_changes_no_message(language):
    assert entries(language), "run `node page/build.js`, which copies locales/ into the package"
    cut = {name_of(entry): entry for entry in parsed(catalogue(language, *set(parts().values())))}
    changed = [name for name, each in messages(language).items() if not each.value.equals(cut[name].value)]
    assert changed == [], "if they were just edited, run `node page/build.js`"


COUNTED = "{ $n ->\n[unlimited] all\n[one] { $n } move\n*[other] { $n } moves\n}"


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("{ $count }", "English has no $count"),
        ("some", "it lacks $n"),
        ("{ $n }", "it lacks [unlimited]"),
        ("{ $n }", "needs plural forms"),
        ("{ $n ->\n[endless] a\n*[other] b\n}", "never [endless]"),
        ("{ $n ->\n[one] a\n*[other] b\n}", "needs the plural forms"),
        ("{ $n ->\n[one] a\n[few] { $n }\n*[many] { $n }\n}", "[one] is for 21 too"),
        ("{ $n ->\n[two] a\n*[other] b\n}", "no plural form [two]"),
    ],
)
def test_the_check_finds_what_a_translation_can_get_wrong(text, fault):
    [english], [russian] = parsed(f"a = {COUNTED}"), parsed(f"a = {text}")
    assert fault in "\n".join(faults(english, russian, "ru"))
