"""Studies of many deals. Importing this loads nothing heavy; running a study does."""

from .results import Study
from .runner import run_study

__all__ = ["Study", "run_study"]
