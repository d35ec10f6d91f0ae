"""A picture or a recording as frames for the recogniser. Compiled code loads only when it is needed."""

import re
import warnings
from collections.abc import Iterator
from pathlib import Path
from typing import IO, TYPE_CHECKING, NamedTuple

from ..game import MalformedError

if TYPE_CHECKING:
    from PIL.Image import Image

MOST_MEGAPIXELS = 50
MOST_MINUTES = 10
_SHORTEST_FRAME = 0.03  # Seconds. More frames than this would only cost time.

_PICTURE = (
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|BM....\0\0\0\0|II\*\0|MM\0\*|....ftyp(avif|hei|mif1)"
)
_RECORDING = rb"\0...(ftyp|moov|mdat|wide)|\x1aE\xdf\xa3|RIFF....AVI "
_START = re.compile(rb"(%b)|%b" % (_PICTURE, _RECORDING), re.DOTALL)
_FORMATS = "a PNG, JPEG, WebP, GIF, BMP or TIFF picture, or an MP4, MOV, WebM, MKV or AVI recording"


class Frame(NamedTuple):
    rgba: bytes
    width: int
    height: int
    seconds: float


def is_picture(path: Path) -> bool:
    """Or a recording, by its first bytes. A pipe is left unread."""
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return _START.match(file.read(16)) is not None


def frames(file: IO[bytes]) -> Iterator[Frame]:
    start = _START.match(file.read(16))
    if start is None:
        raise MalformedError(f"it is not {_FORMATS}")
    file.seek(0)
    return _picture(file) if start[1] else _recording(file)


def _fitted(width: int, height: int, seconds: float) -> tuple[int, int]:
    from .native import LIMITS

    if width * height > MOST_MEGAPIXELS * 10**6:
        raise MalformedError(
            f"it is {width:,} by {height:,} pixels, and the limit is {MOST_MEGAPIXELS} million"
        )
    if seconds > 60 * MOST_MINUTES:
        raise MalformedError(f"it is longer than the limit of {MOST_MINUTES} minutes")
    most_pixels, most_side = LIMITS
    scale = min(1, (most_pixels / max(width * height, 1)) ** 0.5, most_side / max(width, height, 1))
    return max(1, int(width * scale)), max(1, int(height * scale))


def _frame(image: "Image", seconds: float) -> Frame:
    size = _fitted(*image.size, seconds)
    if image.mode.startswith("I"):  # Sixteen bits of grey, which Pillow would clip to white.
        image = image.convert("I").point(lambda level: level / 256)
    # Multiplied by its alpha, what is transparent is black, as it is on a canvas.
    return Frame(image.convert("RGBA").convert("RGBa").resize(size).tobytes(), *size, seconds)


def _picture(file: IO[bytes]) -> Iterator[Frame]:
    """An animated picture is a recording."""
    from PIL import Image, ImageOps, ImageSequence, UnidentifiedImageError

    try:
        with warnings.catch_warnings(action="ignore"):  # Of a size that is refused below.
            image = Image.open(file)
        _fitted(*image.size, 0)
        seconds = 0.0
        for each in ImageSequence.Iterator(image):
            yield _frame(ImageOps.exif_transpose(each) or each, seconds)
            if "duration" not in each.info:
                return
            seconds += max(each.info["duration"] / 1000, _SHORTEST_FRAME)
    except Image.DecompressionBombError:
        raise MalformedError(f"it has more pixels than the limit of {MOST_MEGAPIXELS} million") from None
    except MalformedError:
        raise
    except UnidentifiedImageError:
        raise MalformedError(
            "the picture is damaged, or in a format that cannot be decoded; try PNG"
        ) from None
    except (OSError, SyntaxError, ValueError) as error:
        raise MalformedError(f"the picture is damaged ({error})") from None


def _recording(file: IO[bytes]) -> Iterator[Frame]:
    try:
        import av
    except ImportError:
        raise MalformedError(
            "reading a recording needs PyAV, from the extra 'video': pip install av"
        ) from None
    try:
        with av.open(file, "r", metadata_errors="ignore") as container:
            if not container.streams.video:
                raise MalformedError("the recording has no picture")
            stream = container.streams.video[0]
            if stream.codec_context is None:
                raise MalformedError("the recording is in a format that cannot be decoded; try H.264")
            _fitted(stream.width, stream.height, (container.duration or 0) / av.time_base)
            first, due = None, 0.0
            for frame in container.decode(stream):
                time = frame.time or 0.0
                first = time if first is None else first
                if (seconds := time - first) >= due:
                    due = seconds + _SHORTEST_FRAME
                    size = _fitted(frame.width, frame.height, seconds)
                    pixels = frame.reformat(*size, "rgba", interpolation="AREA").to_ndarray()
                    for _ in range(frame.rotation // 90 % 4):  # Phones store the turn apart from the pixels.
                        pixels = pixels.swapaxes(0, 1)[::-1]
                    yield Frame(pixels.tobytes(), pixels.shape[1], pixels.shape[0], seconds)
            if first is None:
                raise MalformedError("the recording is damaged (it has no frames)")
    except av.FFmpegError as error:
        raise MalformedError(f"the recording is damaged ({error.strerror})") from None
