"""Imitate other cameras, so that outline, colour and sharpness stop predicting the grade."""

import cv2
import numpy as np
import simplejpeg
from numpy.random import Generator

from edge_dr.retina.field import SIZE

_COARSE = 32  # cells along each side of the field, for what changes slowly across it
# Any window of this is a fresh-looking noise image, at no cost.
_NOISE = np.random.default_rng(0).normal(128, 32, (2 * SIZE, 2 * SIZE, 3)).clip(0, 255).astype(np.uint8)


def flip(rgb: np.ndarray, mask: np.ndarray, rng: Generator) -> tuple[np.ndarray, np.ndarray]:
    for axis in (0, 1):
        if rng.random() < 0.5:
            rgb, mask = cv2.flip(rgb, axis), cv2.flip(mask, axis)
    return rgb, mask


def reframe(rgb: np.ndarray, mask: np.ndarray, rng: Generator) -> tuple[np.ndarray, np.ndarray]:
    """Another rotation, field of view and outline."""
    rgb, mask = flip(rgb, mask, rng)
    if rng.random() < 0.5:  # resampling softens the smallest lesions, so half of the samples keep their pixels
        if rng.random() < 0.5:
            rgb, mask = cv2.transpose(rgb), cv2.transpose(mask)
    else:
        zoom = rng.uniform(0.94, 1.16)
        warp = cv2.getRotationMatrix2D((SIZE / 2, SIZE / 2), rng.uniform(0, 360), zoom)
        warp[:, 2] += rng.uniform(-1, 1, 2) * max(zoom - 1, 0) * SIZE / 3
        rgb = cv2.warpAffine(rgb, warp, (SIZE, SIZE))
        mask = cv2.warpAffine(mask, warp, (SIZE, SIZE), flags=cv2.INTER_NEAREST)
    stop = cv2.circle(np.zeros_like(mask), (SIZE // 2, SIZE // 2), SIZE // 2 - int(rng.integers(5, 12)), 255, -1)
    if rng.random() < 0.5:  # a sensor smaller than the field
        cut = int(rng.integers(10, 70))
        stop[:cut] = stop[-cut:] = 0
        if rng.random() < 0.25:
            stop[:, :cut] = stop[:, -cut:] = 0
    return rgb, cv2.bitwise_and(mask, stop)


def rephotograph(rgb: np.ndarray, resolution: float, rng: Generator) -> np.ndarray:
    """Another tint, tone curve, sharpness, noise and compression; `resolution` pixels across the field."""
    levels = np.linspace(0, 1, 256)[:, None] ** np.exp(rng.normal(0, 0.15) + rng.normal(0, 0.08, 3))
    curves = 255 * levels * np.exp(rng.normal(-0.05, 0.15) + rng.normal(0, 0.1, 3))
    rgb = cv2.LUT(rgb, curves.round().clip(0, 255).astype(np.uint8)[None])
    if rng.random() < 0.4:
        saturation = rng.uniform(0.6, 1.3)
        rgb = cv2.transform(rgb, saturation * np.eye(3) + (1 - saturation) * np.array([0.3, 0.59, 0.11]))
    if rng.random() < 0.3:  # from softened to sharpened
        amount = rng.uniform(-1, 1)
        rgb = cv2.addWeighted(rgb, 1 + amount, cv2.GaussianBlur(rgb, (5, 5), 1), -amount, 0)
    if resolution < SIZE:
        rgb = cv2.resize(rgb, (int(resolution),) * 2, interpolation=cv2.INTER_AREA)
    if rng.random() < 0.35:
        rgb = add_noise(rgb, rng.uniform(0.3, 2.5), rng)
    if rng.random() < 0.3:
        rgb = simplejpeg.decode_jpeg(simplejpeg.encode_jpeg(rgb, int(rng.integers(75, 96)), colorsubsampling="420"))
    return cv2.resize(rgb, (SIZE, SIZE))


def blend(rgb: np.ndarray, mask: np.ndarray, other: np.ndarray, other_mask: np.ndarray, rng: Generator) -> np.ndarray:
    """Parts of one retina give way to another's, lit alike. An eye so keeps only some of its lesions."""
    lacking = _lighting(rgb, mask) - _lighting(other, other_mask)
    # Added, because a gain would blow up a dark channel's noise.
    relit = cv2.add(other, cv2.resize(lacking, (SIZE, SIZE)), dtype=cv2.CV_8U)
    inside = cv2.erode(_coarse(other_mask), None) / 255  # the other's rim would be a seam
    share = inside * (4 * (clouds(4, _COARSE, rng) + rng.uniform(-0.5, 0.9))).clip(0, 1)
    share = cv2.resize(share, (SIZE, SIZE))
    return cv2.blendLinear(rgb, relit, 1 - share, share)


def _coarse(picture: np.ndarray) -> np.ndarray:
    return cv2.resize(picture, (_COARSE, _COARSE), interpolation=cv2.INTER_AREA).astype(np.float32)


def _lighting(rgb: np.ndarray, mask: np.ndarray) -> np.ndarray:
    """The field's broad colour, on the coarse grid."""
    colour = cv2.GaussianBlur(_coarse(cv2.copyTo(rgb, mask)), (0, 0), 1)
    covered = cv2.GaussianBlur(_coarse(mask), (0, 0), 1) / 255
    return colour / (covered[..., None] + 1e-3)


def add_noise(rgb: np.ndarray, sigma: float, rng: Generator) -> np.ndarray:
    top, left = rng.integers(SIZE, size=2)
    return cv2.addWeighted(rgb, 1, _NOISE[top : top + len(rgb), left : left + len(rgb)], sigma / 32, -4 * sigma)


def clouds(cells: int, side: int, rng: Generator) -> np.ndarray:
    """Smooth noise of about unit spread, with `cells` bumps across."""
    return cv2.resize(rng.standard_normal((cells, cells), np.float32), (side, side), interpolation=cv2.INTER_CUBIC)
