"""Find the camera's field of view, and map it to a circle that fills a square."""

from collections.abc import Callable
from dataclasses import dataclass

import cv2
import numpy as np

from edge_dr.base.pixels import average_blocks
from edge_dr.result import Reason
from edge_dr.retina.refusal import Refusal

SIZE = 512
_THUMBNAIL = 200  # longer side of the copy in which the rim is traced
_MARGIN = 7  # pixels at SIZE dropped along the rim, where the light falls off
_MIN_AREA = 0.04  # of the frame; a smaller patch of light is no field


@dataclass(frozen=True)
class Outline:
    """The field in a photograph's pixels: an axis-aligned ellipse, and the part of it that shows."""

    centre: np.ndarray  # (x, y)
    radii: np.ndarray  # (x, y)
    hull: np.ndarray  # (n, 2) corners of the visible part

    def scaled(self, factor: float | np.ndarray) -> "Outline":
        return Outline(self.centre * factor, self.radii * factor, self.hull * factor)

    @property
    def diameter(self) -> float:
        return 2 * float(np.sqrt(self.radii.prod()))

    def to_field(self, points: np.ndarray) -> np.ndarray:
        """From (x, y) in the photograph to (x, y) in the normalised field."""
        return ((points - self.centre) / self.radii + 1) * (SIZE / 2)


@dataclass(frozen=True)
class Field:
    rgb: np.ndarray  # (SIZE, SIZE, 3) uint8
    mask: np.ndarray  # (SIZE, SIZE) uint8: 255 on the retina, 0 elsewhere
    frame: np.ndarray  # the whole photograph, `shrunk` times smaller than it was taken
    frame_outline: Outline
    shrunk: int

    @property
    def outline(self) -> Outline:
        """At the photograph's full size."""
        return self.frame_outline.scaled(self.shrunk)


def normalise_field(reduced: Callable[[int], tuple[np.ndarray, int]]) -> Field:
    """`reduced` gives the photograph with at least so many pixels on its shorter side, and by how much it shrank.

    The work is done on the smallest copy that the field needs, made alike for every format so that all give one answer.
    """
    rgb, factor = reduced(SIZE)
    outline = find_outline(rgb)
    if factor > 1 and outline.diameter < 0.9 * SIZE:  # a small field in a large frame
        rgb, factor = reduced(int(min(rgb.shape[:2]) * SIZE / outline.diameter))
        outline = find_outline(rgb)
    return Field(resample(rgb, outline), _mask(outline), rgb, outline, factor)


