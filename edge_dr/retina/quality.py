"""Whether a photograph is fit to grade and, if not, what the technician should change."""

import cv2
import numpy as np
from pydantic import Field as Setting

from edge_dr.base.settings import Settings
from edge_dr.decision import sigmoid
from edge_dr.result import Reason
from edge_dr.retina.field import SIZE, Field
from edge_dr.retina.inputs import NOT_FUNDUS, OBSCURED
from edge_dr.retina.refusal import Refusal

_MIN_DIAMETER = 128  # pixels; the smallest fields trained on have about 150
_MIN_VISIBLE = 0.45  # of the field's circle; a square sensor wholly inside it shows 0.6
_MIN_BRIGHTNESS = 18  # median of the brightest channel
_MIN_COLOUR = 0.04  # mean difference between channels over mean brightness; red-free and infrared images have none


class QualityLimits(Settings):
    """The network's quality outputs, as probabilities, from which a photograph is refused."""

    not_fundus: float = Setting(default=0.5, gt=0, lt=1)
    obscured: float = Setting(default=0.2, gt=0, lt=1)  # chosen on val, to refuse under 3% of APTOS and IDRiD

    def passes(self, quality: np.ndarray) -> np.ndarray:
        """For (n, 2) logits."""
        return np.asarray((sigmoid(quality) < (self.not_fundus, self.obscured)).all(axis=-1))


def find_refusal(field: Field, quality: np.ndarray, limits: QualityLimits) -> Refusal | None:
    """Why this field cannot be graded, if it cannot. `quality` is the network's two logits for it."""
    fundus = sigmoid(quality)[NOT_FUNDUS] < limits.not_fundus
    if field.outline.diameter < _MIN_DIAMETER:
        return Refusal(Reason.TOO_SMALL, f"{field.outline.diameter:.0f} across")
    if cv2.countNonZero(field.mask) < _MIN_VISIBLE * np.pi / 4 * SIZE**2:
        return Refusal(Reason.FIELD_CUT_OFF if fundus else Reason.NOT_FUNDUS)
    red, green, blue = field.rgb[::8, ::8][field.mask[::8, ::8] > 0].T.astype(np.float32)
    brightest, darkest = np.maximum(np.maximum(red, green), blue), np.minimum(np.minimum(red, green), blue)
    if np.median(brightest) < _MIN_BRIGHTNESS:
        return Refusal(Reason.TOO_DARK)
    if (brightest - darkest).mean() < _MIN_COLOUR * brightest.mean() or red.mean() < 0.25 * green.mean():
        return Refusal(Reason.NOT_FUNDUS, "it has one colour only")
    if limits.passes(quality):
        return None
    # The network sees the field with its exposure removed, so the light names the cause.
    if (darkest > 170).mean() > 0.1 and quality[OBSCURED] > quality[NOT_FUNDUS]:
        return Refusal(Reason.GLARE)
    if not fundus:
        return Refusal(Reason.NOT_FUNDUS)
    return Refusal(Reason.TOO_DARK if (brightest < 45).mean() > 0.3 else Reason.OUT_OF_FOCUS)
