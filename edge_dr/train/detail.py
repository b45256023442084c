"""How much of a retina's fine detail a fault took away. The network learns to tell that from the spoiled picture."""

import cv2
import numpy as np

_CELLS = 16  # along each side; detail is compared within each, so that a shadow counts by its area
_FINE, _COARSE = 1.0, 2.5  # the band between these two blurs holds microaneurysms and small haemorrhages


def detail_kept(clean: np.ndarray, spoiled: np.ndarray, mask: np.ndarray) -> float:
    """From 0 to 1, for two views of one field as `colour_detail` gives them."""
    before = _lesion_band(clean)
    after = _lesion_band(spoiled)
    shared = _by_cell(before * after).clip(0)
    gain = shared / (_by_cell(before * before) + 1e-3)
    share_that_is_real = gain * shared / (_by_cell(after * after) + 1e-3)  # the rest is noise and artefact
    return float(np.average(gain.clip(max=1) * share_that_is_real, weights=_by_cell(mask) + 1e-6))


def _lesion_band(detail: np.ndarray) -> np.ndarray:
    green = cv2.extractChannel(detail, 1).astype(np.float32)
    return np.asarray(cv2.GaussianBlur(green, (5, 5), _FINE) - cv2.GaussianBlur(green, (13, 13), _COARSE))


def _by_cell(plane: np.ndarray) -> np.ndarray:
    return cv2.resize(plane, (_CELLS, _CELLS), interpolation=cv2.INTER_AREA)
