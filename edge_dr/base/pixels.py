"""Shrinking a picture."""

import cv2
import numpy as np


def average_blocks(pixels: np.ndarray, across: int, down: int) -> np.ndarray:
    """Shrink by area, in whole blocks, as scaling in the DCT does."""
    if across == down == 1:
        return pixels
    height = pixels.shape[0] // down
    width = pixels.shape[1] // across
    return cv2.resize(pixels[: down * height, : across * width], (width, height), interpolation=cv2.INTER_AREA)
