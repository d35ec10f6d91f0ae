import os

import pytest

from pyramid_solitaire.output import printable, write_whole


def test_control_codes_and_stray_bytes_are_spelt_out():
    assert printable("caf\udce9 \x1b[2J\x9b\r\u202e\n7♦ é") == "caf\\xe9 \\x1b[2J\\x9b\\r\\u202e\n7♦ é"


def test_a_file_is_replaced_through_its_link_and_keeps_its_mode(tmp_path):
    real, link = tmp_path / "real", tmp_path / "link"
    real.write_bytes(b"old")
    real.chmod(0o640)
    link.symlink_to(real)
    write_whole(link, b"new")
    assert (link.is_symlink(), real.read_bytes(), real.stat().st_mode & 0o777) == (True, b"new", 0o640)


def test_a_failed_write_leaves_the_old_file_and_nothing_else(tmp_path, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    path = tmp_path / "page"
    path.write_bytes(b"old")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(OSError, match=r"No space left on device: .*page"):
        write_whole(path, b"new")
    assert {each: each.read_bytes() for each in tmp_path.iterdir()} == {path: b"old"}
