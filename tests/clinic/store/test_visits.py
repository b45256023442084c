from datetime import datetime, timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from edge_dr.clinic.reports.coding import codable_grade
from edge_dr.clinic.reports.report import select
from edge_dr.clinic.reports.sites import Site, latest_day
from edge_dr.clinic.reports.summary import notes
from edge_dr.clinic.store import filing
from edge_dr.clinic.store.corrections import Correction
from edge_dr.clinic.store.store import Store
from tests.clinic.entries import FINDINGS, NOON, entry, images, outcomes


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
        assert (visit.id in [listed.id for listed in store.referrals()]) == (visit.outcome != "no_referable_dr")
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
        return [visit.patient for visit in select(Site.of(store), NOON.date(), None).referrals]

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
    store.correct([4], Correction("A"))
    assert outcomes(store) == ["no_referable_dr", "incomplete"]
    assert [row[1:] for row in store.corrections()] == [(4, "patient", "B", "A")]


def test_a_new_model_neither_overwrites_a_result_nor_withdraws_a_referral(store):
    same = {"sha256": "left"}
    store.add([entry("7", "right", "clear"), entry("7", "left", "refer", **same)])
    store.add([entry("7", "left", "clear", **same), entry("7", "left", "clear", model="b" * 64, **same)])
    (visit,) = store.visits()
    assert [(r.image, r.action) for r in visit.records[1:]] == [(2, "refer"), (2, "no_referral")]
    assert visit.outcome == "refer"


@pytest.fixture
def arrive(store, monkeypatch):
    """Adds an entry at a time of the test's choosing."""

    def add(when, added):
        monkeypatch.setattr(filing, "datetime", type("Clock", (datetime,), {"now": staticmethod(lambda: when)}))
        store.add([added])

    return add


@pytest.mark.parametrize("reset", [datetime(2000, 1, 1, 0, 5), datetime(2015, 1, 1, 0, 5)])
def test_a_clock_that_resets_does_not_let_last_years_eye_clear_todays(store, arrive, reset):
    last_year = NOON - timedelta(days=365)
    arrive(last_year, entry("7", "right", "clear", reset))
    arrive(last_year, entry("7", "left", "clear", reset))
    arrive(NOON, entry("7", "right", "clear", reset))
    arrive(NOON, entry("7", "left", "blurred", reset))
    assert outcomes(store) == ["no_referable_dr", "incomplete"]
    assert [visit.id for visit in store.visits_on(store.latest_day())] == [3]


def test_nor_when_both_years_are_graded_at_once(store):
    reset = datetime(2000, 1, 1, 0, 5)
    store.add([entry("7", "left", "clear", reset, written=NOON - timedelta(days=365))])
    store.add([entry("7", "right", "clear", reset, written=NOON)])
    assert images(store) == [[1], [2]]


def test_a_clock_that_resets_between_two_eyes_keeps_them_together(store, arrive):
    arrive(NOON, entry("7", "right", "clear", NOON))
    arrive(NOON + timedelta(minutes=3), entry("7", "left", "clear", datetime(2000, 1, 1)))
    assert (outcomes(store), store.visits()[0].day) == (["no_referable_dr"], NOON.date())


def test_one_cameras_old_clock_does_not_choose_the_reports_day(store):
    today = datetime.now()
    store.add([entry("1", "left", "clear", today), entry("2", "left", "clear", datetime(2012, 5, 1, 9))])
    site = Site.of(store)
    chosen = select(site, latest_day([site]), None)
    assert (chosen.title, [visit.patient for visit in chosen.visits]) == (str(today.date()), ["1", "2"])
    assert [visit.patient for visit in select(site, datetime(2012, 5, 1).date(), None).visits] == ["2"]


def looking(eye, side):
    return entry("7", eye, "clear", result={"side": side})


@pytest.mark.parametrize("remedy", ["retake", "confirm"])
def test_two_photographs_that_look_like_one_side_are_incomplete_until_retaken_or_confirmed(store, remedy):
    store.add([looking("right", "right"), looking("left", "right")])
    (visit,) = store.referrals()
    assert "Both photographs look like a right eye. Retake the left eye" in notes(visit)[0]
    assert codable_grade(visit, visit.deciding("left").verdict) is None
    if remedy == "retake":
        store.add([looking("left", "right")])
        assert outcomes(store) == ["incomplete"]
        store.add([looking("left", "left")])
    else:
        store.confirm_sides(1)
    assert (outcomes(store), store.referrals(), notes(store.visit_of(1))) == (["no_referable_dr"], [], [])


@pytest.mark.parametrize(
    ("right", "left", "noted"), [("left", "right", True), (None, "right", False), (None, None, False)]
)
def test_eyes_that_look_swapped_or_unsure_are_still_cleared(store, right, left, noted):
    store.add([looking("right", right), looking("left", left)])
    assert outcomes(store) == ["no_referable_dr"]
    assert ("look swapped" in " ".join(notes(store.visit_of(1)))) == noted


def test_why_a_graded_eye_is_referred_is_shown(store):
    store.add([entry("7", "right", "borderline", result={"message": "Exudates lie near the fovea."})])
    assert "Right eye: Exudates lie near the fovea." in notes(store.visit_of(1))
