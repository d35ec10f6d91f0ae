"""Reading pictures in the solver page: time, memory and download. Needs the `dev` extra, Chromium and Linux.

The files are drawn here. PYRAMID_PICTURES may name folders of your own instead, as for `pictures`.
"""

import csv
import gzip
import os
import re
import sys
import threading
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import av
from PIL import Image
from playwright.sync_api import Browser, sync_playwright

from pyramid_solitaire import deal
from pyramid_solitaire.web.site import write_site
from tools.ensure_browser import chromium_path
from tools.screens import Screen, record

from .first_card import serving

_SCREENS = {"phone": (1170, 2532), "tablet": (2360, 1640), "desktop": (1920, 1080)}
_SHOTS = 3
_SECONDS_A_CARD = 0.6
_FRAMES_A_SECOND = 30
_STOPWATCH = """() => { window.reading = new Promise((done) => addEventListener("change", ({ timeStamp }) =>
  new MutationObserver(() => document.querySelector("#reading-picture") ||
    done((performance.now() - timeStamp) / 1000)).observe(document.body, { attributes: true, subtree: true }),
  { capture: true })) }"""
_CARDS = """[...document.querySelectorAll(":is(#pyramid, #stock) .slot")]
  .map((slot) => [slot.dataset.token[0], slot.matches(".in-doubt")]).filter(([rank]) => rank)"""

Labelled = tuple[Path, str]
"""A file, and its ranks. They are empty, or have a ? for a face-down card, if it should be refused."""


@dataclass(frozen=True)
class Reading:
    seconds: float
    cpu_seconds: float
    megabytes: float
    """The most by which all the browser's processes grew."""
    is_right: bool
    marks: int
    unmarked_faults: int


def _drawn(folder: Path) -> Iterator[Labelled]:
    for name, size in _SCREENS.items():
        screen = Screen(card_width=round(min(size[0] / 8.8, size[1] / 6.7)))

        def filling(image: Image.Image, screen: Screen = screen, size: tuple[int, int] = size) -> Image.Image:
            whole = Image.new("RGB", size, screen.cloth)
            whole.paste(image, ((size[0] - image.width) // 2, (size[1] - image.height) // 2))
            return whole

        for number in range(1, _SHOTS + 1):
            deck, path = deal(number).deck, folder / f"{name}-{number}.png"
            filling(screen.shot(deck[:28], waste=deck[28])).save(path, compress_level=1)
            yield path, "".join(card[0] for card in deck[:28])
        trip = screen.trip(deck, [_SECONDS_A_CARD] * 24, slide=0.15, rate=_FRAMES_A_SECOND)
        frames = ((filling(image), seconds) for image, seconds in trip)
        yield record(frames, folder / f"{name}.mp4"), "".join(card[0] for card in deck)


def _listed(folder: Path) -> Iterator[Labelled]:
    for row in csv.DictReader((folder / "labels.tsv").read_text("utf-8").splitlines(), delimiter="\t"):
        yield folder / row["name"], row["pyramid"] + row.get("stock", "")


def _megabytes(processes: list[int]) -> float:
    """Resident, less the browser's own code."""
    kilobytes = 0
    for process in processes:
        with suppress(OSError):
            status = Path(f"/proc/{process}/status").read_text()
            kilobytes += sum(map(int, re.findall(r"Rss(?:Anon|Shmem):\s+(\d+)", status)))
    return kilobytes / 1024


def _read(browser: Browser, address: str, file: Labelled) -> Reading:
    """In a new window, so that the time includes fetching and starting the reader."""
    path, ranks = file
    system = browser.new_browser_cdp_session()

    def cpu_seconds() -> dict[int, float]:
        return {
            each["id"]: each["cpuTime"] for each in system.send("SystemInfo.getProcessInfo")["processInfo"]
        }

    with browser.new_context(viewport={"width": 390, "height": 844}, service_workers="block") as context:
        page = context.new_page()
        page.goto(address, wait_until="networkidle")
        page.evaluate(_STOPWATCH)
        before, is_over = cpu_seconds(), threading.Event()
        sizes = [_megabytes(list(before))]

        def watch() -> None:
            while not is_over.wait(0.02):
                sizes.append(_megabytes(list(before)))

        threading.Thread(target=watch, daemon=True).start()
        page.set_input_files("#picture-file", path)
        seconds = page.evaluate("reading")
        is_over.set()
        spent = sum(after - before.get(process, 0) for process, after in cpu_seconds().items())
        cards = page.evaluate(_CARDS)
    wanted = "" if "?" in ranks else ranks
    faults = sum(rank != wanted[slot : slot + 1] and not marked for slot, (rank, marked) in enumerate(cards))
    is_right = "".join(rank for rank, _ in cards) == wanted
    return Reading(seconds, spent, max(sizes) - sizes[0], is_right, sum(mark for _, mark in cards), faults)


def _length(path: Path) -> float | None:
    """In seconds, if it is a recording."""
    if path.suffix.lower() in Image.registered_extensions():
        return None
    with av.open(path) as container:
        return (container.duration or 0) / av.time_base


def _accuracy(readings: list[Reading]) -> str:
    right, marks = sum(each.is_right for each in readings), sum(each.marks for each in readings)
    faults = sum(each.unmarked_faults for each in readings)
    return f"{right} of {len(readings)} right, {marks} cards marked, {faults} wrong and unmarked"


def _measure(browser: Browser, address: str, files: Iterator[Labelled]) -> None:
    shots = []
    for file in files:
        reading, length = _read(browser, address, file), _length(file[0])
        if length is None:
            shots.append(reading)
            continue
        print(
            f"{file[0].name}, {length:.1f} s long: {reading.seconds:.1f} s, "
            f"{reading.cpu_seconds:.1f} s of CPU, {reading.megabytes:.0f} MB; {_accuracy([reading])}",
            flush=True,
        )
    if shots:
        print(
            f"screenshots: median {median(each.seconds for each in shots):.2f} s, "
            f"{median(each.cpu_seconds for each in shots):.2f} s of CPU; "
            f"at most {max(each.megabytes for each in shots):.0f} MB; {_accuracy(shots)}",
            flush=True,
        )


def main() -> None:
    folders = [Path(name) for name in os.environ.get("PYRAMID_PICTURES", "").split(os.pathsep) if name]
    with TemporaryDirectory() as scratch, sync_playwright() as playwright:
        copy = Path(scratch, "site")
        write_site(copy)
        sizes = {path.name: len(gzip.compress(path.read_bytes())) for path in copy.glob("app/*/optional/*")}
        print(f"fetched on first use, gzipped: {sum(sizes.values()) / 1000:.0f} KB, of {sizes}")
        browser = playwright.chromium.launch(executable_path=chromium_path(), args=["--disable-gpu"])
        with serving(sys.executable, "http.server", "0", "-b", "127.0.0.1", "-d", str(copy)) as port:
            for files in [_listed(folder) for folder in folders] or [_drawn(Path(scratch))]:
                _measure(browser, f"http://127.0.0.1:{port}/solve.html", files)
