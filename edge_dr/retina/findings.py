"""The grader's scores for lesions: under each lesion token, and in each patch of its grid."""

from dataclasses import dataclass
from enum import IntEnum
from math import isqrt

import numpy as np

from edge_dr.decision import sigmoid
from edge_dr.retina.field import SIZE
from edge_dr.retina.lesions import BRIGHT, VALID, token_pixels

_EDGE = 0.15  # in diameters of the disc; the macula's border is this soft, since its places are estimates


class Lesion(IntEnum):
    """The columns of the grader's `lesions`."""

    MICROANEURYSM = 0
    HAEMORRHAGE = 1
    HARD_EXUDATE = 2


@dataclass(frozen=True)
class Findings:
    places: np.ndarray  # (n, 2): (x, y) of each candidate, in the normalised field
    chances: np.ndarray  # (n, kinds): that it is a lesion of each kind
    grid: np.ndarray  # (G, G, kinds): that each patch holds one

    @classmethod
    def of(cls, tokens: np.ndarray, logits: np.ndarray) -> "Findings":
        in_patches, on_tokens = np.split(sigmoid(logits), [len(logits) - len(tokens)])
        # A dark spot is never an exudate, and a bright one is never blood.
        is_exudate = np.arange(len(Lesion)) == Lesion.HARD_EXUDATE
        possible = (tokens[:, BRIGHT, None] > 0) == is_exudate
        valid = tokens[:, VALID] > 0
        side = isqrt(len(in_patches))
        return cls(token_pixels(tokens[valid], SIZE), (on_tokens * possible)[valid], in_patches.reshape(side, side, -1))

    def exudates_near(self, fovea: np.ndarray, disc_diameter: float) -> float:
        """The log of how many hard exudates are expected within a disc's diameter of the fovea."""
        steps = (np.arange(len(self.grid)) + 0.5) * (SIZE / len(self.grid))
        patches = np.stack(np.meshgrid(steps, steps), axis=-1).reshape(-1, 2)
        places = np.concatenate([self.places, patches])
        chances = np.concatenate([self.chances, self.grid.reshape(len(patches), -1)])[:, Lesion.HARD_EXUDATE]
        distance = np.linalg.norm(places - fovea, axis=1) / max(disc_diameter, 1)
        return float(np.log(chances @ sigmoid((1 - distance) / _EDGE) + 1e-3))
