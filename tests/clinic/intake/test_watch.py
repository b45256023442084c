import os
import shutil

import pytest

from edge_dr.clinic.intake.watch import PATIENCE, POLL, Watcher


class Van:
    """A watcher on a clock that the test moves."""

    def __init__(self, folder, graded_files=()):
        self.folder, self.now, self.graded_files = folder, 0.0, set(graded_files)
        self.watcher = Watcher([folder], self.graded_files, skip=[folder / "own"], clock=lambda: self.now)

    def graded_within(self, seconds, readable=True):
        names = []
        for _ in range(round(seconds / POLL)):
            self.now += POLL
            names += [path.name for path in self.watcher.poll() if self.watcher.settle(path, readable)]
        return names


@pytest.fixture
def van(tmp_path):
    (tmp_path / "card").mkdir()
    started = Van(tmp_path / "card")
    assert started.graded_within(5) == []
    return started


def test_each_new_file_comes_once_also_after_a_restart(van):
    for name in ("a.jpg", "new/deep/b.jpg", "Thumbs.db", "own/c.jpg"):
        (van.folder / name).parent.mkdir(parents=True, exist_ok=True)
        (van.folder / name).write_bytes(b"1")
    assert sorted(van.graded_within(0.6)) == ["a.jpg", "b.jpg"]
    assert van.graded_within(30) == []
    (van.folder / "d.jpg").write_bytes(b"1")
    assert Van(van.folder, van.graded_files).graded_within(5) == ["d.jpg"]


def test_a_file_still_being_copied_is_waited_for(van):
    with (van.folder / "a.jpg").open("wb", buffering=0) as file:
        for _ in range(5):
            file.write(b"1")
            assert van.graded_within(POLL) == []
        assert van.graded_within(PATIENCE / 2, readable=False) == []  # the copy stalls
        file.write(b"1")
    assert van.graded_within(0.6) == ["a.jpg"]


def test_a_file_that_stays_damaged_is_reported_once(van):
    (van.folder / "a.jpg").touch()
    assert van.graded_within(3 * PATIENCE, readable=False) == ["a.jpg"]


def test_a_reused_name_is_a_new_image_even_with_the_same_size_and_time(van):
    (path := van.folder / "a.jpg").write_bytes(b"1")
    assert van.graded_within(5) == ["a.jpg"]
    before = path.stat()
    while path.stat().st_ctime_ns == before.st_ctime_ns:
        path.write_bytes(b"2")
        os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert van.graded_within(0.6) == ["a.jpg"]


def test_a_file_that_changes_while_it_is_graded_is_graded_again(van):
    (path := van.folder / "a.jpg").write_bytes(b"1")
    van.graded_within(POLL)
    van.now += POLL
    assert van.watcher.poll() == [path]
    path.write_bytes(b"12")
    assert van.watcher.settle(path, True) is None
    assert van.graded_within(0.6) == ["a.jpg"]


def test_it_outlives_a_card_that_goes_and_returns(van, tmp_path, caplog):
    (van.folder / "a.jpg").write_bytes(b"1")
    assert van.graded_within(1) == ["a.jpg"]
    shutil.move(van.folder, tmp_path / "pocket")
    assert van.graded_within(3) == []
    (tmp_path / "pocket/b.jpg").write_bytes(b"1")
    shutil.move(tmp_path / "pocket", van.folder)
    assert van.graded_within(1) == ["b.jpg"]
    assert "is not there" in caplog.text


def test_a_folder_is_the_same_however_it_is_spelled(van, tmp_path):
    (van.folder / "today").mkdir()
    (van.folder / "today/a.jpg").write_bytes(b"1")
    (van.folder / "today/up").symlink_to(van.folder)
    (link := tmp_path / "link").symlink_to(van.folder)
    from_inside = Van(van.folder / "today/..")
    assert from_inside.graded_within(1) == ["a.jpg"]
    assert Van(van.folder, from_inside.graded_files).graded_within(1) == []
    linked = Van(link, from_inside.graded_files)
    assert linked.graded_within(1) == []
    (tmp_path / "other/today").mkdir(parents=True)
    (tmp_path / "other/today/a.jpg").write_bytes(b"2")
    link.unlink()
    link.symlink_to(tmp_path / "other")
    assert linked.graded_within(1) == ["a.jpg"]
