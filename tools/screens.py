"""Draws another app's Pyramid game, as screenshots and recordings, for tests and benchmarks.

Its own cards use Pillow's built-in font, which the recogniser was not trained on.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from pyramid_solitaire.game.places import ROWS

BACK = "??"
Faces = Callable[[str], Image.Image]
"""From a card such as "Th", or BACK, to its picture in RGBA."""
Timed = tuple[Image.Image, float]
"""A frame, and the second at which it appears."""


def _draw_suit(pen: ImageDraw.ImageDraw, suit: str, x: float, y: float, size: float, ink: str) -> None:
    discs = {"c": [(0, -0.5), (-0.5, 0.2), (0.5, 0.2)], "h": [(-0.45, -0.4), (0.45, -0.4)]}
    discs["s"] = [(-0.45, 0.25), (0.45, 0.25)]
    stem = [(0.0, 0.0), (-0.3, 1), (0.3, 1)]
    outlines: dict[str, list[list[tuple[float, float]]]] = {
        "c": [stem],
        "d": [[(0, -1), (0.75, 0), (0, 1), (-0.75, 0)]],
        "h": [[(-0.85, -0.15), (0, -0.4), (0.85, -0.15), (0, 1)]],
        "s": [stem, [(-0.85, 0), (0, 0.3), (0.85, 0), (0, -1)]],
    }
    for dx, dy in discs.get(suit, []):
        left, top = x + (dx - 0.48) * size, y + (dy - 0.48) * size
        pen.ellipse((left, top, left + 0.96 * size, top + 0.96 * size), ink)
    for outline in outlines[suit]:
        pen.polygon([(x + dx * size, y + dy * size) for dx, dy in outline], ink)


def plain_faces(rank_x: float = 0.2, *, ten_x: float | None = None, white_on_colour: bool = False) -> Faces:
    """`rank_x` is how far across the card its rank is printed, and `ten_x` the same for a ten."""

    @cache
    def face(card: str) -> Image.Image:
        image = Image.new("RGBA", (200, 280))
        pen = ImageDraw.Draw(image)
        ink, paper = "#c01020" if card[1] in "dh" else "#202020", "white"
        if white_on_colour:
            ink, paper = paper, ink
        pen.rounded_rectangle((0, 0, 199, 279), 16, "white" if card == BACK else paper, "#909090", 3)
        if card == BACK:
            pen.rounded_rectangle((12, 12, 187, 267), 10, "#2848a0")
            for y in range(24, 260, 16):
                pen.line((22, y, 177, y), "#7890d0", 3)
        else:
            font = ImageFont.load_default(60)
            across = ten_x if ten_x and card[0] == "T" else rank_x
            pen.text((200 * across, 40), card[0].replace("T", "10"), ink, font, "mm", stroke_width=1)
            _draw_suit(pen, card[1], 200 * rank_x, 92, 18, ink)
            _draw_suit(pen, card[1], 100, 175, 52, ink)
        return image

    return face


@dataclass(frozen=True)
class Screen:
    faces: Faces = plain_faces()  # noqa: RUF009 (a function)
    card_width: int = 64
    gap: float = 0.1  # Between the cards of a row, in card widths.
    drop: float = 0.45  # From a row to the next, in card heights.
    cloth: str = "#1c6b3c"

    def lay(self, image: Image.Image, card: str, column: float, row: float) -> None:
        """Columns and rows count from the top left of the pyramid's seven of each."""
        width, height = self.card_width, round(1.4 * self.card_width)
        face = _sized(self.faces, card, width, height)
        corner = (round(width * (0.5 + column * (1 + self.gap))), round(height * (0.4 + row * self.drop)))
        image.paste(face, corner, face)

    def pile(self, image: Image.Image, card: str, along: float) -> None:
        """At the top left: the stock is at 0, and the waste at 1."""
        self.lay(image, card, (1.2 * along - 0.33) / (1 + self.gap), -0.225 / self.drop)

    def empty(self) -> Image.Image:
        width = round(self.card_width * (4 + 3.5 * self.gap))
        image = Image.new(
            "RGB", (2 * width, 2 * round(0.7 * self.card_width * (2 + 6 * self.drop))), self.cloth
        )
        font = ImageFont.load_default(self.card_width * 0.28)
        ImageDraw.Draw(image).text((image.width * 0.78, self.card_width), "Score 25\nRound 1", "white", font)
        return image

    def shot(
        self, pyramid: Sequence[str | None], stock: str | None = BACK, waste: str | None = None
    ) -> Image.Image:
        image = self.empty()
        for row, slots in enumerate(ROWS):
            for column, slot in enumerate(slots):
                if card := pyramid[slot]:
                    self.lay(image, card, 3 + column - row / 2, row)
        for column, card in enumerate((stock, waste)):
            if card:
                self.pile(image, card, column)
        return image

    def trip(
        self,
        deck: Sequence[str],
        seconds: Iterable[float] = (0.3,) * 24,
        *,
        face_up: bool = False,
        drawn: int = 0,
        slide: float = 0,
        rate: int = 10,
    ) -> Iterator[Timed]:
        """A draw after each pause, from `drawn` cards on the waste. With the stock empty, it is a redeal.

        Each card takes `slide` seconds to reach the waste.
        """
        pyramid, stock, frame = deck[:28], deck[28:], 0
        time = 0.0
        for turn, pause in enumerate([*seconds, 0.5]):
            top = None if drawn == len(stock) else stock[drawn] if face_up else BACK
            still = self.shot(pyramid, top, stock[drawn - 1] if drawn else None)
            while (passed := frame / rate - time) < pause:
                image = still
                if turn and drawn and passed < slide:
                    image = self.shot(pyramid, top, stock[drawn - 2] if drawn > 1 else None)
                    self.pile(image, stock[drawn - 1], 1 - (1 - passed / slide) ** 2)
                yield image, frame / rate
                frame += 1
            time, drawn = time + pause, (drawn + 1) % (len(stock) + 1)


@cache
def _sized(faces: Faces, card: str, width: int, height: int) -> Image.Image:
    return faces(card).resize((width, height), Image.Resampling.LANCZOS)


def record(frames: Iterable[Timed], path: Path, quality: int = 26) -> Path:
    """As H.264, or as VP8 if the name ends in .webm. `quality` is the encoder's CRF."""
    from fractions import Fraction

    import av

    with av.open(path, "w") as container:
        options = {
            "crf": str(quality),
            "preset": "veryfast",
            "deadline": "realtime",
            "cpu-used": "8",
            "b": "2M",
        }
        stream = container.add_stream("libvpx" if path.suffix == ".webm" else "libx264", 30, options)
        assert isinstance(stream, av.VideoStream)
        stream.codec_context.time_base, stream.codec_context.thread_count = Fraction(1, 1000), 1
        for index, (image, seconds) in enumerate(frames):
            if index == 0:
                stream.width, stream.height = image.size
            frame = av.VideoFrame.from_image(image)  # type: ignore[no-untyped-call]
            frame.pts, frame.time_base = round(1000 * seconds), stream.codec_context.time_base
            container.mux(stream.encode(frame))
        container.mux(stream.encode())
    return path
