import csv
import json
import shutil
from datetime import timedelta
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from edge_dr.clinic.reports.sites import Site
from edge_dr.clinic.reports.trend.chance import Monitor, z_of_ranks, z_of_share
from edge_dr.clinic.reports.trend.findings import findings_of
from edge_dr.clinic.reports.trend.forms import trend_page, trend_rows
from edge_dr.clinic.reports.trend.samples import Model, Sample
from edge_dr.clinic.reports.trend.weeks import WEEK, monday_of, read_trend
from edge_dr.clinic.store.records import Appearance
from edge_dr.clinic.store.store import Store
from tests.clinic.entries import NOON, PICTURES, both_eyes, entry

OLD = Model("old", "int8", "1")
START = NOON - timedelta(NOON.weekday(), weeks=10)  # a Monday


@given(st.lists(st.booleans(), min_size=1, max_size=60), st.lists(st.booleans(), min_size=1, max_size=300))
def test_shares_are_tested_as_scipy_would(week, usual):
    seen = sum(week)
    chance = stats.hypergeom(len(week) + len(usual), seen + sum(usual), len(week))
    mid_p = chance.cdf(seen - 1) + chance.pmf(seen) / 2
    assert stats.norm.cdf(z_of_share(np.array(week), np.array(usual))) == pytest.approx(mid_p, abs=1e-9)


def test_ranks_are_tested_as_scipy_would():
    rng = np.random.default_rng(0)
    week, usual = rng.normal(0.4, 1, 50), rng.normal(0, 1, 400)
    expected = stats.mannwhitneyu(week, usual, use_continuity=False, alternative="greater", method="asymptotic")
    assert stats.norm.sf(z_of_ranks(week, usual)) == pytest.approx(expected.pvalue)


def a_week(rng, contrast=1.0, retakes=0.15, model=OLD, visits=200):
    draws = zip(contrast * rng.lognormal(0, 0.25, visits), rng.random(visits) < retakes, strict=True)
    return [Sample(START, None, model, True, 2, (), {"contrast": own, "with_retake": float(bad)}) for own, bad in draws]


def marks(weeks):
    monitor = Monitor()
    found = []
    for week in weeks:
        found.append([change.measure.name for change in monitor.changes_in(week)])
        monitor.add(week)
    return found


def test_a_dirty_lens_is_marked_until_it_is_cleaned_or_has_become_usual():
    rng = np.random.default_rng(0)
    contrasts = [1] * 5 + [0.7] * 3 + [1] * 2 + [0.7] * 10
    assert marks(a_week(rng, contrast) for contrast in contrasts) == (
        [[]] * 5 + [["contrast"]] * 3 + [[]] * 2 + [["contrast"]] * 8 + [[]] * 2
    )


def test_a_harsher_model_is_no_fault_and_hides_no_dirty_lens():
    rng = np.random.default_rng(0)
    before = [a_week(rng) for _ in range(5)]
    new = OLD._replace(hash="new")
    midweek = a_week(rng, visits=80) + a_week(rng, retakes=0.5, model=new, visits=120)
    assert marks([*before, a_week(rng, retakes=0.5)])[5:] == [["with_retake"]]
    assert marks([*before, midweek, a_week(rng, retakes=0.5, model=new)])[5:] == [[], []]
    assert marks([*before, a_week(rng, 0.7, retakes=0.5, model=new)])[5:] == [["contrast"]]


def test_a_busy_site_whose_weeks_sway_is_not_marked_for_it():
    rng = np.random.default_rng(0)
    weeks = [a_week(rng, rng.lognormal(0, 0.03), visits=2000) for _ in range(26)]
    assert sum(map(bool, marks(weeks))) <= 1


def add_week(store, number, camera="Acme 1", contrast=0.03, visits=30, **result):
    rng = np.random.default_rng(number)
    with store.transaction(write=True):
        for patient in range(visits):
            looks = Appearance(contrast * rng.lognormal(0, 0.1), 0.2, 0.4)
            fields = {"camera": camera, "quality_score": 0.9} | result
            store.add(
                [
                    entry(
                        f"SECRET{camera}{patient}",
                        "left",
                        "clear",
                        START + number * WEEK,
                        appearance=looks,
                        result=fields,
                    )
                ]
            )


