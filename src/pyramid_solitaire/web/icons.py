"""The icons of a tab, a home screen and a shared link, made from one logo."""

import io
from dataclasses import dataclass
from pathlib import Path
from xml.etree import ElementTree

from PIL import Image, ImageOps, ImageStat

from ..game import MalformedError

_FORMATS = ("PNG", "JPEG", "WEBP", "GIF")
_LARGEST = 512
_DARK, _LIGHT = "#182c63", "#fffaf0"


@dataclass(frozen=True)
class Logo:
    content: bytes
    suffix: str
    picture: Image.Image | None
    """None for SVG, which only a browser can draw."""


def read_logo(path: Path) -> Logo:
    content = path.read_bytes()
    if _is_svg(content):
        return Logo(content, ".svg", None)
    try:
        with Image.open(io.BytesIO(content), formats=_FORMATS) as opened:
            picture = ImageOps.contain(ImageOps.exif_transpose(opened).convert("RGBA"), (_LARGEST, _LARGEST))
            return Logo(content, f".{opened.format}".lower(), picture)
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        raise MalformedError(f"{path} cannot be read as a PNG, JPEG, WebP, GIF or SVG picture") from None


def _is_svg(content: bytes) -> bool:
    try:
        return ElementTree.fromstring(content).tag == "{http://www.w3.org/2000/svg}svg"
    except (ElementTree.ParseError, ValueError, LookupError):
        return False


def scaled(picture: Image.Image, size: int) -> bytes:
    """A PNG that fits a square of this size."""
    return _png(ImageOps.contain(picture, (size, size), Image.Resampling.HAMMING))


def icon(picture: Image.Image, size: int, *, share: float = 1, opaque: bool = False) -> bytes:
    """A square PNG, with the picture taking a share of its width."""
    inner = ImageOps.contain(picture, (round(size * share),) * 2, Image.Resampling.HAMMING)
    square = Image.new("RGBA", (size, size), _backdrop(picture) if opaque else 0)
    square.alpha_composite(inner, ((size - inner.width) // 2, (size - inner.height) // 2))
    return _png(square)


def _backdrop(picture: Image.Image) -> str | tuple[int, ...]:
    """The picture's own background if it has one, or else a colour that it stands out from."""
    edge = picture.crop((picture.width // 4, 0, picture.width * 3 // 4 + 1, 1))
    if edge.getchannel("A").getextrema()[0] == 255:
        return tuple(ImageStat.Stat(edge).median)
    brightness = ImageStat.Stat(picture.convert("L"), picture.getchannel("A")).median[0]
    return _DARK if brightness > 110 else _LIGHT


def _png(picture: Image.Image) -> bytes:
    file = io.BytesIO()
    picture.save(file, "PNG", optimize=True)
    return file.getvalue()
