"""examples/train_policy.py, in small."""

import runpy
from pathlib import Path

from pyramid_solitaire import run_study


def test_the_policy_learns_from_the_labels():
    train = runpy.run_path(str(Path(__file__).parents[2] / "examples" / "train_policy.py"))["train"]
    untrained, trained = train(0, 1), train(150, 128)
    won = run_study(60, bots={"untrained": lambda: untrained, "trained": lambda: trained}, workers=1).won
    assert won["trained"] > won["untrained"] + 5
