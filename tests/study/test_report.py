import html
import json
import os
import re
import resource
import shlex
from pathlib import Path

import polars as pl
import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import sync_playwright

from pyramid_solitaire import Rules, deal, run_study
from tests.browser.conftest import QUIET
from tests.study.support import parts_in, pyramid, rows_in, start, text_of
from tools.ensure_browser import chromium_path

REPORT = Path("report.html")


def test_the_figures_are_the_studies():
    output = pyramid(
        "compare", "standard", "redeals=1", "--deals", 400, "--workers", 1, "--out", "out", "--json"
    )
    found = json.loads(output.stdout)
    pyramid("report", "out")
    text, first = text_of(REPORT), REPORT.read_bytes()
    for study in found["studies"]:
        low, high = study["solver"]["interval"]
        assert f"{study['solver']['winnable'] / 400:.1%} {low:.1%} to {high:.1%}" in text
        assert f"{study['bots']['greedy']['won'] / 400:.1%}" in text
    assert f"redeals 1 400 deals 0 {found['differences'][0]['solver']['lost']} " in text
    rows = rows_in(Path("out/standard"))
    assert f"deal {max(zip(rows['positions'], rows['deal'], strict=True))[1]}" in text
    pyramid("report", "out/standard", "out")
    assert REPORT.read_bytes() == first


def commands_in_the_report_of(out):
    pyramid("report", out)
    shown = re.findall("<pre>(.*?)</pre>", REPORT.read_text("utf-8"))
    return [shlex.split(html.unescape(re.sub("<.*?>", "", each)))[1:] for each in shown]


def rows_of_all_parts(out):
    return pl.concat(map(pl.read_parquet, parts_in(Path(out))), how="diagonal").to_dict(as_series=False)


def test_the_commands_in_the_report_repeat_additions_as_far_as_they_went():
    for deals, added in ((40, {}), (5, {"bots": None, "shortest": True}), (12, {"bots": "random"})):
        run_study(deals, first=3, workers=1, out="out", **added)
    commands = commands_in_the_report_of("out")
    assert len(commands) == 3
    for command in commands:
        pyramid(*command, "--workers", 1)
    assert rows_of_all_parts("again/out") == rows_of_all_parts("out")


def test_the_command_in_the_report_reads_a_file_of_decks_as_the_study_did():
    Path("decks.json").write_text(json.dumps({"deck": deal(1).deck, "rules": "pysol"}))
    given = ["--decks", "decks.json", "--goal", "pyramid", "--redeals", 1, "--stock-order", "top-last"]
    pyramid("study", *given, "--workers", 1, "--out", "out")
    [command] = commands_in_the_report_of("out")
    pyramid(*command, "--workers", 1, "--out", "again")
    assert rows_in(Path("again"))["deck"] != [" ".join(deal(1).deck)]
    assert Path("again/manifest.json").read_text() == Path("out/manifest.json").read_text()


def test_the_command_in_the_report_repeats_the_study():
    rules = Rules(redeals="unlimited", stock_top=False, overlap=True, goal="all", scoring="microsoft")
    run_study(9, rules, first=5, bots=[], budget=40, engine="reference", workers=1, out="out")
    [command] = commands_in_the_report_of("out")
    pyramid(*command, "--workers", 1, "--out", "again")
    assert Path("again/manifest.json").read_text() == Path("out/manifest.json").read_text()


def test_an_unfinished_study_says_so():
    run_study(100, workers=1, out="out")
    parts_in(Path("out"))[0].write_bytes(b"")
    assert "is damaged" in pyramid("report", "out").stderr
    assert "2 of its 100 deals are missing" in text_of(REPORT)


@pytest.mark.parametrize("first", [1, 2, 3])
def test_a_study_of_one_deal(first):
    run_study(1, first=first, workers=1, out="out")
    pyramid("report", "out")
    assert "1 deal " in text_of(REPORT)


def test_bad_paths_lose_nothing():
    assert "no such folder" in pyramid("report", "absent", status=2).stderr
    assert "no manifest.json" in pyramid("report", ".", status=2).stderr
    run_study(5, workers=1, out="out")
    REPORT.write_text("my own page")
    assert "is not a report" in pyramid("report", "out", status=2).stderr
    assert REPORT.read_text() == "my own page"


def test_a_file_name_of_any_bytes_is_shown_harmlessly():
    name = os.fsdecode(b"caf\xe9\x1b[2J.txt")
    Path(name).write_text(" ".join(deal(1).deck))
    shown = "caf\\xe9\\x1b[2J.txt"
    assert shown in pyramid("study", "--decks", name, "--workers", 1, "--out", f"{name}.out").stdout
    run_study(1, workers=1, out="out")
    assert pyramid("report", f"{name}.out", "out", "--out", f"{name}.html").stdout == f"{shown}.html\n"
    assert f"Decks 1 to 1 of {shown}" in text_of(Path(f"{name}.html"))
    assert f"standard ({shown}.out)" in text_of(Path(f"{name}.html"))


def test_a_report_that_cannot_be_written_leaves_the_last_one():
    run_study(5, workers=1, out="out")
    pyramid("report", "out")
    kept = REPORT.read_bytes()
    full = start("report", "out", preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (6000, 6000)))
    assert full.communicate() == ("", "pyramid: report.html: File too large\n")
    assert (REPORT.read_bytes(), sorted(Path().iterdir())) == (kept, [Path("out"), REPORT])


def test_in_a_browser_it_is_self_contained_accessible_and_keeps_text_as_text():
    name = "<img src=x onerror=alert(1)>"
    Path(name).write_text(" ".join(deal(1).deck))
    pyramid("study", "--decks", name, "--workers", 1, "--out", "<b>")
    run_study(50, bots="greedy,random", shortest=True, difficulty=True, budget=3000, workers=1, out="out")
    pyramid("report", "out", "<b>")
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=chromium_path(), args=QUIET).new_page()
        requests = []
        page.on("request", lambda request: requests.append(request.url))
        page.goto(REPORT.resolve().as_uri())
        assert name in page.inner_text("main")
        assert "standard (<b>)" in page.inner_text("main")
        assert page.evaluate("[...document.images].every(image => image.naturalWidth > 0)")
        for width in (390, 1280):
            page.set_viewport_size({"width": width, "height": 800})
            assert page.evaluate("document.documentElement.scrollWidth") <= width
        assert Axe().run(page).violations_count == 0
        assert [url for url in requests if not url.startswith("data:")] == [page.url]
