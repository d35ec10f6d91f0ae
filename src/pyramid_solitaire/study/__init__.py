"""Studies of many deals. Importing this loads nothing heavy; running a study does."""

from .api import run_study
from .summary import Study

__all__ = ["Study", "run_study"]
