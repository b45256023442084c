"""One training sample: a photograph as another camera might have taken it, and what the network should say of it."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import cv2
import numpy as np
from numpy.random import Generator

from edge_dr.decision import REFERABLE
from edge_dr.evaluation.labels import Label
from edge_dr.retina.enhance import colour_detail
from edge_dr.retina.field import SIZE
from edge_dr.retina.findings import Lesion
from edge_dr.retina.inputs import network_inputs
from edge_dr.retina.lesions import token_pixels
from edge_dr.retina.quality import hidden_by_size
from edge_dr.runtimes import Arrays
from edge_dr.train.augment import blend, flip, reframe, rephotograph
from edge_dr.train.cache import FieldCache
from edge_dr.train.detail import detail_kept
from edge_dr.train.drawn import SHARP, Canvas, draw_retinopathy
from edge_dr.train.impostors import not_a_fundus
from edge_dr.train.recipe import Recipe
from edge_dr.train.spoil import spoil

UNLABELLED = -1  # the grade of a photograph that only teachers can grade
_IMPOSTORS = 0.12  # of the spoiled samples are no retina at all
_OBSCURED, _CLEAR = 0.78, 0.55  # shares hidden from which a photograph must be refused, and up to which it must not
_UNRATED_TRUST = 0.3  # sets with no quality labels hold some bad photographs
# What graders' words for a photograph are taken to mean, as shares of fine detail that it hides.
_HIDDEN_BY_RATING = {"good": 0.0, "usable": 0.35, "reject": 0.8}
_HIDDEN_BY_CLARITY = {1: 0.85, 4: 0.6, 6: 0.3, 8: 0.08, 10: 0.0}


@dataclass
class _Lesson:
    """What the network should say. A trust of 0 leaves that output untaught."""

    grade: int
    grade_trust: float
    hidden: float
    hidden_trust: float
    obscured_trust: float
    is_retina: bool = True
    teachable: bool = True  # teachers answer it; they may never have met a fault, so they are not asked about one
    marks: np.ndarray | None = None  # (SIZE, SIZE, kinds): drawn lesions
    complete: np.ndarray = field(default_factory=lambda: np.zeros(len(Lesion)))  # kinds of which no other is there
    has_blood: bool = False  # somewhere, at no known place
    has_exudates: bool = False


def make_sample(
    label: Label, peers: Sequence[Label], cache: FieldCache, recipe: Recipe, size: int, rng: Generator
) -> Arrays:
    """`peers` are the training photographs of the same data set."""
    cameras = recipe.augmentation == "cameras"
    rgb, mask, resolution = cache.load(label)
    rgb, mask = reframe(rgb, mask, rng) if cameras else flip(rgb, mask, rng)
    # A sharp photograph is sometimes made as coarse as a small one, or blur would tell its source.
    coarser = rng.uniform(200, 450) if cameras and resolution > 300 and rng.random() < 0.1 else SIZE
    lesson = _as_labelled(label, min(resolution, coarser))

    fate = rng.random() / recipe.spoiled
    if fate < _IMPOSTORS:
        rgb = not_a_fundus(rng)
        lesson = _Lesson(0, 0, hidden=0, hidden_trust=0, obscured_trust=0, is_retina=False, teachable=False)
    elif fate < 1:
        rgb = _spoil(rgb, mask, lesson, rng)
    elif recipe.blended and rng.random() < recipe.blended:
        other, other_mask, _ = cache.load(peers[int(rng.integers(len(peers)))])
        rgb = blend(rgb, mask, *flip(other, other_mask, rng), rng)
        lesson = _Lesson(0, 0, hidden=0, hidden_trust=0, obscured_trust=0)  # only teachers can say what is left
    elif recipe.drawn_lesions and cv2.countNonZero(mask) > SIZE**2 / 4:
        _tell_lesions(label, lesson, min(resolution, coarser))
        _draw(rgb, mask, lesson, resolution, coarser, recipe.drawn_lesions, rng)
    if cameras:
        rgb = rephotograph(rgb, coarser, rng)

    inputs = stem_inputs(rgb, mask, recipe, size)
    targets = {
        "grade": max(lesson.grade, 0),
        "known": lesson.grade_trust,
        "teachable": lesson.teachable,
        "quality": (not lesson.is_retina, lesson.hidden >= _OBSCURED),
        "quality_trust": (1, 0 if _CLEAR < lesson.hidden < _OBSCURED else lesson.obscured_trust),
        "hidden": lesson.hidden,
        "hidden_trust": lesson.hidden_trust,
        "marks": _marks_by_token(lesson.marks, inputs["tokens"], size // recipe.network.stem_stride),
        "marks_complete": lesson.complete,
        "holds": (lesson.has_blood, lesson.has_exudates),
    }
    return inputs | {name: np.asarray(value, np.float32) for name, value in targets.items()}


def stem_inputs(rgb: np.ndarray, mask: np.ndarray, recipe: Recipe, size: int) -> Arrays:
    """One photograph's inputs, without the batch axis, with the stem's image at `size`."""
    inputs = {name: array[0] for name, array in network_inputs(rgb, mask, recipe.network.tokens_per_mask).items()}
    if size != SIZE:
        inputs["image"] = cv2.resize(inputs["image"], (size, size), interpolation=cv2.INTER_AREA)
    if not recipe.lesion_tokens:
        inputs["tokens"][:] = 0
    return inputs


def _as_labelled(label: Label, resolution: float) -> _Lesson:
    rated = _HIDDEN_BY_RATING.get(label.quality or "")
    if rated is None and label.clarity is not None:
        rated = float(np.interp(label.clarity, list(_HIDDEN_BY_CLARITY), list(_HIDDEN_BY_CLARITY.values())))
    trust = _UNRATED_TRUST if rated is None else 1
    hidden = 1 - (1 - hidden_by_size(resolution)) * (1 - (rated or 0))
    return _Lesson(label.grade, float(label.grade != UNLABELLED), hidden, hidden_trust=trust, obscured_trust=trust)


def _spoil(rgb: np.ndarray, mask: np.ndarray, lesson: _Lesson, rng: Generator) -> np.ndarray:
    """A spoiled eye keeps its grade. The network then learns doubt, and not health, from seeing no lesion in a blur."""
    spoiled = spoil(rgb, rng)
    kept = detail_kept(colour_detail(rgb, mask), colour_detail(spoiled, mask), mask)
    lesson.hidden = 1 - (1 - lesson.hidden) * kept
    lesson.hidden_trust = 1
    lesson.obscured_trust = 1
    lesson.teachable = False
    return spoiled


def _tell_lesions(label: Label, lesson: _Lesson, resolution: float) -> None:
    """What a label says about lesions, though never where they are."""
    if label.grade == 0:
        lesson.complete[:] = 1
    if label.grade == 1 or label.oedema == 0:
        lesson.complete[Lesion.HARD_EXUDATE] = 1
    visible = resolution >= SHARP and lesson.hidden < _CLEAR
    lesson.has_blood = visible and label.grade >= REFERABLE
    lesson.has_exudates = visible and bool(label.oedema)


def _draw(
    rgb: np.ndarray, mask: np.ndarray, lesson: _Lesson, resolution: float, coarser: float, share: float, rng: Generator
) -> None:
    """In place: dust on any eye, and lesions on `share` of the healthy ones."""
    dusty = rng.random() < 0.15
    diseased = lesson.grade == 0 and rng.random() < share
    if not dusty and not diseased:
        return
    canvas = Canvas(rgb, mask, resolution, rng)
    if dusty:
        canvas.dust(int(rng.integers(1, 5)))
    if diseased:
        lesson.grade = draw_retinopathy(canvas, min(resolution, coarser))
        lesson.marks = canvas.marks


def _marks_by_token(marks: np.ndarray | None, tokens: np.ndarray, side: int) -> np.ndarray:
    """(side² + lesion tokens, kinds): which drawn lesions lie in each patch, and under each lesion token."""
    found = np.zeros((side * side + len(tokens), len(Lesion)))
    if marks is not None and marks.any():
        rows, columns, kinds = np.unravel_index(np.flatnonzero(marks.view(bool)), marks.shape)
        found[rows * side // SIZE * side + columns * side // SIZE, kinds] = 1
        x, y = token_pixels(tokens, SIZE).T
        found[side * side :] = cv2.dilate(marks, np.ones((3, 3), np.uint8))[y, x]
    return found
