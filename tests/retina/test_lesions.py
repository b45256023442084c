import cv2
import numpy as np
import pytest

from benchmarks import lesion_coverage, plain_tokenizer
from edge_dr.photograph.opening import find_field
from edge_dr.retina.enhance import equalised_green
from edge_dr.retina.field import SIZE
from edge_dr.retina.inputs import flipped_views, network_inputs
from edge_dr.retina.lesions import TOKENS_PER_MASK as K
from edge_dr.retina.lesions import VALID, token_pixels, tokenize
from tests import drawing


def test_tokens_match_the_scikit_image_definition():
    field = find_field(drawing.retina(lesions=12))
    ours = tokenize(field.rgb, field.mask)
    plain = plain_tokenizer.tokenize(field.rgb, field.mask, green=equalised_green(field.rgb))
    # OpenCV smooths in fixed point, so a few pixels differ by one grey level.
    assert (np.abs(ours[:, None] - plain).max(axis=2).min(axis=1) < 0.03).mean() > 0.8


def test_tokens_sit_on_spots_and_not_on_vessels_the_disc_or_the_rim():
    field = find_field(drawing.fundus(seed=3))
    clear = cv2.erode(cv2.inRange(field.rgb, (183, 88, 38), (197, 102, 52)), np.ones((15, 15)))
    spots = [(x, y) for x in range(200, 440, 40) for y in range(120, 400, 40) if clear[y, x]][:8]
    for number, spot in enumerate(spots):
        cv2.circle(field.rgb, spot, 2, (150, 55, 30) if number < 4 else (230, 170, 70), -1)
    places = token_pixels(tokenize(field.rgb, field.mask), SIZE)
    assert sorted(map(tuple, places[:4])) == sorted(spots[:4])
    assert sorted(map(tuple, places[K : K + 4])) == sorted(spots[4:])


def test_an_image_with_no_candidates_gives_invalid_tokens():
    inputs = network_inputs(np.full((SIZE, SIZE, 3), 90, np.uint8), np.full((SIZE, SIZE), 255, np.uint8), K)
    assert inputs["tokens"].shape == (1, 2 * K, 8)
    assert not inputs["tokens"].any()
    assert (inputs["patches"] == 128).all()


def test_flipped_views_keep_each_token_on_its_own_pixels(field):
    views = flipped_views(network_inputs(field.rgb, field.mask, K))
    assert len({view["image"].tobytes() for view in views}) == 4
    for view in views:
        x, y = token_pixels(view["tokens"][0], SIZE)[view["tokens"][0, :, VALID] > 0][0]
        around = view["image"][0, y - 10 : y + 10, x - 10 : x + 10]
        assert cv2.matchTemplate(around, view["patches"][0, 0], cv2.TM_SQDIFF_NORMED).min() < 1e-5


def test_tokens_cover_expert_marked_lesions(data):
    shares = lesion_coverage.score(data / "lesions")
    for kind in ("microaneurysms", "haemorrhages", "hard exudates"):
        found = shares[f"{kind} covered"]
        assert found["scaled decoding"] > 5 * found["random"]
        assert found["scaled decoding"] == pytest.approx(found["full decoding"], abs=0.04)
    assert shares["tokens on a lesion"]["scaled decoding"] > 0.55
