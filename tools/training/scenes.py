"""Scenes of overlapping cards, spoiled as screenshots are, and the examples that are cut from them."""

import io
import math
from dataclasses import dataclass, replace
from random import Random
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFilter, ImageOps

from . import material
from .cards import HEIGHT, Card, MadeUpDesign, RealDesign, Spot, colour, near, pattern, sized, stamp, tinted

# What a mark can be, after the 13 ranks. The namer learns up to NOTHING.
UNREADABLE, NOTHING, BACK_CORNER, IGNORED = 13, 14, 15, 16
# These match pictures/network.pxd.
PATCH, PATCH_RANK = 43, 16
STRIDE, FIELD = 4, 31
CROP = 111
CELLS = (CROP - FIELD) // STRIDE + 1
PATCHES = 14  # From each scene.
WORDS = """Score Time Moves Stock Waste Round Undo New Game Hint Deal Cards Level Pyramid Quit Keep Joker
Again select two cards that add up to 13 or remove a King, Queen: Jack, Ace = 1 from the pile""".split()  # noqa: SIM905
# Queens and tens vary most from deck to deck.
RANK_SHARES = (2, 2, 2, 2, 2, 2, 2, 2, 2, 3, 2, 4, 2)


@dataclass(frozen=True)
class Mark:
    kind: int
    x: float
    y: float
    height: float = HEIGHT
    across: float = 0.5  # How far across its card a rank is.


