import os
import shutil
from types import SimpleNamespace

import pytest

from edge_dr.bundle.installed import SAMPLE
from edge_dr.clinic.intake import files
from edge_dr.clinic.intake.roots import Root
from edge_dr.clinic.intake.watch import GLANCE, PATIENCE, POLL, Watcher


class Van:
    """A watcher on a clock that the test moves."""

    def __init__(self, folder, graded_files=()):
        self.folder, self.now, self.graded_files = folder, 0.0, set(graded_files)
        self.watcher = Watcher([Root(folder)], self.graded_files, skip=[folder / "own"], clock=lambda: self.now)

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


def test_where_ctime_is_the_time_of_creation_as_on_windows_an_overwritten_file_is_still_noticed(van, monkeypatch):
    def stat(path):
        real = os.stat(path)  # noqa: PTH116
        return SimpleNamespace(st_mode=real.st_mode, st_size=real.st_size, st_mtime_ns=1, st_ctime_ns=1)

    monkeypatch.setattr(files, "os", SimpleNamespace(stat=stat))
    monkeypatch.setattr(files, "CTIME_TELLS", False)
    (path := van.folder / "a.bmp").write_bytes(b"1" * 99_999)
    assert van.graded_within(5) == ["a.bmp"]
    path.write_bytes(b"2" * 99_999)
    assert van.graded_within(0.6) == ["a.bmp"]
    path.write_bytes(b"3" * 99_999)
    assert Van(van.folder, van.graded_files).graded_within(0.6) == ["a.bmp"]


WHOLE = SAMPLE.read_bytes()


@pytest.mark.parametrize(
    ("data", "at_once"),
    [
        (WHOLE, True),
        (WHOLE[:-2], False),
        (WHOLE[:50_000].ljust(len(WHOLE), b"\0"), False),
        (WHOLE[:50_000] + bytes(4096) + WHOLE[54_096:], False),
    ],
    ids=["whole", "growing", "blank tail", "hole"],
)
def test_only_a_file_that_is_evidently_whole_need_not_stand_still(van, data, at_once):
    (van.folder / "a.jpg").write_bytes(data)
    van.now += GLANCE
    assert bool(van.watcher.poll()) == at_once


def test_it_is_busy_while_a_half_copied_file_waits(van):
    (path := van.folder / "a.jpg").write_bytes(WHOLE[:50_000])
    van.graded_within(1, readable=False)
    assert van.watcher.busy
    path.write_bytes(WHOLE)
    assert (van.graded_within(0.4), van.watcher.busy) == (["a.jpg"], False)


def test_a_backlog_comes_latest_first_and_none_of_it_is_from_the_seated_patient(van):
    for age, name in enumerate("cfadbe"):
        (van.folder / f"{name}.jpg").write_bytes(b"1")
        os.utime(van.folder / f"{name}.jpg", (1e9 - age, 1e9 - age))
    states = []
    for _ in range(4):
        van.now += POLL
        states += [van.watcher.settle(path, True) for path in van.watcher.poll()]
    assert [(state.place.stem, state.noticed) for state in states] == [(name, None) for name in "cfadbe"]
    (van.folder / "new.jpg").write_bytes(WHOLE)
    van.now += POLL
    assert van.watcher.settle(*van.watcher.poll(), True).noticed is not None


def test_the_empty_folder_that_an_unmounted_card_leaves_is_missing_also_after_a_restart(tmp_path, monkeypatch):
    (card := tmp_path / "card").mkdir()
    mounts = {"/", str(card)}
    monkeypatch.setattr(os.path, "ismount", lambda path: str(path) in mounts)
    root = Root(card)
    root.check()
    card.rename(tmp_path / "pocket")
    card.mkdir()
    mounts.remove(str(card))
    restarted = Root(card, root.mount)
    for each in (root, restarted, root, restarted):
        each.check()
        assert each.state == "missing"
    (tmp_path / "pocket").replace(card)
    mounts.add(str(card))
    root.check()
    assert root.state == "running"


def test_two_eyes_that_come_at_once_keep_the_order_in_which_they_were_taken(van):
    for name in ("IMG_1.jpg", "IMG_2.jpg"):
        (van.folder / name).write_bytes(WHOLE)
    assert van.graded_within(POLL) == ["IMG_1.jpg", "IMG_2.jpg"]
