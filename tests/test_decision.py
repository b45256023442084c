import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from edge_dr import Result
from edge_dr.decision import Calibration, Fitness, Readings, decide

four = st.tuples(*[st.floats(-40, 40)] * 4)
share = st.floats(0.001, 0.5)


def test_a_worked_example():
    at_least = np.array([[0.9, 0.6, 0.2, 0.05]])
    decision = decide(
        Readings.of(2 * np.log(at_least / (1 - at_least))), Calibration(temperature=2, urgent_threshold=0.3)
    )
    assert decision.probabilities[0] == pytest.approx([0.1, 0.3, 0.4, 0.15, 0.05])
    assert (decision.grades[0], decision.refer[0], decision.urgent[0]) == (2, True, False)


@given(four, four, st.floats(0.05, 20), share, share)
def test_any_calibration_gives_a_distribution_and_a_consistent_action(logits, biases, temperature, refer, urgent):
    calibration = Calibration(temperature=temperature, biases=biases, refer_threshold=refer, urgent_threshold=urgent)
    decision = decide(Readings.of(np.array([logits])), calibration)
    assert decision.probabilities.min() >= 0
    assert decision.probabilities.sum() == pytest.approx(1)
    assert decision.p_referable[0] == pytest.approx(decision.probabilities[0, 2:].sum(), abs=1e-12)
    assert decision.refer[0] or (decision.grades[0] < 2 and not decision.urgent[0])


def reading(logits, fitness=Fitness.GOOD, hidden=0.0, exudates=np.nan):
    return Readings(np.array([logits], float), np.array([fitness]), np.array([hidden]), np.array([exudates]))


@given(four, st.floats(0, 1), st.floats(-10, 10), share)
def test_a_poor_photograph_never_clears_and_an_unusable_one_never_refers(logits, hidden, exudates, threshold):
    calibration = Calibration(refer_threshold=threshold, urgent_threshold=threshold, caution=2)
    poor = decide(reading(logits, Fitness.POOR, hidden, exudates), calibration)
    unusable = decide(reading(logits, Fitness.UNUSABLE, hidden, exudates), calibration)
    assert not poor.cleared[0]
    assert poor.refer[0] == (poor.p_referable[0] >= calibration.plain_threshold)
    assert not (unusable.graded[0] or unusable.refer[0] or unusable.urgent[0])


def test_the_less_a_photograph_shows_the_surer_the_network_must_be():
    # The odds are 1 to 4 and the threshold's are 1 to 2, so hiding half doubles them to just reach it.
    calibration = Calibration(refer_threshold=1 / 3, caution=2 * np.log(2))
    logits = (0, np.log(1 / 4), -9, -9)
    assert [decide(reading(logits, hidden=h), calibration).refer[0] for h in (0, 0.49, 0.51)] == [False, False, True]


def test_exudates_near_the_fovea_refer_by_their_own_threshold():
    healthy = (-5, -6, -7, -8)
    decisions = [decide(reading(healthy, exudates=count), Calibration()) for count in (np.nan, -3, 5)]
    assert [(d.refer[0], d.urgent[0], d.grades[0]) for d in decisions] == [(0, 0, 0), (0, 0, 0), (1, 0, 0)]


def test_a_threshold_above_one_half_is_refused():
    with pytest.raises(ValueError, match="refer_threshold"):
        Calibration(refer_threshold=0.6)


GRADED = {"status": "graded", "grade": 0, "probabilities": (1, 0, 0, 0, 0), "p_referable": 0, "action": "no_referral"}


@pytest.mark.parametrize(
    "fields",
    [
        {"status": "error", "reason": "empty_file", "action": "no_referral"},
        {"status": "ungradable", "reason": "glare", "action": "retake", "grade": 0},
        {"status": "ungradable", "action": "retake"},
        {"status": "ungradable", "reason": "glare", "action": "retake", "p_oedema": 0.0},
        GRADED | {"grade": 2},
        GRADED | {"urgent": True},
        GRADED | {"action": "retake"},
    ],
)
def test_an_unsafe_result_cannot_be_built(fields):
    common = {"file": None, "sha256": None, "model": "", "backend": "openvino", "precision": "int8"}
    assert Result(**common, **GRADED).grade == 0
    with pytest.raises(ValueError, match="result"):
        Result(**common, **fields)
