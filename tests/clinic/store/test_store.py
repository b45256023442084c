import random
import shutil
import sqlite3
import subprocess
import sys
import time
from collections import Counter
from pathlib import Path

import pytest

from edge_dr import EdgeDRError
from edge_dr.clinic.store.store import Store
from tests import drawing
from tests.clinic.entries import entry


def is_intact(store):
    return sqlite3.connect(store.folder / "store.sqlite").execute("PRAGMA integrity_check").fetchall() == [("ok",)]


def files_in(store):
    return Counter(record.result["file"] for visit in store.visits() for record in visit.records)


def test_only_its_owner_can_read_it(store):
    assert [path.stat().st_mode & 0o077 for path in (store.folder, store.folder / "store.sqlite")] == [0, 0]


def test_erasing_leaves_no_trace_of_the_patient_and_all_of_the_others(cli, store):
    store.add(
        [
            entry("ROE-1", "left", "refer", file="ROE-1_L.jpg", photograph=b"ROE-1" * 9999),
            entry("ROE-1", "right", "clear"),
        ],
        b"digest",
    )
    store.correct(2, "DOE", None)
    cli("store", "erase", store.folder, "ROE-1", input="n\n", status=1)
    assert "no patient 'ROE'" in cli("store", "erase", store.folder, "ROE", "--yes", status=2).stderr
    cli("store", "erase", store.folder, "ROE-1", "--yes")
    assert not any(b"ROE" in path.read_bytes() for path in store.folder.iterdir())
    assert ([visit.patient for visit in store.visits()], store.graded_files()) == (["DOE"], {b"digest"})


def test_a_full_disk_gives_a_clear_error_and_an_intact_store(store):
    store.add([entry("1", "left", "refer")])
    store._database.connection.execute("PRAGMA max_page_count = 1")  # SQLite raises it to the present size
    with pytest.raises(EdgeDRError, match=r"disk is full.*free space"):
        store.add([entry("2", "left", "clear", photograph=bytes(100_000))], b"digest")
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


def test_a_store_of_version_1_opens_whole(tmp_path):
    store = Store(shutil.copytree(Path(__file__).with_name("version-1"), tmp_path / "copy"))
    visits = [(v.patient, v.outcome, v.urgent, v.handed_over, [r.eye for r in v.records]) for v in store.visits()]
    assert visits == [("007", "refer", True, True, ["left", "right"]), ("008", "incomplete", False, False, ["right"])]
    assert (store.picture(1, False), store.graded_files(), len(store.corrections())) == (b"JPEG", {b"digest"}, 1)
