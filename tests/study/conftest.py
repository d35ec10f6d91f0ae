import os
import sys

import pytest


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    """Bots are imported from the current folder, and forgotten afterwards."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    monkeypatch.setattr(os, "getppid", os.getppid)  # The gated bot replaces it.
    yield
    for module in tmp_path.glob("*.py"):
        sys.modules.pop(module.stem, None)
