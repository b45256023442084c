"""Training batches. Each is a function of the seed and its step alone, so a resumed run sees what it would have."""

from collections import Counter
from functools import lru_cache

import cv2
import numpy as np
from numpy.random import Generator
from torch import Tensor
from torch.utils.data import Dataset, default_collate

from edge_dr.decision import REFERABLE
from edge_dr.evaluation.labels import Label
from edge_dr.retina.field import SIZE
from edge_dr.retina.inputs import NOT_FUNDUS, OBSCURED, Arrays, network_inputs
from edge_dr.retina.lesions import token_pixels
from edge_dr.train.augment import flip, reframe, rephotograph
from edge_dr.train.cache import FieldCache
from edge_dr.train.drawn import KINDS, Canvas, draw_retinopathy
from edge_dr.train.recipe import Recipe, Stage
from edge_dr.train.spoil import not_a_fundus, obscure

Batch = dict[str, Tensor]
_REJECTS = 3  # really ungradable photographs are rare among the labels, so each is drawn this much more often


def stem_inputs(rgb: np.ndarray, mask: np.ndarray, recipe: Recipe, size: int) -> Arrays:
    """One photograph's inputs, without the batch axis, with the stem's image at `size`."""
    inputs = {name: array[0] for name, array in network_inputs(rgb, mask, recipe.network.tokens_per_mask).items()}
    if size != SIZE:
        inputs["image"] = cv2.resize(inputs["image"], (size, size), interpolation=cv2.INTER_AREA)
    if not recipe.lesion_tokens:
        inputs["tokens"][:] = 0
    return inputs


class TrainingBatches(Dataset):
    """This process's share of each step's batch."""

    def __init__(self, labels: list[Label], cache: FieldCache, recipe: Recipe, rank: int, processes: int) -> None:
        self.labels, self.cache, self.recipe = labels, cache, recipe
        self.slots = range(rank, recipe.batch, processes)
        self.steps_an_epoch = -(-len(labels) // recipe.batch)
        self.stage_ends = np.cumsum([max(round(stage.epochs * self.steps_an_epoch), 1) for stage in recipe.stages])
        self.priors = self._source_priors() if recipe.discount_sources else {}
        self._order = lru_cache(1)(self._draw_epoch)

    def __len__(self) -> int:
        return int(self.stage_ends[-1])

    def __getitem__(self, step: int) -> Batch:
        epoch, place = divmod(step, self.steps_an_epoch)
        rows = self._order(epoch, self._stage_index(step)).reshape(-1, self.recipe.batch)[place]
        samples = [
            self._sample(
                self.labels[rows[slot]], self.stage(step), np.random.default_rng([self.recipe.seed, step, slot])
            )
            for slot in self.slots
        ]
        return default_collate(samples)

    def stage(self, step: int) -> Stage:
        return self.recipe.stages[self._stage_index(step)]

    def _stage_index(self, step: int) -> int:
        return int(np.searchsorted(self.stage_ends, step, side="right"))

    def _weights(self, stage: Stage) -> np.ndarray:
        """How often each image is drawn."""
        cells = Counter((label.source, label.grade) for label in self.labels)
        return np.array(
            [
                stage.sources.get(label.source, 1)
                * cells[label.source, label.grade] ** -self.recipe.resampling
                * (_REJECTS if label.quality == "reject" else 1)
                for label in self.labels
            ]
        )

    def _source_priors(self) -> dict[str, float]:
        """The log odds of referable disease in each data set as it is drawn, beside those of all together."""
        weights, sources = self._weights(self.recipe.stages[-1]), np.array([label.source for label in self.labels])
        referable = np.array([label.grade >= REFERABLE for label in self.labels])

        def log_odds(rows: np.ndarray) -> float:
            yes, no = (weights[rows & side].sum() + weights.mean() for side in (referable, ~referable))
            return float(np.log(yes / no))

        return {name: log_odds(sources == name) - log_odds(np.ones_like(referable)) for name in set(sources)}

    def _draw_epoch(self, epoch: int, stage: int) -> np.ndarray:
        """Systematic sampling: each image comes up as often as its weight says, give or take one."""
        weights = self._weights(self.recipe.stages[stage])
        rng, count = np.random.default_rng([self.recipe.seed, epoch]), self.steps_an_epoch * self.recipe.batch
        return rng.permutation(
            np.searchsorted(np.cumsum(weights) / weights.sum(), (np.arange(count) + rng.random()) / count)
        )

    def _sample(self, label: Label, stage: Stage, rng: Generator) -> Arrays:
        recipe, cameras = self.recipe, self.recipe.augmentation == "cameras"
        rgb, mask, resolution = self.cache.load(label)
        rgb, mask = (reframe if cameras else flip)(rgb, mask, rng)
        # A sharp photograph is sometimes made as coarse as a small one, or blur would tell its source.
        coarser = rng.uniform(200, 450) if cameras and resolution > 300 and rng.random() < 0.1 else SIZE

        grade, known, marks = label.grade, True, None
        quality = np.zeros(2)
        quality[OBSCURED] = label.quality == "reject"
        trust = 1.0 if label.quality in ("good", "reject") else 0.3  # unlabelled sets hold some bad photographs
        fault = rng.random() / recipe.spoiled
        if fault < 0.2:
            rgb, known, quality[:], quality[NOT_FUNDUS] = not_a_fundus(rng), False, 0, 1
        # A spoiled eye keeps its grade. The network then learns doubt, and not health, from seeing no lesion in a blur.
        elif fault < 0.6:
            rgb, quality[OBSCURED], trust = obscure(rgb, rng), 1, 1
        elif fault < 1:
            rgb, trust = obscure(rgb, rng, rng.uniform(0.3, 0.7)), 0
        elif recipe.drawn_lesions and cv2.countNonZero(mask) > SIZE**2 / 4:
            dusty, diseased = rng.random() < 0.15, grade == 0 and rng.random() < recipe.drawn_lesions
            if grade == 0:
                marks = np.zeros((SIZE, SIZE, len(KINDS)), np.uint8)
            if dusty or diseased:
                canvas = Canvas(rgb, mask, resolution, rng)
                canvas.dust(int(rng.integers(1, 5)) if dusty else 0)
            if diseased:
                grade, marks = draw_retinopathy(canvas, min(resolution, coarser)), canvas.marks
        if cameras:
            rgb = rephotograph(rgb, coarser, rng)

        inputs = stem_inputs(rgb, mask, recipe, stage.size)
        targets = {
            "grade": grade,
            "known": known,
            "prior": self.priors.get(label.source, 0),
            "quality": quality,
            "quality_trust": np.array([1, trust * (1 - quality[NOT_FUNDUS])]),
            "marks": _marks_by_token(marks, inputs["tokens"], stage.size // recipe.network.stem_stride),
            "marks_known": marks is not None,
        }
        return inputs | {name: np.asarray(value, np.float32) for name, value in targets.items()}


def _marks_by_token(marks: np.ndarray | None, tokens: np.ndarray, side: int) -> np.ndarray:
    """(side² + lesion tokens, kinds): which drawn lesions lie in each patch, and under each lesion token."""
    found = np.zeros((side * side + len(tokens), len(KINDS)))
    if marks is not None and marks.any():
        rows, columns, kinds = np.unravel_index(np.flatnonzero(marks.view(bool)), marks.shape)
        found[rows * side // SIZE * side + columns * side // SIZE, kinds] = 1
        x, y = token_pixels(tokens, SIZE).T
        found[side * side :] = cv2.dilate(marks, np.ones((3, 3), np.uint8))[y, x]
    return found
