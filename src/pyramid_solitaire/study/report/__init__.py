"""One self-contained HTML page about some studies."""

from .page import is_report, render

__all__ = ["is_report", "render"]
