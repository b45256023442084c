from dataclasses import replace

import numpy as np
import pytest

from edge_dr.decision import Calibration, decide
from edge_dr.evaluation.selection import chosen_by_the_model
from tests.evaluation.population import screened

MODEL = Calibration(refer_threshold=0.17)


@pytest.mark.parametrize("seed", range(10))
@pytest.mark.parametrize("cleared_too", [0, 0.02])
def test_referred_eyes_alone_or_almost_alone_are_found_out_until_they_are_weighted(seed, cleared_too):
    readings, truth = screened(seed, 600)
    referred = decide(readings, MODEL).refer
    read = referred | (np.random.default_rng(seed).permutation(600) < 600 * cleared_too)
    assert "only eyes that the model referred" in chosen_by_the_model(readings[read], MODEL, truth[read])
    if cleared_too:
        weighted = replace(truth, weights=np.where(referred, 1, 1 / cleared_too))
        assert chosen_by_the_model(readings[read], MODEL, weighted[read]) is None


@pytest.mark.parametrize("seed", range(10))
def test_a_sample_full_of_disease_is_fair(seed):
    readings, truth = screened(seed, 600, prevalence=0.93)
    assert decide(readings, MODEL).refer.mean() > 0.85
    assert chosen_by_the_model(readings, MODEL, truth) is None


@pytest.mark.parametrize("biases", [*((shift,) * 4 for shift in (-30, 1, 2, 3, 5, 60)), (0, 0, 9, 0)])
def test_a_model_that_refers_too_many_does_not_make_a_fair_sample_look_chosen(biases):
    for seed in range(10):
        readings, truth = screened(seed, 400)
        assert chosen_by_the_model(readings, MODEL.model_copy(update={"biases": biases}), truth) is None


@pytest.mark.parametrize("seed", range(10))
def test_eyes_that_another_backend_referred_are_found_out_too(seed):
    readings, truth = screened(seed, 1500)
    in_the_van = replace(readings, logits=readings.logits + np.random.default_rng(99).normal(0, 0.05, (1500, 1)))
    read = decide(in_the_van, MODEL).refer
    assert chosen_by_the_model(readings[read], MODEL, truth[read])
