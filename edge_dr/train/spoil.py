"""What goes wrong with a photograph of a retina, imitated.

Each fault takes a square picture of any size and a strength. Near 0 it changes little, and at 1 it hides lesions.
"""

from collections.abc import Callable
from typing import NamedTuple

import cv2
import numpy as np
import simplejpeg
from numpy.random import Generator

from edge_dr.retina.field import SIZE
from edge_dr.train.augment import add_noise, clouds

Fault = Callable[[np.ndarray, float, Generator], np.ndarray]


class Cover(NamedTuple):
    """Something between the camera and a part of the retina."""

    opacity: np.ndarray  # (side, side) float32, 0 to 1
    bright: bool

    def laid_on(self, rgb: np.ndarray, rng: Generator) -> np.ndarray:
        if self.bright:
            colour = rng.uniform(200, 255) * np.array([1, rng.uniform(0.8, 1), rng.uniform(0.55, 1.05)])
        else:
            colour = np.array(cv2.mean(rgb)[:3]) * rng.uniform(0, 0.15)
        return cv2.blendLinear(_flat(rgb, colour), rgb, self.opacity, 1 - self.opacity)


def patches(side: int, strength: float, rng: Generator) -> Cover:
    """Glare or shadow of no particular shape."""
    noise = clouds(int(rng.integers(3, 6)), side, rng)
    rim = side // 8
    level = np.quantile(noise[rim:-rim:4, rim:-rim:4], 1 - 0.7 * strength)
    return Cover(((noise - np.float32(level)) * 4 + 1).clip(0, 1), rng.random() < 0.5)


def spot(side: int, strength: float, rng: Generator, centre: np.ndarray | None = None) -> Cover:
    """The shadow of a small pupil, or a reflection from the lens. `centre` is in shares of the side."""
    centre = rng.normal(0.5, 0.12, 2) if centre is None else centre
    radius = 0.05 + 0.22 * strength
    edge = (radius - _distance(side, centre) * (1 + 0.1 * clouds(4, side, rng))) / (radius * rng.uniform(0.1, 0.9))
    return Cover((edge + 0.6).clip(0, rng.uniform(0.8, 1)).astype(np.float32), rng.random() < 0.45)


def crescent(side: int, strength: float, rng: Generator) -> Cover:
    """From one edge: the iris lit by a camera that is off centre, or a lid."""
    turn = rng.uniform(0, 2 * np.pi)
    towards = np.array([np.cos(turn), np.sin(turn)])
    radius = rng.uniform(0.45, 1.2)
    depth = 0.05 + 0.4 * strength
    centre = 0.5 + towards * (0.5 - depth - radius)
    edge = (_distance(side, centre) - radius) / rng.uniform(0.03, 0.25)
    return Cover((edge + 0.5).clip(0, rng.uniform(0.8, 1)).astype(np.float32), rng.random() < 0.7)


def lashes(side: int, strength: float, rng: Generator) -> Cover:
    """Soft streaks from the top or the bottom, dark or lit by the flash."""
    drawn = np.zeros((128, 128), np.float32)
    lean = rng.normal(0, 0.25)
    for _ in range(int(3 + strength * rng.uniform(8, 30))):
        root = rng.uniform(10, 118)
        length = 128 * (0.15 + 0.55 * strength) * rng.uniform(0.6, 1.1)
        tip = (int(root + length * rng.normal(lean, 0.2)), int(length))
        cv2.line(drawn, (int(root), 0), tip, rng.uniform(0.7, 1), int(rng.integers(1, 6)))
    soft = cv2.GaussianBlur(drawn[:: rng.choice([-1, 1])], (0, 0), rng.uniform(0.4, 2.5))
    return Cover(cv2.resize(soft, (side, side)), rng.random() < 0.35)


COVERS = (patches, spot, crescent, lashes)


def covered(rgb: np.ndarray, strength: float, rng: Generator) -> np.ndarray:
    return COVERS[rng.integers(len(COVERS))](len(rgb), strength, rng).laid_on(rgb, rng)


def defocused(rgb: np.ndarray, strength: float, rng: Generator) -> np.ndarray:
    return _blurred(rgb, 0.5 + 5 * strength**1.5)


def shaken(rgb: np.ndarray, strength: float, rng: Generator) -> np.ndarray:
    reach = max(round((2 + 10 * strength) * len(rgb) / SIZE), 1)
    turn = rng.uniform(0, np.pi)
    end = np.rint(reach * np.array([np.cos(turn), np.sin(turn)])).astype(int)
    path = np.zeros((2 * reach + 1, 2 * reach + 1), np.float32)
    cv2.line(path, (reach - end).tolist(), (reach + end).tolist(), 1)
    return cv2.filter2D(rgb, -1, path / path.sum())


