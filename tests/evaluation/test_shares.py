import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import binomtest

from edge_dr.evaluation.shares import share


@given(st.lists(st.booleans(), min_size=1), st.integers(1, 4), st.sampled_from([1, 10]))
def test_it_is_scipys_wilson_interval_and_neither_copies_nor_a_common_weight_narrow_it(flags, copies, weight):
    expected = binomtest(sum(flags), len(flags)).proportion_ci(method="wilson")
    patients = np.arange(len(flags)).repeat(copies)
    found = share(np.array(flags)[patients], patients >= 0, np.full(len(patients), weight), patients)
    assert (found.value, found.low, found.high) == pytest.approx((np.mean(flags), *expected), abs=1e-6)


@pytest.mark.parametrize(("sensitivity", "chance"), [(0.9, 1), (0.9, 0.1), (0.75, 0.1), (0.97, 0.2)])
def test_it_covers_the_truth_when_eyes_come_in_pairs_and_few_cleared_ones_are_read(sensitivity, chance):
    rng = np.random.default_rng(0)
    patients = np.arange(600).repeat(2)
    covered = []
    for _ in range(400):
        sick = (rng.random(600) < 0.1)[patients]
        luck = np.where(rng.random(1200) < 0.7, rng.random(600)[patients], rng.random(1200))
        referred = luck < np.where(sick, sensitivity, 0.2)
        read = referred | (rng.random(1200) < chance)
        found = share(referred[read], sick[read], np.where(referred, 1, 1 / chance)[read], patients[read])
        covered.append(found.low <= sensitivity <= found.high)
    assert np.mean(covered) >= 0.93


def test_one_light_miss_does_not_hide_that_heavy_ones_may_have_gone_unread():
    # 100 referable eyes were caught and one was missed, all sure to be read; and 50 healthy ones stand for 500.
    sick = np.arange(151) < 101
    caught = np.arange(151) < 100
    found = share(caught, sick, np.where(sick, 1.0, 10), np.arange(151))
    assert found.value == pytest.approx(100 / 101)
    assert found.low < 100 / 120  # a draw of one in ten passes over 20 misses one time in eight
