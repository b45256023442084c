from datetime import datetime, timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from edge_dr.clinic.reports.report import select
from edge_dr.clinic.reports.summary import notes
from edge_dr.clinic.store.store import Store
from tests.clinic.entries import FINDINGS, NOON, entry


def outcomes(store):
    return [visit.outcome for visit in store.visits()]


@settings(max_examples=300)
@given(
    st.lists(
        st.tuples(
            st.sampled_from("AB"),
            st.sampled_from(["left", "right", None]),
            st.sampled_from([*FINDINGS, "clear"]),
            st.integers(0, 9),
        ),
        max_size=6,
    )
)
def test_an_all_clear_needs_both_eyes_graded_from_different_photographs_and_no_referral(shots):
    store = Store(None)
    store.add([entry(patient, eye, finding, content=str(picture)) for patient, eye, finding, picture in shots])
    for visit in store.visits():
        own = [shot for shot in shots if shot[0] == visit.patient]
        referred = any(FINDINGS[finding]["action"] == "refer" for _, _, finding, _ in own)
        assert (visit.outcome == "refer") == referred
        assert visit.urgent == any(finding == "urgent" for _, _, finding, _ in own)
        assert visit.outcome == store.visit_of(visit.id).outcome
        if visit.outcome == "no_referable_dr":
            left, right = (
                {p for _, e, f, p in own if e == eye and f in ("clear", "mild")} for eye in ("left", "right")
            )
            assert left and right and not left & right
        else:
            assert visit.listed


def test_a_retake_completes_the_visit_and_until_then_it_says_what_to_retake(store):
    store.add([entry("7", "right", "clear"), entry("7", "left", "blurred")])
    assert notes(store.visits()[0])[0] == "Retake the left eye. Refocus."
    store.add([entry("7", "left", "mild")])
    assert (outcomes(store), store.visits()[0].listed) == (["no_referable_dr"], False)


@pytest.mark.parametrize(
    "second",
    [
        {"captured": NOON + timedelta(days=1)},
        {"captured": NOON + timedelta(hours=3)},
        {"traits": {"PatientBirthDate": "19600101"}},
    ],
)
def test_another_day_a_long_gap_or_other_demographics_start_a_new_visit(store, second):
    store.add(
        [entry("7", "right", "clear", traits={"PatientBirthDate": "19500101"}), entry("7", "left", "clear", **second)]
    )
    assert outcomes(store) == ["incomplete"] * 2


def test_a_referral_stays_listed_under_any_date_until_handed_over_and_the_urgent_come_first(store):
    yesterday = NOON - timedelta(days=1)
    store.add([entry("waiting", "left", "blurred", yesterday), entry("old", "left", "refer", yesterday)])
    store.add([entry(None, None, "refer"), entry(None, None, "clear"), entry("grave", "left", "urgent")])

    def listed():
        return [visit.patient for visit in select(store, NOON.date(), None, True).referrals]

    assert listed() == ["grave", "old", None, "waiting"]
    store.hand_over(2)
    assert listed() == ["grave", None, "waiting"]
    store.add([entry("old", "right", "urgent", yesterday)])
    assert listed()[:2] == ["old", "grave"]


def test_a_clock_that_woke_in_1970_is_flagged_and_arrival_order_is_kept(store):
    store.add([entry("1", "left", "clear"), entry("2", "left", "clear", datetime(1970, 1, 1, 0, 5))])
    assert [(visit.patient, visit.time_is_doubtful) for visit in store.visits()] == [("1", False), ("2", True)]


def test_one_photograph_under_two_patients_blocks_both_until_corrected_and_the_change_is_logged(store):
    store.add([entry(patient, "right", "clear") for patient in "AB"])
    store.add([entry(patient, "left", "clear", content="same") for patient in "AB"])
    assert outcomes(store) == ["incomplete"] * 2
    store.correct(4, "A", None)
    assert outcomes(store) == ["no_referable_dr", "incomplete"]
    assert [row[1:] for row in store.corrections()] == [(4, "patient", "B", "A")]


def test_a_new_model_neither_overwrites_a_result_nor_withdraws_a_referral(store):
    same = {"origin": "left", "content": "left"}
    store.add([entry("7", "right", "clear"), entry("7", "left", "refer", **same)])
    store.add([entry("7", "left", "clear", **same), entry("7", "left", "clear", model="b" * 64, **same)])
    (visit,) = store.visits()
    assert [(r.image, r.action) for r in visit.records[1:]] == [(2, "refer"), (2, "no_referral")]
    assert visit.outcome == "refer"
