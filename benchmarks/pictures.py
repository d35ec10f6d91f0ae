"""Reading pictures: how often it is right on card designs that it was not trained on, and how quickly.

The designs come from Debian's packages, as for training. PYRAMID_PICTURES may name folders of your own files,
each with a labels.tsv of the columns name, pyramid (ranks, with - for a card that is gone) and perhaps stock.
"""

import csv
import io
import os
import statistics
import tempfile
import time
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from random import Random

from pyramid_solitaire import MalformedError, deal, read_picture
from pyramid_solitaire.game.places import ROWS
from tools.screens import BACK, Faces, Screen, record
from tools.training import material

Labelled = tuple[bytes, str]
"""A file, and its ranks. They are empty, or have a ? for a face-down card, if it should be refused."""

_SHOTS, _TRIPS = 20, 2


def _faces(name: str) -> Faces:
    deck = material.deck(name)
    names = [rank + suit for suit in "cdhs" for rank in "A23456789TJQK"]
    return {**dict(zip(names, deck.faces, strict=True)), BACK: deck.back}.__getitem__


def _screen(name: str, rng: Random) -> Screen:
    cloth = f"hsl({rng.randrange(360)}, 55%, {rng.randint(12, 60)}%)"
    return Screen(_faces(name), rng.randint(70, 150), rng.uniform(0, 0.35), rng.uniform(0.3, 0.6), cloth)


def screenshots(name: str) -> Iterator[Labelled]:
    """Half are games in progress, and half are JPEG."""
    rng = Random(name)
    for turn in range(_SHOTS):
        deck = deal(rng.randrange(1, 10**6)).deck
        pyramid: list[str | None] = list(deck[:28])
        for _ in range(rng.randint(1, 20) * (turn % 2)):
            places = [(slot, len(row)) for row in ROWS for slot in row if pyramid[slot]]
            free = [slot for slot, row in places if not any(pyramid[slot + row : slot + row + 2])]
            pyramid[rng.choice(free)] = None
        file = io.BytesIO()
        image = _screen(name, rng).shot(pyramid, waste=deck[28])
        image.save(file, "JPEG" if turn % 4 < 2 else "PNG", quality=75, compress_level=1)
        yield file.getvalue(), "".join(card[0] if card else "-" for card in pyramid)


def recordings(name: str) -> Iterator[Labelled]:
    rng = Random(name)
    for turn in range(_TRIPS):
        deck, pauses = deal(rng.randrange(1, 10**6)).deck, [rng.uniform(0.3, 0.5) for _ in range(27)]
        screen = replace(_screen(name, rng), card_width=rng.randint(70, 100))
        frames = screen.trip(deck, pauses, face_up=turn % 2 == 1, slide=rng.uniform(0, 0.2), rate=20)
        with tempfile.TemporaryDirectory() as folder:
            yield record(frames, Path(folder, "trip.mp4")).read_bytes(), "".join(card[0] for card in deck)


def _folder(folder: Path) -> Iterator[Labelled]:
    for row in csv.DictReader((folder / "labels.tsv").read_text("utf-8").splitlines(), delimiter="\t"):
        yield (folder / row["name"]).read_bytes(), row["pyramid"] + row.get("stock", "")


def _measure(title: str, files: Iterable[Labelled]) -> Counter[str]:
    counts: Counter[str] = Counter()
    seconds = []
    for file, ranks in files:
        readable = ranks and "?" not in ranks
        counts["to read" if readable else "to refuse"] += 1
        started = time.process_time()
        try:
            seen = read_picture(file)
        except MalformedError:
            counts["wrongly refused" if readable else "refused"] += 1
            continue
        finally:
            seconds.append(time.process_time() - started)
        got = [rank or "-" for rank in (*seen.pyramid, *seen.stock)]
        wrong = {slot for slot, rank in enumerate(got) if rank != ranks[slot : slot + 1]}
        whole = "".join(got) == ranks
        counts["whole"] += whole
        counts["whole with over 3 marks"] += whole and len(seen.doubtful) > 3
        counts["wrong cards, marked"] += len(wrong.intersection(seen.doubtful))
        counts["WRONG CARDS, UNMARKED"] += len(wrong.difference(seen.doubtful))
        counts["right cards, marked"] += len(set(seen.doubtful) - wrong)
    print(f"{title}: {dict(+counts)}, {statistics.median(seconds):.2f} s of CPU at the median", flush=True)
    return counts


def main() -> None:
    for folder in filter(None, os.environ.get("PYRAMID_PICTURES", "").split(os.pathsep)):
        _measure(folder, _folder(Path(folder)))
    for draw in (screenshots, recordings):
        counts = [_measure(f"{draw.__name__} of {name}", draw(name)) for name in material.HELD_OUT_DECKS]
        print(f"All {draw.__name__}: {dict(sum(counts, Counter[str]()))}")
