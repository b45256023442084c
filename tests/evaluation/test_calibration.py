from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.linear_model import LogisticRegression

from edge_dr.decision import Aims, Calibration, Fitness, Readings, decide
from edge_dr.evaluation.calibration import Truth, cross_fitted, fit_calibration
from edge_dr.evaluation.regression import fit_logistic
from edge_dr.evaluation.thresholds import MOST_DOUBTED, fit_threshold
from tests.evaluation.population import population

OLD = Calibration(temperature=0.8, biases=(-0.9, -0.3, -0.1, 0.2), refer_threshold=0.17, urgent_threshold=0.06)


def fit(logits, grades, aims=None, inherited=None):
    return fit_calibration(Readings.of(logits), Truth.of_grades(grades), aims or Aims(), inherited)


def test_calibration_recovers_a_known_temperature_and_offsets():
    logits, truth = population(0, 20_000)
    offsets = np.array([0.5, 0.3, -0.2, -0.6])
    fitted = fit((logits - offsets) * 2.5, truth).calibration
    assert fitted.temperature == pytest.approx(2.5, rel=0.03)
    assert fitted.biases == pytest.approx(offsets, abs=0.08)


def test_weighted_regression_equals_scikit_learns():
    rng = np.random.default_rng(0)
    scores, weights = rng.normal(0, 2, 2000), rng.choice([1.0, 10.0], 2000)
    target = 0.6 * scores - 1 + rng.logistic(size=2000) + (weights > 1) > 0
    theirs = LogisticRegression(C=1e9).fit(scores[:, None], target, weights)
    ours = fit_logistic(np.column_stack([scores, np.ones(2000)]), target, weights)
    assert ours == pytest.approx([theirs.coef_[0, 0], theirs.intercept_[0]], abs=0.005)


@given(st.integers(0, 1000), st.floats(0.5, 1), st.integers(20, 400))
def test_a_threshold_reaches_its_aim_but_for_the_labels_that_it_doubts(seed, aim, count):
    logits, truth = population(seed, count)
    scores, sick = 1 / (1 + np.exp(-logits[:, 1])), truth >= 2
    threshold = fit_threshold(scores, sick, np.ones(count), aim)
    assert threshold.doubted <= (MOST_DOUBTED if aim < 1 else 0)
    assert (scores[sick] >= threshold.value).mean() >= aim * (1 - threshold.doubted) - 1e-6


def test_wrong_labels_do_not_drag_the_threshold():
    rng = np.random.default_rng(0)
    sick = np.arange(20_000) < 4000
    scores = 1 / (1 + np.exp(-rng.normal(np.where(sick, 1, -3), 1.2)))
    labelled = np.arange(20_000) < 4400  # one sick label in eleven is a healthy eye
    clean, noisy = (fit_threshold(scores, labels, np.ones(20_000), 0.93) for labels in (sick, labelled))
    assert np.quantile(scores[labelled], 0.07) < clean.value / 2
    assert noisy.value == pytest.approx(clean.value, rel=0.2)
    assert noisy.doubted == pytest.approx(1 / 11, abs=0.015)


def test_right_labels_are_hardly_doubted_though_the_model_is_imperfect():
    sick = np.arange(600) < 150
    caught = []
    for seed in range(50):
        scores = 1 / (1 + np.exp(-np.random.default_rng(seed).normal(np.where(sick, -1.2, -3), 1)))  # an AUC of 0.9
        caught.append((scores[sick] >= fit_threshold(scores, sick, np.ones(600), 0.92).value).mean())
    assert np.mean(caught) >= 0.92


def test_weights_undo_a_sample_that_holds_few_cleared_eyes():
    logits, truth = population(1, 30_000)
    chance = np.where(logits[:, 1] > -1, 1, 0.1)
    read = np.random.default_rng(0).random(len(truth)) < chance
    sample = replace(Truth.of_grades(truth[read]), weights=1 / chance[read])
    whole = fit(logits, truth).calibration.refer_threshold
    weighted = fit_calibration(Readings.of(logits[read]), sample, Aims()).calibration.refer_threshold
    assert weighted == pytest.approx(whole, rel=0.12)
    assert fit(logits[read], truth[read]).calibration.refer_threshold > 1.25 * whole


@pytest.mark.parametrize("severe", [0, 1, 12])
def test_with_few_severe_eyes_the_urgent_flag_stays_as_it_was(severe):
    logits, truth = population(0, 1500)
    rows = np.concatenate([np.flatnonzero(truth < 3), np.flatnonzero(truth >= 3)[:severe]])
    fitted = fit(logits[rows], truth[rows], inherited=OLD)
    before, after = (decide(Readings.of(logits + 0.001), c) for c in (OLD, fitted.calibration))
    assert before.urgent[truth >= 3].mean() > 0.9
    assert np.array_equal(after.urgent, before.urgent)
    assert any("urgent flag stays" in remark for remark in fitted.remarks)
    assert np.array_equal(after.grades >= 3, before.grades >= 3)


def test_too_few_labels_change_nothing():
    fitted = fit(*population(0, 40), inherited=OLD)
    assert (fitted.calibration, fitted.rows.any()) == (OLD, False)


def test_photographs_that_cannot_clear_an_eye_do_not_count():
    logits, truth = population(0, 500)
    fitness = np.resize([Fitness.GOOD, Fitness.POOR, Fitness.UNUSABLE], 500)
    good = fitness == Fitness.GOOD
    mixed = fit_calibration(replace(Readings.of(logits), fitness=fitness), Truth.of_grades(truth), Aims())
    assert mixed.calibration == fit(logits[good], truth[good]).calibration


def test_cross_fitting_judges_no_patient_by_its_own_label():
    logits, grades = population(0, 200)
    readings = Readings.of(logits)
    truth = replace(Truth.of_grades(grades), groups=np.arange(200) // 2)
    changed = replace(truth, grades=np.append([4 - grades[0], 4 - grades[1]], grades[2:]))
    first, second = (cross_fitted(readings, readings, labels, Aims(), None).at_least for labels in (truth, changed))
    assert np.array_equal(first[:2], second[:2])
    assert not np.array_equal(first, second)


def test_yes_and_no_fit_the_referral_and_leave_the_rest():
    logits, grades = population(0, 20_000)
    readings = Readings.of((logits - 0.4) * 2)
    answers = replace(Truth.of_grades(2 * (grades >= 2)), five_point=np.zeros(len(grades), bool))
    fitted = fit_calibration(readings, answers, Aims(), OLD)
    assert (fitted.calibration.temperature, fitted.calibration.biases[1]) == pytest.approx((2, 0.4), abs=0.07)
    before, after = decide(readings, OLD), decide(readings, fitted.calibration)
    assert np.array_equal(after.urgent, before.urgent)
    assert np.array_equal(after.at_least[:, 2:] > 0.5, before.at_least[:, 2:] > 0.5)
    from_grades = decide(readings, fit(readings.logits, grades, inherited=OLD).calibration)
    assert (after.refer == from_grades.refer).mean() > 0.97 > (after.refer == before.refer).mean()
    assert "say only which eyes are referable" in fitted.remarks[0]


def test_a_yes_among_grades_is_not_taken_for_grade_2():
    logits, grades = population(0, 20_000)
    exact = np.arange(len(grades)) % 4 == 0
    mixed = replace(Truth.of_grades(np.where(exact, grades, 2 * (grades >= 2))), five_point=exact)
    fitted = fit_calibration(Readings.of(logits), mixed, Aims()).calibration
    assert fitted.biases == pytest.approx([0] * 4, abs=0.12)
