"""Python's reader, held to the same table of texts as the page's."""

import json
from string import Template

import pytest

from pyramid_solitaire import deal
from pyramid_solitaire.notation import read_deals
from tests.notation.styles import ranks_of
from tests.notation.test_forms import INPUTS

TABLE = json.loads((INPUTS.parent / "texts.json").read_bytes())


@pytest.mark.parametrize("case", TABLE["cases"].values(), ids=TABLE["cases"])
def test_a_text_is_read_as_the_table_says(case):
    text = (INPUTS / case["file"]).read_text("utf-8") if "file" in case else case["text"]
    text = Template(text).substitute(TABLE["texts"]).replace(*case.get("replace", ["", ""]))
    for result, expected in zip(read_deals(text), case["deals"], strict=True):
        if "fault" in expected:
            assert TABLE["causes"][expected["fault"]][0] in str(result)
            assert result.faults[0].line == expected.get("line", result.faults[0].line)
            continue
        start = deal(expected.get("deal", 1)).start(expected.get("rules", "standard"))
        position = start.play(*expected.get("after", "").split())
        left = expected.get("redeals_left", position.redeals_left)
        assert (ranks_of(result.position), result.position.rules) == (
            (ranks_of(position)[0], left),
            start.rules,
        )
        assert result.suits != expected.get("ranks", False)
        assert not result.suits or result.position.to_json() == position.to_json() | {"redeals_left": left}
        assert result.objective == expected.get("objective", {})
        if "note" in expected:
            assert TABLE["causes"][expected["note"]][0] in " ".join(result.notes)
