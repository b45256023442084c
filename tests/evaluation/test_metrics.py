from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn import metrics as sk

from edge_dr.decision import Calibration, Decisions, Fitness, Readings, decide
from edge_dr.evaluation.drift import measure_drift
from edge_dr.evaluation.metrics import figures, intervals, reliability_curve
from edge_dr.evaluation.truth import Truth
from tests.evaluation.population import population


@given(st.integers(0, 1000))
def test_figures_equal_scikit_learns(seed):
    logits, truth = population(seed, 150)
    decisions = decide(Readings.of(logits), Calibration(refer_threshold=0.3))
    found, grades = figures(truth, decisions), decisions.grades
    assert found["accuracy"] == pytest.approx(sk.accuracy_score(truth, grades))
    assert found["macro_f1"] == pytest.approx(sk.f1_score(truth, grades, average="macro"))
    assert found["f1_grade_2"] == pytest.approx(sk.f1_score(truth == 2, grades == 2))
    assert found["qwk"] == pytest.approx(sk.cohen_kappa_score(truth, grades, labels=range(5), weights="quadratic"))
    assert found["referable_auc"] == pytest.approx(sk.roc_auc_score(truth >= 2, decisions.p_referable))
    assert found["sensitivity"] == pytest.approx(sk.recall_score(truth >= 2, decisions.refer))
    assert found["specificity"] == pytest.approx(sk.recall_score(truth < 2, ~decisions.refer))


def test_ece_by_hand_and_undefined_figures():
    # Two at confidence 0.9, one of them right; two at 0.7, both right.
    at_least = np.array([[0.1, 0, 0, 0]] * 2 + [[0.3, 0, 0, 0]] * 2)
    found = figures(np.array([0, 1, 0, 0]), Decisions(at_least, np.zeros(4), np.ones(4, bool), *np.zeros((2, 4), bool)))
    assert found["ece"] == pytest.approx((0.4 + 0.3) / 2)
    assert np.isnan([found["referable_auc"], found["sensitivity"]]).all()


def test_intervals_match_the_binomial_and_copies_of_a_patient_do_not_narrow_them():
    logits, truth = population(0, 200)
    decisions, copies = decide(Readings.of(logits), Calibration()), np.arange(200).repeat(4)
    accuracy = figures(truth, decisions)["accuracy"]
    low, high = intervals(truth[copies], decisions[copies], list(map(str, copies)), 400)["accuracy"]
    assert high - low == pytest.approx(2 * 1.96 * np.sqrt(accuracy * (1 - accuracy) / 200), rel=0.15)


def test_drift_counts_each_kind_of_change():
    def answers(referable, graded):
        readings = Readings.of(np.array(referable)[:, None] + np.array([1, 0, -2, -4]))
        return decide(replace(readings, fitness=np.where(graded, Fitness.GOOD, Fitness.UNUSABLE)), Calibration())

    before, after = answers([3, 1, -3, -3, -3], [True] * 5), answers([1, -3, 1, -3, -3], [True] * 4 + [False])
    drift = measure_drift(before, after, np.array([3, 2, 0, 0, 0]), "", simulated=False)
    assert (drift.referrals_lost, drift.referrals_gained, drift.urgent_lost, drift.grades_changed) == (1, 2, 1, 3)
    assert (drift.same_action, drift.sensitivity_change) == (0.4, -0.5)


def test_a_photograph_with_no_field_is_a_referral_and_has_no_grade():
    logits, truth = population(0, 100)
    alone = figures(truth, decide(Readings.of(logits), Calibration()))
    joined = Readings.joined([Readings.of(logits), *[Readings.of_nothing()] * 20])
    found = figures(np.append(truth, [0] * 20), decide(joined, Calibration()))
    healthy = (truth < 2).sum()
    assert found["specificity"] == pytest.approx(alone["specificity"] * healthy / (healthy + 20))
    assert [found[name] for name in ("qwk", "ece", "accuracy")] == [alone[name] for name in ("qwk", "ece", "accuracy")]


@given(st.integers(0, 1000))
def test_a_weight_counts_as_that_many_copies(seed):
    logits, grades = population(seed, 80)
    decisions = decide(Readings.of(logits), Calibration(refer_threshold=0.3))
    weights = np.random.default_rng(seed).integers(1, 6, 80)
    weighted = replace(Truth.of_grades(grades), weights=weights.astype(float))
    copies = np.arange(80).repeat(weights)
    assert figures(weighted, decisions) == pytest.approx(figures(grades[copies], decisions[copies]), nan_ok=True)
    curves = reliability_curve(weighted, decisions), reliability_curve(grades[copies], decisions[copies])
    assert np.array(curves[0])[:, :2] == pytest.approx(np.array(curves[1])[:, :2])


def test_intervals_lie_around_the_weighted_figures():
    logits, grades = population(0, 600)
    decisions = decide(Readings.of(logits), Calibration())
    truth = replace(Truth.of_grades(grades), weights=np.where(decisions.grades == grades, 1.0, 10))
    low, high = intervals(truth, decisions, truth.groups, 100)["accuracy"]
    assert low < figures(truth, decisions)["accuracy"] < high < figures(grades, decisions)["accuracy"]
