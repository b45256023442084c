"""Find the camera's field of view, and map it to a circle that fills a square."""

from collections.abc import Callable
from dataclasses import dataclass

import cv2
import numpy as np

from edge_dr.base.pixels import average_blocks, sample_square
from edge_dr.result import Reason
from edge_dr.retina.refusal import Refusal
from edge_dr.retina.rim import fit_rim
from edge_dr.retina.several import has_another_photograph, has_several_fields
from edge_dr.retina.surround import BLACK, are_distinct, edge_colours, find_inset, find_lit, surround_colour

SIZE = 512
_THUMBNAIL = 200  # longer side of the copy in which the rim is traced
_MARGIN = 7  # pixels at SIZE dropped along the rim, where the light falls off
_MIN_AREA = 0.04  # of the frame; a smaller patch of light is no field
_MAX_MARGINS = 4  # one within another, as a page, a frame and a caption bar are


@dataclass(frozen=True)
class Outline:
    """The field in a photograph's pixels: an axis-aligned ellipse, and the part of it that shows."""

    centre: np.ndarray  # (x, y)
    radii: np.ndarray  # (x, y)
    hull: np.ndarray  # (n, 2) corners of the visible part

    def scaled(self, factor: float | np.ndarray) -> "Outline":
        return Outline(self.centre * factor, self.radii * factor, self.hull * factor)

    def moved(self, offset: np.ndarray) -> "Outline":
        return Outline(self.centre + offset, self.radii, self.hull + offset)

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
    frame, factor = reduced(SIZE)
    picture, origin, outline = _locate(frame)
    if factor > 1 and outline.diameter < 0.9 * SIZE:  # a small field in a large frame
        frame, factor = reduced(int(min(frame.shape[:2]) * SIZE / outline.diameter))
        picture, origin, outline = _locate(frame)
    return Field(resample(picture, outline), _mask(outline), frame, outline.moved(origin), factor)


def find_outline(rgb: np.ndarray) -> Outline:
    _, origin, outline = _locate(rgb)
    return outline.moved(origin)


def resample(pixels: np.ndarray, outline: Outline) -> np.ndarray:
    """The outline's bounding box as a SIZE × SIZE picture, black where it leaves the frame."""
    # After averaging, less than 2× remains, where bilinear sampling reads every pixel and cannot skip a microaneurysm.
    step = np.maximum(2 * outline.radii // SIZE, 1).astype(int)
    small = outline.scaled(1 / step)
    # From the square's pixel centres to the source's. Nothing is rounded, so like outlines give like pictures.
    scale = 2 * small.radii / SIZE
    origin = small.centre - small.radii + (scale - 1) / 2
    return sample_square(average_blocks(pixels, *step.tolist()), origin, scale, SIZE)


def _locate(rgb: np.ndarray, margins: int = _MAX_MARGINS) -> tuple[np.ndarray, np.ndarray, Outline]:
    """The picture without its margins, the (x, y) at which that lies, and the field's outline in it."""
    frame = np.array(rgb.shape[1::-1])
    if frame.min() < 32:
        raise Refusal(Reason.TOO_SMALL, f"{frame[0]}×{frame[1]}")
    size = np.maximum(frame * _THUMBNAIL // frame.max(), 8)
    thumbnail = cv2.resize(rgb, size.tolist(), interpolation=cv2.INTER_LINEAR)
    surround = surround_colour(thumbnail)
    lit = find_lit(thumbnail, [surround])

    edges = edge_colours(rgb, surround)
    inset = find_inset(rgb, thumbnail, surround, lit)
    for colour in edges:
        inset = inset or find_inset(rgb, thumbnail, colour, find_lit(thumbnail, [colour]))

    # Before any margin is cut away, since another photograph may lie in it.
    backgrounds = [BLACK, *edges, *([inset.surround] if inset else [])]
    others = [colour for colour in backgrounds if are_distinct(colour, surround)]
    if has_several_fields(thumbnail, find_lit(thumbnail, [surround, *others]) if others else lit):
        raise Refusal(Reason.SEVERAL_FIELDS)
    if inset and has_another_photograph(thumbnail, inset):
        raise Refusal(Reason.SEVERAL_FIELDS)

    if inset and margins:
        picture, origin, outline = _locate(rgb[inset.top : inset.bottom, inset.left : inset.right], margins - 1)
        return picture, origin + np.array([inset.left, inset.top]), outline

    if not lit.contours or cv2.contourArea(lit.contours[0]) < _MIN_AREA * size.prod():
        if cv2.mean(rgb)[0] < 10:
            raise Refusal(Reason.TOO_DARK)
        raise Refusal(Reason.NOT_FUNDUS, "no field of view was found")
    # Contours run through pixel centres, which lie half a pixel from the origin.
    centre, radii = fit_rim(lit.contours[0] + 0.5)
    hull = cv2.convexHull(lit.contours[0])[:, 0] + 0.5
    return rgb, np.zeros(2), Outline(centre, radii + 0.5, hull).scaled(frame / size)


def _mask(outline: Outline) -> np.ndarray:
    disc, visible = np.zeros((2, SIZE, SIZE), np.uint8)
    cv2.circle(disc, (SIZE // 2, SIZE // 2), SIZE // 2 - _MARGIN, 255, cv2.FILLED)
    hull = outline.to_field(outline.hull).round().astype(np.int32)
    cv2.fillConvexPoly(visible, hull, 255)
    cv2.polylines(visible, [hull], True, 0, _MARGIN)
    return cv2.bitwise_and(disc, visible)
