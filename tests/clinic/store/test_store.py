import json
import random
import sqlite3
import subprocess
import sys
import time
from collections import Counter

import pytest

from edge_dr import EdgeDRError
from edge_dr.clinic.store.records import Pictures
from edge_dr.clinic.store.store import Store
from tests import drawing
from tests.clinic.entries import entry


def is_intact(store):
    return sqlite3.connect(store.folder / "store.sqlite").execute("PRAGMA integrity_check").fetchall() == [("ok",)]


def files_in(store):
    return Counter(record.result["file"] for visit in store.visits() for record in visit.records)


def test_only_its_owner_can_read_it(store):
    assert [path.stat().st_mode & 0o077 for path in (store.folder, store.folder / "store.sqlite")] == [0, 0]


def test_a_full_disk_gives_a_clear_error_and_an_intact_store(store):
    store.add([entry("1", "left", "refer")])
    store._database.connection.execute("PRAGMA max_page_count = 1")  # SQLite raises it to the present size
    with pytest.raises(EdgeDRError, match=r"disk is full.*free space"):
        store.add([entry("2", "left", "clear", pictures=Pictures(bytes(100_000), None))], b"digest")
    assert (is_intact(store), len(store.visits()), store.graded_files()) == (True, 1, set())


def test_a_newer_or_foreign_file_is_refused(store, tmp_path):
    store._database.connection.execute("PRAGMA user_version = 99")
    with pytest.raises(EdgeDRError, match="Upgrade edge-dr"):
        Store(store.folder)
    (tmp_path / "store.sqlite").write_text("a shopping list " * 99)
    with pytest.raises(EdgeDRError, match="not a database"):
        Store(tmp_path)


def test_two_processes_on_one_store_leave_one_result_a_file(tmp_path):
    for number in range(12):
        (tmp_path / f"{number}_left.jpg").write_bytes(drawing.encoded(drawing.retina(number), "JPEG"))
    command = [sys.executable, "-m", "edge_dr", "run", tmp_path, "--store", tmp_path / "clinic"]
    assert [process.wait() for process in [subprocess.Popen(command) for _ in range(2)]] == [0, 0]
    store = Store(tmp_path / "clinic")
    assert (is_intact(store), list(files_in(store).values())) == (True, [1] * 12)


def test_killed_fifty_times_while_files_arrive_it_ends_with_one_result_for_each(tmp_path):
    (card := tmp_path / "card").mkdir()
    rng, photograph = random.Random(0), drawing.encoded(drawing.retina(), "JPEG")
    command = [
        sys.executable,
        "-m",
        "edge_dr",
        "run",
        card,
        "--watch",
        "--store",
        tmp_path / "clinic",
        "--format",
        "jsonl",
    ]
    shown = []

    def start():
        return subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)

    for round in range(50):
        with start() as watch:
            for shot in range(4):
                (card / f"{round + 1}_left_{shot}.jpg").write_bytes(photograph)
            if round % 5:  # the rest die as they start
                shown.append(watch.stdout.readline())
            time.sleep(rng.uniform(0, 0.04 if round % 5 else 0.8))
            watch.kill()
            shown += watch.stdout
    store = Store(tmp_path / "clinic")
    with start() as watch:
        shown += [watch.stdout.readline() for _ in range(200 - len(files_in(store)))]
        watch.kill()
    assert is_intact(store)
    assert files_in(store) == Counter(map(str, card.iterdir()))
    assert len(set(shown)) == len(shown)
    assert {path.read_bytes() for path in card.iterdir()} == {photograph}


def test_an_emptied_file_is_an_error_and_never_a_new_store(cli, store):
    store.add([entry("1", "left", "refer")])
    (store.folder / "store.sqlite").write_bytes(b"")
    assert "is empty: its visits and referrals have been lost" in cli("report", store.folder, status=2).stderr
    with pytest.raises(EdgeDRError, match="is empty"):
        Store(store.folder, create=True)


def test_a_file_that_was_cut_short_is_called_damaged(cli, store):
    path = store.folder / "store.sqlite"
    path.write_bytes(path.read_bytes()[:10_000])
    said = cli("report", store.folder, status=2).stderr
    assert ("is damaged" in said, "backup" in said, "free space" in said) == (True, True, False)


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE results SET result = substr(result, 1, 30) WHERE image IN (1, 3)",
        "UPDATE results SET result = '{}' WHERE image IN (1, 3)",
        "UPDATE results SET result = CAST(x'ff00fe' AS TEXT) WHERE image IN (1, 3)",
        "UPDATE images SET captured = 'noon', traits = '[' WHERE id IN (1, 3)",
    ],
)
def test_a_damaged_row_is_named_clears_no_one_and_leaves_the_others_readable(cli, store, damage):
    store.add([entry("A", "right", "clear"), entry("A", "left", "clear"), entry("B", "left", "urgent")])
    store.add([entry("C", "right", "clear"), entry("C", "left", "clear")])
    store._database.connection.execute(damage)
    done = cli("report", store.folder, "--visits", "--format", "jsonl", status=1)
    found = {row["patient"]: (row["outcome"], row["urgent"]) for row in map(json.loads, done.stdout.splitlines())}
    assert found == {"A": ("incomplete", False), "B": ("refer", True), "C": ("no_referable_dr", False)}
    assert "damaged in visit 1, 3," in done.stderr
    for format in ("html", "fhir"):
        cli("report", store.folder, "--format", format, status=1)


def test_a_damaged_page_of_the_file_costs_only_its_own_visits(store):
    store.add([entry(f"P{number}", "left", "refer", file=f"mark{number}.jpg") for number in range(60)])
    path = store.folder / "store.sqlite"
    data = bytearray(path.read_bytes())
    page = data.index(b"mark30.jpg") // 4096 * 4096
    data[page : page + 4096] = bytes(4096)
    path.write_bytes(data)
    opened = Store(store.folder)
    sound = {visit.id for visit in opened.referrals()}
    assert (31 in opened.damaged, len(sound) > 45) == (True, True)
    assert sound | opened.damaged == set(range(1, 61))


def test_a_revision_rises_only_when_a_report_would_change(store):
    first = entry("1", "left", "clear")
    revisions = []
    for change in (
        lambda: store.add([first]),
        lambda: store.add([first]),
        lambda: store.hand_over(1),
        lambda: store.add([entry("1", "right", "clear")]),
        lambda: store.over_read(1, 2, "Dr Roe"),
    ):
        change()
        revisions.append(store.visit_of(1).revision)
    assert revisions == [1, 1, 1, 2, 3]
    assert store.about().uid != Store(None).about().uid
