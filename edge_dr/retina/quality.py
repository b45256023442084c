"""What a photograph is good for and, if it is flawed, what the technician should change.

`inspect` looks at the field before the grader runs, and `find_flaw` adds what the grader saw. Grading, evaluation,
calibration and the drift gate all go through these two.
"""

from dataclasses import dataclass, replace

import cv2
import numpy as np
from pydantic import Field as Setting

from edge_dr.base.settings import Settings
from edge_dr.decision import Fitness, sigmoid
from edge_dr.result import Reason
from edge_dr.retina.anatomy import Anatomy, Fault, share_in_view
from edge_dr.retina.field import SIZE
from edge_dr.retina.inputs import NOT_FUNDUS, OBSCURED

_MIN_DIAMETER = 128  # pixels; the smallest fields trained on have about 150
_MIN_VISIBLE = 0.45  # of the field's circle; a square sensor wholly inside it shows 0.6
_MIN_AREA = 12  # in squares of a disc's diameter; a field of 30° holds about 20, and one of 45° about 44
_MACULA = 0.5  # in diameters of the disc; this much around the fovea must be in view
_BLACK, _DIM = 18, 45  # of the brightest channel; 199 in 200 gradable photographs have a median over 55
_MAX_CLIPPED = 0.05  # of the field, in green, where lesions show; the disc alone may clip, and covers about 0.02
_MIN_COLOUR = 0.04  # mean difference between channels over mean brightness; red-free and infrared images have none
_SURELY_A_RETINA = 0.05  # a flawed picture may refer only if its chance of being no retina is less
# The share of fine detail that 512 px fields lose when they are shrunk to so many pixels and enlarged again.
_DETAIL_LOST = {128: 0.68, 170: 0.5, 224: 0.33, 300: 0.19, 400: 0.12, SIZE: 0.0}


class QualityLimits(Settings):
    """The networks' outputs, as probabilities, from which a photograph is flawed."""

    not_fundus: float = Setting(default=0.5, gt=0, lt=1)
    obscured: float = Setting(default=0.35, gt=0, lt=1)
    viewfinder: float = Setting(default=0.6, gt=0, lt=1)  # for each of its faults


@dataclass(frozen=True)
class Flaw:
    reason: Reason
    fitness: Fitness
    detail: str = ""


@dataclass(frozen=True)
class Light:
    """The grader sees the field with its exposure removed, so the light is measured here."""

    too_dark: bool = False  # to tell what the picture shows
    underexposed: bool = False
    dim: bool = False  # in part
    overexposed: bool = False
    glaring: bool = False
    colourless: bool = False
    reddish: bool = False

    @classmethod
    def of(cls, rgb: np.ndarray, mask: np.ndarray) -> "Light":
        red, green, blue = rgb[::8, ::8][mask[::8, ::8] > 0].T.astype(np.float32)
        if not len(red):
            return cls()
        brightest = np.maximum(np.maximum(red, green), blue)
        darkest = np.minimum(np.minimum(red, green), blue)
        grey = (brightest - darkest).mean() < _MIN_COLOUR * brightest.mean()
        red_free = red.mean() < 0.25 * green.mean()
        return cls(
            too_dark=(brightest < _BLACK).mean() > 0.5,
            underexposed=(brightest < _DIM).mean() > 0.5,
            dim=(brightest < _DIM).mean() > 0.3,
            overexposed=(green >= 245).mean() > _MAX_CLIPPED,
            glaring=(darkest > 170).mean() > 0.1,
            colourless=grey or red_free,
            reddish=red.mean() > 1.05 * blue.mean(),
        )


@dataclass(frozen=True)
class Inspection:
    """All that is known of a field before the grader runs."""

    light: Light
    anatomy: Anatomy | None  # None with a bundle that has no viewfinder, or if it saw no retina that it knows
    hidden: float  # the share of fine detail that the photograph's size alone has lost
    flaw: Flaw | None

    @property
    def worth_grading(self) -> bool:
        return self.flaw is None or self.flaw.fitness != Fitness.UNUSABLE


def hidden_by_size(diameter: float) -> float:
    return float(np.interp(diameter, list(_DETAIL_LOST), list(_DETAIL_LOST.values())))


def inspect(
    rgb: np.ndarray, mask: np.ndarray, diameter: float, anatomy: Anatomy | None, limits: QualityLimits
) -> Inspection:
    """`diameter` is the field's, in the photograph's own pixels."""
    light = Light.of(rgb, mask)
    faults = {fault for fault in Fault if anatomy and anatomy.faults[fault] >= limits.viewfinder}
    if faults & {Fault.NO_RETINA, Fault.WIDE_FIELD}:
        anatomy = None
    flaw = _unusable(light, diameter, faults) or _badly_framed(mask, anatomy) or _badly_lit(light, faults)
    return Inspection(light, anatomy, hidden_by_size(diameter), flaw)


