"""Where the optic disc and the fovea lie, from the viewfinder: a small network that sees the field small."""

from dataclasses import dataclass
from enum import IntEnum

import cv2
import numpy as np

from edge_dr.decision import sigmoid
from edge_dr.result import Direction, Eye
from edge_dr.retina.field import SIZE
from edge_dr.runtimes import Arrays

VIEW = 128  # side of the viewfinder's picture
VIEW_OUTPUTS = ("places", "spreads", "faults")
DISCS_APART = 2.5  # from the disc's centre to the fovea, in diameters of the disc
_FOUND = 0.15 * SIZE / 2  # a place counts as found when its expected error is less; about half a disc
_CENTRED = 0.45 * SIZE / 2  # the fovea may lie this far out, as it does in a view centred between it and the disc


class Fault(IntEnum):
    """The columns of the viewfinder's `faults`."""

    NO_RETINA = 0
    WIDE_FIELD = 1
    MACULA_COVERED = 2
    HAZE = 3
    GLARE = 4
    SHADOW = 5


def viewfinder_inputs(rgb: np.ndarray, mask: np.ndarray) -> Arrays:
    """A batch of one: view (1, 128, 128, 3) uint8, in the camera's own colours and black off the retina."""
    # Two bilinear halvings give the mean of each 4 × 4 block, in a third of INTER_AREA's time.
    half = cv2.resize(rgb, (2 * VIEW, 2 * VIEW))
    inside = cv2.resize(mask, (VIEW, VIEW), interpolation=cv2.INTER_NEAREST_EXACT)
    return {"view": cv2.copyTo(cv2.resize(half, (VIEW, VIEW)), inside)[None]}


@dataclass(frozen=True)
class Anatomy:
    """Places are (x, y) in the normalised field. They may lie outside it, and are None where they were not found."""

    disc: np.ndarray | None
    fovea: np.ndarray | None
    disc_diameter: float  # in the field's pixels
    faults: np.ndarray  # the probability of each Fault

    @classmethod
    def of(cls, outputs: Arrays) -> "Anatomy":
        disc, fovea = (outputs["places"][0] + 1) * (SIZE / 2)
        disc_found, fovea_found = np.exp(outputs["spreads"][0]) * (SIZE / 2) < _FOUND
        return cls(
            disc=disc if disc_found else None,
            fovea=fovea if fovea_found else None,
            disc_diameter=float(np.linalg.norm(disc - fovea)) / DISCS_APART,
            faults=sigmoid(outputs["faults"][0]),
        )

    @property
    def side(self) -> Eye | None:
        """The disc lies towards the nose, which is on the right in a photograph of a right eye."""
        if self.disc is None or self.fovea is None:
            return None
        across, down = self.disc - self.fovea
        if abs(down) >= abs(across):  # the picture is turned on its side
            return None
        return Eye.RIGHT if across > 0 else Eye.LEFT

    @property
    def move(self) -> Direction | None:
        """Towards which edge of the picture the view must move, for the fovea to come to its middle."""
        if self.fovea is None:
            return None
        across, down = self.fovea - SIZE / 2
        if np.hypot(across, down) <= _CENTRED:
            return None
        if abs(across) >= abs(down):
            return Direction.RIGHT if across > 0 else Direction.LEFT
        return Direction.DOWN if down > 0 else Direction.UP


def share_in_view(mask: np.ndarray, centre: np.ndarray, radius: float) -> float:
    """How much of a circle lies on the retina that the field shows."""
    turns = np.linspace(0, 2 * np.pi, 24, endpoint=False)
    rim = np.rint(centre + radius * np.column_stack([np.cos(turns), np.sin(turns)])).astype(int)
    x, y = rim.clip(0, len(mask) - 1).T  # the mask's own border is never on the retina
    return float((mask[y, x] > 0).mean())
