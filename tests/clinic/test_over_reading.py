import csv
import json

import pytest

from edge_dr.clinic.reports.labels import read_labels
from edge_dr.clinic.reports.sites import Site
from edge_dr.clinic.store.store import Store
from tests.clinic.entries import PICTURES, entry, outcomes


def add(store, patient, right, left):
    eyes = {"right": right, "left": left}
    store.add([entry(patient, eye, one, pictures=PICTURES, result={"camera": "Acme 1"}) for eye, one in eyes.items()])


def waiting(store):
    return [image for _, image in store.worklist()]


def test_a_readers_grade_decides_the_visit_and_both_are_kept(cli, store):
    add(store, "A", "clear", "refer")

    def read(image, grade):
        return cli("store", "over-read", store.folder, image, "--grade", grade, "--by", "Dr Roe").stdout

    assert read(2, 1).startswith("NO REFERABLE DR FOUND")
    assert store.referrals() == []
    assert read(1, "Ungradable").startswith("INCOMPLETE")
    store.hand_over(1)
    assert read(1, 3).startswith("REFER URGENTLY")
    assert [visit.id for visit in store.referrals()] == [1]
    rows = map(json.loads, cli("report", store.folder, "--format", "jsonl").stdout.splitlines())
    assert [(row["grade"], row["reader_grade"], row["reader"]) for row in rows] == [(0, 3, "Dr Roe"), (2, 1, "Dr Roe")]
    assert "LA18646-2" in cli("report", store.folder, "--format", "fhir").stdout
    cli("store", "over-read", store.folder, 1, "--grade", 5, "--by", "Dr Roe", status=2)
    assert "name" in cli("store", "over-read", store.folder, 1, "--grade", 0, "--by", " ", status=2).stderr


def test_clearing_one_photograph_does_not_withdraw_anothers_referral(store):
    store.set_read_share(0)
    add(store, "A", "refer", "clear")
    add(store, "A", "borderline", "blurred")
    assert waiting(store) == [1, 3]
    store.over_read(1, 0, "Dr Roe")
    assert (outcomes(store), waiting(store)) == (["refer"], [3])
    store.over_read(3, 0, "Dr Roe")
    assert (outcomes(store), waiting(store)) == (["no_referable_dr"], [])


@pytest.fixture
def programme():
    """1,000 cleared eyes among 40 referred and 20 ungradable."""
    store = Store(None)
    for number in range(530):
        add(store, str(number), *(["refer"] * 2 if number < 20 else ["blurred"] * 2 if number < 30 else ["clear"] * 2))
    return store


def chances(store):
    rows = read_labels(Site.of(store), store.visits()).rows
    return [rows[record]["sampling_probability"] for record in sorted(rows)]


def test_the_worklist_holds_every_uncleared_eye_and_a_tenth_of_the_rest(programme):
    drawn = waiting(programme)
    assert drawn[:60] == list(range(1, 61))
    assert 50 < len(drawn) - 60 < 160  # five standard deviations either way
    programme.set_read_share(1)
    assert waiting(programme) == drawn
    for image in drawn:
        programme.over_read(image, 0, "Dr Roe")
    assert (waiting(programme), chances(programme)) == ([], [1] * 60 + [0.1] * (len(drawn) - 60))


def test_cleared_eyes_that_were_read_without_a_draw_weigh_as_their_share(programme):
    for image in range(1, 311):
        programme.over_read(image, 0, "Dr Roe")
    assert chances(programme) == [1] * 60 + [0.25] * 250


def test_labels_come_with_their_photographs_and_name_no_patient(cli, store, tmp_path):
    out = tmp_path / "labels"
    export = "report", store.folder, "--format", "labels", "--out", out
    cli("store", "settings", store.folder, "--site", "Van 2", "--read-share", 1)
    add(store, "ROE", "clear", "blurred")
    add(store, "DOE", "urgent", "clear")
    assert "No photograph has been read" in cli(*export, status=2).stderr
    for image, grade in ((1, 0), (2, None), (3, 4)):
        store.over_read(image, grade, "Dr Poe")
    assert "1 eyes on the worklist have not been read" in cli(*export).stderr
    text = (out / "labels.csv").read_text(encoding="utf-8-sig")
    rows = list(csv.DictReader(text.splitlines()))
    assert list(rows[0]) == ["file", "grade", "group", "visit", "eye", "camera", "site", "sampling_probability"]
    assert [(row["grade"], row["eye"]) for row in rows] == [("0", "right"), ("ungradable", "left"), ("4", "right")]
    assert {(row["camera"], row["site"], (out / row["file"]).read_bytes()) for row in rows} == {
        ("Acme 1", "Van 2", b"JPEG")
    }
    assert rows[0]["group"] == rows[1]["group"] != rows[2]["group"]
    assert "OE" not in text
    store.erase("ROE")
    cli(*export)
    assert list((out / "images").iterdir()) == [out / rows[2]["file"]]
