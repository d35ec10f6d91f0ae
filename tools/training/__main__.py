"""Draws the scenes, trains both networks and writes their weights: `python -m tools.training`."""

import argparse
import multiprocessing
from pathlib import Path

import numpy as np

from . import material, networks, scenes

WEIGHTS = Path(__file__).parents[2] / "src" / "pyramid_solitaire" / "pictures" / "weights.bin"
SEED = 64_000  # Of the networks and of the first scene. Each further scene has the next.
SCENES = 32_000
STEPS = {"finder": 20_000, "namer": 25_000}
BATCH = 500  # Scenes that are drawn in one go.


def examples(part: str) -> Path:
    return material.FOLDER / f"{part}.npy"


def draw(batch: int) -> None:
    first = SEED + batch * BATCH
    for part, drawn in scenes.examples(range(first, first + BATCH)).items():
        np.load(examples(part), "r+")[batch * len(drawn) : (batch + 1) * len(drawn)] = drawn


def train(name: str, steps: int) -> bytes:
    pixels, wanted = (np.load(examples(f"{name}_{part}"), "r") for part in "xy")
    return networks.trained(name, pixels, wanted, steps, SEED)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--share", type=float, default=1, help="do only this share of the work, as a trial")
    parser.add_argument("--output", type=Path, default=WEIGHTS)
    options = parser.parse_args()
    batches = max(1, round(options.share * SCENES / BATCH))
    material.fetch()
    for part, one in scenes.examples(range(1)).items():  # About 4 GB in all, so they are kept on disk.
        np.lib.format.open_memmap(
            examples(part), "w+", one.dtype, (batches * BATCH * len(one), *one.shape[1:])
        )
    with multiprocessing.get_context("fork").Pool(2) as pool:
        pool.map(draw, range(batches))
        jobs = [(name, round(options.share * steps)) for name, steps in STEPS.items()]
        options.output.write_bytes(b"".join(pool.starmap(train, jobs)))


if __name__ == "__main__":
    main()
