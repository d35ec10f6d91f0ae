"""Following a trip through the stock, and the two hosts' agreement."""

import json
import shutil
import struct
import subprocess
import sys
from itertools import chain

import pytest
from PIL import Image, ImageDraw

from pyramid_solitaire import MalformedError, deal, read_picture
from pyramid_solitaire.pictures.native import Recogniser
from pyramid_solitaire.pictures.reading import WEIGHTS
from tools import build_wasm
from tools.screens import Screen, plain_faces, record

SCREEN = Screen()
# Deal 1 has three Queens in a row.
DECK = deal(1).deck
RANKS = "".join(card[0] for card in DECK)


def watched(frames):
    recogniser = Recogniser(WEIGHTS.read_bytes())
    for image, seconds in frames:
        recogniser.see(image.convert("RGBA").tobytes(), *image.size, seconds)
    return json.loads(recogniser.answer())


def text_of(answer):
    return "".join(card["rank"] + "?" * card["doubtful"] for card in answer["pyramid"] + answer["stock"])


def after(seconds, frames):
    return ((image, seconds + time) for image, time in frames)


def fanned():
    """The waste shows its last three cards."""
    for drawn in range(25):
        image = SCREEN.shot(DECK[:28])
        for index, card in enumerate(DECK[28:][:drawn][-3:]):
            SCREEN.pile(image, card, 0.9 + 0.3 * index)
        yield image, 0.3 * drawn


def smudged_after_the_redeal():
    """Compression can leave a card looking different when it comes round again."""
    for image, seconds in SCREEN.trip(DECK, [0.3] * 26):
        if seconds > 7.75:
            ImageDraw.Draw(image).rectangle((122, 40, 128, 46), "#808080")
        yield image, seconds


TRIPS = {
    "fanned": fanned,
    "last card left on the stock": lambda: SCREEN.trip(DECK, [0.3] * 23, face_up=True),
    "first card already drawn": lambda: SCREEN.trip(DECK, [0.3] * 22, face_up=True, drawn=1),
    "sliding": lambda: SCREEN.trip(DECK, slide=0.15, rate=20),
    "a ten off centre": lambda: Screen(plain_faces(0.13, ten_x=0.26)).trip(DECK),
    "long pauses": lambda: SCREEN.trip(DECK, [3, 0.3, 0.3, 1.5] * 6, rate=8),
    "a redeal and more draws": lambda: SCREEN.trip(DECK, [0.3] * 29, face_up=True),
    "smudged after the redeal": smudged_after_the_redeal,
    "between other apps": lambda: chain(
        [(Image.new("RGB", (300, 200), "navy"), 0), (SCREEN.shot([*DECK[:10], *[None] * 18]), 1)],
        after(2, SCREEN.trip(DECK)),
        [(SCREEN.shot(deal(2).deck), 20), (SCREEN.empty(), 30)],
    ),
}


@pytest.mark.parametrize("trip", TRIPS)
def test_a_whole_trip(trip):
    answer = watched(TRIPS[trip]())
    assert (text_of(answer), answer["complete"]) == (RANKS, True)


def test_each_stock_card_has_its_time_and_box():
    stock = watched(SCREEN.trip(DECK, [0.4] * 24, rate=5))["stock"]
    assert [card["ms"] for card in stock] == pytest.approx([400 * turn for turn in range(1, 25)], abs=201)
    for left, top, width, height in (card["box"] for card in stock):
        assert (left + width / 2, top + height / 2) == pytest.approx((100, 28), abs=3)


def test_a_trip_that_stops_early_is_in_doubt():
    answer = watched(SCREEN.trip(DECK, [0.3] * 5))
    assert (text_of(answer), answer["complete"]) == (RANKS[:28] + "?".join(RANKS[28:33]) + "?", False)


def test_a_card_that_is_never_shown_puts_the_whole_order_in_doubt():
    answer = watched(SCREEN.trip(DECK, [*[0.3] * 7, 0, *[0.3] * 16]))
    assert ([card["doubtful"] for card in answer["stock"]], answer["complete"]) == ([True] * 23, False)


