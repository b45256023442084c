"""Stores that release 0.1.0 wrote. Beside the day's store lie the reports that it printed of it."""

import csv
import io
import json
import re
import shutil
import sqlite3
from pathlib import Path

import pytest

from edge_dr.clinic.store import rows
from edge_dr.clinic.store.store import Store
from tests.clinic.entries import entry

DAY = Path(__file__).with_name("version-1-day")
RESPELLED = {"B\\xa01\\u200cx": "B 1\u200cx"}  # which 0.1.0 wrote with backslashes


@pytest.fixture
def old(tmp_path):
    return shutil.copytree(DAY, tmp_path / "clinic")


def test_a_store_of_version_1_opens_whole(tmp_path):
    store = Store(shutil.copytree(Path(__file__).with_name("version-1"), tmp_path / "copy"))
    visits = [(v.patient, v.outcome, v.urgent, v.handed_over, [r.eye for r in v.records]) for v in store.visits()]
    assert visits == [("007", "refer", True, True, ["left", "right"]), ("008", "incomplete", False, False, ["right"])]
    assert (store.picture(1, False), store.graded_files(), len(store.corrections())) == (b"JPEG", {b"digest"}, 1)


def test_visit_numbers_outcomes_hand_overs_and_the_log_stay_as_they_were(cli, old):
    def facts(text):
        kept = ("visit", "outcome", "urgent", "captured", "on_referral_list", "handed_over")
        rows = map(json.loads, text.splitlines())
        return [(RESPELLED.get(row["patient"], row["patient"]), *(row[name] for name in kept)) for row in rows]

    before = facts((DAY / "visits.jsonl").read_text())
    assert len(before) == 16
    assert facts(cli("report", old, "--visits", "--format", "jsonl").stdout) == before
    assert cli("store", "log", old).stdout == (DAY / "log.txt").read_text(encoding="utf-8")


def test_the_csv_keeps_its_columns_places_and_values(cli, old):
    before = list(csv.reader(io.StringIO((DAY / "images.csv").read_text(encoding="utf-8"))))
    after = list(csv.reader(io.StringIO(cli("report", old, "--format", "csv").stdout)))
    width = len(before[0])
    assert [row[:width] for row in after if not row[20].startswith("B")] == [
        row for row in before if not row[20].startswith("B")
    ]
    assert {len(row) for row in after} == {len(after[0])}
    assert {"p_oedema", "fovea_x", "reader_grade"} <= set(after[0][width:])


def test_the_upgraded_store_is_laid_out_as_a_new_one_and_reuses_no_number(old, tmp_path):
    def layout(store):
        sql = sqlite3.connect(store.folder / "store.sqlite")
        assert sql.execute("PRAGMA foreign_key_check").fetchall() == []
        return {
            name: [sql.execute(f"PRAGMA {kind}({name})").fetchall() for kind in ("table_info", "foreign_key_list")]
            for (name,) in sql.execute("SELECT name FROM sqlite_master").fetchall()
        }

    store = Store(old)
    assert layout(store) == layout(Store(tmp_path / "new", create=True))
    assert store.add([entry("new", "left", "clear")])[0].image == 22  # 21 was erased
    assert store.picture(1, evidence=True).startswith(b"\xff\xd8")


def test_an_upgrade_that_fails_changes_nothing(old, monkeypatch):
    def fail(*arguments):
        raise KeyboardInterrupt

    monkeypatch.setattr(rows, "summarise", fail)
    with pytest.raises(KeyboardInterrupt):
        Store(old)
    assert (old / "store.sqlite").read_bytes() == (DAY / "store.sqlite").read_bytes()


def test_a_damaged_row_does_not_stop_the_upgrade(old):
    with sqlite3.connect(old / "store.sqlite") as sql:
        sql.execute("UPDATE results SET result = 'x' WHERE image = 7")
    store = Store(old)
    assert (len(store.visits()), store.damaged, store.visit_of(7).urgent) == (16, {7}, True)


def test_an_old_file_is_known_again_though_its_name_is_now_read_differently(cli, old):
    cli("run", old / "camera", "--store", old)
    assert max(record.image for visit in Store(old).visits() for record in visit.records) == 20


def test_erasing_removes_what_an_old_correction_left_of_a_patient(cli, old):
    assert b"Roe^Ann" in (old / "store.sqlite").read_bytes()
    cli("store", "erase", old, "ROE", "--yes")
    assert re.search(rb'Roe\^Ann|ROE_OS|"ROE"|patientROE', (old / "store.sqlite").read_bytes()) is None
    assert Store(old).visit_of(19).outcome == "no_referable_dr"
    assert "*." in cli("store", "erase", old, "00123", "--yes").stderr
