"""`pyramid read`, and pictures given to `solve` and `advise`."""

import pytest
from PIL import ImageDraw

from pyramid_solitaire import deal
from tests.cli.running import results, run
from tools.screens import Screen, record

DECK = deal(1).deck
RANKS = [card[0] for card in DECK]


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    folder, screen = tmp_path_factory.mktemp("pictures"), Screen()
    record(screen.trip(DECK, rate=8), folder / "trip.mp4")
    record(screen.trip(DECK, [0.3] * 9, rate=8), folder / "short.mp4")
    screen.empty().save(folder / "empty.png")
    screen.shot([*DECK[:21], None, *DECK[22:28]]).save(folder / "begun.png")
    image = screen.shot(DECK[:28], waste=DECK[28])
    image.save(folder / "fresh.png")
    ImageDraw.Draw(image).ellipse((245, 199, 267, 221), "#808890")
    image.save(folder / "hidden.png")
    return folder


def test_json(files):
    wanted = [{"pyramid": RANKS[:28], "stock": [], "beside": ["Q"], "doubtful": []}]
    assert results("read", "-", stdin=(files / "fresh.png").read_bytes()) == wanted
    assert results("read", files / "begun.png")[0]["pyramid"][20:23] == [RANKS[20], None, RANKS[22]]


def test_a_recording_is_solved_as_its_text_is(files):
    (solved,) = results("solve", files / "trip.mp4")
    assert ([card[0] for card in solved["deck"]], solved["verdict"]) == (RANKS, "winnable")
    assert results("solve", stdin=run("read", files / "trip.mp4").stdout) == [solved]


def test_the_order_of_a_recorded_stock_is_no_guess(files):
    (solved,) = results("solve", files / "trip.mp4", "--stock-order", "top-last")
    assert [card[0] for card in solved["deck"]] == RANKS


def test_a_screenshot_is_enough_for_advice(files):
    (advice,) = results("advise", files / "fresh.png", "--games", 2)
    assert ([card[0] for card in advice["deck"][:28]], len(advice["unseen"])) == (RANKS[:28], 24)


@pytest.mark.parametrize(
    ("command", "name", "words"),
    [
        ("read", "empty.png", "empty.png: it shows no pyramid"),
        ("read", "missing.png", "No such file"),
        ("solve", "fresh.png", "use `pyramid advise`"),
        ("solve", "short.mp4", "shows 9 cards"),
        ("advise", "begun.png", "game in progress"),
        ("advise", "hidden.png", "in doubt: row 5, card 3"),
    ],
)
def test_no_answer(files, command, name, words):
    outcome = run(command, files / name, "--json")
    assert (outcome.exit_code, outcome.stdout) == (2, "")
    assert words in outcome.stderr


def test_a_card_in_doubt_stays_so_through_a_pipe(files):
    read = run("read", files / "hidden.png")
    assert (read.exit_code, read.stdout.count("?"), "row 5, card 3" in read.stderr) == (0, 1, True)
    assert run("advise", stdin=read.stdout).exit_code == 2
