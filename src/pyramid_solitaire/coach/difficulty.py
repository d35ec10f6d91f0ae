from .dealing import Difficulty, difficulty  # noqa: F401
