from concurrent.futures import ThreadPoolExecutor
from threading import Event

import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from edge_dr.photograph.images import decode
from edge_dr.photograph.jpeg_halves import decode_in_halves
from edge_dr.photograph.jpeg_layout import read_layout
from edge_dr.retina.refusal import Refusal
from tests.drawing import encoded, fundus

# With a sensor's noise inside a mask of pure black, and no side a multiple of a coded unit.
_DISC = fundus(lesions=10, side=1101)
_NOISY = cv2.add(_DISC, np.random.default_rng(0).integers(0, 16, _DISC.shape, np.uint8) * (_DISC > 0))
PICTURE = np.pad(_NOISY, ((0, 0), (130, 152), (0, 0)))
MASKED = encoded(PICTURE, "JPEG", quality=92)
RESTARTING = encoded(PICTURE, "JPEG", quality=92, restart_marker_rows=1)


def in_halves(data, factor, helper):
    return decode_in_halves(data, read_layout(data), factor, helper)


def in_one(data, factor):
    return decode(data, len(PICTURE) // factor)[0]


@pytest.mark.parametrize("factor", [2, 4, 8])
@pytest.mark.parametrize("subsampling", [0, 1, 2])
@pytest.mark.parametrize("restarts", [{"restart_marker_rows": 1}, {"restart_marker_blocks": 3}], ids=str)
def test_halves_at_a_restart_marker_give_the_same_pixels(helper, factor, subsampling, restarts):
    data = encoded(PICTURE, "JPEG", subsampling=subsampling, **restarts)
    assert np.array_equal(in_halves(data, factor, helper), in_one(data, factor))


@pytest.mark.parametrize("factor", [2, 4, 8])
@pytest.mark.parametrize(
    "quality", [92, 95, 98]
)  # in so few rows, not every quality leaves a run that begins on a byte
def test_halves_in_the_surround_give_the_same_pixels(helper, factor, quality):
    data = encoded(PICTURE, "JPEG", quality=quality)
    assert np.array_equal(in_halves(data, factor, helper), in_one(data, factor))


@pytest.mark.parametrize("colour", [(1, 1, 1), (0, 0, 2), (128, 128, 128)])
def test_a_surround_that_differs_from_the_corner_is_noticed(helper, colour):
    picture = PICTURE.copy()
    picture[:48, :160] = colour
    assert in_halves(encoded(picture, "JPEG", quality=95), 4, helper) is None


def outcome(data, helper):
    try:
        return decode(data, 250, helper)[0].tobytes()
    except Refusal as refusal:
        return refusal.reason


@pytest.mark.parametrize("data", [MASKED, RESTARTING], ids=["masked", "restarting"])
@given(share=st.floats(0.01, 0.9999), lost=st.sampled_from([0, 1, 7, 4096, 10**7]))
def test_a_spoiled_file_fares_as_it_does_on_one_thread(helper, data, share, lost):
    place = int(share * (len(data) - 2))
    spoiled = data[:place] + b"\x55" + data[place + 1 + lost : -2] + data[-2:]
    assert outcome(spoiled, helper) == outcome(spoiled, None)


def test_a_busy_helper_is_not_waited_for():
    done = Event()
    with ThreadPoolExecutor(1) as helper:
        busy = helper.submit(done.wait, 60)
        rgb = in_halves(MASKED, 4, helper)
        assert not busy.done()
        done.set()
    assert np.array_equal(rgb, in_one(MASKED, 4))


def test_camera_files_give_the_same_pixels_with_a_helper(data, helper):
    for path in sorted((data / "camera").glob("*.jp*g")):
        file = path.read_bytes()
        assert np.array_equal(decode(file, 512, helper)[0], decode(file, 512)[0]), path.name
