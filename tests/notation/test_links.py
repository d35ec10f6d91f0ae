"""Python's reader of links, held to the same table as the pages'."""

from urllib.parse import parse_qsl, quote

import pytest

from pyramid_solitaire import PyramidError
from pyramid_solitaire.notation import read_deal, rules_query
from pyramid_solitaire.notation.links import read_link
from tests.link_cases import CASES, check, spelt_out


@pytest.mark.parametrize("link", CASES)
def test_a_link_is_read_as_the_table_says(link):
    text = quote(spelt_out(link), safe=":/?#&=+%;,.)")
    try:
        reading = read_deal(text, unseen=True)
    except PyramidError as error:
        check(CASES[link], {"refusal": str(error)})
        return
    rules, parts = reading.position.rules, read_link(text)
    read = {
        "position": reading.position.to_json(),
        "rules": rules.to_json(),
        "suits": reading.suits,
        "unseen": reading.unseen,
        "objective": None if parts.objective is None else reading.objective,
        "ignored": [name for name in parts.ignored if name in " ".join(reading.notes)],
    }
    check(CASES[link], read)
    if CASES[link].get("canonical"):
        assert rules_query(rules).items() <= dict(parse_qsl(text)).items()
