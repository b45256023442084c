"""Shrinking a picture."""

import cv2
import numpy as np

# OpenCV 4 rounds each position to 1/32 of a pixel, which is enough to change a borderline decision.
_WARPS_EXACTLY = int(cv2.__version__.partition(".")[0]) >= 5
_BAND = 32  # rows at a time, which stay in the processor's cache


def average_blocks(pixels: np.ndarray, across: int, down: int) -> np.ndarray:
    """Shrink by area, in whole blocks, as scaling in the DCT does."""
    if across == down == 1:
        return pixels
    height = pixels.shape[0] // down
    width = pixels.shape[1] // across
    return cv2.resize(pixels[: down * height, : across * width], (width, height), interpolation=cv2.INTER_AREA)


def sample_square(pixels: np.ndarray, origin: np.ndarray, step: np.ndarray, size: int) -> np.ndarray:
    """Bilinear samples at (x, y) = origin + step × index, black outside the picture."""
    if _WARPS_EXACTLY:
        warp = np.column_stack([np.diag(step), origin])
        return cv2.warpAffine(pixels, warp, (size, size), flags=cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP)
    bands = []
    for top in range(0, size, _BAND):
        rows = _sample_rows(pixels, origin[1] + step[1] * top, step[1], min(_BAND, size - top))
        columns = _sample_rows(cv2.transpose(rows), origin[0], step[0], size)
        bands.append(cv2.transpose(cv2.convertScaleAbs(columns)))
    return np.concatenate(bands)


def _sample_rows(pixels: np.ndarray, start: float, step: float, count: int) -> np.ndarray:
    """Float32 rows, each between two of the picture's. Whole rows are the quickest thing to gather."""
    before, share = np.divmod(start + step * np.arange(count), 1)
    flat = pixels.reshape(len(pixels), -1)
    weighted = []
    for index, weight in ((before, 1 - share), (before + 1, share)):
        inside = (index >= 0) & (index < len(pixels))
        rows = flat[np.where(inside, index, 0).astype(int)].astype(np.float32, copy=False)
        rows *= (weight * inside).astype(np.float32)[:, None]
        weighted.append(rows)
    return cv2.add(*weighted).reshape(count, *pixels.shape[1:])
