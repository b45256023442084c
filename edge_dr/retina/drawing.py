"""Marks on a photograph, and their legend. Each kind has a shape as well as a colour, which print keeps apart."""

import cv2
import numpy as np

from edge_dr.retina.field import Outline
from edge_dr.retina.findings import Lesion

# None of these is a retina's colour.
_HEAT = (0, 200, 255)
_WHITE = (255, 255, 255)
_COLOURS = {
    Lesion.MICROANEURYSM: _WHITE,
    Lesion.HAEMORRHAGE: (90, 220, 255),
    Lesion.HARD_EXUDATE: (130, 255, 60),
}
_NAMES = {
    Lesion.MICROANEURYSM: "microaneurysm (tiny red dot)",
    Lesion.HAEMORRHAGE: "haemorrhage (bleed)",
    Lesion.HARD_EXUDATE: "hard exudate (yellow deposit)",
}
_LANDMARK = (170, 150, 255)
_LANDMARK_SHAPES = {"optic disc": cv2.MARKER_TILTED_CROSS, "fovea": cv2.MARKER_CROSS}
_LEGEND_WIDTH, _LEGEND_LINE = 1024, 44  # the legend is laid out at this width, and scaled


def cropped_to_field(frame: np.ndarray, outline: Outline, across: int) -> tuple[np.ndarray, Outline]:
    """What shows of the field, round and `across` pixels in diameter; and its outline in that picture."""
    scale = across / (2 * outline.radii)
    corner = outline.hull.min(axis=0)
    size = np.ceil((outline.hull.max(axis=0) - corner) * scale).astype(int)
    warp = np.column_stack([np.diag(scale), (0.5 - corner) * scale - 0.5])
    moved = Outline(outline.centre - corner, outline.radii, outline.hull - corner)
    return cv2.warpAffine(frame, warp, size.tolist()), moved.scaled(scale)


def tinted(frame: np.ndarray, opacity: np.ndarray) -> np.ndarray:
    colour = cv2.rectangle(np.empty_like(frame), (0, 0), frame.shape[1::-1], _HEAT, cv2.FILLED)
    return cv2.blendLinear(colour, frame, opacity, 1 - opacity)


def draw_lesion(picture: np.ndarray, lesion: Lesion, place: np.ndarray, unit: float) -> None:
    """An open shape, so that the lesion shows inside it. `unit` is the size of one of the field's 512 pixels."""
    centre = np.rint(place).astype(int).tolist()
    colour = _COLOURS[lesion]
    thickness = max(round(0.8 * unit), 1)
    if lesion == Lesion.MICROANEURYSM:
        cv2.circle(picture, centre, round(6 * unit), colour, thickness, cv2.LINE_AA)
    elif lesion == Lesion.HAEMORRHAGE:
        cv2.drawMarker(picture, centre, colour, cv2.MARKER_SQUARE, round(15 * unit), thickness, cv2.LINE_AA)
    else:
        cv2.drawMarker(picture, centre, colour, cv2.MARKER_DIAMOND, round(17 * unit), thickness, cv2.LINE_AA)


def draw_landmark(picture: np.ndarray, name: str, place: np.ndarray, unit: float) -> None:
    centre = np.rint(place).astype(int).tolist()
    thickness = max(round(0.8 * unit), 1)
    cv2.drawMarker(picture, centre, _LANDMARK, _LANDMARK_SHAPES[name], round(14 * unit), thickness, cv2.LINE_AA)


def legend(width: int, counts: dict[Lesion, int] | None, landmarks: list[str], heat: str | None) -> np.ndarray:
    """Lesions on the left, and all else on the right. `counts` is None for a model that scores no lesions."""
    strip = np.zeros((4 * _LEGEND_LINE + 12, _LEGEND_WIDTH, 3), np.uint8)

    def entry(column: int, row: int, text: str) -> np.ndarray:
        """Writes the words, and returns where their symbol goes."""
        symbol = np.array([30 + 560 * column, _LEGEND_LINE * (row + 0.7)])
        _write(strip, text, symbol + np.array([32, 9]))
        return symbol

    for row, (lesion, count) in enumerate((counts or {}).items()):
        draw_lesion(strip, lesion, entry(0, row, f"{_NAMES[lesion]}: {count}"), unit=2)
    for row, name in enumerate(landmarks):
        draw_landmark(strip, name, entry(1, row, name), unit=2)
    if heat:
        cv2.circle(strip, entry(1, 2, heat).astype(int).tolist(), 13, _HEAT, cv2.FILLED, cv2.LINE_AA)
    caveat = "Marks are the software's guesses. It does not mark every lesion."
    _write(strip, caveat if counts else "This model does not mark lesions.", np.array([14, _LEGEND_LINE * 3.9]))
    return cv2.resize(strip, (width, max(len(strip) * width // _LEGEND_WIDTH, 1)), interpolation=cv2.INTER_AREA)


def _write(strip: np.ndarray, text: str, start: np.ndarray) -> None:
    cv2.putText(strip, text, start.astype(int).tolist(), cv2.FONT_HERSHEY_SIMPLEX, 0.85, _WHITE, 1, cv2.LINE_AA)
