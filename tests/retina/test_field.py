import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from edge_dr.photograph.opening import find_field, read_field
from edge_dr.retina.enhance import colour_detail
from edge_dr.retina.field import SIZE, find_outline, resample
from edge_dr.retina.refusal import Refusal
from tests.drawing import encoded, fundus


def framed(centre, radii, surround=0, colour=(180, 90, 40), frame=(900, 1200)):
    return cv2.ellipse(np.full((*frame, 3), surround, np.uint8), centre, radii, 0, 0, 360, colour, -1)


@given(
    x=st.integers(560, 640),
    y=st.integers(420, 480),
    across=st.integers(350, 540),
    stretch=st.sampled_from([1, 1, 0.75, 1.1]),
    surround=st.sampled_from([0, 12, 128, 255]),
)
def test_the_rim_is_found_off_centre_cut_off_and_on_any_surround(x, y, across, stretch, surround):
    radii = across, int(across * stretch)
    outline = find_outline(framed((x, y), radii, surround))
    assert outline.centre == pytest.approx((x, y), abs=6)
    assert outline.radii == pytest.approx(radii, rel=0.025)


def test_text_a_notch_and_a_dark_retina_do_not_move_the_rim():
    image = framed((600, 450), (420, 420), colour=(24, 10, 4))
    cv2.putText(image, "00123 OD", (5, 40), cv2.FONT_HERSHEY_SIMPLEX, 1.5, (255, 255, 255), 3)
    cv2.rectangle(image, (880, 120), (930, 170), (24, 10, 4), -1)
    outline = find_outline(image)
    assert [*outline.centre, *outline.radii] == pytest.approx([600, 450, 420, 420], abs=7)


def test_a_field_that_fills_the_frame_is_kept_whole():
    field = find_field(fundus()[100:400, 80:440])
    assert field.outline.radii == pytest.approx([np.hypot(150, 180)] * 2, rel=0.02)


def test_a_squashed_photograph_gives_the_same_field(retina, field):
    squashed = find_field(cv2.resize(retina, (700, 1100), interpolation=cv2.INTER_AREA))
    assert np.abs(squashed.rgb.astype(int) - field.rgb)[field.mask > 0].mean() < 1.5


def test_a_microaneurysm_survives_shrinking_wherever_it_lies():
    image = framed((2100, 1700), (1690, 1690), frame=(3400, 4200))
    outline = find_outline(image)
    places = np.array([(1500 + 101 * i, 1200 + 101 * j) for i in range(9) for j in range(9)])
    for place in places:
        cv2.circle(image, place, 5, (180, 30, 40), -1)
    darkest = cv2.erode(resample(image, outline)[..., 1], np.ones((5, 5)))
    x, y = outline.to_field(places).astype(int).T
    assert darkest[y, x].max() < 72


def test_a_small_field_in_a_large_jpeg_is_decoded_sharply():
    image = np.zeros((2200, 2200, 3), np.uint8)
    image[600:1624, 600:1624] = fundus(lesions=20, side=1024)
    scaled, full = read_field(encoded(image, "JPEG", quality=98)), find_field(image)
    sharpness = [cv2.Laplacian(f.rgb[100:400, 100:400, 1], cv2.CV_32F).std() for f in (scaled, full)]
    assert sharpness[0] == pytest.approx(sharpness[1], rel=0.15)


@given(seed=st.integers(0, 10**6), height=st.integers(1, 300), width=st.integers(1, 3000), cells=st.integers(1, 12))
def test_any_picture_gives_a_field_or_a_refusal(seed, height, width, cells):
    rng = np.random.default_rng(seed)
    patches = rng.integers(0, 256, (cells, cells, 3), np.uint8) * (rng.random((cells, cells, 1)) < 0.6)
    try:
        field = find_field(cv2.resize(patches, (width, height), interpolation=cv2.INTER_NEAREST))
    except Refusal as refusal:
        assert refusal.reason in ("too_small", "too_dark", "not_fundus", "several_fields")
    else:
        assert colour_detail(field.rgb, field.mask).shape == (SIZE, SIZE, 3)


def test_colour_detail_ignores_exposure_and_is_flat_off_the_retina(field):
    detail = colour_detail(field.rgb, field.mask)
    dimmed = colour_detail(cv2.convertScaleAbs(field.rgb, alpha=0.6), field.mask)
    assert np.abs(detail.astype(int) - dimmed).mean() < 0.25 * np.abs(detail.astype(int) - 128).mean()
    assert (detail[field.mask == 0] == 128).all()


@pytest.mark.parametrize("part", [np.s_[:, :], np.s_[300:1000, 250:1150]], ids=["with its rim", "filling the frame"])
def test_a_grey_picture_has_the_outline_of_the_colour_one(retina, part):
    grey = find_field(cv2.cvtColor(retina, cv2.COLOR_RGB2GRAY)[part]).outline
    colour = find_field(retina[part]).outline
    assert [*grey.centre, *grey.radii] == pytest.approx([*colour.centre, *colour.radii], rel=0.01)
