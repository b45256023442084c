"""What lies around a field: the camera's surround, and any margin that a viewer or a page has put around that."""

from collections.abc import Sequence
from functools import reduce
from typing import NamedTuple

import cv2
import numpy as np

BLACK = np.zeros(3)
FAINTEST = 4  # least difference from the background that is taken for light
_CORNERS = np.ix_([0, 1, 2, -3, -2, -1], [0, 1, 2, -3, -2, -1])
_GREY = 16  # most that the channels of a surround differ by
_FLAT = 8  # most that a pixel of a margin or surround differs from its colour by
_DISTINCT = 20  # from this difference on, two colours are always told apart


class Lit(NamedTuple):
    distance: np.ndarray  # of each pixel from the nearest background
    mask: np.ndarray
    contours: list[np.ndarray]


class Inset(NamedTuple):
    """A photograph within a margin."""

    left: int
    top: int
    right: int
    bottom: int
    surround: np.ndarray
    beside: list[np.ndarray]  # the contours of all else that lies in the margin


def surround_colour(thumbnail: np.ndarray) -> np.ndarray:
    colour = _median(thumbnail[_CORNERS])  # which outvotes text in one corner
    field_fills_the_frame = np.ptp(colour) > _GREY
    if are_distinct(colour, BLACK) and not np.ptp(thumbnail[::4, ::4], axis=2).any():
        # A grey picture's retina has no colour to give it away, but only a surround is wholly flat.
        field_fills_the_frame = (np.abs(thumbnail[_CORNERS] - colour) <= 2).mean() < 0.6
    return BLACK if field_fills_the_frame else colour


def find_lit(thumbnail: np.ndarray, backgrounds: Sequence[np.ndarray]) -> Lit:
    """What differs from all the backgrounds."""
    height, width = thumbnail.shape[:2]
    distance = reduce(cv2.min, (_distance(thumbnail, colour) for colour in backgrounds))
    middle = cv2.mean(distance[height // 4 : -height // 4, width // 4 : -width // 4])[0]
    return lit_above(distance, min(max(0.15 * middle, FAINTEST), _DISTINCT))


def lit_above(distance: np.ndarray, threshold: float) -> Lit:
    _, lit = cv2.threshold(distance, threshold, 255, cv2.THRESH_BINARY)
    mask = cv2.morphologyEx(lit, cv2.MORPH_OPEN, np.ones((5, 5), np.uint8))  # parts the field from text
    return Lit(distance, mask, outer_contours(mask))


def outer_contours(mask: np.ndarray) -> list[np.ndarray]:
    """Around each patch, as (n, 2) points, the largest patch first."""
    contours, _ = cv2.findContours(mask, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_NONE)
    return [contour[:, 0] for contour in sorted(contours, key=cv2.contourArea, reverse=True)]


def are_distinct(colour: np.ndarray, other: np.ndarray) -> bool:
    return bool(np.abs(colour - other).max() > _DISTINCT)


def edge_colours(rgb: np.ndarray, surround: np.ndarray) -> list[np.ndarray]:
    """The colours, other than the surround's, that fill an edge of the frame."""
    rows = np.arange(64) * len(rgb) // 64
    columns = np.arange(64) * rgb.shape[1] // 64
    colours: list[np.ndarray] = []
    for edge in (rgb[0, columns], rgb[-1, columns], rgb[rows, 0], rgb[rows, -1]):
        colour = _median(edge)
        is_new = all(are_distinct(colour, known) for known in (surround, *colours))
        if is_new and _share_like(edge, colour) > 0.85:
            colours.append(colour)
    return colours


def find_inset(rgb: np.ndarray, thumbnail: np.ndarray, margin: np.ndarray, lit: Lit) -> Inset | None:
    """`lit` is what differs from the margin. Only its largest patch can be the inset, and must be a rectangle."""
    if not lit.contours:
        return None
    contour = lit.contours[0]
    x, y, width, height = cv2.boundingRect(contour)
    if min(width, height) < 16 or box_fill(contour) < 0.9:
        return None
    picture = thumbnail[y + 1 : y + height - 1, x + 1 : x + width - 1]
    corner = _median(picture[_CORNERS])
    has_a_surround = np.ptp(corner) <= _GREY and _share_like(picture[_CORNERS], corner) > 0.6
    # Black around a field that fills its frame is no margin, but that field's surround.
    fills_its_frame = box_fill(contour) > 0.99 and are_distinct(margin, BLACK)
    if not (has_a_surround or fills_its_frame) or not are_distinct(corner, margin):
        return None

    # The thumbnail places each edge to within one of its pixels. The picture itself places it exactly.
    scale = np.array(rgb.shape[1::-1]) / thumbnail.shape[1::-1]
    left, top = np.maximum((np.array([x, y]) - 1) * scale, 0).astype(int).tolist()
    right, bottom = np.minimum((np.array([x + width, y + height]) + 1) * scale, rgb.shape[1::-1]).astype(int).tolist()
    box = rgb[top:bottom, left:right]
    depth = int(3 * scale.max()) + 1
    inset = Inset(
        left=left + _margin_rows(box[:, :depth].swapaxes(0, 1), margin),
        top=top + _margin_rows(box[:depth], margin),
        right=right - _margin_rows(box[:, ::-1][:, :depth].swapaxes(0, 1), margin),
        bottom=bottom - _margin_rows(box[::-1][:depth], margin),
        surround=surround_colour(picture),
        beside=lit.contours[1:],
    )
    is_the_whole_frame = (inset.bottom - inset.top, inset.right - inset.left) == rgb.shape[:2]
    return None if is_the_whole_frame else inset


def box_fill(contour: np.ndarray) -> float:
    """The share of its bounding box that a contour encloses."""
    return float(cv2.contourArea(contour) / max(np.ptp(contour, axis=0).prod(), 1))


def _margin_rows(rows: np.ndarray, margin: np.ndarray) -> int:
    """How many of the first are mostly margin."""
    is_margin = (np.abs(rows[:, ::4] - margin).max(axis=2) <= _DISTINCT).mean(axis=1) > 0.75
    return int(is_margin.argmin())


def _median(pixels: np.ndarray) -> np.ndarray:
    colours = pixels.reshape(-1, 3)
    return np.sort(colours, axis=0)[len(colours) // 2].astype(float)


def _share_like(pixels: np.ndarray, colour: np.ndarray) -> float:
    return float((np.abs(pixels - colour).max(axis=-1) <= _FLAT).mean())


def _distance(thumbnail: np.ndarray, colour: np.ndarray) -> np.ndarray:
    """In the channel that differs most."""
    return reduce(cv2.max, cv2.split(cv2.absdiff(thumbnail, (*colour, 0))))
