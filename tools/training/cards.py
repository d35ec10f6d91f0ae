"""Card designs: real decks, and designs made up from fonts, colours and layouts."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from random import Random

from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageOps

from . import material
from .material import LETTER_HEIGHT, letter

Colour = tuple[int, ...]
Points = list[tuple[float, float]]
HEIGHT = 20  # Of a rank, as scenes are drawn.
ENGLISH = ["A", *map(str, range(2, 11)), "J", "Q", "K"]
# German and French courts, and the T that is a ten in terminals and an ace in Russia.
OTHER_LETTERS = [{10: "B", 11: "D"}, {0: "1", 10: "V", 11: "D", 12: "R"}, {0: "1"}, {9: "T"}, {0: "T"}]
# Where the suit or rank is printed: how common that is, and the narrowest and widest card, in rank heights.
LAYOUTS = {
    "below": (30, 3, 11),
    "across": (20, 2.1, 6),
    "alone": (9, 1.8, 4),
    "beside": (8, 2.6, 8),
    "right": (10, 3, 12),
    "both": (6, 5, 10),
    "top": (4, 1.8, 5),
    "middle": (6, 1.6, 3.6),
    "tile": (7, 2.8, 5),
}
SIDES = [(0, 0), (2, 0), (0, 6), (2, 6)]
SIX, EIGHT = [*SIDES, (0, 3), (2, 3)], [*SIDES, (0, 2), (2, 2), (0, 4), (2, 4)]
PIPS: list[Sequence[tuple[float, float]]] = [
    [(1, 3)],
    [(1, 0), (1, 6)],
    [(1, 0), (1, 3), (1, 6)],
    SIDES,
    [*SIDES, (1, 3)],
    SIX,
    [*SIX, (1, 1.5)],
    [*SIX, (1, 1.5), (1, 4.5)],
    [*EIGHT, (1, 3)],
    [*EIGHT, (1, 1), (1, 5)],
]


@dataclass(frozen=True)
class Spot:
    """Where an upright rank is, or would be."""

    x: float
    y: float
    height: float


@dataclass
class Card:
    image: Image.Image
    spots: list[Spot]
    face_down: bool = False


def colour(rng: Random, low: int = 0, high: int = 255) -> Colour:
    return tuple(rng.randint(low, high) for _ in range(3))


def near(rng: Random, base: Colour, spread: int) -> Colour:
    return tuple(min(255, max(0, part + rng.randint(-spread, spread))) for part in base)


def sized(image: Image.Image, width: float, height: float) -> Image.Image:
    return image.resize((max(1, round(width)), max(1, round(height))), Image.Resampling.BILINEAR)


def stamp(image: Image.Image, ink: Colour, mask: Image.Image, x: float, y: float) -> None:
    """Centred on x and y."""
    corner = (round(x - mask.width / 2), round(y - mask.height / 2))
    image.paste((*ink, 255)[: len(image.mode)], corner, mask)


def shaded(rng: Random, size: tuple[int, int], base: Colour, spread: int) -> Image.Image:
    corners = Image.new("RGB", (2, 2))
    corners.putdata([near(rng, base, spread) for _ in range(4)])
    return sized(corners, *size)


@cache
def court_art() -> list[Image.Image]:
    """The middles of real court cards, with no rank in them."""
    courts = [
        face for name in material.DECKS for at, face in enumerate(material.deck(name).faces) if at % 13 > 9
    ]
    return [face.crop((48, 30, 152, 250)).convert("RGB") for face in courts]


def recoloured(rng: Random, image: Image.Image) -> Image.Image:
    bands = image.split()
    return Image.merge(image.mode, [*rng.sample(bands[:3], 3), *bands[3:]])


def pattern(rng: Random, size: tuple[int, int], base: Colour) -> Image.Image:
    """Cloth for a table, or the design on a back."""
    kind = rng.random()
    if kind < 0.3:
        return shaded(rng, size, base, rng.choice((0, 0, 15, 40)))
    if kind < 0.45:
        art = ImageOps.colorize(rng.choice(court_art()).convert("L"), base, near(rng, base, 130))
        return sized(art, *size)
    if kind < 0.52:
        return sized(recoloured(rng, rng.choice(court_art())), *size)
    if kind < 0.68:
        grain = (max(2, size[0] // rng.choice((2, 4, 12, 40))), max(2, size[1] // rng.choice((2, 4, 12))))
        noise = Image.frombytes("L", grain, rng.randbytes(grain[0] * grain[1]))
        return sized(ImageOps.colorize(noise, base, near(rng, base, rng.choice((20, 50, 110)))), *size)
    side, ink = rng.randint(5, 28), rng.choice((near(rng, base, 50), colour(rng, 170)))
    tile = Image.new("RGB", (side, side), base)
    pen, width = ImageDraw.Draw(tile), rng.randint(1, 3)
    for shape in rng.sample(range(4), rng.randint(1, 2)):
        if shape == 3:
            pen.ellipse((1, 1, side - 2, side - 2), rng.choice((None, ink)), ink, width)
        else:
            pen.line([(0, 0, side, side), (0, side, side, 0), (0, 0, side, 0)][shape], ink, width)
    row, whole = Image.new("RGB", (size[0], side)), Image.new("RGB", size)
    for x in range(0, size[0], side):
        row.paste(tile, (x, 0))
    for y in range(0, size[1], side):
        whole.paste(row, (0, y))
    return whole


class RealDesign:
    def __init__(self, rng: Random) -> None:
        self.rng, self.deck = rng, material.deck(rng.choice(material.DECKS))
        tall = HEIGHT / self.deck.ranks[0][2]
        wide = tall * rng.uniform(0.85, 1.25)
        self.size = (round(material.CARD[0] * wide), round(material.CARD[1] * tall))
        self.spots = [Spot(x * wide, y * tall, HEIGHT) for x, y, _ in self.deck.ranks]

    def face(self, rank: int, suit: int) -> Card:
        return Card(sized(self.deck.faces[13 * suit + rank], *self.size), self.spots)

    def back(self) -> Card:
        return Card(sized(recoloured(self.rng, self.deck.back), *self.size), self.spots, face_down=True)


class MadeUpDesign:
    def __init__(self, rng: Random) -> None:
        self.rng = rng
        self.choose_letters()
        self.choose_colours()
        self.choose_layout()

    def choose_letters(self) -> None:
        rng = self.rng
        files = material.font_files(
            rng.choice(material.COMMON_FONTS if rng.random() < 0.25 else material.FONTS)
        )
        upright = [path for path in files if not any(word in path.name.lower() for word in ("it", "obl"))]
        self.font = rng.choice(upright if upright and rng.random() < 0.85 else files)
        stem = letter(self.font, "K")
        thin = stem.resize((1, 1), Image.Resampling.BOX).tobytes()[0] < 50
        self.bolder = rng.choice((1, 2, 3) if thin else (0, 0, 0, 0, 1, 2))
        self.letters = dict(enumerate(ENGLISH)) | (rng.choice(OTHER_LETTERS) if rng.random() < 0.08 else {})
        self.stretch = rng.choice((1, 1, rng.uniform(0.6, 1), rng.uniform(0.8, 1.3)))
        self.even = rng.random() < 0.4  # Descenders and old-style figures are fitted to the capitals' height.
        self.ten = (rng.choice((1, rng.uniform(0.55, 1))), rng.randint(0, 9), rng.random() < 0.25)
        self.own_queen = rng.random() < 0.2
        self.pixels = rng.randint(7, 14) if rng.random() < 0.08 else 0
        self.suit_font = rng.choice(material.suit_fonts())

    def choose_colours(self) -> None:
        rng = self.rng
        red, black = near(rng, (215, 25, 30), 40), near(rng, (15, 15, 18), rng.choice((10, 40)))
        inks = [black, red, red, black]
        if rng.random() < 0.15:
            inks[:2] = (
                near(rng, (20, 130, 40), 40),
                near(rng, rng.choice(((30, 60, 200), (230, 140, 10))), 40),
            )
        papers = [rng.choice(((255, 255, 255), (255, 255, 255), colour(rng, 225), colour(rng, 165)))] * 4
        kind = rng.random()
        if kind < 0.12:
            inks, papers = (
                [colour(rng, 205)] * 4,
                [near(rng, tuple(p * 3 // 4 for p in ink), 25) for ink in inks],
            )
        elif kind < 0.22:
            light, pink = colour(rng, 170), near(rng, (240, 90, 90), 50)
            inks, papers = [light, pink, pink, light], [colour(rng, 0, 70)] * 4
        self.inks, self.papers = inks, papers
        self.shading = rng.choice((0, 0, 0, 12, 25))
        self.edge = rng.choice((None, colour(rng, 0, 60), (rng.randint(90, 220),) * 3, colour(rng)))
        self.edge_width = rng.choice((1, 1, 1, 2, 2, 3, 5))
        self.plain_ranks = rng.random() < 0.12  # Only the suit is red.
        self.cleared = rng.random() < 0.85  # No art shows behind the rank.
        self.texture = pattern(rng, (120, 160), colour(rng)) if rng.random() < 0.15 else None
        self.halo = colour(rng) if rng.random() < 0.07 else None

    def choose_layout(self) -> None:
        rng = self.rng
        self.layout = rng.choices(list(LAYOUTS), [share for share, _, _ in LAYOUTS.values()])[0]
        _, narrowest, widest = LAYOUTS[self.layout]
        width = HEIGHT * narrowest * (widest / narrowest) ** rng.random()
        height = HEIGHT * rng.uniform(1.4, 2.4) if self.layout == "tile" else width * rng.uniform(1.2, 1.55)
        self.size = (round(width), round(height))
        self.radius = rng.choice((0, *[rng.uniform(0.03, 0.12)] * 5)) * width
        self.margin = (HEIGHT * rng.uniform(0.08, 0.55), HEIGHT * rng.uniform(0.1, 0.6))
        self.flush = (
            rng.random() < 0.5
        )  # Ranks start at the margin, rather than being centred above the suit.
        self.suit_size = HEIGHT * rng.uniform(0.55, 1.5 if self.layout == "tile" else 1.15)
        self.suit_gap = HEIGHT * rng.uniform(0.05, 0.35)
        self.foot = width > 3 * HEIGHT and rng.random() < 0.7  # The corner is printed again, upside down.
        self.body = rng.choice(
            ("pips", "pips", "suit") if width > 4 * HEIGHT else ("suit", "suit", "suit", "art")
        )
        self.pip_size = width * rng.uniform(0.17, 0.28)
        self.pip_inset = (rng.uniform(0.23, 0.35), rng.uniform(0.14, 0.3))
        self.big_suit = (width * rng.uniform(0.35, 0.85), rng.uniform(0.5, 0.7))
        self.art = rng.random() < 0.8
        self.art_inset = (rng.uniform(0.3, 1.5) * HEIGHT, rng.uniform(0.3, 1.9) * HEIGHT)
        self.frame = rng.uniform(0.1, 1.3) * HEIGHT if rng.random() < 0.2 else 0
        self.outline = Image.new("L", (2 * self.size[0], 2 * self.size[1]))
        ImageDraw.Draw(self.outline).rounded_rectangle((0, 0, *self.outline.size), 2 * self.radius, 255)
        self.outline = self.outline.reduce(2)

    def rank_mask(self, text: str) -> Image.Image:
        rng, (squeeze, gap, bar), stretch = self.rng, self.ten, self.stretch
        if text == "10":
            one, nought = (letter(self.font, each, self.bolder) for each in "10")
            one = Image.new("L", (rng.randint(4, 9), nought.height), 255) if bar else one
            mask = Image.new("L", (one.width + gap + nought.width, nought.height))
            mask.paste(sized(one, one.width, nought.height))
            mask.paste(nought, (one.width + gap, 0))
            stretch = max(0.45, stretch * squeeze)
        elif text == "Q" and self.own_queen:  # Card makers draw a narrow ring with a small tail of their own.
            ring = letter(self.font, "O", self.bolder)
            mask = Image.new("L", (ring.width + rng.randint(0, 6), ring.height + rng.randint(0, 7)))
            mask.paste(ring)
            start = (ring.width * rng.uniform(0, 0.6), ring.height * rng.uniform(0.55, 0.85))
            tail: tuple[float, ...] = (*start, mask.width, mask.height - 3)
            if rng.random() < 0.25:
                mask = ImageOps.expand(ring, (0, 0, 0, rng.randint(6, 12)))
                tail = (ring.width / 2, ring.height * rng.uniform(0.65, 0.95), ring.width * 0.55, mask.height)
            ImageDraw.Draw(mask).line(tail, 255, rng.randint(5, 9))
            stretch *= 0.8
        else:
            mask = letter(self.font, text, self.bolder)
        scale = HEIGHT / (LETTER_HEIGHT + 2 * self.bolder)
        height = HEIGHT if self.even else min(max(mask.height * scale, 0.8 * HEIGHT), 1.3 * HEIGHT)
        width = min(mask.width * scale * stretch, 0.8 * self.size[0])
        if self.pixels:
            coarse = sized(mask, width * self.pixels / HEIGHT, height * self.pixels / HEIGHT)
            mask = ImageOps.autocontrast(coarse).point(lambda level: 255 * (level > 110))
            return mask.resize((max(1, round(width)), round(height)), Image.Resampling.NEAREST)
        return sized(mask, width, height)

    def suit_mask(self, suit: int, height: float) -> Image.Image:
        mask = letter(self.suit_font, "♣♦♥♠"[suit])
        return sized(mask, height * max(0.8, mask.width / mask.height), height)

    def draw_body(self, image: Image.Image, rank: int, suit: int) -> None:
        (width, height), ink = self.size, self.inks[suit]
        if self.body == "art" or (rank >= 10 and self.art):
            x, y = (round(min(inset, 0.3 * width)) for inset in self.art_inset)
            art = sized(self.rng.choice(court_art()), width - 2 * x, height - y - min(x, y))
            image.paste(art, (x, y))
            if self.body == "pips":
                ImageDraw.Draw(image).rectangle((x, y, x + art.width, y + art.height), None, ink)
        elif self.body == "pips" and 0 < rank < 10:
            pip, (left, top) = self.suit_mask(suit, self.pip_size), self.pip_inset
            for column, row in PIPS[rank]:
                x, y = left + (0.5 - left) * column, top + (0.5 - top) * row / 3
                stamp(image, ink, pip.rotate(180) if row > 3 else pip, x * width, y * height)
        else:
            stamp(image, ink, self.suit_mask(suit, self.big_suit[0]), width / 2, height * self.big_suit[1])

    def corners(self, mask: Image.Image) -> tuple[Points, Points]:
        """The centres of the upright ranks, and of their suits."""
        width, height = self.size
        x = self.margin[0] + max(mask.width, 0 if self.flush else 0.85 * HEIGHT) / 2
        y = self.margin[1] + mask.height / 2
        below = y + mask.height / 2 + self.suit_gap + self.suit_size / 2
        beside = mask.width / 2 + self.suit_gap + self.suit_size / 2
        far = self.margin[0] + self.suit_size / 2
        layouts: dict[str, tuple[Points, Points]] = {
            "below": ([(x, y)], [(x, below)]),
            "across": ([(x, y)], [(width - far, y), (x, below)][: 1 + (self.body == "pips")]),
            "alone": ([(x, y)], []),
            "beside": ([(x, y)], [(x + beside, y)]),
            "right": ([(width - x, y)], [(far, y) if self.flush else (width - x, below)]),
            "both": ([(x, y), (width - x, y)], [(x, below), (width - x, below)]),
            "top": ([(width / 2, y)], []),
            "middle": ([(width / 2, height * (self.big_suit[1] - 0.15))], [(far, far)]),
            "tile": ([(width - far - beside, height / 2)], [(width - far, height / 2)]),
        }
        return layouts[self.layout]

    def finished(self, image: Image.Image, ranks: Points) -> Card:
        if self.edge:
            box = (0, 0, self.size[0] - 1, self.size[1] - 1)
            width = min(self.edge_width, round(min(self.margin)))
            ImageDraw.Draw(image).rounded_rectangle(box, self.radius, None, self.edge, width)
        image.putalpha(self.outline)
        return Card(image, [Spot(x, y, HEIGHT) for x, y in ranks])

    def face(self, rank: int, suit: int, text: str = "") -> Card:
        (width, height), ink, paper = self.size, self.inks[suit], self.papers[suit]
        image = shaded(self.rng, self.size, paper, self.shading)
        if self.texture:
            image = Image.blend(image, sized(self.texture, *self.size), 0.22)
        if self.layout not in ("tile", "middle"):
            self.draw_body(image, rank, suit)
        if 0 < (inset := self.frame) < min(self.size) / 3:
            ImageDraw.Draw(image).rectangle((inset, inset, width - inset, height - inset), None, ink)
        mask, small_suit = self.rank_mask(text or self.letters[rank]), self.suit_mask(suit, self.suit_size)
        ranks, suits = self.corners(mask)
        clearing = Image.new("L", (mask.width + 3, mask.height + 3), 255 if self.cleared else 150)
        rank_ink = self.inks[3] if self.plain_ranks else ink
        marks = [(paper, clearing, ranks), (ink, small_suit, suits), (rank_ink, mask, ranks)]
        if self.halo:
            marks.insert(2, (self.halo, ImageOps.expand(mask, 2).filter(ImageFilter.MaxFilter(3)), ranks))
        for paint, shape, centres in marks:
            for x, y in centres:
                stamp(image, paint, shape, x, y)
                if self.foot and self.layout not in ("tile", "middle"):
                    stamp(image, paint, shape.rotate(180), width - x, height - y)
        return self.finished(image, ranks)

    def back(self) -> Card:
        rng, (width, height) = self.rng, self.size
        image = pattern(rng, self.size, colour(rng, 0, rng.choice((130, 230))))
        if rng.random() < 0.3:
            stamp(image, colour(rng), self.suit_mask(rng.randrange(4), width / 2), width / 2, height / 2)
        pen = ImageDraw.Draw(image)
        if rng.random() < 0.3:
            inset = min(self.size) * rng.uniform(0.06, 0.16)
            pen.rectangle(
                (inset, inset, width - inset, height - inset), None, colour(rng, 120), rng.randint(1, 3)
            )
        if rng.random() < 0.65:
            rim = max(1, round(width * rng.uniform(0.02, 0.08)))
            pen.rounded_rectangle((0, 0, width - 1, height - 1), self.radius, None, colour(rng, 225), rim)
        return replace(self.finished(image, self.corners(self.rank_mask("8"))[0]), face_down=True)


def tinted(card: Card, tint: Colour) -> Card:
    """Dimmed because it is covered, or lit because it is chosen."""
    return replace(
        card, image=ImageChops.multiply(card.image, Image.new("RGBA", card.image.size, (*tint, 255)))
    )
