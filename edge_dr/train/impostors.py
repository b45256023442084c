"""Pictures that are no photograph of a retina, to teach the networks to refuse them."""

from functools import cache

import cv2
import numpy as np
import skimage.data
from numpy.random import Generator

from edge_dr.retina.field import SIZE
from edge_dr.train.augment import clouds

# Public-domain and CC0 pictures inside scikit-image. Tests use others, so that they meet unseen ones.
_SCENES = ("coffee", "chelsea", "immunohistochemistry", "hubble_deep_field", "camera", "coins", "moon", "page")
_TEXTURES = ("brick", "grass", "gravel", "text")
_EYE = 256  # side on which an outer eye is drawn
_SKINS = np.array([(235, 190, 165), (200, 140, 105), (150, 95, 65), (90, 55, 40), (215, 130, 80)])
_IRISES = np.array([(110, 60, 30), (60, 35, 25), (160, 100, 40), (100, 125, 150), (110, 120, 90), (170, 80, 30)])
_PUPILS = np.array([(10, 8, 8), (10, 8, 8), (215, 90, 35), (235, 150, 60), (130, 40, 20), (175, 175, 165)])


def not_a_fundus(rng: Generator) -> np.ndarray:
    """An outer eye, part of a scene, or shapes. Many have a retina's colours, so that colour is not enough."""
    if rng.random() < 0.4:
        return _outer_eye(rng)
    picture = _scene(rng) if rng.random() < 0.65 else _shapes(rng)
    if rng.random() < 0.5:
        grey = cv2.cvtColor(picture, cv2.COLOR_RGB2GRAY)[..., None] / np.float32(255)
        flatness = rng.uniform(0, 0.7)
        orange = rng.uniform((170, 70, 10), (255, 150, 90))
        picture = ((flatness + (1 - flatness) * grey) * orange).astype(np.uint8)
    return picture


@cache
def _picture(name: str) -> np.ndarray:
    pixels = getattr(skimage.data, name)()
    return pixels if pixels.ndim == 3 else cv2.cvtColor(pixels, cv2.COLOR_GRAY2RGB)


def _scene(rng: Generator) -> np.ndarray:
    picture = _picture(rng.choice(_SCENES * 2 + _TEXTURES))
    side = int(min(picture.shape[:2]) * rng.uniform(0.3, 1))
    top, left = (rng.integers(length - side + 1) for length in picture.shape[:2])
    return cv2.resize(picture[top : top + side, left : left + side], (SIZE, SIZE))


def _shapes(rng: Generator) -> np.ndarray:
    shading = clouds(int(2 ** rng.uniform(1, 7)), SIZE, rng)[..., None] * rng.uniform(0, 25)
    picture = (rng.uniform(40, 240, 3) + shading).clip(0, 255).astype(np.uint8)
    for _ in range(int(2 ** rng.uniform(-1, 5))):
        a, b = (tuple(map(int, point)) for point in rng.integers(SIZE, size=(2, 2)))
        colour, shape = tuple(rng.uniform(0, 255, 3)), rng.integers(4)
        if shape == 0:
            cv2.circle(picture, a, b[0] // 4, colour, cv2.FILLED)
        elif shape == 1:
            cv2.rectangle(picture, a, b, colour, cv2.FILLED)
        elif shape == 2:
            cv2.line(picture, a, b, colour, int(rng.integers(1, 8)))
        else:
            cv2.putText(picture, str(rng.integers(10**12)), a, cv2.FONT_HERSHEY_SIMPLEX, rng.uniform(0.4, 2), colour)
    return cv2.GaussianBlur(picture, (0, 0), rng.uniform(0.4, 3))


def _outer_eye(rng: Generator) -> np.ndarray:
    """From the whole eye between its lids, to a pupil whose red reflex nearly fills the picture."""
    centre = _EYE / 2 + rng.normal(0, 18, 2)
    y, x = np.mgrid[:_EYE, :_EYE].astype(np.float32) - centre[::-1, None, None]
    iris_radius = _EYE * np.exp(rng.uniform(np.log(0.14), np.log(0.6)))
    distance = np.hypot(x, y) / iris_radius

    white = rng.uniform(170, 255) * np.array([1, rng.uniform(0.75, 1), rng.uniform(0.55, 0.95)])
    picture = np.full((_EYE, _EYE, 3), white, np.float32)
    for _ in range(rng.integers(12)):  # vessels of the conjunctiva
        path = rng.uniform(0, _EYE, 2) + np.cumsum(rng.normal(rng.normal(0, 4, 2), 3, (14, 2)), axis=0)
        cv2.polylines(picture, [path.astype(np.int32)], False, (white * (0.9, 0.55, 0.55)).tolist())

    def lay(colour: np.ndarray, inside: np.ndarray) -> None:
        opacity = (inside * rng.uniform(8, 40)).clip(0, 1)[..., None]
        picture[:] += (colour - picture) * opacity

    def shade_of(colours: np.ndarray, texture: np.ndarray) -> np.ndarray:
        return np.asarray(rng.choice(colours) * rng.uniform(0.8, 1.2, 3) * (1 + texture[..., None]))

    spokes = np.interp(np.arctan2(y, x), np.linspace(-np.pi, np.pi, 90), rng.normal(0, rng.uniform(0.02, 0.2), 90))
    lay(shade_of(_IRISES, spokes + 0.08 * clouds(20, _EYE, rng)), 1 - distance)
    lay(
        shade_of(_PUPILS, rng.uniform(0, 0.2) * clouds(int(rng.integers(3, 14)), _EYE, rng)),
        rng.uniform(0.2, 0.75) - distance,
    )
    opening = rng.uniform(0.6, 1.3) * (1 - (x / (rng.uniform(1.9, 2.8) * iris_radius)) ** 2)
    beyond_lids = np.abs(y / iris_radius + rng.uniform(-0.2, 0.2)) - opening
    lay(shade_of(_SKINS, 0.07 * clouds(6, _EYE, rng)), beyond_lids)

    lid_edge = np.argwhere(np.abs(beyond_lids) < 0.03)[:, ::-1]
    for root in rng.permutation(lid_edge)[: rng.integers(60)]:
        tip = root + iris_radius * rng.normal((0, 0.3 * np.sign(root[1] - centre[1])), 0.12)
        cv2.line(picture, root.tolist(), tip.astype(int).tolist(), (25, 15, 12))
    for _ in range(rng.integers(5)):  # the lamp, mirrored in the cornea
        spot = centre + rng.normal(0, iris_radius / 3, 2)
        cv2.circle(picture, spot.astype(int).tolist(), int(iris_radius * rng.uniform(0.03, 0.14)), (255,) * 3, -1)

    falloff = 1 - rng.uniform(0, 0.9) * (x * x + y * y) / (_EYE * 0.7) ** 2
    soft = cv2.GaussianBlur(picture * falloff[..., None], (0, 0), rng.uniform(0.5, 4))
    return cv2.resize(soft.clip(0, 255).astype(np.uint8), (SIZE, SIZE))
