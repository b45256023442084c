import sqlite3

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from edge_dr import EdgeDRError
from edge_dr.clinic.store.corrections import Correction
from edge_dr.clinic.store.records import Pictures
from edge_dr.clinic.store.store import Store
from tests.clinic.entries import FINDINGS, NOON, entry, images, outcomes

ROE = {"PatientID": "R-1", "PatientName": "Roe^Ann", "PatientBirthDate": "19500101", "SOPInstanceUID": "1.2"}


def traces(store, text):
    return [path.name for path in store.folder.iterdir() if path.is_file() and text in path.read_bytes()]


@pytest.fixture
def namesakes(store):
    """Two people with the ID 1, from two cards, and a left eye with no patient."""
    store.add([entry("1", "right", "clear", traits={"folder": card}) for card in "ab"] + [entry(None, "left", "clear")])
    return store


def test_the_operator_chooses_between_two_patients_of_one_id(cli, namesakes):
    said = cli("store", "correct", namesakes.folder, 3, "--patient", "1", status=2).stderr
    assert ("visit 1 " in said, "visit 2 " in said, "--visit N" in said) == (True, True, True)
    assert (
        "is 1's, not 2's" in cli("store", "correct", namesakes.folder, 3, "--patient", 2, "--visit", 1, status=2).stderr
    )
    cli("store", "correct", namesakes.folder, 3, "--patient", "1", "--visit", 1)
    assert images(namesakes) == [[1, 3], [2]]
    cli("store", "correct", namesakes.folder, 3, "--visit", 2)
    assert outcomes(namesakes) == ["incomplete", "no_referable_dr"]
    cli("store", "undo", namesakes.folder)
    assert images(namesakes) == [[1, 3], [2]]
    assert "no correction to undo" in cli("store", "undo", namesakes.folder, status=2).stderr
    assert "The left eye is missing" in cli("store", "correct", namesakes.folder, 3, "--new-visit").stderr
    assert images(namesakes) == [[1], [2], [3]]


def test_erasing_one_of_two_patients_of_one_id_leaves_the_other(cli, namesakes):
    assert "may be different people" in cli("store", "erase", namesakes.folder, "1", "--yes", status=2).stderr
    assert "not 1's" in cli("store", "erase", namesakes.folder, "1", "--visit", 3, "--yes", status=2).stderr
    cli("store", "erase", namesakes.folder, "1", "--visit", 2, "--yes")
    assert images(namesakes) == [[1], [3]]


def test_one_patients_visits_of_several_years_are_erased_together(store):
    store.add([entry("1", "left", "clear", NOON.replace(year=year, day=1)) for year in (2024, 2025)])
    store.erase("1")
    assert store.visits() == []


def test_a_correction_keeps_nothing_of_the_old_identity_but_the_logs_line(cli, store):
    misfiled = {"file": "Roe Ann/R-1_OS.dcm", "dicom": ROE, "traits": {"PatientName": "Roe^Ann"}, "sha256": "f" * 64}
    store.add([entry("R-1", "left", "refer", **misfiled)])
    store.hand_over(1)
    store.correct([1], Correction("D-2"))
    store.add([entry("R-1", "left", "refer", model="b" * 64, **misfiled)])
    assert (images(store), store.visit_of(1).listed, store.dicom(1)) == ([[1]], True, {"SOPInstanceUID": "1.2"})
    assert traces(store, b"Roe") + traces(store, b"19500101") == []
    for format in ("html", "jsonl", "fhir"):
        assert "R-1" not in cli("report", store.folder, "--patient", "D-2", "--format", format).stdout
    cli("store", "erase", store.folder, "R-1", "--yes")
    assert (traces(store, b"R-1"), traces(store, b"r-1"), images(store)) == ([], [], [[1]])


