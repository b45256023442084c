import errno
import os
import stat

import pytest

from edge_dr.base.files import write_atomically


@pytest.mark.parametrize(("private", "mode"), [(False, 0o640), (True, 0o600)])
def test_a_file_gets_the_usual_access_unless_it_is_private(tmp_path, private, mode):
    before = os.umask(0o027)
    try:
        write_atomically(tmp_path / "made/file", b"new", private)
    finally:
        os.umask(before)
    assert [path.name for path in (tmp_path / "made").iterdir()] == ["file"]
    assert stat.S_IMODE((tmp_path / "made/file").stat().st_mode) == mode


def test_an_ordinary_file_is_made_in_its_own_folder(tmp_path, monkeypatch):
    """On Windows a file keeps the access of the folder that it was made in, wherever it is moved."""
    folders = []
    monkeypatch.setattr(os, "fsync", lambda descriptor: folders.extend(filter(os.path.isdir, tmp_path.iterdir())))
    write_atomically(tmp_path / "file", b"new")
    assert folders == []


@pytest.mark.parametrize("private", [False, True])
def test_a_full_disk_names_the_file_and_leaves_the_old_content(tmp_path, monkeypatch, private):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    (tmp_path / "file").write_bytes(b"old")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(OSError, match="No space") as raised:
        write_atomically(tmp_path / "file", b"new", private)
    assert raised.value.filename == str(tmp_path / "file")
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"old"]
