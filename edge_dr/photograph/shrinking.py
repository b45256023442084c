"""From pixels of any depth and orientation to small, upright 8-bit RGB."""

from collections.abc import Iterable

import cv2
import numpy as np

from edge_dr.base.pixels import average_blocks

Shrunk = tuple[np.ndarray, int]  # RGB pixels, and how many times smaller they are than the photograph

BAND_BYTES = 2**20  # of pixels decoded at a time; so many stay in a core's cache until they are shrunk


def shrink_factor(side: int, min_side: int | None) -> int:
    """The largest of 8, 4, 2 and 1 that leaves `min_side`. These are the factors that a JPEG can be decoded at."""
    for factor in (8, 4, 2):
        if min_side and side // factor >= min_side:
            return factor
    return 1


def shrink(pixels: np.ndarray, min_side: int | None, bgr: bool = False) -> Shrunk:
    """8-bit RGB, averaged by 2, 4 or 8 while the shorter side keeps `min_side`; and that factor."""
    factor = shrink_factor(min(pixels.shape[:2]), min_side)
    return as_rgb(_to_8_bits(average_blocks(pixels, factor, factor)), bgr), factor


def shrink_bands(bands: Iterable[np.ndarray], factor: int, bgr: bool = False) -> np.ndarray:
    """As `shrink`, for a picture that comes some rows at a time and so never exists at full size."""
    parts = []
    left_over = None  # rows that did not fill a block
    for band in bands:
        rows = band if left_over is None else np.concatenate([left_over, band])
        whole = len(rows) - len(rows) % factor
        left_over = rows[whole:] if whole < len(rows) else None
        if whole:
            parts.append(average_blocks(rows[:whole], factor, factor))
    return as_rgb(_to_8_bits(np.concatenate(parts)), bgr)


def as_rgb(pixels: np.ndarray, bgr: bool = False) -> np.ndarray:
    """Grey becomes three equal channels, and alpha is dropped."""
    channels = 1 if pixels.ndim == 2 else pixels.shape[2]
    if channels == 1:
        return cv2.cvtColor(pixels, cv2.COLOR_GRAY2RGB)
    if bgr:
        return cv2.cvtColor(pixels, cv2.COLOR_BGR2RGB)
    return cv2.cvtColor(pixels, cv2.COLOR_RGBA2RGB) if channels == 4 else pixels


def upright(rgb: np.ndarray, orientation: object) -> np.ndarray:
    """By the orientation that EXIF and TIFF share. Pillow's own transpose would convert the picture twice."""
    if orientation in (5, 6, 7, 8):
        rgb = cv2.transpose(rgb)
    if orientation in (2, 3, 6, 7):
        rgb = cv2.flip(rgb, 1)  # left for right
    if orientation in (3, 4, 7, 8):
        rgb = cv2.flip(rgb, 0)  # top for bottom
    return rgb


def _to_8_bits(pixels: np.ndarray) -> np.ndarray:
    """Sensors store 10, 12 or 14 bits in 16, so the depth is the smallest that holds the brightest value."""
    if pixels.dtype == np.uint8:
        return pixels
    brightest = int(pixels.max())
    bits = next(bits for bits in (8, 10, 12, 14, 16) if brightest < 2**bits)
    return cv2.convertScaleAbs(pixels, alpha=255 / (2**bits - 1))
