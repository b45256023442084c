"""Two vans, each with a patient 1 and a visit 1."""

import csv
import json
import re
import shutil
from datetime import timedelta

import pydicom
import pytest

from edge_dr.clinic.store.records import Pictures
from edge_dr.clinic.store.store import Store
from tests.clinic.entries import NOON, both_eyes, entry


@pytest.fixture
def vans(tmp_path):
    north = Store(tmp_path / "north", create=True)
    north.add([entry("1", "right", "clear", sha256="a" * 64, pictures=Pictures(b"north", None))])
    north.add(both_eyes("2", left="refer", captured=NOON - timedelta(1)))
    south = Store(tmp_path / "south", create=True)
    south.name_site("Van <South>")
    south.add([entry("1", "left", "urgent", sha256="a" * 64, pictures=Pictures(b"south", None))])
    return north.folder, south.folder


def test_the_table_counts_each_site_and_has_one_referral_list_urgent_first(cli, vans):
    lines = cli("report", *vans).stdout.splitlines()
    assert lines[0].startswith(f"2 sites, {NOON.date()}: 2 visits: 1 refer, 1 incomplete")
    assert re.match(r"  north +1 visits: 0 refer, 1 incomplete", lines[1])
    listed = [re.split(r" {2,}", line)[:3] for line in lines if re.match("REFER|INCOMPLETE", line)]
    assert listed == [["REFER URGENTLY", "Van <South>", "1"], ["REFER", "north", "2"], ["INCOMPLETE", "north", "1"]]


def test_each_slip_has_its_own_vans_name_words_and_photograph(cli, vans):
    (vans[1] / "follow-up.yaml").write_text("urgent: Go south.\nincomplete: Stay south.")
    north, south = cli("report", *vans, "--patient", "1", "--format", "html").stdout.split('class="slip"')[1:]
    assert ("north" in north, "bm9ydGg=" in north, "south" in north) == (True, True, False)
    assert all(part in south for part in ("Van &lt;South&gt;", "Go south.", "c291dGg="))
    assert cli("report", *vans, "--format", "html").stdout.count("<td><bdi>north</bdi></td>") == 3


def test_rows_say_whose_they_are(cli, vans):
    rows = [json.loads(line) for line in cli("report", *vans, "--visits", "--format", "jsonl").stdout.splitlines()]
    assert [(row["site"], row["visit"]) for row in rows] == [("Van <South>", 1), ("north", 2), ("north", 1)]
    images = list(csv.DictReader(cli("report", *vans, "--format", "csv").stdout.splitlines()))
    assert [row["store"] for row in images] == [rows[1]["store"]] * 3 + [rows[0]["store"]]
    assert rows[0]["store"] != rows[1]["store"]


def test_structured_reports_share_no_file_study_or_issuer(cli, vans, tmp_path):
    cli("report", *vans, "--patient", "1", "--format", "dicom", "--out", tmp_path / "sr")
    one, other = map(pydicom.dcmread, (tmp_path / "sr").iterdir())
    for name in ("IssuerOfPatientID", "StudyInstanceUID", "SeriesInstanceUID", "SOPInstanceUID"):
        assert one.get(name) != other.get(name)


def test_labels_share_no_photograph_or_group(cli, vans, tmp_path):
    for van in vans:
        Store(van).over_read(1, 2, "Dr Roe")
    cli("report", *vans, "--format", "labels", "--out", tmp_path)
    north, south = csv.DictReader((tmp_path / "labels.csv").read_text(encoding="utf-8-sig").splitlines())
    assert [(row["site"], (tmp_path / row["file"]).read_bytes()) for row in (north, south)] == [
        ("north", b"north"),
        ("Van <South>", b"south"),
    ]
    assert north["group"] != south["group"]


def test_no_store_counts_twice_and_no_two_share_a_name(cli, vans, tmp_path):
    north, south = vans
    assert cli("report", north, north / ".." / "north").stdout == cli("report", north).stdout
    assert "copies of one store" in cli("report", north, shutil.copytree(north, tmp_path / "old"), status=2).stderr
    Store(north).name_site("Van <South>")
    assert f"Van <South> ({south})" in cli("report", *vans).stdout
    assert "store itself" in cli("report", *vans, "--out", south / "store.sqlite", status=2).stderr