class Scene:
    def __init__(self, rng: Random) -> None:
        self.rng = rng
        self.design = RealDesign(rng) if rng.random() < 0.25 else MadeUpDesign(rng)
        width, height = self.design.size
        self.pitch = width * rng.choice(
            (1, rng.uniform(1, 1.15), rng.uniform(1, 1.25), rng.uniform(0.85, 1.8))
        )
        self.back = self.design.back()
        lowest = self.back.spots[0].y + 0.62 * HEIGHT
        self.drop = max(lowest, height * rng.choice((rng.uniform(0.2, 0.6),) * 3 + (rng.uniform(0.6, 1.1),)))
        if width > height:  # Tiles do not overlap.
            self.drop = height * rng.choice((1, rng.uniform(1, 1.5)))
        self.rows, self.columns = 1 if rng.random() < 0.07 else 3, 3 if width > 5 * HEIGHT else 4
        size = (round(self.pitch * (self.columns + 0.5) + 90), round(self.drop * 2 + height + 110))
        cloth = rng.choice((near(rng, (20, 110, 50), 40), colour(rng, 0, 90), colour(rng), colour(rng, 200)))
        self.image = pattern(rng, size, cloth) if rng.random() < 0.5 else Image.new("RGB", size, cloth)
        self.marks: list[Mark] = []
        self.height: float = HEIGHT  # Of its ranks.
        self.shadow = rng.choice((0, 0, rng.randint(30, 160)))
        self.write_words()
        self.deal()

    def write_words(self) -> None:
        """Scores, counters, buttons and instructions, none of which are cards."""
        rng, (width, height) = self.rng, self.image.size
        font = rng.choice(material.font_files(rng.choice(material.FONTS)))
        ink = rng.choice(((255, 255, 255), (0, 0, 0), colour(rng, 150), colour(rng)))
        scale = rng.uniform(0.6, 1.2) * HEIGHT / material.LETTER_HEIGHT
        leading = scale * material.LETTER_HEIGHT * rng.uniform(1.4, 2)
        for y in [22, height - 22] if self.rows > 1 else range(20, height, round(leading)):
            number, clock = (
                rng.randint(0, rng.choice((12, 30, 3000))),
                f"{rng.randint(0, 12)}:{rng.randint(10, 59)}",
            )
            words = " ".join(rng.sample(WORDS, 1 if self.rows > 1 else 5))
            text = rng.choice((f"{number}", f"({number})", clock, words, words.upper(), f"{words} {number}"))
            mask = material.letter.__wrapped__(font, text)
            mask, x = sized(mask, mask.width * scale, mask.height * scale), rng.uniform(0.1, 0.9) * width
            if self.rows > 1 and len(text) > 2 and rng.random() < 0.3:
                box = (x - mask.width / 2 - 9, y - 18, x + mask.width / 2 + 9, y + 18)
                ImageDraw.Draw(self.image).rounded_rectangle(box, rng.randint(0, 12), colour(rng))
            stamp(self.image, ink, mask, x, y)
            self.marks.append(Mark(NOTHING, x + rng.choice((-1, 1)) * max(0, mask.width / 2 - 7), y))

    def deal(self) -> None:
        rng = self.rng
        backs, gone = rng.choice((0, 0, 0, 0.15, 0.15, 0.8)), rng.choice((0, 0.15, 0.5))
        dim = near(rng, (rng.randint(110, 215),) * 3, 12) if rng.random() < 0.25 else None
        tilt, outlines = rng.choice((0, 0, 0, 0, 0, 3, 9)), rng.random() < 0.2
        places = [(row, column) for row in range(self.rows) for column in range(self.columns)]
        absent = {(row, column) for row, column in places if rng.random() < gone * (row + 1) / 2}
        for row, column in sorted(places, key=lambda place: place not in absent):
            x, y = 45 + self.pitch * (column + row % 2 / 2), 50 + self.drop * row
            if (row, column) in absent:
                if outlines:
                    box = (x, y, x + self.design.size[0], y + self.design.size[1])
                    shade = (*(rng.choice((0, 255)),) * 3, rng.randint(15, 70))
                    ImageDraw.Draw(self.image, "RGBA").rounded_rectangle(box, 6, shade, (*shade[:3], 130), 2)
                continue
            kind, card = (UNREADABLE, self.back) if rng.random() < backs else self.face()
            if dim and row < self.rows - 1:
                card = tinted(card, dim)
            elif rng.random() < 0.04:
                card = tinted(card, colour(rng, 130))
            self.lay(card, kind, round(x), round(y), rng.uniform(-tilt, tilt))
        for row, column in absent:
            spot = self.back.spots[0]
            x, y = 45 + self.pitch * (column + row % 2 / 2) + spot.x, 50 + self.drop * row + spot.y
            self.marks.append(Mark(NOTHING, x, y))

    def face(self) -> tuple[int, Card]:
        rng = self.rng
        rank, suit, accident = rng.choices(range(13), RANK_SHARES)[0], rng.randrange(4), rng.random()
        if accident < 0.02 and isinstance(self.design, MadeUpDesign):
            return UNREADABLE, self.design.face(rank, suit, rng.choice("?*#%&@EFHMNPUWXY"))
        card = self.design.face(rank, suit)
        if accident > 0.965:  # A finger, a pointer or a caption hides the rank.
            pen = ImageDraw.Draw(card.image)
            for spot in card.spots:
                left, top, right, bottom = (rng.uniform(0.4, 1.3) * HEIGHT for _ in range(4))
                box = (spot.x - left, spot.y - top, spot.x + right, spot.y + bottom)
                pen.rounded_rectangle(box, rng.randint(0, 10), colour(rng), colour(rng))
            return UNREADABLE, card
        if accident > 0.955:  # Old Windows games invert the chosen card.
            card.image = Image.merge(
                "RGBA", [*ImageOps.invert(card.image.convert("RGB")).split(), card.image.split()[3]]
            )
        elif accident > 0.925:  # A pointer or a line hides only part of it.
            x, y = (at + rng.uniform(-0.6, 0.6) * HEIGHT for at in (card.spots[0].x, card.spots[0].y))
            pen, size = ImageDraw.Draw(card.image), rng.uniform(0.6, 1.6) * HEIGHT
            if rng.random() < 0.5:
                fill, edge = rng.sample(("white", "black"), 2)
                pen.polygon([(x, y), (x, y + size), (x + 0.7 * size, y + 0.7 * size)], fill, edge)
            else:
                rise = rng.uniform(-60, 60)
                pen.line((x - 40, y - rise, x + 40, y + rise), colour(rng), rng.randint(1, 2))
        return rank, card

    def lay(self, card: Card, kind: int, x: int, y: int, angle: float) -> None:
        image, (width, height) = card.image, card.image.size
        cosine, sine = math.cos(math.radians(angle)), math.sin(math.radians(angle))

        def mark(what: int, spot: Spot) -> Mark:
            dx, dy = spot.x - width / 2, spot.y - height / 2
            at = (x + width / 2 + dx * cosine + dy * sine, y + height / 2 - dx * sine + dy * cosine)
            return Mark(what, *at, spot.height, spot.x / width)

        if angle:
            image = image.rotate(angle, Image.Resampling.BILINEAR, expand=True)
        left, top = x - (image.width - width) // 2, y - (image.height - height) // 2
        cover = image.getchannel("A")
        if self.shadow:
            shade = (
                ImageOps.expand(cover, 6)
                .filter(ImageFilter.BoxBlur(3))
                .point(lambda a: a * self.shadow // 255)
            )
            self.image.paste((0, 0, 0), (left - 5, top - 4), shade)
        self.image.paste(image, (left, top), cover)

        def hidden(old: Mark) -> int:
            points = [(old.x + dx - left, old.y + dy - top) for dx in (-4, 4) for dy in (-8, 7)]
            inside = [(int(a), int(b)) for a, b in points if 0 <= a < cover.width and 0 <= b < cover.height]
            return sum(cover.getpixel(point) != 0 for point in inside)

        counted = [(old, hidden(old)) for old in self.marks]
        self.marks = [replace(old, kind=IGNORED) if count else old for old, count in counted if count < 4]
        self.marks += [mark(kind, spot) for spot in card.spots]
        first = card.spots[0]
        if card.face_down:
            self.marks.append(mark(BACK_CORNER, Spot(3, 3, HEIGHT)))
        elif (
            abs(first.y - height / 2) > HEIGHT and self.rng.random() < 0.5
        ):  # The corner that is upside down.
            self.marks.append(mark(NOTHING, Spot(width - first.x, height - first.y, HEIGHT)))

    def spoil(self) -> None:
        """Shrinks, blurs and compresses it."""
        rng, (width, height) = self.rng, self.image.size
        rank = rng.choice((rng.uniform(6.5, 10), rng.uniform(8, 14), rng.uniform(12, HEIGHT), HEIGHT))
        size = (round(width * rank / HEIGHT), round(height * rank / HEIGHT))
        filters = Image.Resampling
        method = rng.choice((filters.BILINEAR, filters.BOX, filters.BICUBIC, filters.LANCZOS))
        self.image = self.image.resize(size, filters.NEAREST if rank > 10 and rng.random() < 0.1 else method)
        if rng.random() < 0.25:
            self.image = self.image.filter(ImageFilter.GaussianBlur(rank * rng.uniform(0.04, 0.135)))
        if rng.random() < 0.5:
            file = io.BytesIO()
            self.image.save(file, "JPEG", quality=rng.randint(35 if rank > 10 else 65, 95))
            self.image = Image.open(file).convert("RGB")
        self.height = rank
        wide, tall = size[0] / width, size[1] / height
        self.marks = [replace(mark, x=mark.x * wide, y=mark.y * tall, height=rank) for mark in self.marks]

    def cut(self, x: float, y: float, step: float, side: int) -> NDArray[np.uint8]:
        """A square round a point, sampled as pictures/pixels.pxd does."""
        reach = step * side / 2
        left, top = math.floor(x - reach) - 2, math.floor(y - reach) - 2
        whole = self.image.crop((left, top, math.ceil(x + reach) + 2, math.ceil(y + reach) + 2))
        box = (x - reach - left, y - reach - top, x + reach - left, y + reach - top)
        return np.asarray(whole.resize((side, side), Image.Resampling.BILINEAR, box))

    def patch(self, mark: Mark) -> tuple[NDArray[np.uint8], list[float]]:
        """For the namer: what is near the middle, how far off it is, how large, and where on its card."""
        rng = self.rng
        spread = rng.choice((0.06, 0.12, 0.22))
        dx, dy, growth = (min(max(rng.gauss(0, spread), -0.45), 0.45) for _ in range(3))
        height = mark.height / math.exp(growth)
        pixels = self.cut(mark.x - dx * height, mark.y - dy * height, height / PATCH_RANK, PATCH)
        return pixels, [mark.kind, dx, dy, growth, mark.across]

    def busy_points(self) -> list[tuple[float, float]]:
        """Where there is ink: pips, court art and words, which are what gets mistaken for a rank."""
        edges = np.asarray(self.image.convert("L").filter(ImageFilter.FIND_EDGES).reduce(6), float)[
            1:-1, 1:-1
        ]
        cells = self.rng.choices(range(edges.size), cum_weights=np.cumsum(edges**2 + 1).tolist(), k=6)
        return [(6 * (cell % edges.shape[1] + 1.5), 6 * (cell // edges.shape[1] + 1.5)) for cell in cells]

    def patches(self) -> list[tuple[NDArray[np.uint8], list[float]]]:
        rng, height = self.rng, self.height
        cards = [mark for mark in self.marks if mark.kind not in (NOTHING, BACK_CORNER)]
        sizes = [height * rng.choice((1, 2 ** rng.uniform(-1.7, 1.5))) for _ in range(6)]
        busy = [Mark(NOTHING, *point, size) for point, size in zip(self.busy_points(), sizes, strict=True)]
        empty = [
            mark
            for mark in [*busy, *(mark for mark in self.marks if mark.kind == NOTHING)]
            if mark.height < 0.4 * height
            or all(math.dist((mark.x, mark.y), (card.x, card.y)) > max(height, mark.height) for card in cards)
        ]
        ranks = [mark for mark in cards if mark.kind < UNREADABLE]
        chosen = [mark for mark in cards if mark.kind == UNREADABLE][-2:] + rng.sample(ranks, len(ranks))
        chosen = chosen[: PATCHES - 4] + rng.sample(empty, min(len(empty), 6)) + 2 * ranks
        return [self.patch(chosen[at % len(chosen)]) for at in range(PATCHES)]

    def crop(self) -> tuple[NDArray[np.uint8], NDArray[np.float32]]:
        """For the finder. Each cell has: rank or not, back's corner or not (-1: either), offsets and size."""
        rng = self.rng
        size = math.exp(
            rng.uniform(math.log(7.3), math.log(17.5)) if rng.random() < 0.8 else rng.uniform(0.8, 4)
        )
        step = self.height / size
        reach = min(step * CROP / 2, *(side / 2 for side in self.image.size))
        x, y = (rng.uniform(0.8 * reach, side - 0.8 * reach) for side in self.image.size)
        wanted = np.zeros((5, CELLS, CELLS), np.float32)
        centres = STRIDE * np.arange(CELLS) + (FIELD - CROP) / 2
        for mark in self.marks:
            if mark.kind in (NOTHING, UNREADABLE):
                continue
            dx, dy = np.meshgrid((mark.x - x) / step - centres, (mark.y - y) / step - centres)
            distance = np.hypot(dx, dy)
            for layer in {IGNORED: (0, 1), BACK_CORNER: (1,)}.get(mark.kind, (0,)):
                wanted[layer][distance < max(5.5, 0.5 * size)] = -1
                if mark.kind != IGNORED and 7.3 <= size <= 17.5:
                    close = distance < 3.2
                    wanted[layer][close] = 1
                    wanted[2][close], wanted[3][close] = dx[close] / STRIDE, dy[close] / STRIDE
                    wanted[4][close] = math.log(size / 12)
        return self.cut(x, y, step, CROP), wanted


def examples(seeds: range) -> dict[str, Any]:
    """For each network, the pixels (x) and the right answers (y)."""
    crops, patches = [], []
    for seed in seeds:
        scene = Scene(Random(seed))
        scene.spoil()
        crops.append(scene.crop())
        patches += scene.patches()
    return {
        "finder_x": np.stack([pixels for pixels, _ in crops]),
        "finder_y": np.stack([wanted for _, wanted in crops]),
        "namer_x": np.stack([pixels for pixels, _ in patches]),
        "namer_y": np.array([wanted for _, wanted in patches], np.float32),
    }