def find_outline(rgb: np.ndarray) -> Outline:
    frame = np.array(rgb.shape[1::-1])
    if frame.min() < 32:
        raise Refusal(Reason.TOO_SMALL, f"{frame[0]}×{frame[1]}")
    width, height = np.maximum(frame * _THUMBNAIL // frame.max(), 8)
    lit = _differs_from_surround(cv2.resize(rgb, (width, height), interpolation=cv2.INTER_LINEAR))
    contours, _ = cv2.findContours(lit, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_NONE)
    contour = max(contours, key=cv2.contourArea, default=None)
    if contour is None or cv2.contourArea(contour) < _MIN_AREA * lit.size:
        if cv2.mean(rgb)[0] < 10:
            raise Refusal(Reason.TOO_DARK)
        raise Refusal(Reason.NOT_FUNDUS, "no field of view was found")
    # Contours run through pixel centres, which lie half a pixel from the origin.
    centre, radii = _fit_rim(contour[:, 0] + 0.5)
    return Outline(centre, radii + 0.5, cv2.convexHull(contour)[:, 0] + 0.5).scaled(frame / (width, height))


def resample(pixels: np.ndarray, outline: Outline) -> np.ndarray:
    """The outline's bounding box as a SIZE × SIZE picture, black where it leaves the frame."""
    # After averaging, less than 2× remains, where bilinear sampling reads every pixel and cannot skip a microaneurysm.
    step = np.maximum(2 * outline.radii // SIZE, 1).astype(int)
    small = outline.scaled(1 / step)
    # From the square's pixel centres to the source's. Nothing is rounded, so like outlines give like pictures.
    scale = 2 * small.radii / SIZE
    warp = np.column_stack([np.diag(scale), small.centre - small.radii + (scale - 1) / 2])
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    return cv2.warpAffine(average_blocks(pixels, *step.tolist()), warp, (SIZE, SIZE), flags=flags)


def _differs_from_surround(thumbnail: np.ndarray) -> np.ndarray:
    height, width = thumbnail.shape[:2]
    corners = thumbnail[np.ix_([0, 1, 2, -3, -2, -1], [0, 1, 2, -3, -2, -1])].reshape(-1, 3)
    surround = np.sort(corners, axis=0)[len(corners) // 2].astype(float)  # the median outvotes text in one corner
    if np.ptp(surround) > 16:  # coloured corners: the field fills the frame
        surround[:] = 0
    red, green, blue = cv2.split(cv2.absdiff(thumbnail, (*surround, 0)))
    distance = cv2.max(cv2.max(red, green), blue)
    middle = cv2.mean(distance[height // 4 : -height // 4, width // 4 : -width // 4])[0]
    _, lit = cv2.threshold(distance, min(max(0.15 * middle, 4), 20), 255, cv2.THRESH_BINARY)
    return cv2.morphologyEx(lit, cv2.MORPH_OPEN, np.ones((5, 5), np.uint8))  # parts the field from text


def _fit_rim(contour: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Centre and radii of the ellipse through the rim, ignoring straight cuts, notches and shadows."""
    low, high = contour.min(axis=0), contour.max(axis=0)
    middle, half = (low + high) / 2, (high - low) / 2
    around, radius = cv2.minEnclosingCircle(contour.astype(np.float32))
    whole = np.array(around), np.full(2, radius)  # for want of a rim: the circle that holds all that shows
    scale = half.max()
    rim = (contour[((contour > low + 1) & (contour < high - 1)).all(axis=1)] - middle) / scale
    if len(rim) < 0.08 * len(contour):
        return whole
    x, y = rim.T
    # x² + y² = a (x² − y²) + b x + c y + d, which is a circle at a = 0.
    terms, target = np.stack([x * x - y * y, x, y, np.ones_like(x)], axis=1), x * x + y * y
    weights = np.ones(len(rim))
    # Where only the corners show the rim, many ellipses fit it. The ridge then settles on the circle.
    roundness = 1e-4 if len(rim) > 0.4 * len(contour) else 0.1
    for tolerance in (0.12, 0.06, 0.03, 0.03, 0.03):
        weighted = terms.T * weights
        ridge = np.diag([roundness * weights.sum(), 1e-9, 1e-9, 1e-9])
        fit = np.linalg.solve(weighted @ terms + ridge, weighted @ target)
        weights = 1 / (1 + ((terms @ fit - target) / tolerance) ** 2) ** 2
    if abs(fit[0]) > 0.7:
        return whole
    squares = np.array([1 - fit[0], 1 + fit[0]])
    centre = fit[1:3] / (2 * squares)
    radii = np.sqrt(max(fit[3] + squares @ centre**2, 0) / squares) * scale
    centre = middle + centre * scale
    holds_what_shows = (np.hypot(*((contour - centre) / np.maximum(radii, 1)).T) < 1.06).mean() > 0.9
    return (centre, radii) if holds_what_shows and radii.max() < 2 * scale else whole


def _mask(outline: Outline) -> np.ndarray:
    disc, visible = np.zeros((2, SIZE, SIZE), np.uint8)
    cv2.circle(disc, (SIZE // 2, SIZE // 2), SIZE // 2 - _MARGIN, 255, cv2.FILLED)
    hull = outline.to_field(outline.hull).round().astype(np.int32)
    cv2.fillConvexPoly(visible, hull, 255)
    cv2.polylines(visible, [hull], True, 0, _MARGIN)
    return cv2.bitwise_and(disc, visible)
