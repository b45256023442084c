import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from edge_dr.photograph.opening import find_field, read_field
from tests.drawing import encoded, fundus

WHITE = (255, 255, 255)
ROUND = fundus(side=480)
PICTURES = [ROUND, np.pad(ROUND[50:-50], ((0, 0), (60, 60), (0, 0))), ROUND[60:-60, 50:-50]]


def in_margin(picture, sides, colour=WHITE):
    """`sides` is top, bottom, left, right."""
    return cv2.copyMakeBorder(picture, *sides, cv2.BORDER_CONSTANT, value=colour)


@given(
    picture=st.sampled_from(PICTURES),
    sides=st.tuples(*[st.sampled_from([0, 2, 7, 20, 300])] * 4),
    colour=st.sampled_from([WHITE, (240, 240, 240), (128, 128, 128), (30, 60, 140)]),
)
def test_a_margin_changes_no_pixel_of_the_field(picture, sides, colour):
    clean = find_field(picture)
    field = find_field(in_margin(picture, sides, colour))
    assert np.array_equal(field.rgb, clean.rgb)
    assert np.array_equal(field.mask, clean.mask)
    assert field.outline.centre == pytest.approx(clean.outline.centre + np.array([sides[2], sides[0]]))


@pytest.mark.parametrize("picture", PICTURES, ids=["round", "cut", "cut all round"])
def test_margins_within_margins_with_a_caption(picture):
    page = in_margin(picture, (20, 90, 20, 20))
    cv2.putText(page, "Patient 00123 OD", (2, len(page) - 10), cv2.FONT_HERSHEY_SIMPLEX, 1, (0, 0, 0), 2)
    assert np.array_equal(find_field(in_margin(page, [30] * 4, (90, 90, 90))).rgb, find_field(picture).rgb)


def test_black_around_a_white_surround():
    picture = in_margin(np.where(ROUND > 0, ROUND, np.uint8(255)), [30] * 4)
    assert np.array_equal(find_field(in_margin(picture, [40] * 4, (0, 0, 0))).rgb, find_field(picture).rgb)


def test_a_margin_in_a_large_jpeg():
    picture = cv2.resize(PICTURES[1], None, fx=4, fy=4)
    field = read_field(encoded(in_margin(picture, [83] * 4), "JPEG"))
    assert field.outline.radii == pytest.approx([4 * 480 * 250 / 512] * 2, rel=0.015)


def test_real_fields_are_found_as_wide_as_they_are(data):
    """One of these is a ninth wider than the others from its camera."""
    for path in (data / "lesions").glob("*.jpg"):
        red = cv2.imread(str(path))[..., 2]
        lit = np.flatnonzero(red[len(red) // 2] > 25)
        assert 2 * read_field(path.read_bytes()).outline.radii[0] == pytest.approx(np.ptp(lit), rel=0.015), path.name
