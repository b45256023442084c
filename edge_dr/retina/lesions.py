"""The lesion tokenizer: candidates for microaneurysms and exudates, as a fixed number of tokens.

The constants are in pixels of the 512 px field. They were chosen on IDRiD's expert masks, by the share of tokens
that land on a lesion (`python -m benchmarks.lesion_coverage`).
"""

from concurrent.futures import Executor
from dataclasses import dataclass
from functools import reduce

import cv2
import numpy as np

from edge_dr.base.parallel import offer
from edge_dr.retina.enhance import equalised_green

TOKENS_PER_MASK = 32
FEATURES = ("valid", "bright", "x", "y", "area", "peak", "salience", "elongation")
VALID, BRIGHT, X, Y = range(4)

LINE_LENGTH, LINE_COUNT = 11, 8  # a dark spot is a candidate when a line fits inside it in no direction
VESSEL_WIDTH, VESSEL_REACH = 11, 7
EXUDATE_WIDTH = 9
NEIGHBOURHOOD = 31
DISC_RADIUS = 48
RIM = 3
SMOOTHING = 0.8
# A response must exceed FLOOR + SLOPE × its local mean, so that noisy or busy regions ask for more.
FLOOR, SLOPE = 4, 2


def _line(angle: float) -> np.ndarray:
    along = np.arange(LINE_LENGTH) - LINE_LENGTH // 2
    rows, columns = np.rint(np.outer([np.sin(angle), np.cos(angle)], along)).astype(int) + LINE_LENGTH // 2
    line = np.zeros((LINE_LENGTH, LINE_LENGTH), np.uint8)
    line[rows, columns] = 1
    return line


LINES = [_line(np.pi * turn / LINE_COUNT) for turn in range(LINE_COUNT)]


@dataclass(frozen=True)
class Candidates:
    """One mask, with the response and the adaptive threshold that made it."""

    response: np.ndarray
    threshold: np.ndarray

    @classmethod
    def of(cls, response: np.ndarray, allowed: np.ndarray) -> "Candidates":
        response = cv2.bitwise_and(response, allowed)
        raised = cv2.convertScaleAbs(response, alpha=SLOPE, beta=FLOOR)
        return cls(response, cv2.blur(raised, (NEIGHBOURHOOD, NEIGHBOURHOOD)))

    @property
    def mask(self) -> np.ndarray:
        return self.response > self.threshold


def tokenize(rgb: np.ndarray, mask: np.ndarray, k: int = TOKENS_PER_MASK, helper: Executor | None = None) -> np.ndarray:
    """(2k, features): k dark tokens, then k bright ones, most salient first. Unused rows are all zero."""
    green, allowed = _smooth_green(rgb), _within_rim(mask)
    bright = offer(helper, lambda: _tokens(_bright(green, allowed, find_disc(rgb, mask)), k, bright=True))
    return np.concatenate([_tokens(_dark(green, allowed), k, bright=False), bright()])


def find_candidates(rgb: np.ndarray, mask: np.ndarray) -> tuple[Candidates, Candidates]:
    green, allowed = _smooth_green(rgb), _within_rim(mask)
    return _dark(green, allowed), _bright(green, allowed, find_disc(rgb, mask))


def _smooth_green(rgb: np.ndarray) -> np.ndarray:
    return cv2.GaussianBlur(equalised_green(rgb), (5, 5), SMOOTHING)


def _within_rim(mask: np.ndarray) -> np.ndarray:
    return cv2.erode(mask, _square(2 * RIM + 1))


def _dark(green: np.ndarray, allowed: np.ndarray) -> Candidates:
    # Closing along a vessel keeps it, while every direction fills a spot.
    spotless = reduce(cv2.min, (cv2.morphologyEx(green, cv2.MORPH_CLOSE, line) for line in LINES))
    vessels = cv2.morphologyEx(spotless, cv2.MORPH_BLACKHAT, _square(VESSEL_WIDTH))
    # Bends and crossings look like spots too, so nearness to a vessel counts against a candidate.
    return Candidates.of(cv2.subtract(cv2.subtract(spotless, green), cv2.blur(vessels, (VESSEL_REACH,) * 2)), allowed)


def _bright(green: np.ndarray, allowed: np.ndarray, disc: tuple[int, int]) -> Candidates:
    # The gap between two vessels passes a top-hat, but is no brighter than its neighbourhood.
    ground = cv2.max(
        cv2.morphologyEx(green, cv2.MORPH_OPEN, _square(EXUDATE_WIDTH)), cv2.blur(green, (NEIGHBOURHOOD,) * 2)
    )
    return Candidates.of(cv2.subtract(green, ground), cv2.circle(allowed.copy(), disc, DISC_RADIUS, 0, cv2.FILLED))


def find_disc(rgb: np.ndarray, mask: np.ndarray) -> tuple[int, int]:
    """(x, y) of the optic disc: the patch of its size that most outshines its surroundings."""
    step = 8
    weight = (mask[step // 2 :: step, step // 2 :: step] > 0).astype(np.float32)
    coarse = rgb[step // 2 :: step, step // 2 :: step]
    sums = cv2.merge([(coarse[..., 0].astype(np.float32) + coarse[..., 1]) * weight, weight])
    near, far = (cv2.GaussianBlur(sums, (0, 0), sigma) for sigma in (2.5, 8))
    excess = (near[..., 0] / (near[..., 1] + 1e-3) - far[..., 0] / (far[..., 1] + 1e-3)) * weight
    x, y = cv2.minMaxLoc(excess)[3]
    return x * step + step // 2, y * step + step // 2


def token_pixels(tokens: np.ndarray, size: int) -> np.ndarray:
    """(n, 2) integer (x, y) of tokens in a field of `size` pixels."""
    return ((tokens[:, [X, Y]] + 1) * (size / 2)).astype(int)


def _square(side: int) -> np.ndarray:
    return np.ones((side, side), np.uint8)


def _tokens(candidates: Candidates, k: int, bright: bool) -> np.ndarray:
    mask = candidates.mask
    count, labels = cv2.connectedComponents(mask.view(np.uint8))
    # About one pixel in fifty is lit, so statistics over those alone beat connectedComponentsWithStats.
    lit = np.flatnonzero(mask)
    component = labels.ravel()[lit] - 1
    response = candidates.response.ravel()[lit].astype(np.float64)
    salience, peak = np.zeros((2, count - 1))
    np.maximum.at(salience, component, response / (candidates.threshold.ravel()[lit] + 2.0 * FLOOR))
    np.maximum.at(peak, component, response)
    best = np.argsort(-salience, kind="stable")[:k]

    size = len(mask)
    y, x = np.divmod(lit, size)
    area = np.bincount(component)[best]
    mx, my, xx, yy, xy = (np.bincount(component, term)[best] / area for term in (x, y, x * x, y * y, x * y))
    xx, yy, xy = xx - mx * mx, yy - my * my, xy - mx * my
    elongation = np.hypot(xx - yy, 2 * xy) / (xx + yy + 1 / 6)  # 0 when round; 1/6 is one pixel's own moment

    tokens = np.zeros((k, len(FEATURES)), np.float32)
    tokens[: len(best), [VALID, BRIGHT]] = 1, bright
    position = (np.stack([mx, my]) + 0.5) * (2 / size) - 1
    tokens[: len(best), X:] = np.stack(
        [*position, np.log(area) / 4, np.log1p(peak[best]) / 4, np.log1p(salience[best]), elongation], axis=1
    )
    return tokens
