"""Reading one picture. All are drawn here, in a font that was not trained on."""

import io
import pickle
import random

import pytest
from PIL import Image, ImageChops, ImageDraw, ImageStat

from pyramid_solitaire import MalformedError, PyramidError, Sighting, deal, parse, read_picture
from pyramid_solitaire.game.places import ROWS
from pyramid_solitaire.pictures.decoding import frames
from tools.screens import BACK, Screen, plain_faces

DECK = deal(1).deck
PYRAMID = DECK[:28]


def ranks(cards):
    return tuple(card and card[0] for card in cards)


def saved(image, kind="PNG", **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def partly_played(seed, left):
    rng, pyramid = random.Random(seed), list(deal(seed).deck[:28])
    for _ in range(28 - left):
        free = [
            slot
            for number, row in enumerate(ROWS, 1)
            for slot in row
            if pyramid[slot] and not any(pyramid[slot + number : slot + number + 2])
        ]
        pyramid[rng.choice(free)] = None
    return pyramid


@pytest.mark.parametrize(
    "screen",
    [
        Screen(),
        Screen(card_width=38),
        Screen(card_width=230),
        Screen(plain_faces(0.8, white_on_colour=True), cloth="#c8d8f0"),
        Screen(plain_faces(0.5), gap=0, drop=0.3),
        Screen(gap=0.6, drop=1.05),
    ],
    ids=["plain", "8 px", "50 px", "white on red at the right", "centred", "spread out"],
)
def test_a_fresh_deal(screen):
    seen = read_picture(saved(screen.shot(PYRAMID, DECK[29], DECK[28]), "JPEG", quality=85))
    assert (seen.pyramid, seen.stock, len(seen.doubtful) <= 1) == (ranks(PYRAMID), (), True)
    assert seen.beside == ranks([DECK[29], DECK[28]])


@pytest.mark.parametrize("left", [27, 16, 7])
def test_a_game_in_progress(left):
    pyramid = partly_played(left, left)
    seen = read_picture(saved(Screen().shot(pyramid)))
    assert (seen.pyramid, seen.beside, seen.doubtful) == (ranks(pyramid), (), ())


def test_a_few_cards_could_be_any_game_so_all_are_in_doubt():
    pyramid = [*PYRAMID[:4], *[None] * 24]
    seen = read_picture(saved(Screen().shot(pyramid)))
    assert (seen.pyramid, seen.doubtful) == (ranks(pyramid), (0, 1, 2, 3))


@pytest.mark.parametrize(("slot", "x", "y"), [(0, 256, 49), (27, 467, 291)])
def test_a_hidden_rank_is_in_doubt(slot, x, y):
    image = Screen().shot(PYRAMID)
    ImageDraw.Draw(image).ellipse((x - 11, y - 11, x + 11, y + 11), "#808890")
    assert read_picture(saved(image)).doubtful == (slot,)


def test_a_card_that_is_lifted_is_not_taken_to_be_gone():
    image = Screen().shot([*PYRAMID[:24], None, *PYRAMID[25:]])
    Screen().lay(image, PYRAMID[24], 3, 5.6)
    assert read_picture(saved(image)).pyramid == ranks(PYRAMID)


def test_a_row_that_is_cut_off_is_not_taken_to_be_gone():
    image = Screen().shot(PYRAMID)
    assert read_picture(saved(image.crop((0, 0, image.width, 275)))).doubtful == tuple(range(21, 28))


def test_any_of_five_of_a_rank_may_be_the_wrong_one():
    pyramid = [*PYRAMID[:23], "Qc", "Qd", "Qh", "Qs", "Qc"]
    seen = read_picture(saved(Screen().shot(pyramid)))
    assert (seen.pyramid.count("Q"), seen.doubtful) == (4, (23, 24, 25, 26, 27))


def test_a_fifth_of_a_rank_beside_the_pyramid_is_left_out():
    pyramid = [*PYRAMID[:24], "Qc", "Qd", "Qh", "Qs"]
    seen = read_picture(saved(Screen().shot(pyramid, "Ac", "Qc")))
    assert (seen.pyramid, seen.beside, seen.doubtful) == (ranks(pyramid), ("A",), ())


def test_with_many_cards_in_doubt_none_is_trusted():
    image = Screen().shot(PYRAMID)
    for x in range(45, 468, 70):
        ImageDraw.Draw(image).ellipse((x - 11, 280, x + 11, 302), "#808890")
    assert read_picture(saved(image)).doubtful == tuple(range(28))


def test_a_face_down_pyramid_is_refused():
    with pytest.raises(MalformedError, match="face down"):
        read_picture(saved(Screen().shot([BACK] * 21 + list(PYRAMID[21:]))))


PEAKS = [
    (1.5 + 3 * peak + card - row / 2, row) for row in range(3) for peak in range(3) for card in range(row + 1)
]
OTHER_GAMES = {
    "no game": [],
    "Klondike": [(pile, row * 0.5, row == pile) for pile in range(7) for row in range(pile + 1)],
    "FreeCell": [(pile, row * 0.8, True) for pile in range(7) for row in range(7)],
    "TriPeaks": [(x, row, False) for x, row in PEAKS] + [(x, 3, True) for x in range(10)],
    "open TriPeaks": [(x, row, True) for x, row in PEAKS] + [(x, 3, True) for x in range(10)],
}


@pytest.mark.parametrize("game", OTHER_GAMES)
def test_another_game_is_refused(game):
    screen, image = Screen(), Image.new("RGB", (780, 460), "#1c6b3c")
    for card, (column, row, face_up) in zip(DECK, OTHER_GAMES[game], strict=False):
        screen.lay(image, card if face_up else BACK, column, row)
    with pytest.raises(MalformedError, match="no pyramid"):
        read_picture(saved(image))


def test_each_kind_of_source(tmp_path):
    path = tmp_path / "no suffix"
    path.write_bytes(saved(Screen().shot(PYRAMID)))
    assert read_picture(path).pyramid == read_picture(io.BytesIO(path.read_bytes())).pyramid == ranks(PYRAMID)


def test_files_as_they_are_saved():
    image, exif = Screen().shot(PYRAMID).convert("L"), Image.Exif()
    exif[0x0112] = 6
    files = [
        *(saved(image, kind) for kind in ("GIF", "BMP", "TIFF")),
        saved(image, "WEBP", method=0),
        saved(image.convert("I").point(lambda level: level * 256).convert("I;16")),
        saved(image.convert("CMYK"), "JPEG"),
        saved(image.rotate(90, expand=True), "JPEG", exif=exif),
    ]
    for file in files:
        ((rgba, *size, _),) = frames(io.BytesIO(file))
        decoded = Image.frombytes("RGBA", size, rgba).convert("L")
        assert ImageStat.Stat(ImageChops.difference(decoded, image)).mean[0] < 3


@pytest.mark.parametrize(
    ("source", "words"),
    [
        (b"", "not a PNG"),
        (b"7d 9c 4d", "not a PNG"),
        (saved(Screen().shot(PYRAMID))[:3000], "damaged"),
        (b"\x89PNG" + bytes(50), "damaged"),
        (b"\0\0\0\x18ftypheic" + bytes(50), "cannot be decoded"),
        (b"\0\0\0\x18ftypmp42" + bytes(50), "recording is damaged"),
        (saved(Image.new("1", (8000, 7000))), "limit is 50 million"),
        (saved(Image.new("RGB", (1, 1))), "no pyramid"),
        (saved(Image.new("RGB", (20_000, 2))), "no pyramid"),
        (io.StringIO("text"), "binary file"),
        (7, "not int"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_cannot_be_read(source, words):
    with pytest.raises(MalformedError, match=words):
        read_picture(source)


def test_its_text_is_a_deal_only_when_nothing_is_in_doubt():
    seen = Sighting(ranks(PYRAMID), ranks(DECK[28:]))
    assert ranks(parse(str(seen)).deck) == ranks(DECK)
    assert pickle.loads(pickle.dumps(seen)) == seen
    for slot in (0, 27, 28, 51):
        with pytest.raises(PyramidError):
            parse(str(Sighting(seen.pyramid, seen.stock, doubtful=(slot,))))
