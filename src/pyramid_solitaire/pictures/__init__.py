"""Reading the cards in a screenshot or a recording of any Pyramid game.

Every decision is in the Cython here, whose two hosts are native.pyx and wasm.pyx; start at answers.pxd.
The hosts only decode: decoding.py in Python, and the browser in the page, through recogniser.js.
"""

from .decoding import is_picture
from .reading import Sighting, read_picture

__all__ = ["Sighting", "is_picture", "read_picture"]
