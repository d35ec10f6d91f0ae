import os
import sys

import pytest


@pytest.fixture(scope="session")
def without_pandas(tmp_path_factory):
    """A folder that hides it, as users may have none. PyArrow would load it in every new process."""
    folder = tmp_path_factory.mktemp("hidden")
    (folder / "pandas.py").write_text("raise ModuleNotFoundError('pandas', name='pandas')")
    return str(folder)


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch, without_pandas):
    """Bots are imported from the current folder, and forgotten afterwards."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [without_pandas, *sys.path])
    monkeypatch.setenv("PYTHONPATH", without_pandas, prepend=os.pathsep)
    monkeypatch.setenv("OPENBLAS_NUM_THREADS", "1")
    monkeypatch.setattr(os, "getppid", os.getppid)  # The gated bot replaces it.
    yield
    for module in tmp_path.glob("*.py"):
        sys.modules.pop(module.stem, None)
