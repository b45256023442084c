"""Photographs that must be refused, to teach the network's quality output."""

from functools import cache

import cv2
import numpy as np
import skimage.data
from numpy.random import Generator

from edge_dr.retina.field import SIZE
from edge_dr.train.augment import add_noise, clouds

# Public-domain and CC0 pictures inside scikit-image. Tests use others, so that they meet unseen ones.
_SCENES = ("coffee", "chelsea", "immunohistochemistry", "hubble_deep_field", "camera", "coins", "moon", "page")
_TEXTURES = ("brick", "grass", "gravel", "text")


def obscure(rgb: np.ndarray, rng: Generator, strength: float = 1) -> np.ndarray:
    """Blur, haze, darkness, glare or a shadow. At full strength it hides lesions; at none it changes little."""
    fault = rng.choice(["blur", "haze", "dark", "glare", "shadow"], p=[0.4, 0.2, 0.14, 0.13, 0.13])
    colour = np.array(cv2.mean(rgb)[:3])
    if fault == "blur":
        spoiled = cv2.GaussianBlur(rgb, (0, 0), strength * 2.4 * np.exp(rng.uniform(0, 1.2)))
    elif fault == "haze":
        veil = (colour + rng.uniform(0, 80)).astype(np.float32)
        soft = cv2.GaussianBlur(rgb, (0, 0), strength * rng.uniform(1, 3))
        spoiled = veil + (soft - veil) * rng.uniform(0.06, 0.22) ** strength
    elif fault == "dark":
        spoiled = rgb * np.float32((rng.uniform(2, 7) / max(colour[1], 7)) ** strength)
    else:
        cover = clouds(3, SIZE, rng)
        clear = 1 - strength * rng.uniform(0.6, 0.9)
        cover = ((cover - np.quantile(cover[64:-64:8, 64:-64:8], clear)) * 4 + 1).clip(0, 1)[..., None]
        spoiled = rgb * (1 - cover) + cover * (rng.uniform(190, 255, 3) if fault == "glare" else colour * 0.05)
    return add_noise(spoiled.clip(0, 255).astype(np.uint8), rng.uniform(0, 1.5), rng)


def not_a_fundus(rng: Generator) -> np.ndarray:
    """Part of a scene, or shapes on clouds; half of them in a retina's colours, so that colour is not enough."""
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
