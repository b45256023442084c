"""Whether a picture holds more than one field, as when a viewer exports both eyes side by side."""

from itertools import combinations

import cv2
import numpy as np

from edge_dr.retina.surround import FAINTEST, Inset, Lit, box_fill, lit_above, outer_contours

_MIN_SIDE = 10  # pixels of the thumbnail, as are all lengths here
_STRIDE = 5  # along a contour, over which its turning is measured
_MAX_CLEFTS = 24  # in one contour; with more it is ragged, and no row of fields
_MIN_SIZE = 0.2  # of the largest field, in length
_LOGO_SIZE = 0.6  # of the same, below which a disc must also look like a retina


def has_several_fields(thumbnail: np.ndarray, lit: Lit) -> bool:
    patches = _patches(lit)
    if len(patches) < 2:
        return False
    if _are_fields(thumbnail, patches):
        return True
    # Beside a bright field, a dark one shows its shape only in fainter light.
    return _are_fields(thumbnail, _patches(lit_above(lit.distance, 2 * FAINTEST)))


def has_another_photograph(thumbnail: np.ndarray, inset: Inset) -> bool:
    """Whether a second rectangle in the margin shows a retina, however little of its rim can be traced."""
    for patch in inset.beside:
        if _is_whole(patch) and box_fill(patch) > 0.9:
            middle = (patch + patch.mean(axis=0)) / 2
            if _looks_like_retina(thumbnail, middle.astype(np.int32)):
                return True
    return False


def _patches(lit: Lit) -> list[np.ndarray]:
    """Their contours, the largest first. Those that touch are parted at their necks."""
    patches = [contour for contour in lit.contours if len(contour) >= 3 * _MIN_SIDE]
    necks = [neck for patch in patches for neck in _necks(patch)]
    return outer_contours(cv2.polylines(lit.mask.copy(), necks, False, 0, 2)) if necks else patches


def _are_fields(thumbnail: np.ndarray, patches: list[np.ndarray]) -> bool:
    """Whether two are. What a shadow leaves of one field is not rounded on every side."""
    fields = [patch for patch in patches if _is_whole(patch) and _is_rounded(patch)]
    if not fields:
        return False
    largest = fields[0]
    for patch in patches:
        size = np.sqrt(cv2.contourArea(patch) / cv2.contourArea(largest))
        if patch is largest or size < _MIN_SIZE or not _is_whole(patch):
            continue
        is_large = size >= _LOGO_SIZE
        if is_large and _is_rounded(patch):
            return True
        is_small_or_fills_its_frame = _is_rounded(patch) or (is_large and box_fill(patch) > 0.97)
        if is_small_or_fills_its_frame and _looks_like_retina(thumbnail, patch):
            return True
    return False


def _necks(contour: np.ndarray) -> list[np.ndarray]:
    """Lines from cleft to cleft that are far shorter than the way round. Between tiled pictures they are upright
    or level, and may be long, since a field that its frame cuts touches the next along the cut.
    """
    clefts = _clefts(contour)
    necks = []
    for first, second in combinations(clefts if len(clefts) <= _MAX_CLEFTS else [], 2):
        way_round = min(second - first, len(contour) - (second - first))
        span = np.abs(contour[second] - contour[first])
        longest = (0.5 if span.min() <= _STRIDE else 0.15) * way_round
        if way_round >= 2 * _MIN_SIDE and np.hypot(*span) < longest:
            necks.append(contour[[first, second]])
    return necks


def _clefts(contour: np.ndarray) -> list[int]:
    """Where the contour turns sharply outwards, as it does from one field to the next."""
    before = contour - np.roll(contour, _STRIDE, axis=0)
    after = np.roll(before, -_STRIDE, axis=0)
    turn = np.arctan2(before[:, 0] * after[:, 1] - before[:, 1] * after[:, 0], (before * after).sum(axis=1))
    sharp = np.flatnonzero(turn > np.radians(35))
    if not len(sharp):
        return []
    runs = np.split(sharp, np.flatnonzero(np.diff(sharp) > _STRIDE) + 1)
    return [int(run[turn[run].argmax()]) for run in runs]


def _is_whole(patch: np.ndarray) -> bool:
    """Convex, and no more oblong than two squashed into a square."""
    _, _, width, height = cv2.boundingRect(patch)
    if min(width, height) < max(_MIN_SIDE, 0.3 * max(width, height)):
        return False
    return bool(cv2.contourArea(patch) > 0.9 * cv2.contourArea(cv2.convexHull(patch)))


def _is_rounded(patch: np.ndarray) -> bool:
    """At all four corners, and much alike, as an ellipse is even where a frame cuts its sides."""
    gaps = _corner_gaps(patch)
    return bool(gaps.min() > max(0.04, 0.3 * gaps.max()) and gaps.max() < 0.42)


def _corner_gaps(patch: np.ndarray) -> np.ndarray:
    """How far the patch stays from each corner of its box, as a share of half the diagonal. An ellipse has 0.29."""
    x, y = ((patch - patch.min(axis=0)) / np.ptp(patch, axis=0)).T
    return np.array([(x + y).min(), (1 - x + y).min(), (1 + x - y).min(), (2 - x - y).min()])


def _looks_like_retina(thumbnail: np.ndarray, patch: np.ndarray) -> bool:
    """A retina is redder than it is blue, and shaded. A logo is made of flat colours, and an OCT scan is grey."""
    inside = cv2.drawContours(np.zeros(thumbnail.shape[:2], np.uint8), [patch], 0, 1, cv2.FILLED)
    pixels = thumbnail[inside > 0]
    red, _, blue = pixels.mean(axis=0)
    _, counts = np.unique(pixels // 4 @ np.array([4096, 64, 1]), return_counts=True)
    return bool(red > 1.1 * blue and counts.max() < 0.25 * len(pixels))
