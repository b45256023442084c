import numpy as np
import pytest
from scipy.ndimage import map_coordinates

from edge_dr.base import pixels


@pytest.mark.parametrize("by_opencv", [False, pixels._WARPS_EXACTLY])
def test_samples_are_scipys_with_either_opencv(monkeypatch, by_opencv):
    monkeypatch.setattr(pixels, "_WARPS_EXACTLY", by_opencv)
    picture = np.random.default_rng(0).integers(0, 256, (50, 70, 3), np.uint8)
    origin, step = np.array([3.21, -6.77]), np.array([1.013, 0.937])
    y, x = np.mgrid[:72, :72] * step[::-1, None, None] + origin[::-1, None, None]
    expected = [
        map_coordinates(plane, [y, x], float, order=1, mode="grid-constant") for plane in picture.transpose(2, 0, 1)
    ]
    assert np.abs(pixels.sample_square(picture, origin, step, 72) - np.dstack(expected)).max() < 0.51