def test_a_trip_that_begins_in_the_middle_is_in_doubt():
    answer = watched(SCREEN.trip(DECK, [0.3] * 25, drawn=6))
    assert [card["doubtful"] for card in answer["stock"]] == [True] * 24


@pytest.mark.parametrize("name", ["trip.webm", "trip.gif"])
def test_files(tmp_path, name):
    path, frames = tmp_path / name, SCREEN.trip(DECK, face_up=True, rate=8)
    if path.suffix == ".gif":
        first, *rest = (image for image, _ in SCREEN.trip(DECK, rate=4))
        first.save(path, save_all=True, append_images=rest, duration=250)
    else:
        record(frames, path)
    seen = read_picture(path)
    assert ("".join(seen.pyramid + seen.stock), seen.doubtful) == (RANKS, ())


def test_a_phone_that_stores_its_turn_apart(tmp_path):
    path = record([(SCREEN.shot(DECK[:28]).rotate(90, expand=True), 0)], tmp_path / "turned.mp4")
    content = path.read_bytes()
    at = content.index(b"tkhd") + 44
    quarter_turn = struct.pack(">5i", 0, 1 << 16, 0, -1 << 16, 0)
    assert "".join(read_picture(content[:at] + quarter_turn + content[at + 20 :]).pyramid) == RANKS[:28]


def test_a_recording_that_is_too_long(tmp_path):
    path = record([(SCREEN.empty(), seconds) for seconds in (0, 300, 610)], tmp_path / "long.mp4")
    with pytest.raises(MalformedError, match="10 minutes"):
        read_picture(path)


def test_a_recording_without_the_extra(monkeypatch):
    monkeypatch.setitem(sys.modules, "av", None)
    with pytest.raises(MalformedError, match="extra 'video'"):
        read_picture(b"\0\0\0\x18ftypmp42")


def test_the_pages_module_is_built_from_these_sources():
    module = build_wasm.RECOGNISER
    assert module.read_bytes().endswith(build_wasm.stamp(module)), "recogniser.wasm is stale: run `make wasm`"


IN_NODE = """
import { readFileSync } from "node:fs";
import { Recogniser } from "./recogniser.mjs";
const [wasm, weights, width, height, ...times] = process.argv.slice(2);
const shares = [];
const recogniser = await Recogniser.open(readFileSync(wasm), readFileSync(weights), (s) => shares.push(s));
const [frames, size] = [readFileSync("frames"), 4 * width * height];
const before = recogniser.answer();
times.forEach((seconds, at) => {
  recogniser.see({ data: frames.subarray(at * size, (at + 1) * size), width, height }, Number(seconds));
});
const answer = recogniser.answer();
recogniser.start();
console.log(JSON.stringify([before, answer, recogniser.answer(), shares, recogniser.fit(4096, 4096)]));
"""


@pytest.mark.skipif(not shutil.which("node"), reason="needs Node")
def test_the_page_gives_the_same_answer(tmp_path):
    frames = list(SCREEN.trip(DECK, face_up=True, rate=5))
    (tmp_path / "frames").write_bytes(b"".join(image.convert("RGBA").tobytes() for image, _ in frames))
    (tmp_path / "run.mjs").write_text(IN_NODE)
    shutil.copy(build_wasm.RECOGNISER.with_suffix(".js"), tmp_path / "recogniser.mjs")
    arguments = [build_wasm.RECOGNISER, WEIGHTS, *frames[0][0].size, *(seconds for _, seconds in frames)]
    printed = subprocess.check_output(["node", "run.mjs", *map(str, arguments)], cwd=tmp_path)
    before, answer, afresh, shares, size = json.loads(printed)
    assert before == afresh == {"refusal": "no-pyramid"}
    assert (text_of(answer), answer) == (RANKS, watched(frames))
    assert (sorted(shares), shares[-1], size) == (shares, 1, {"width": 2048, "height": 2048})
