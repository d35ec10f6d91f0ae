"""Errors that bad input causes. Each message is fit to show to the person who gave the input."""


class PyramidError(ValueError):
    """The base of every error that bad input causes."""


class MalformedError(PyramidError):
    """A card, move, deal, position or setting that is not one."""


class AmbiguousError(PyramidError):
    """Input that can be read in more than one way."""


class IllegalMoveError(PyramidError):
    """A move that the rules do not allow in this position."""
