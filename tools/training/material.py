"""The fonts and decks that scenes are drawn from: Debian 12's packages, unpacked under build/training."""

import io
import subprocess
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFont

FOLDER = Path(__file__).parents[2] / "build" / "training"

FONTS = """
adf-accanthis adf-baskervald adf-berenis adf-gillius adf-romande adf-universalis agave allerta anonymous-pro
arapey averia-serif-gwf b612 bebas-neue cabin cantarell cardo cherrybomb clear-sans comfortaa comic-neue
courier-prime crosextra-caladea crosextra-carlito dejavu-core dejavu-extra dosis dotgothic16 dustin ebgaramond
essays1743 fantasque-sans freefont-ttf gemunu-libre go hack inter jetbrains-mono jura karla lato
league-spartan leckerli-one lemonada liberation2 linuxlibertine lobster manrope oldstandard open-sans opendin
oxygen paratype pc play quattrocento quicksand roboto-slab roboto-unhinted routed-gothic sora symbola terminus
texgyre tuffy urw-base35 vollkorn yanone-kaffeesatz
""".split()  # noqa: SIM905
# Most apps use one of these, or its like, so they are drawn more often.
COMMON_FONTS = ("dejavu-core", "inter", "liberation2", "roboto-slab", "roboto-unhinted", "texgyre")
SUIT_FONTS = (
    "DejaVuSans.ttf",
    "FreeSerif.ttf",
    "FreeMono.ttf",
    "LiberationSans-Regular.ttf",
    "Symbola_hint.ttf",
)
# These have symbols where the letters should be, or letters inside ornaments.
NOT_LETTERS = ("D050000L", "StandardSymbols", "Initials", "_I.otf", "_K.otf", "Math")

DECK_PACKAGES = ("aisleriot", "gnome-cards-data", "kdegames-card-data-kf5")
DECKS = """
anglo anglo_bitmap anglo_modern anglo_modern_4_color anglo_poker ancient_french atlasnye atlasnye_skat bellot
berlin bonded lattmann orell paris plastic rheinland tango tigullio svg-gm-paris svg-nicu-ornamental
svg-nicu-white svg-standard svg-tigullio-international
""".split()  # noqa: SIM905
# Never trained on, so that the benchmark can say how an unseen design is read.
HELD_OUT_DECKS = """
dondorf neoclassical simplistic tango_nuevo svg-ancient-egyptians svg-jolly-royal svg-konqi-modern svg-oxygen
svg-oxygen-air svg-oxygen-white svg-penguins svg-xskat-french
""".split()  # noqa: SIM905

