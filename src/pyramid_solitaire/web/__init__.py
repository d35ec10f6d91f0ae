"""The HTTP API and the page."""

from pathlib import Path

STATIC = Path(__file__).with_name("static")
