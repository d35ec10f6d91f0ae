from .solving import read_collect  # noqa: F401
