import cv2
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from edge_dr.photograph.opening import open_photograph
from tests.drawing import retina

WHITE = (255, 255, 255)
ROUND = retina()[16:-16, 16:-16][::2, ::2]
SHAPES = {
    "round": ROUND,
    "cut top and bottom": ROUND[35:-35],
    "cut all round": ROUND[25:-25, 20:-20],
    "in a wide frame": np.pad(ROUND[25:-25], ((0, 0), (60, 60), (0, 0))),
}


def padded(picture, top, bottom, sides, colour=(0, 0, 0)):
    return cv2.copyMakeBorder(picture, top, bottom, sides, sides, cv2.BORDER_CONSTANT, value=colour)


def row(*pictures, gap=0, colour=(0, 0, 0)):
    height = max(map(len, pictures)) + 2 * gap
    spare = [height - len(picture) for picture in pictures]
    return np.hstack([padded(p, s // 2, s - s // 2, gap, colour) for p, s in zip(pictures, spare, strict=True)])


def scaled(picture, factor):
    return cv2.resize(picture, None, fx=factor, fy=factor, interpolation=cv2.INTER_AREA)


def on_white(picture):
    return np.where(picture[..., :1] > 30, picture, np.uint8(255))


LAYOUTS = {
    "side by side": lambda eye: row(eye, eye[:, ::-1]),
    "apart": lambda eye: row(eye, eye, gap=30),
    "stacked": lambda eye: np.vstack([eye, eye]),
    "three": lambda eye: row(eye, eye, eye),
    "two by two": lambda eye: np.vstack([row(eye, eye)] * 2),
    "one smaller": lambda eye: row(eye, scaled(eye, 0.7)),
    "one an inset": lambda eye: row(eye, scaled(eye, 0.35), gap=8),
    "one dark": lambda eye: row(eye, eye // 8),
    "one grey": lambda eye: row(eye, eye[..., [1, 1, 1]]),
    "squashed": lambda eye: cv2.resize(row(eye, eye), (512, 512)),
    "in white margins": lambda eye: row(eye, eye, gap=15, colour=WHITE),
    "touching in a white margin": lambda eye: padded(row(eye, scaled(eye, 0.7), colour=WHITE), 20, 20, 20, WHITE),
    "on white": lambda eye: row(on_white(eye), on_white(eye), colour=WHITE),
    "on a page": lambda eye: padded(row(eye, eye, gap=15, colour=WHITE), 150, 700, 20, WHITE),
}


def reason(picture):
    refusal = open_photograph(picture).refusal
    return refusal and refusal.reason


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("layout", LAYOUTS)
def test_several_fields_are_refused(shape, layout):
    assert reason(LAYOUTS[layout](SHAPES[shape])) == "several_fields"


@settings(max_examples=150)
@given(
    shape=st.sampled_from(list(SHAPES)),
    degrees=st.sampled_from([0, 90, 10, 30, 45, 120]),
    place=st.floats(0.3, 0.7),
    width=st.integers(5, 110),
    softness=st.floats(0.5, 8),
)
def test_a_shadow_across_one_field_does_not_make_two(shape, degrees, place, width, softness):
    picture = SHAPES[shape]
    centre = place * np.array(picture.shape[1::-1])
    reach = 1000 * np.array([np.cos(np.radians(degrees)), np.sin(np.radians(degrees))])
    ends = (centre - reach).astype(int), (centre + reach).astype(int)
    light = cv2.GaussianBlur(cv2.line(np.ones(picture.shape[:2], np.float32), *ends, 0, width), (0, 0), softness)
    assert reason((picture * light[..., None]).astype(np.uint8)) is None


@pytest.mark.parametrize("colour", [(230, 110, 30), (30, 90, 200), WHITE])
@pytest.mark.parametrize("radius", [20, 45, 70])
def test_a_notch_text_and_a_round_logo_are_no_fields(colour, radius):
    picture = padded(ROUND, 20, 40, 150)
    cv2.rectangle(picture, (395, 50), (420, 75), (170, 80, 50), cv2.FILLED)
    cv2.putText(picture, "00123 OD 2024-05-06", (5, len(picture) - 8), cv2.FONT_HERSHEY_SIMPLEX, 1.2, WHITE, 6)
    cv2.circle(picture, (75, 75), radius, colour, cv2.FILLED, cv2.LINE_AA)
    cv2.putText(picture, "EYE", (60, 80), cv2.FONT_HERSHEY_SIMPLEX, 0.5, (250, 250, 120), 2)
    assert reason(picture) is None


def test_no_real_photograph_is_taken_for_several(data):
    paths = sorted(data.glob("*/images/*"))[::25]
    assert len(paths) > 500
    assert [path.name for path in paths if reason(path)] == []
