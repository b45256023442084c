"""Draw lesions into healthy eyes.

A grade says only that a photograph holds a lesion somewhere, which is little to learn a three-pixel dot from.
A drawn lesion comes with its place.
"""

import cv2
import numpy as np
from numpy.random import Generator

from edge_dr.retina.enhance import illumination
from edge_dr.retina.field import SIZE
from edge_dr.retina.findings import Lesion
from edge_dr.retina.lesions import DISC_RADIUS, find_disc
from edge_dr.train.augment import clouds

SHARP = 380  # pixels across the field below which a lone microaneurysm cannot be seen


class Canvas:
    """A field that is drawn on in place, and a map of what was drawn."""

    def __init__(self, rgb: np.ndarray, mask: np.ndarray, resolution: float, rng: Generator) -> None:
        self.rgb = rgb
        self.rng = rng
        self.marks = np.zeros((SIZE, SIZE, len(Lesion)), np.uint8)
        self.blur = 0.6 * SIZE / resolution
        free = cv2.circle(cv2.erode(mask, np.ones((21, 21), np.uint8)), find_disc(rgb, mask), DISC_RADIUS, 0, -1)
        self.free = free > 0
        self.places = np.argwhere(self.free[::4, ::4]) * 4
        # Lesions take their colour and contrast from this eye's own vessels, so that a hazy eye gets faint ones.
        rows, columns = self.places.T
        shade = (rgb[rows, columns] + 4.0) / (illumination(rgb, mask)[rows, columns] + 4.0)
        self.blood = (1 - shade[np.argsort(shade[:, 1])[: len(shade) // 30 + 1]].mean(axis=0)).clip(0.02, 0.4)

    def microaneurysms(self, count: int) -> None:
        for _ in range(count):
            self._spot(self._anywhere(), self.rng.uniform(0.9, 2.2), 0.15, -self._blood(0.9, 2.0), Lesion.MICROANEURYSM)

    def haemorrhages(self, count: int) -> None:
        for _ in range(count):
            radius = 2.6 + min(self.rng.exponential(2.2), 9)
            self._spot(self._anywhere(), radius, 0.5, -self._blood(0.7, 1.7), Lesion.HAEMORRHAGE)

    def exudates(self, clusters: int) -> None:
        for _ in range(clusters):
            centre = self._anywhere()
            spread = self.rng.uniform(4, 22)
            yellow = (0.1 + self.blood[1]) * self.rng.uniform((0.4, 1, 0.2), (0.9, 1.6, 1.1))
            for _ in range(self.rng.integers(2, 12)):
                place = centre + self.rng.normal(0, spread, 2)
                radius = 0.8 + min(self.rng.exponential(0.9), 4)
                self._spot(place.astype(int), radius, 0.6, yellow * self.rng.uniform(0.7, 1.6), Lesion.HARD_EXUDATE)

    def dust(self, count: int) -> None:
        """Grey shadows and white reflections from the lens, which are no lesions."""
        for _ in range(count):
            grey = self.rng.uniform(-0.14, -0.04) if self.rng.random() < 0.6 else self.rng.uniform(0.05, 0.2)
            change = np.full(3, grey) * (1, 1.5, 3) if grey > 0 else np.full(3, grey)
            self._spot(self._anywhere(), self.rng.uniform(2, 9), 0.05, change, None, softness=self.rng.uniform(1.5, 3))

    def _anywhere(self) -> np.ndarray:
        return self.places[self.rng.integers(len(self.places))] + self.rng.integers(4, size=2)

    def _blood(self, low: float, high: float) -> np.ndarray:
        return (self.blood * self.rng.uniform(low, high) * self.rng.uniform((0.6, 1, 0.6), (1.1, 1, 1.1))).clip(0, 0.6)

    def _spot(
        self, place: np.ndarray, radius: float, ragged: float, change: np.ndarray, kind: int | None, softness: float = 1
    ) -> None:
        reach = int(2 * radius + 3 * self.blur * softness) + 1
        if place.min() < reach or place.max() >= SIZE - reach or not self.free[tuple(place)]:
            return
        y, x = np.mgrid[-reach : reach + 1, -reach : reach + 1] + self.rng.uniform(-0.5, 0.5, (2, 1, 1))
        turn = self.rng.uniform(0, np.pi)
        stretch = 1 + ragged * self.rng.uniform(0, 1.2)
        along, across = x * np.cos(turn) + y * np.sin(turn), y * np.cos(turn) - x * np.sin(turn)
        edge = radius * (1 + ragged / 2 * clouds(6, len(x), self.rng)) - np.hypot(along / stretch, across * stretch)
        shape = (edge / max(1, radius * self.rng.uniform(0.1, 0.7)) + 0.5).clip(0, 1)
        shape = cv2.GaussianBlur(shape, (0, 0), self.blur * softness * self.rng.uniform(0.9, 1.4))
        window = np.s_[place[0] - reach : place[0] + reach + 1, place[1] - reach : place[1] + reach + 1]
        self.rgb[window] = (self.rgb[window] * (1 + shape[..., None] * change)).round().clip(0, 255)
        if kind is not None:
            self.marks[window][shape > 0.3 * shape.max(), kind] = 1


def draw_retinopathy(canvas: Canvas, resolution: float) -> int:
    """Draw mild or moderate disease, and return the grade of what landed on the retina."""
    rng = canvas.rng
    if resolution >= SHARP and rng.random() < 0.35:
        canvas.microaneurysms(int(rng.integers(1, 6)))
    else:
        canvas.microaneurysms(int(rng.integers(0, 9)))
        bleeding, leaking = [(True, False), (True, False), (True, True), (False, True)][rng.integers(4)]
        canvas.haemorrhages(int(rng.integers(1, 7)) if bleeding else 0)
        canvas.exudates(int(rng.integers(1, 4)) if leaking else 0)
    present = [cv2.hasNonZero(plane) for plane in cv2.split(canvas.marks)]
    return 2 if present[Lesion.HAEMORRHAGE] or present[Lesion.HARD_EXUDATE] else int(present[Lesion.MICROANEURYSM])