def find_flaw(inspection: Inspection, quality: np.ndarray, limits: QualityLimits) -> Flaw | None:
    """`quality` is the grader's two logits."""
    chances = sigmoid(quality)
    light = inspection.light
    if chances[NOT_FUNDUS] >= limits.not_fundus:  # what may be no retina is never referred
        if light.too_dark:
            return Flaw(Reason.TOO_DARK, Fitness.UNUSABLE)
        if light.glaring and chances[OBSCURED] > chances[NOT_FUNDUS]:
            return Flaw(Reason.GLARE, Fitness.UNUSABLE)
        return Flaw(Reason.NOT_FUNDUS, Fitness.UNUSABLE)
    flaw = inspection.flaw or _poorly_seen(inspection, chances[OBSCURED] >= limits.obscured)
    surely_a_retina = light.reddish and chances[NOT_FUNDUS] < _SURELY_A_RETINA
    if flaw and not surely_a_retina:
        return replace(flaw, fitness=Fitness.UNUSABLE)
    return flaw


def _poorly_seen(inspection: Inspection, obscured: bool) -> Flaw | None:
    light = inspection.light
    if obscured:
        if light.glaring:
            return Flaw(Reason.GLARE, Fitness.POOR)
        return Flaw(Reason.TOO_DARK if light.dim else Reason.OUT_OF_FOCUS, Fitness.POOR)
    if inspection.anatomy and inspection.anatomy.fovea is None:
        return Flaw(Reason.MACULA_NOT_SEEN, Fitness.POOR, "it was not found")
    return None


def _unusable(light: Light, diameter: float, faults: set[Fault]) -> Flaw | None:
    if diameter < _MIN_DIAMETER:
        return Flaw(Reason.TOO_SMALL, Fitness.UNUSABLE, f"{diameter:.0f} across")
    if light.too_dark and (light.colourless or Fault.NO_RETINA in faults):  # too dark to tell what it is
        return Flaw(Reason.TOO_DARK, Fitness.UNUSABLE)
    if light.colourless:
        return Flaw(Reason.NOT_FUNDUS, Fitness.UNUSABLE, "it has one colour only")
    if Fault.NO_RETINA in faults:
        return Flaw(Reason.NOT_FUNDUS, Fitness.UNUSABLE)
    if Fault.WIDE_FIELD in faults:
        return Flaw(Reason.WIDE_FIELD, Fitness.UNUSABLE)
    return None


def _badly_framed(mask: np.ndarray, anatomy: Anatomy | None) -> Flaw | None:
    visible = cv2.countNonZero(mask)
    cut_off = visible < _MIN_VISIBLE * np.pi / 4 * SIZE**2
    if anatomy and anatomy.fovea is not None:
        macula_in_view = share_in_view(mask, anatomy.fovea, _MACULA * anatomy.disc_diameter) == 1
        disc_in_view = anatomy.disc is not None and share_in_view(mask, anatomy.disc, 0) == 1
        if not macula_in_view and (disc_in_view or not cut_off):
            return Flaw(Reason.MACULA_NOT_SEEN, Fitness.POOR, "it lies at or beyond the picture's edge")
        if visible < _MIN_AREA * anatomy.disc_diameter**2:
            return Flaw(Reason.FIELD_CUT_OFF, Fitness.POOR, "the view is too narrow")
    return Flaw(Reason.FIELD_CUT_OFF, Fitness.POOR) if cut_off else None


def _badly_lit(light: Light, faults: set[Fault]) -> Flaw | None:
    if light.underexposed:
        return Flaw(Reason.TOO_DARK, Fitness.POOR)
    if Fault.MACULA_COVERED in faults and not light.glaring:
        return Flaw(Reason.MACULA_NOT_SEEN, Fitness.POOR, "a shadow or a reflection covers it")
    if light.overexposed or faults & {Fault.GLARE, Fault.MACULA_COVERED}:
        return Flaw(Reason.GLARE, Fitness.POOR)
    if Fault.SHADOW in faults:
        return Flaw(Reason.FIELD_CUT_OFF, Fitness.POOR, "a shadow or lashes cover it")
    if Fault.HAZE in faults:
        return Flaw(Reason.OUT_OF_FOCUS, Fitness.POOR)
    return None
