import hashlib
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import count, islice

import cv2
import numpy as np
import pytest
import skimage.data
from sklearn.datasets import load_sample_image

from edge_dr import BackendError, BundleError, Grader
from edge_dr.bundle.installed import SAMPLE
from edge_dr.photograph.images import decode
from edge_dr.photograph.sources import PhotographPaths
from tests import drawing


def test_a_path_its_bytes_and_its_pixels_agree(grader, retina):
    by_path, by_bytes, by_pixels = map(grader.grade, (SAMPLE, SAMPLE.read_bytes(), retina))
    assert by_path.to_dict() == by_bytes.to_dict() | {"file": str(SAMPLE)}
    assert by_path.sha256 == hashlib.sha256(SAMPLE.read_bytes()).hexdigest()
    assert by_pixels.probabilities == pytest.approx(by_path.probabilities, abs=0.05)
    assert grader.grade(retina.astype(np.uint16) * 257).probabilities == by_pixels.probabilities


def test_the_healthy_sample_is_cleared_and_a_diseased_one_referred(grader):
    healthy, diseased = grader.grade(SAMPLE), grader.grade(drawing.retina(lesions=20))
    assert (healthy.grade, healthy.action, healthy.urgent) == (0, "no_referral", False)
    assert diseased.grade >= 2
    assert diseased.action == "refer"


def in_a_circle(picture):
    circle = cv2.circle(np.zeros((600, 600, 1), np.uint8), (300, 300), 290, 1, -1)
    return cv2.resize(picture, (600, 600)) * circle


# Training never sees these pictures.
NOT_FUNDI = {
    "astronaut": skimage.data.astronaut,
    "rocket": skimage.data.rocket,
    "colour wheel": skimage.data.colorwheel,
    "flower": lambda: load_sample_image("flower.jpg"),
    "temple": lambda: load_sample_image("china.jpg"),
    "black": lambda: np.zeros((600, 800, 3), np.uint8),
    "white": lambda: np.full((600, 800, 3), 255, np.uint8),
    "orange": lambda: np.full((600, 800, 3), (200, 100, 40), np.uint8),
    "noise": lambda: np.random.default_rng(0).integers(0, 256, (600, 800, 3), np.uint8),
    "a dot": lambda: np.full((1, 1, 3), 200, np.uint8),
}


@pytest.mark.parametrize("frame", [np.asarray, in_a_circle])
@pytest.mark.parametrize("name", NOT_FUNDI)
def test_a_picture_with_no_fundus_is_ungradable(grader, name, frame):
    result = grader.grade(frame(NOT_FUNDI[name]()))
    assert (result.status, result.action, result.grade, result.probabilities) == ("ungradable", "retake", None, None)


def glaring(image):
    return cv2.circle(image.copy(), (340, 300), 230, (250, 245, 240), -1)


