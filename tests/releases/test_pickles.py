"""Today's pickles. Those of the releases are in test_releases.py."""

import contextlib
import copy
import io
import pickle
import subprocess
import sys
from base64 import b64decode

import pytest

import pyramid_solitaire as ps
from pyramid_solitaire import pickles
from tests.releases import asking, cases
from tests.releases.test_releases import RELEASES


class WithoutOurFiles(pickle.Unpickler):
    """As if every file had been renamed."""

    def find_class(self, module, name):
        assert not module.startswith("pyramid_solitaire."), f"{name} needs @pickled"
        return super().find_class(module, name)


class OwnGame(ps.Game):
    pass


class OwnRules(ps.Rules):
    pass


@pytest.fixture(scope="module")
def values(tmp_path_factory):
    with contextlib.chdir(tmp_path_factory.mktemp("files")):
        asking.write_files({name: text.encode() for name, text in cases.FILES.items()})
        return [asking.evaluate(expression) for expression in (*cases.PICKLES, *cases.PICKLED_ERRORS)]


def earlier(expression):
    lines = (line for release in RELEASES.values() for line in release)
    return [b64decode(line["content"]) for line in lines if line.get("pickle", "").startswith(expression)]


def test_every_public_class_has_a_case(values):
    classes = {each for name in ps.__all__ if isinstance(each := getattr(ps, name), type)}
    assert classes - set(map(type, values)) == set()


@pytest.mark.parametrize("protocol", [0, pickle.HIGHEST_PROTOCOL])
def test_a_pickle_names_none_of_our_files(values, protocol):
    for value in (*values, *map(pickle.loads, earlier("ps."))):
        opened = WithoutOurFiles(io.BytesIO(pickle.dumps(value, protocol))).load()
        assert (type(opened), repr(opened)) == (type(value), repr(value))
        assert asking.stored(opened) == asking.stored(value)


def test_what_was_opened_can_be_used():
    for game in map(pickle.loads, earlier("ps.Game(1, ")):
        assert game.redo().position == ps.deal(1).start("microsoft").play("Kc", "Kh", "8s+5h", "draw")
        assert game.play(*ps.solve(game).moves).position.is_won
    assert {pickle.loads(each) for each in earlier("ps.Rules(")} == {ps.Rules(redeals=1, overlap=True)}


def test_a_program_that_has_imported_nothing_opens_one():
    program = "import pickle, sys; print(*pickle.load(sys.stdin.buffer).won)"
    for content in (
        earlier("ps.run_study(20")[0],
        pickle.dumps(ps.run_study(1, bots="greedy,random", workers=1)),
    ):
        printed = subprocess.run([sys.executable, "-c", program], input=content, capture_output=True).stdout
        assert printed.split() == [b"greedy", b"random"]


@pytest.mark.parametrize("again", [copy.deepcopy, lambda value: pickle.loads(pickle.dumps(value))])
def test_subclasses_and_attributes_of_a_users_own_are_kept(again):
    for game in (ps.Game(1), OwnGame(1)):
        game.player = "me"
        assert (type(again(game)), again(game).player) == (type(game), "me")
    assert again(OwnRules(draw=3)) == OwnRules(draw=3)


def test_a_later_format_is_refused(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(pickles, "VERSION", pickles.VERSION + 1)
        content = pickle.dumps(ps.Rules())
    with pytest.raises(ps.PyramidError, match="needs a newer pyramid-solitaire"):
        pickle.loads(content)