def trend_of(store):
    return read_trend([Site.of(store)], NOON.date())


def test_a_weeks_figures_are_a_worked_examples():
    store = Store(None)
    store.add([*both_eyes("A", "blurred", "refer", pictures=PICTURES), entry("A", "right", "clear", pictures=PICTURES)])
    store.add(both_eyes("B", "borderline", "clear", pictures=PICTURES) + both_eyes("C", pictures=PICTURES))
    store.add([entry("D", "left", "unread")])
    store.add([entry("C", "left", "urgent", model="b" * 64, sha256=store.visit_of(7).record_of(7).result["sha256"])])
    for image, grade in ((2, 3), (4, 1), (3, 0), (5, 0), (6, 0), (7, 2)):
        store.over_read(image, grade, "Dr Roe")
    (row,) = trend_rows(trend_of(store))
    expected = {
        **{"week": str(monday_of(NOON.date())), "visits": 4, "photographs": 8, "referred": 0.5, "with_retake": 0.5},
        **{"retakes": 2, "retakes_out_of_focus": 1, "retakes_empty_file": 1, "contrast": None},
        **{"referrals_read": 2, "referrals_upheld": 0.5, "clears_read": 3, "clears_upheld": 0.6667},
    }
    assert {name: row[name] for name in expected} == expected


def test_a_changed_camera_is_marked_and_an_unreadable_file_is_none():
    store = Store(None)
    add_week(store, 0, camera=None, visits=2, software=None)  # as release 0.1.0 stored them
    for number in (1, 2):
        add_week(store, number, visits=2)
    store.add([entry("X", "left", "unread", START + 2 * WEEK)])
    add_week(store, 3, camera="Acme 2", visits=2)
    add_week(store, 4, camera="Acme 1", visits=2)
    trend = trend_of(store)
    assert [(one.series.camera, one.first) for one in findings_of(trend)] == [("Acme 2", (START + 3 * WEEK).date())]
    assert [series.figures.visits for series in trend.series] == [2, 7, 2]


def test_the_command_tells_each_van_apart_in_each_form_and_names_no_patient(cli, store, tmp_path):
    quiet = Store(tmp_path / "quiet", create=True)
    idle = Store(tmp_path / "idle", create=True)
    store.name_site("=Van <1>")
    for number in range(5):
        add_week(store, number, contrast=0.03 if number < 3 else 0.015)
        add_week(quiet, number)
    trend = "report", store.folder, quiet.folder, idle.folder, "--trend"

    table = cli(*trend).stdout
    assert f"Changes beyond chance: 1.\n\n=Van <1>, Acme 1. Since the week of {(START + 3 * WEEK).date()}." in table
    assert "Changes beyond chance: none" in cli(*trend, "--date", (START + 2 * WEEK).date()).stdout
    cli(*trend, "--out", tmp_path / "trend.html")
    page = (tmp_path / "trend.html").read_text(encoding="utf-8")
    assert (page.count('class="mark"'), page.count("Clean the lens"), page.count("<bdi>idle</bdi>")) == (2, 1, 1)
    assert not any(text in page + table for text in ("SECRET", "nan%"))
    assert "Van <1>" not in page
    cli(*trend, "--out", tmp_path / "trend.csv")
    rows = list(csv.DictReader((tmp_path / "trend.csv").read_text(encoding="utf-8-sig").splitlines()))
    assert [(row["site"], row["changed"]) for row in rows[2:6]] == [
        *(("'=Van <1>", changed) for changed in ("", "contrast", "contrast")),
        ("quiet", ""),
    ]
    assert "no visits yet" in cli("report", idle.folder, "--trend", status=2).stderr
    assert "Leave out" in cli(*trend, "--patient", "1", status=2).stderr


def test_a_store_of_the_first_release_has_a_trend(tmp_path):
    store = Store(shutil.copytree(Path(__file__).parents[1] / "store/version-1-day", tmp_path / "old"))
    trend = read_trend([Site.of(store)], store.latest_day())
    assert "None recorded" in trend_page(trend)
    assert json.loads(json.dumps(trend_rows(trend)))[-1]["quality_score"] is None