CARD = (200, 280)
# Aisleriot's layout: a suit in each row, and the back third in a fifth row.
SHEET = (13 * CARD[0], 5 * CARD[1])
CORNERS = [(at % 13 * CARD[0], at // 13 * CARD[1]) for at in (*range(52), 54)]
LETTER_HEIGHT = 48


@dataclass(frozen=True)
class Deck:
    faces: list[Image.Image]  # Clubs, diamonds, hearts and spades, each from the ace.
    back: Image.Image
    ranks: list[tuple[float, float, float]]  # The centre and height of each upright rank on a face.


def unpacked(package: str) -> Path:
    folder = FOLDER / "packages" / package
    if not folder.exists():
        folder.parent.mkdir(parents=True, exist_ok=True)
        subprocess.run(["apt-get", "download", "-qq", package], cwd=folder.parent, check=True)
        archive = next(folder.parent.glob(f"{package}_*.deb"))
        subprocess.run(["dpkg", "-x", archive, folder], check=True)
        archive.unlink()
    return folder


@cache
def font_files(family: str) -> list[Path]:
    files = sorted(path for path in unpacked(f"fonts-{family}").rglob("*.[ot]tf") if not path.is_symlink())
    return [path for path in files if not any(word in path.name for word in NOT_LETTERS) and spells(path)]


@cache
def font(path: Path) -> ImageFont.FreeTypeFont:
    """At the size where a capital is LETTER_HEIGHT high."""
    _, top, _, bottom = ImageFont.truetype(path, 100).getbbox("K")
    return ImageFont.truetype(path, 100 * LETTER_HEIGHT / max(bottom - top, 30))


@cache
def letter(path: Path, text: str, bolder: int = 0) -> Image.Image:
    """A mask, cropped to the ink."""
    mask = Image.new("L", (LETTER_HEIGHT * (len(text) + 3), LETTER_HEIGHT * 3))
    ImageDraw.Draw(mask).text(
        (LETTER_HEIGHT, LETTER_HEIGHT * 2), text, 255, font(path), "ls", stroke_width=bolder
    )
    return mask.crop(mask.getbbox())


def spells(path: Path, letters: str = "AJQK0123456789") -> bool:
    return all(letter(path, each).tobytes() != letter(path, "\U0010fffd").tobytes() for each in letters)


@cache
def suit_fonts() -> list[Path]:
    return [path for family in FONTS for path in font_files(family) if path.name in SUIT_FONTS]


def kde_sheet(source: Path) -> Image.Image:
    """KDE's decks name each card, and are made for Qt's renderer."""
    from PySide6 import QtCore, QtGui, QtSvg

    _ = QtGui.QGuiApplication.instance() or QtGui.QGuiApplication(["", "-platform", "offscreen"])
    ranks = [*range(1, 11), "jack", "queen", "king"]
    cards = [f"{rank}_{suit}" for suit in ("club", "diamond", "heart", "spade") for rank in ranks]
    whole = QtGui.QImage(*SHEET, QtGui.QImage.Format.Format_RGBA8888)
    whole.fill(0)
    renderer = QtSvg.QSvgRenderer(str(source))
    with QtGui.QPainter(whole) as painter:
        for card, corner in zip([*cards, "back"], CORNERS, strict=True):
            renderer.render(painter, card, QtCore.QRectF(*corner, *CARD))
    return Image.frombytes("RGBA", SHEET, bytes(whole.constBits()))


def aisleriot_sheet(source: Path) -> Image.Image:
    command = ["rsvg-convert", "-w", str(SHEET[0]), "-h", str(SHEET[1]), str(source)]
    return Image.open(io.BytesIO(subprocess.run(command, capture_output=True, check=True).stdout))


def sheet(name: str) -> Image.Image:
    kept = FOLDER / "decks" / f"{name}.png"
    if not kept.exists():
        files = [path for package in DECK_PACKAGES for path in unpacked(package).rglob("*.svgz")]
        source = next(path for path in files if path.match(f"{name}/*") or path.match(f"cards/{name}.svgz"))
        kept.parent.mkdir(parents=True, exist_ok=True)
        (kde_sheet if name.startswith("svg-") else aisleriot_sheet)(source).save(kept, compress_level=1)
    return Image.open(kept).convert("RGBA")


def printed_ranks(faces: list[Image.Image]) -> list[tuple[float, float, float]]:
    """The ranks are where the top corners of the ace, two and three of a suit differ."""
    ace, two, three = (np.asarray(face.convert("L"), int) for face in faces[:3])
    differs = (abs(ace - two) > 90) | (abs(two - three) > 90)
    width, height = CARD
    found = []
    for left in (0, width * 72 // 100):
        corner = differs[6 : height // 4, left + 4 : left + width * 28 // 100 - 4]
        rows, columns = np.flatnonzero(corner.sum(1) > 1), np.flatnonzero(corner.sum(0) > 1)
        if corner.sum() > 100:
            x, y = left + 4.5 + (columns[0] + columns[-1]) / 2, 6.5 + (rows[0] + rows[-1]) / 2
            found.append((float(x), float(y), float(rows[-1] - rows[0] + 2)))
    return found


@cache
def deck(name: str) -> Deck:
    whole, (width, height) = sheet(name), CARD
    *faces, back = (whole.crop((x, y, x + width, y + height)) for x, y in CORNERS)
    return Deck(faces, back, printed_ranks(faces))


def fetch() -> None:
    """Before any work is shared out, so that no two processes unpack the same package."""
    suit_fonts()
    for name in DECKS + HELD_OUT_DECKS:
        sheet(name)