def test_erasing_leaves_no_trace_of_the_patient_and_all_of_the_others(cli, store):
    own = entry("ROE-1", "left", "refer", file="ROE-1_L.jpg", pictures=Pictures(b"ROE-1" * 9999, None))
    store.add([own, entry("ROE-1", "right", "clear")], b"digest")
    store.open_seat("ROE-1")
    store.correct([2], Correction("DOE"))
    cli("store", "erase", store.folder, "ROE-1", input="n\n", status=1)
    assert "no patient 'ROE'" in cli("store", "erase", store.folder, "ROE", "--yes", status=2).stderr
    cli("store", "erase", store.folder, "ROE-1", "--yes")
    assert traces(store, b"ROE") + traces(store, b"roe") + traces(store, own.result.sha256.encode()) == []
    assert ([visit.patient for visit in store.visits()], store.graded_files()) == (["DOE"], {b"digest"})


def test_an_erased_photograph_can_only_be_given_to_another_patient_on_purpose(store):
    store.add([entry("A", "left", "refer", sha256="x"), entry("A", "right", "unread", sha256="empty")])
    store.erase("A")
    again = [entry("B", "left", "refer", sha256="x"), entry("A", "left", "refer", sha256="x", stated=True, file="y")]
    assert store.add(again) == [None, None]
    store.add([entry("B", "left", "refer", sha256="x", stated=True), entry("C", "right", "unread", sha256="empty")])
    assert [visit.patient for visit in store.visits()] == ["B", "C"]


def test_only_the_last_correction_can_be_undone(store):
    store.add([entry("A", "left", "clear"), entry("A", "left", "clear")])
    first = store.correct([1], Correction(eye="right"))
    store.correct([2], Correction("B"))
    with pytest.raises(EdgeDRError, match="Another correction"):
        store.undo(first)


_IMAGE = st.integers(1, 6)
_PATIENT = st.sampled_from("AB")
_EYE = st.sampled_from(["left", "right", None])
_STEP = st.one_of(
    st.tuples(st.just("add"), _PATIENT | st.none(), _EYE, st.sampled_from([*FINDINGS]), st.sampled_from("uvwxyz")),
    st.tuples(st.just("correct"), _IMAGE, st.builds(Correction, _PATIENT | st.none(), _EYE, st.none() | _IMAGE)),
    st.tuples(st.just("over_read"), _IMAGE, st.sampled_from([0, 3, None]), st.just("Dr Roe")),
    st.tuples(st.sampled_from(["hand_over", "confirm_sides"]), _IMAGE),
    st.tuples(st.just("erase"), _PATIENT),
    st.tuples(st.just("undo")),
)


@settings(max_examples=150)
@given(st.lists(_STEP, min_size=6, max_size=20))
def test_after_any_changes_the_lists_agree_with_the_visits_and_a_visit_has_one_patient(steps):
    store = Store(None)
    store.add([entry(patient, eye, "clear") for patient in "AB" for eye in ("left", "right")])
    for name, *arguments in steps:
        try:
            if name == "add":
                store.add([entry(*arguments[:3], content=arguments[3], pictures=Pictures(b"", None))])
            elif name == "correct":
                store.correct([arguments[0]], arguments[1])
            else:
                getattr(store, name)(*arguments)
        except EdgeDRError as error:
            assert not isinstance(error.__cause__, sqlite3.Error)
    visits = store.visits()
    assert all(len({record.patient for record in visit.records}) == 1 for visit in visits)
    assert {visit.id for visit in store.referrals()} == {visit.id for visit in visits if visit.listed}
    assert store.unread_count() == len(store.worklist())
    counts = store.counts(NOON.date())
    assert counts.no_referable_dr == outcomes(store).count("no_referable_dr")
    assert counts.visits + counts.unassigned == len(visits)
    filings = {}
    for record in (record for visit in visits for record in visit.records):
        filings.setdefault(record.content, []).append(record)
    for twins in filings.values():
        clash = len({one.patient for one in twins} - {None}) > 1 or len({one.eye for one in twins} - {None}) > 1
        assert {one.conflict for one in twins} == {clash}
