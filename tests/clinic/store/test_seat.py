from datetime import datetime, timedelta

import pytest

from edge_dr.clinic.store import seat
from edge_dr.clinic.store.corrections import Correction
from tests.clinic.entries import entry, outcomes


def shoot(store, finding="clear", patient=None, eye=None, **options):
    store.add([entry(patient, eye, finding, datetime.now(), **{"noticed": datetime.now()} | options)])


def filed(store):
    return [(record.patient, record.eye) for visit in store.visits() for record in visit.records]


def test_nameless_photographs_go_to_the_seated_patient_until_both_eyes_are_done(store):
    store.open_seat("7")
    for finding in ("clear", "blurred", "clear", "refer"):
        shoot(store, finding)
    assert filed(store) == [("7", "right"), ("7", "left"), ("7", "left"), (None, None)]
    assert (store.seat().closed, outcomes(store)) == ("complete", ["no_referable_dr", "refer"])


def test_the_same_eye_twice_does_not_complete_the_visit(store):
    store.open_seat("7")
    for _ in range(2):
        shoot(store, result={"side": "right"})
    assert (outcomes(store), store.seat().closed, store.seat().eye) == (["incomplete"], None, "left")


def test_one_shot_in_two_formats_is_one_eye(store):
    store.open_seat("7")
    for name in ("IMG_1.jpg", "IMG_1.png"):
        shoot(store, file=name)
    assert (filed(store), store.seat().eye) == ([("7", "right")] * 2, "left")


def test_it_closes_by_itself_when_no_photograph_comes(store, monkeypatch):
    store.open_seat("7")
    shoot(store)
    monkeypatch.setattr(seat, "PATIENCE", timedelta(0))
    shoot(store)
    assert (store.seat().closed, filed(store)) == ("idle", [("7", "right"), (None, None)])


@pytest.mark.parametrize("noticed", [None, datetime.now() - timedelta(minutes=1)])
def test_a_backlog_or_an_earlier_photograph_is_not_the_seated_patients(store, noticed):
    store.open_seat("7")
    shoot(store, noticed=noticed)
    assert filed(store) == [(None, None)]


@pytest.mark.parametrize(("answer", "closed"), [("00210", "by_hand"), ("00123", "complete")])
def test_a_photograph_named_for_another_patient_clears_no_one_until_a_person_says_whose(store, answer, closed):
    store.open_seat("00123")
    for eye in ("right", "left"):
        shoot(store, patient="00210", eye=eye)
    assert [(visit.patient, visit.rival, visit.outcome) for visit in store.visits()] == [
        ("00210", "00123", "incomplete")
    ]
    store.correct([1, 2], Correction(answer))
    assert [(visit.patient, visit.outcome) for visit in store.visits()] == [(answer, "no_referable_dr")]
    assert store.seat().closed == closed
