"""The HTTP API, version 1."""

from .app import api_app
from .lanes import Lane, Lanes

__all__ = ["Lane", "Lanes", "api_app"]