def veiled(rgb: np.ndarray, strength: float, rng: Generator) -> np.ndarray:
    """A cataract or a smeared lens: an even veil, from the retina's own colour to a bright grey or yellow."""
    own = np.array(cv2.mean(rgb)[:3])
    milky = rng.uniform(110, 235) * np.array([1, rng.uniform(0.8, 1), rng.uniform(0.45, 1)])
    veil = own + (milky - own) * rng.uniform(0.2, 1)
    passed = 0.12**strength
    soft = _blurred(rgb, 0.3 + strength * rng.uniform(0, 3))
    return _noisy(cv2.addWeighted(soft, passed, _flat(rgb, veil), 1 - passed, 0), rng)


def darkened(rgb: np.ndarray, strength: float, rng: Generator) -> np.ndarray:
    green = max(cv2.mean(rgb)[1], 7)
    return _noisy(cv2.convertScaleAbs(rgb, alpha=(rng.uniform(3, 7) / green) ** strength), rng)


def washed_out(rgb: np.ndarray, strength: float, rng: Generator) -> np.ndarray:
    green = max(cv2.mean(rgb)[1], 7)
    return cv2.convertScaleAbs(rgb, alpha=max(290 / green, 1) ** strength)


def grainy(rgb: np.ndarray, strength: float, rng: Generator) -> np.ndarray:
    return add_noise(rgb, 18 * strength * len(rgb) / SIZE, rng)


def copied(rgb: np.ndarray, strength: float, rng: Generator) -> np.ndarray:
    """Made small, compressed hard, or both, as a messaging app or an old archive does."""
    shrinking = strength * rng.choice([0.3, 0.7, 1])
    side = int(len(rgb) * 0.23**shrinking)
    quality = int(90 * 0.1 ** (strength - 0.8 * shrinking))
    small = cv2.resize(rgb, (side, side), interpolation=cv2.INTER_AREA)
    small = simplejpeg.decode_jpeg(simplejpeg.encode_jpeg(small, quality, colorsubsampling="420"))
    return cv2.resize(small, rgb.shape[:2], interpolation=rng.choice([cv2.INTER_LINEAR, cv2.INTER_CUBIC]))


def off_a_screen(rgb: np.ndarray, strength: float, rng: Generator) -> np.ndarray:
    """Photographed again from a monitor: soft, pale, and striped by its pixels."""
    y, x = np.ogrid[: len(rgb), : len(rgb)]
    stripes = np.ones(rgb.shape[:2], np.float32)
    for _ in range(2):
        turn = rng.uniform(0, np.pi)
        period = np.exp(rng.uniform(np.log(2.5), np.log(40)))
        phase = (x * np.cos(turn) + y * np.sin(turn)).astype(np.float32) * np.float32(2 * np.pi / period)
        stripes += np.float32(strength * rng.uniform(0.01, 0.1)) * np.sin(phase)
    pale = cv2.convertScaleAbs(_blurred(rgb, 0.5 + 1.5 * strength), alpha=1 - 0.3 * strength, beta=35 * strength)
    return _noisy(cv2.convertScaleAbs(pale * stripes[..., None]), rng)


# Each fault, and how often it is drawn.
FAULTS: dict[Fault, float] = {
    covered: 0.25,
    defocused: 0.1,
    veiled: 0.16,
    darkened: 0.11,
    copied: 0.14,
    off_a_screen: 0.08,
    shaken: 0.04,
    washed_out: 0.09,
    grainy: 0.03,
}


def spoil(rgb: np.ndarray, rng: Generator) -> np.ndarray:
    fault = list(FAULTS)[rng.choice(len(FAULTS), p=list(FAULTS.values()))]
    return fault(rgb, rng.uniform(0.2, 1), rng)


def _blurred(rgb: np.ndarray, sigma: float) -> np.ndarray:
    """`sigma` is in pixels of the full field."""
    return cv2.GaussianBlur(rgb, (0, 0), sigma * len(rgb) / SIZE)


def _noisy(rgb: np.ndarray, rng: Generator) -> np.ndarray:
    return add_noise(rgb, rng.uniform(0, 2) * len(rgb) / SIZE, rng)


def _flat(rgb: np.ndarray, colour: np.ndarray) -> np.ndarray:
    return cv2.rectangle(np.empty_like(rgb), (0, 0), rgb.shape[:2], colour.tolist(), cv2.FILLED)


def _distance(side: int, centre: np.ndarray) -> np.ndarray:
    steps = (np.arange(side, dtype=np.float32) + 0.5) / side
    return np.asarray(np.hypot(steps[None] - np.float32(centre[0]), steps[:, None] - np.float32(centre[1])))
