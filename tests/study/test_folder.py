import json
import shutil
import sys
from pathlib import Path

import duckdb
import pandas as pd
import polars as pl
import pytest

from pyramid_solitaire import PyramidError, deal, run_study
from pyramid_solitaire.solver import SEARCH_VERSION
from pyramid_solitaire.study import folder
from pyramid_solitaire.study.settings import Software
from tests.study.support import parts_in, pyramid, rows_in

OUT = Path("out")


def study(deals=500, out=OUT, **settings):
    return run_study(deals, workers=1, out=out, **settings)


def files():
    return {path: path.read_bytes() for path in OUT.rglob("*") if path.is_file()}


def test_pandas_polars_and_duckdb_read_the_rows_as_they_are():
    result = study()
    frames = [
        pd.read_parquet("out/rows"),
        pl.read_parquet("out/rows"),
        duckdb.sql("select * from 'out/rows/*.parquet'").df(),
    ]
    for frame in frames:
        assert list(frame["deal"]) == list(range(1, 501))
        assert (frame["verdict"] == "winnable").sum() == result.winnable
        assert frame["greedy_won"].sum() == result.won["greedy"]


def test_more_deals_extend_a_study_and_fewer_take_nothing_away():
    small = study(200)
    kept = parts_in(OUT)
    assert study(500).to_json() == study(500, "whole").to_json()
    assert set(kept) < set(parts_in(OUT))
    before = files()
    assert study(200).to_json() == small.to_json()
    assert study(333).to_json() == study(333, None).to_json()
    assert files() == before
    assert rows_in(OUT) == rows_in(Path("whole"))


@pytest.mark.parametrize(
    ("other", "reason"),
    [
        ({"rules": "strict"}, 'redeals is 2 there, not 0; goal is "pyramid" there, not "all"'),
        ({"first": 2}, "first is 1 there, not 2"),
        ({"bots": []}, "bots is"),
        ({"budget": 9}, "budget is null there, not 9"),
        ({"engine": "reference"}, "engine is"),
        ({"deals": [deal(1)]}, "its deals are the numbered ones"),
    ],
)
def test_other_settings_are_refused(other, reason):
    study(20)
    before = files()
    with pytest.raises(PyramidError, match=reason):
        study(**other)
    assert files() == before


def test_an_edited_bot_is_refused_unless_it_left_no_rows():
    def attempt(answer, status):
        Path("mine.py").write_text(f"class Bot:\n    def move(self, view):\n        return {answer}\n")
        sys.modules.pop("mine", None)
        return pyramid(
            "study", "--deals", 9, "--bots", "mine:Bot", "--out", OUT, "--workers", 1, status=status
        )

    attempt("'redeal'", 2)
    attempt("None", 0)
    assert "the bot mine:Bot has been edited" in attempt("view.moves[0]", 2).stderr


def flip_a_bit(path):
    content = bytearray(path.read_bytes())
    content[len(content) // 3] ^= 1
    path.write_bytes(content)


@pytest.mark.parametrize("damage", [flip_a_bit, lambda path: path.write_bytes(path.read_bytes()[:90])])
def test_a_damaged_part_is_noticed_and_redone(damage):
    study()
    rows = rows_in(OUT)
    damage(parts_in(OUT)[2])
    parts_in(OUT)[0].unlink()
    with pytest.warns(UserWarning, match="is damaged"):
        study()
    assert rows_in(OUT) == rows


def test_parts_that_repeat_deals_are_not_counted_twice():
    result = study()
    study(7, "again")
    shutil.copytree("again/rows", "out/rows", dirs_exist_ok=True)
    with pytest.warns(UserWarning, match="is damaged"):
        assert study().to_json() == result.to_json()
    assert rows_in(OUT)["deal"] == list(range(1, 501))


def test_a_part_from_another_study_is_refused_and_kept():
    study(20)
    study(20, "other", rules="pysol")
    stranger = Path(shutil.copy(parts_in(Path("other"))[0], "out/rows"))
    with pytest.raises(PyramidError, match="is from another study"):
        study(20)
    assert stranger.exists()


def test_a_damaged_manifest_can_be_made_anew_by_the_same_command_only():
    study()
    before = files()
    (OUT / "manifest.json").write_text('{"format": "pyr')
    with pytest.raises(PyramidError, match="delete that file"):
        study()
    (OUT / "manifest.json").unlink()
    with pytest.raises(PyramidError, match="is from another study"):
        study(first=9000)
    study()
    assert files() == before


@pytest.mark.parametrize(
    "damage",
    [
        lambda text: "[" * 100_000,
        lambda text: "[]",
        lambda text: text.replace('"version": 1', '"version": "1"'),
        lambda text: text.replace('"deals": 5', f'"deals": {10**30}'),
        lambda text: text.replace('"greedy"', "[]"),
        lambda text: text.replace('"bot_sources": {}', '"bot_sources": 7'),
        lambda text: text.replace('"decks": null', '"records": ["longest"]'),
    ],
)
def test_a_manifest_of_any_shape_gets_a_line(damage):
    study(5)
    manifest = OUT / "manifest.json"
    manifest.write_text(damage(manifest.read_text()))
    for command in (("report", OUT), ("study", "--out", OUT)):
        assert "manifest.json is damaged" in pyramid(*command, status=2).stderr


def test_a_study_that_version_1_can_hold_is_stored_as_it_was():
    study(18, bots=["greedy", "random"])
    frozen = Path(__file__).parent / "version-1"
    new, old = (json.loads((each / "manifest.json").read_text()) | {"software": 0} for each in (OUT, frozen))
    assert json.dumps(new) == json.dumps(old)
    assert pl.read_parquet(OUT / "rows").schema == pl.read_parquet(frozen / "rows").schema


def test_a_newer_format_is_refused():
    study(5)
    manifest = OUT / "manifest.json"
    manifest.write_text(json.dumps(json.loads(manifest.read_text()) | {"version": 99}))
    with pytest.raises(PyramidError, match="needs a newer pyramid-solitaire"):
        study()


@pytest.mark.parametrize("name", ["thesis.tex", "manifest.json"])
def test_other_peoples_folders_are_left_alone(name):
    OUT.mkdir()
    (OUT / name).write_text("{}")
    for out, message in ((OUT, "not a study"), (OUT / name, "is a file")):
        with pytest.raises(PyramidError, match=message):
            study(out=out)
    assert list(OUT.iterdir()) == [OUT / name]


def test_a_change_of_search_is_recorded(monkeypatch):
    with monkeypatch.context() as earlier:
        earlier.setattr(folder, "this_software", lambda: Software("0.0.1", 0))
        study(10)
    with pytest.warns(UserWarning, match="earlier rows are from pyramid-solitaire 0.0.1"):
        study(20)
    software = json.loads((OUT / "manifest.json").read_text())["software"]
    assert [each["search_version"] for each in software] == [0, SEARCH_VERSION]


@pytest.mark.filterwarnings("ignore:earlier rows")
def test_a_version_1_folder_reports_and_extends():
    """The fixture is frozen: never make it again, but add one for each new version."""
    shutil.copytree(Path(__file__).parent / "version-1", OUT)
    kept = rows_in(OUT)
    pyramid("report", OUT)
    assert "Deals 1 to 18" in Path("report.html").read_text()
    study(40, bots=["greedy", "random"])
    study(40, "fresh", bots=["greedy", "random"])
    extended, fresh = rows_in(OUT), rows_in(Path("fresh"))
    assert {name: column[:18] for name, column in extended.items()} == kept
    assert extended | {"positions": None} == fresh | {"positions": None}
