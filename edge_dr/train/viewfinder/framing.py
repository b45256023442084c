"""Other views of a retina: aimed elsewhere, narrower, wider, and in other light."""

from dataclasses import dataclass

import cv2
import numpy as np
from numpy.random import Generator

from edge_dr.retina.anatomy import VIEW

_STEPS = (np.arange(VIEW, dtype=np.float32) + 0.5) * (2 / VIEW) - 1
_GRID = np.stack(np.meshgrid(_STEPS, _STEPS), axis=-1)  # (VIEW, VIEW, 2), from -1 to 1
_RADIUS = np.linalg.norm(_GRID, axis=-1)
_TRUE_WITHIN, _RIM = 0.84, 0.96  # beyond the first, the retina is stretched, so that any view is filled


@dataclass(frozen=True)
class Framing:
    """A view's point p shows the field's point matrix @ p + centre. Both run from -1 to 1."""

    matrix: np.ndarray
    centre: np.ndarray

    @classmethod
    def drawn(cls, zoom: float, reach: float, rng: Generator) -> "Framing":
        """`reach` is the furthest that the view's middle lies from the field's."""
        turn = rng.uniform(0, 2 * np.pi) if rng.random() < 0.06 else rng.normal(0, 0.15)
        rotation = np.array([[np.cos(turn), -np.sin(turn)], [np.sin(turn), np.cos(turn)]])
        mirrored = rng.choice([-1, 1], 2) * np.exp(rng.normal(0, 0.03, 2))
        heading = rng.uniform(0, 2 * np.pi)
        centre = reach * np.sqrt(rng.random()) * np.array([np.cos(heading), 0.7 * np.sin(heading)])
        return cls(rotation * mirrored / zoom, centre)

    def to_view(self, places: np.ndarray) -> np.ndarray:
        return np.asarray((places - self.centre) @ np.linalg.inv(self.matrix).T)

    def take(self, rgb: np.ndarray, mask: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """The view, and the mask of its real retina. The rest has the mean colour, since black would be a shadow."""
        rgb = cv2.copyTo(rgb, mask, cv2.rectangle(rgb.copy(), (0, 0), rgb.shape[:2], cv2.mean(rgb, mask), cv2.FILLED))
        source = cv2.transform(_GRID, np.column_stack([self.matrix, self.centre]))
        radius = cv2.magnitude(source[..., 0], source[..., 1]) + 1e-6
        room = _RIM - _TRUE_WITHIN
        beyond = (radius - _TRUE_WITHIN).clip(0)
        source *= ((radius - beyond + room * beyond / (beyond + room)) / radius)[..., None]
        source = (source + 1) * (len(rgb) / 2) - 0.5
        shrinking = np.sqrt(abs(np.linalg.det(self.matrix))) * len(rgb) / VIEW
        smooth = cv2.GaussianBlur(rgb, (0, 0), 0.3 * shrinking)
        return cv2.remap(smooth, source, None, cv2.INTER_LINEAR), cv2.remap(mask, source, None, cv2.INTER_NEAREST)


def field_stop(rng: Generator) -> np.ndarray:
    """(VIEW, VIEW) bool: the round field, perhaps cut by the sensor or cropped by hand."""
    inside = rng.uniform(0.955, 0.98) > _RADIUS
    shape = rng.random()
    if shape < 0.25:
        inside &= np.abs(_GRID[..., 1]) < rng.uniform(0.65, 0.95)
    elif shape < 0.33:  # all that shows is retina, so the field is the circle around the picture
        corner = rng.uniform(0.45, 1.1)
        inside &= (np.abs(_GRID) < (np.cos(corner), np.sin(corner))).all(axis=-1)
    elif shape < 0.45:
        inside &= rng.choice([-1, 1]) * _GRID[..., int(rng.random() < 0.3)] < rng.uniform(-0.3, 0.5)
    return inside


def relit(rgb: np.ndarray, rng: Generator) -> np.ndarray:
    """Another tint, tone curve and fall of light."""
    levels = np.linspace(0, 1, 256)[:, None] ** np.exp(rng.normal(0, 0.18) + rng.normal(0, 0.1, 3))
    curves = 255 * levels * np.exp(rng.normal(-0.05, 0.18) + rng.normal(0, 0.13, 3))
    rgb = cv2.LUT(rgb, curves.round().clip(0, 255).astype(np.uint8)[None])
    saturation = rng.uniform(0.55, 1.25)
    rgb = cv2.transform(rgb, saturation * np.eye(3) + (1 - saturation) * np.array([0.3, 0.59, 0.11]))
    fall = 1 + _GRID @ rng.normal(0, 0.1, 2).astype(np.float32) - np.float32(rng.uniform(-0.15, 0.35)) * _RADIUS**2
    return cv2.convertScaleAbs(rgb * fall[..., None])


def in_grey(rgb: np.ndarray, rng: Generator) -> np.ndarray:
    """Red-free, or the red channel alone, which is the nearest that a colour photograph comes to infrared."""
    mix = rng.dirichlet([0.7, 0.7, 0.1])
    gain = rng.uniform(60, 150) / (np.dot(cv2.mean(rgb)[:3], mix) + 1)
    return cv2.transform(rgb, np.tile(gain * mix, (3, 1)))


def as_wide_field(rgb: np.ndarray, mask: np.ndarray, rng: Generator) -> np.ndarray:
    """The field small in the middle, with a periphery drawn around it; often in a laser scanner's red and green."""
    zoom = rng.uniform(0.22, 0.48)
    framing = Framing.drawn(zoom, 0.3, rng)
    view, shown = framing.take(rgb, mask)
    middle = framing.to_view(np.zeros(2))

    side = 2 * VIEW
    vessels = np.zeros((side, side), np.uint8)
    for heading in rng.uniform(0, 2 * np.pi, rng.integers(30)):
        turns = heading + np.cumsum(rng.normal(0, 0.2, 24))
        start = middle + 0.6 * zoom * np.array([np.cos(heading), np.sin(heading)])
        path = start + np.cumsum(0.04 * np.column_stack([np.cos(turns), np.sin(turns)]), axis=0)
        cv2.polylines(vessels, [((path + 1) * VIEW).astype(np.int32)], False, int(rng.uniform(10, 70)), 1, cv2.LINE_AA)
    mottle = cv2.resize(rng.normal(0, rng.uniform(0.01, 0.06), (32, 32)).astype(np.float32), (VIEW, VIEW))
    shade = 1 + mottle - cv2.resize(vessels, (VIEW, VIEW), interpolation=cv2.INTER_AREA) / np.float32(255)
    periphery = np.float32(cv2.mean(rgb, mask)[:3]) * rng.uniform(0.7, 1.1, 3).astype(np.float32) * shade[..., None]

    distance = np.linalg.norm(_GRID - middle.astype(np.float32), axis=-1) / zoom
    own = ((1 - distance) * 3).clip(0, 1) * cv2.blur(cv2.erode(shown, np.ones((5, 5))), (5, 5)) / np.float32(255)
    wide = view * own[..., None] + periphery * (1 - own[..., None])
    if rng.random() < 0.55:
        wide *= rng.uniform((50, 50, 0), (150, 140, 25)) / (wide.mean(axis=(0, 1)) + 1)
    oval = np.linalg.norm(_GRID * rng.uniform(0.7, 1.25, 2), axis=-1)
    wide *= ((rng.uniform(0.9, 1.5) - oval) * rng.uniform(1.5, 6)).clip(0, 1)[..., None]
    return cv2.convertScaleAbs(wide)
