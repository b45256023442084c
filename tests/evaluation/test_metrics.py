import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn import metrics as sk

from edge_dr.decision import Aims, Calibration, Decisions, decide, sigmoid
from edge_dr.evaluation.calibration import fit_calibration
from edge_dr.evaluation.drift import ScreeningDecisions, measure_drift
from edge_dr.evaluation.metrics import figures, intervals


def population(seed, count):
    """Logits that are calibrated by construction, and grades drawn from them."""
    rng = np.random.default_rng(seed)
    logits = rng.normal(0, 2.5, (count, 1)).round(1) + np.array([1, 0, -1.5, -2.5])
    return logits, (sigmoid(logits) > rng.random((count, 1))).sum(axis=1)


@given(st.integers(0, 1000))
def test_figures_equal_scikit_learns(seed):
    logits, truth = population(seed, 150)
    decisions = decide(logits, Calibration(refer_threshold=0.3))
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
    found = figures(np.array([0, 1, 0, 0]), Decisions(at_least, np.zeros(4, bool), np.zeros(4, bool)))
    assert found["ece"] == pytest.approx((0.4 + 0.3) / 2)
    assert np.isnan([found["referable_auc"], found["sensitivity"]]).all()


def test_intervals_match_the_binomial_and_copies_of_a_patient_do_not_narrow_them():
    logits, truth = population(0, 200)
    decisions, copies = decide(logits, Calibration()), np.arange(200).repeat(4)
    accuracy = figures(truth, decisions)["accuracy"]
    low, high = intervals(truth[copies], decisions[copies], list(map(str, copies)), 400)["accuracy"]
    assert high - low == pytest.approx(2 * 1.96 * np.sqrt(accuracy * (1 - accuracy) / 200), rel=0.15)


def test_calibration_recovers_a_known_temperature_and_offsets():
    logits, truth = population(0, 20_000)
    offsets = np.array([0.5, 0.3, -0.2, -0.6])
    fitted = fit_calibration((logits - offsets) * 2.5, truth, Aims())
    assert fitted.temperature == pytest.approx(2.5, rel=0.03)
    assert fitted.biases == pytest.approx(offsets, abs=0.08)


@given(st.integers(0, 1000), st.floats(0.5, 1), st.integers(5, 400))
def test_thresholds_reach_the_sensitivity_aimed_at(seed, aim, count):
    logits, truth = population(seed, count)
    decisions = decide(logits, fit_calibration(logits, truth, Aims(sensitivity=aim, urgent_sensitivity=aim)))
    assert decisions.refer[truth >= 2].sum() >= aim * (truth >= 2).sum() - 1e-6
    assert decisions.urgent[truth >= 3].sum() >= aim * (truth >= 3).sum() - 1e-6


def test_drift_counts_each_kind_of_change():
    def answers(referable, graded):
        logits = np.array(referable)[:, None] + np.array([1, 0, -2, -4])
        return ScreeningDecisions(decide(logits, Calibration()), np.array(graded))

    before, after = answers([3, 1, -3, -3, -3], [True] * 5), answers([1, -3, 1, -3, -3], [True] * 4 + [False])
    drift = measure_drift(before, after, np.array([3, 2, 0, 0, 0]), "", simulated=False)
    assert (drift.referrals_lost, drift.referrals_gained, drift.urgent_lost, drift.grades_changed) == (1, 2, 1, 3)
    assert (drift.same_action, drift.sensitivity_change) == (0.4, -0.5)