@pytest.mark.parametrize(
    ("spoil", "reason"),
    [
        (lambda image: cv2.GaussianBlur(image, (0, 0), 7), "out_of_focus"),
        (lambda image: image // 16, "too_dark"),
        (lambda image: cv2.GaussianBlur(glaring(image), (0, 0), 3), "glare"),
        (lambda image: image[:200], "field_cut_off"),
        (lambda image: cv2.resize(image, (90, 90), interpolation=cv2.INTER_AREA), "too_small"),
        (lambda image: image[..., [1, 1, 1]], "not_fundus"),
        (lambda image: image * np.uint8([0, 1, 0]), "not_fundus"),
    ],
)
def test_a_spoiled_photograph_gets_the_reason(grader, spoil, reason):
    assert grader.grade(spoil(drawing.retina())).reason == reason


@pytest.mark.parametrize(
    ("source", "advice"),
    [(np.zeros((3, 64, 64), np.uint8), "transpose"), (np.zeros((64, 64, 3)), "astype"), (7, "path")],
)
def test_a_callers_mistake_raises_with_the_fix(grader, source, advice):
    with pytest.raises((TypeError, ValueError), match=advice):
        grader.grade(source)


@pytest.mark.parametrize(
    ("name", "eye"),
    [
        ("1_left.jpeg", "left"),
        ("SANTOS_MARIA_OD.jpg", "right"),
        ("RODRIGUEZ_OS.jpg", "left"),
        ("Patient001_L.jpg", "left"),
        ("LE_VAN_OD.jpg", None),
        ("L'Heureux.jpg", None),
        ("left/IMG_0001.jpg", None),
    ],
)
def test_the_eye_is_read_from_whole_words_and_never_guessed(grader, name, eye):
    assert grader.grade(name).eye == eye


def test_many_come_in_order_lazily_and_from_a_reused_buffer(grader):
    frames = [drawing.retina(seed, lesions=seed) for seed in range(3)]
    buffer, taken = np.empty_like(frames[0]), count()

    def camera():
        for number in taken:
            buffer[:] = frames[number % 3]
            yield buffer

    results = list(islice(grader.grade_many(camera()), 30))
    expected = [grader.grade(frame) for frame in frames] * 10
    assert [r.sha256 for r in results] == [r.sha256 for r in expected]
    assert [r.p_referable for r in results] == pytest.approx([r.p_referable for r in expected], abs=1e-4)
    assert next(taken) < 45


def test_threads_can_share_a_grader(grader):
    frames = [drawing.retina(seed, lesions=seed) for seed in range(8)]
    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(grader.grade, frames * 2)) == list(map(grader.grade, frames)) * 2


def test_a_helper_thread_changes_no_input():
    alone, helped = (Grader(threads=threads).examine(SAMPLE) for threads in (1, 2))
    assert alone.result.sha256 == helped.result.sha256
    assert all(np.array_equal(alone.inputs[name], helped.inputs[name]) for name in alone.inputs)


def test_a_hosts_thread_can_grade_after_its_main_thread_has_ended():
    code = f"""
import threading, edge_dr
grader = edge_dr.Grader(threads=2)
threading.Thread(target=lambda: (threading.main_thread().join(), print(grader.grade({str(SAMPLE)!r}).status))).start()
"""
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "graded\n"


def test_what_was_asked_for_is_never_swapped():
    with pytest.raises(BackendError, match="tensorrt is not installed"):
        Grader(backend="tensorrt")
    with pytest.raises(BundleError, match="no onnxruntime fp16"):
        Grader(backend="onnxruntime", precision="fp16")


@pytest.fixture(scope="module")
def decoded_both_ways(grader, data):
    """Each full-size photograph's examination from its file, which is decoded scaled, and from all its pixels."""
    paths = [path for path in PhotographPaths([data / "camera", data / "lesions"]) if path.suffix != ".png"]
    assert len(paths) == 26
    return {path.name: (grader.examine(path), grader.examine(decode(path.read_bytes())[0])) for path in paths}


def test_scaled_and_full_decoding_give_the_same_picture_and_action(decoded_both_ways):
    for name, (scaled, full) in decoded_both_ways.items():
        difference = cv2.absdiff(scaled.photograph.field.frame, full.photograph.field.frame)
        assert difference.mean() < 1, name
        assert scaled.result.action == full.result.action, name


def moved_by_scaled_decoding(decoded_both_ways):
    return {
        name
        for name, (scaled, full) in decoded_both_ways.items()
        if scaled.result.p_referable != pytest.approx(full.result.p_referable, abs=0.05)
    }


def test_scaled_decoding_moves_no_other_probability_than_the_known_one(decoded_both_ways):
    assert moved_by_scaled_decoding(decoded_both_ways) <= {"172_left.jpeg"}


@pytest.mark.xfail(reason="172_left.jpeg moves by 0.06; see Limits in docs/model.md")
def test_scaled_decoding_moves_no_probability(decoded_both_ways):
    assert not moved_by_scaled_decoding(decoded_both_ways)


@pytest.mark.parametrize(("gain", "reason"), [(0.17, "too_dark"), (2.8, "glare")])
def test_a_badly_exposed_photograph_never_clears(grader, gain, reason):
    """The grader sees the field with its exposure removed, and would not notice."""
    result = grader.grade(cv2.convertScaleAbs(drawing.retina(), alpha=gain))
    assert (result.action, result.reason) == ("retake", reason)
