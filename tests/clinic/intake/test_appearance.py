from dataclasses import replace

import numpy as np
import pytest

from edge_dr.bundle.installed import SAMPLE
from edge_dr.clinic.intake.appearance import appearance_of
from edge_dr.clinic.intake.screening import Screening


def test_a_veil_lowers_contrast_by_its_share_and_a_weaker_flash_does_not(field):
    clean = appearance_of(field)
    veil = field.rgb[field.mask > 0].mean(0)
    veiled = appearance_of(replace(field, rgb=(0.7 * field.rgb + 0.3 * veil).round().astype(np.uint8)))
    dim = appearance_of(replace(field, rgb=(0.8 * field.rgb).round().astype(np.uint8)))
    assert veiled.contrast / clean.contrast == pytest.approx(0.7, abs=0.05)
    assert np.divide(dim, clean) == pytest.approx([1, 1, 0.8], abs=0.05)
    assert appearance_of(replace(field, rgb=0 * field.rgb)) is None


def test_it_is_stored_with_each_photograph(grader, store, field):
    ((_, visit),) = Screening(grader, store).grade([SAMPLE])
    assert visit.records[0].appearance == pytest.approx(appearance_of(field), abs=1e-5)
