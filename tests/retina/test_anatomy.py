"""The bundled viewfinder, and the rules that rest on it."""

import cv2
import numpy as np
import pytest

from edge_dr.evaluation.labels import read_labels
from edge_dr.evaluation.metrics import auc
from edge_dr.photograph.images import decode
from tests import drawing

# Read off the sample photograph, a left eye, in shares of its side.
DISC, FOVEA, DISC_DIAMETER = np.array([0.15, 0.46]), np.array([0.5, 0.5]), 0.14
SIDE = 640


@pytest.fixture(scope="module")
def eye(retina):
    return cv2.resize(retina, (SIDE, SIDE), interpolation=cv2.INTER_AREA)


def error(found, true):
    """In diameters of the disc."""
    return np.linalg.norm(np.array(found) - true * SIDE) / (DISC_DIAMETER * SIDE)


def aimed(eye, across, down):
    """The same retina through a narrower camera, whose centre lies so many pixels from the fovea."""
    centre = (SIDE // 2 + across, SIDE // 2 + down)
    return eye * cv2.circle(np.zeros((SIDE, SIDE, 1), np.uint8), centre, 200, 1, cv2.FILLED)


def covered(eye, colour):
    opacity = cv2.circle(np.zeros((SIDE, SIDE), np.float32), (SIDE // 2, SIDE // 2), 95, 0.95, cv2.FILLED)
    opacity = cv2.GaussianBlur(opacity, (0, 0), 12)[..., None]
    return (eye + (np.array(colour) - eye) * opacity).astype(np.uint8)


def test_places_are_in_the_photographs_own_pixels(grader, eye):
    enlarged = cv2.resize(np.pad(eye, ((40, 0), (200, 30), (0, 0))), None, fx=4, fy=4)
    result = grader.grade(drawing.encoded(enlarged, "JPEG", quality=95))
    assert error(np.array(result.disc) / 4 - (200, 40), DISC) < 0.2
    assert error(np.array(result.fovea) / 4 - (200, 40), FOVEA) < 0.2


def test_the_side_is_how_the_picture_looks_and_the_eye_what_was_stated(grader, eye):
    plain, mirrored = grader.grade(eye, eye="right"), grader.grade(eye[:, ::-1])
    assert (plain.side, plain.eye) == ("left", "right")
    assert (mirrored.side, mirrored.eye) == ("right", None)
    assert grader.grade(np.rot90(eye)).side is None


def test_a_grey_frame_is_aimed_and_never_graded(grader, eye):
    grey = eye[..., 0]
    quality = grader.check_quality(grey)
    assert (quality.gradable, quality.reason, quality.move) == (False, "not_fundus", None)
    assert error(quality.disc, DISC) < 0.3
    assert error(quality.fovea, FOVEA) < 0.3
    assert not grader.examine(grey).outputs


@pytest.mark.parametrize("channels", [[0, 1, 2], [0, 0, 0]], ids=["colour", "grey"])
@pytest.mark.parametrize(
    ("across", "down", "mirrored", "move"),
    [(-115, 0, False, "right"), (-115, 0, True, "left"), (-55, -100, False, "down"), (-55, 100, False, "up")],
)
def test_the_camera_is_told_to_move_towards_the_fovea(grader, eye, channels, across, down, mirrored, move):
    frame = aimed(eye, across, down)[..., channels]
    assert grader.check_quality(frame[:, ::-1] if mirrored else frame).move == move


@pytest.mark.parametrize(
    "hide",
    [lambda eye: eye[:, :290], lambda eye: covered(eye, (8, 4, 2)), lambda eye: covered(eye, (250, 240, 220))],
    ids=["cut off", "shadow", "reflection"],
)
def test_an_eye_is_not_cleared_without_its_macula(grader, eye, hide):
    assert grader.grade(eye).action == "no_referral"
    result = grader.grade(hide(eye))
    assert (result.action, result.reason) == ("retake", "macula_not_seen")


def test_plain_disease_is_referred_without_the_macula_and_says_so(grader):
    poor = covered(drawing.retina(lesions=60), (8, 4, 2))
    result = grader.grade(poor)
    assert not grader.check_quality(poor).gradable
    assert (result.status, result.action) == ("graded", "refer")
    assert "poor (macula not seen)" in result.message


def test_exudates_count_as_oedema_only_near_the_fovea(grader, eye):
    def with_exudates(centre):
        tint = np.ones(eye.shape, np.float32)
        for offset in np.random.default_rng(0).integers(-35, 35, (12, 2)):
            cv2.circle(tint, (centre + offset).tolist(), 3, (1.15, 1.7, 1.3), cv2.FILLED)
        return grader.grade((eye * cv2.GaussianBlur(tint, (0, 0), 0.8)).clip(0, 255).astype(np.uint8))

    near, far = with_exudates(np.array([345, 300])), with_exudates(np.array([480, 480]))
    assert near.p_oedema > 0.5 > far.p_oedema
    assert near.action == "refer"


def test_idrids_experts_agree(grader, data):
    labels = read_labels([data / "idrid"], "test")
    results = list(grader.grade_many(label.path for label in labels))
    errors = []
    for label, result in zip(labels, results, strict=True):
        true = np.array([label.disc, label.fovea]) * decode(label.path.read_bytes())[0].shape[1::-1]
        found = np.array([place or (np.inf, np.inf) for place in (result.disc, result.fovea)])
        errors.append(np.linalg.norm(found - true, axis=1) / (np.linalg.norm(true[0] - true[1]) / 2.5))
    assert (np.median(errors, axis=0) <= 0.2).all()

    rated = [(label.oedema == 2, result.p_oedema) for label, result in zip(labels, results, strict=True)]
    present, chances = np.array([pair for pair in rated if pair[1] is not None]).T
    assert len(present) > 0.9 * len(labels)
    assert auc(present > 0, chances) >= 0.93
