"""The error of a study that cannot start or go on."""

from ..game import PyramidError


class StudyError(PyramidError):
    """A folder, a worker or a cluster that a study cannot use."""
