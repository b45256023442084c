"""Training batches. Each is a function of the seed and its number alone, so a resumed run sees what it would have."""

from collections import Counter

import numpy as np
from torch import Tensor
from torch.utils.data import Dataset, default_collate

from edge_dr.decision import REFERABLE
from edge_dr.evaluation.labels import Label
from edge_dr.train.cache import FieldCache
from edge_dr.train.recipe import Recipe, Stage
from edge_dr.train.samples import UNLABELLED, make_sample

Batch = dict[str, Tensor]
_REJECTS = 3  # really ungradable photographs are rare among the labels, so each is drawn this much more often


class TrainingBatches(Dataset):
    """This process's share of each batch. Loader processes get it by pickling."""

    def __init__(self, labels: list[Label], cache: FieldCache, recipe: Recipe, rank: int, processes: int) -> None:
        self.labels = labels
        self.by_source = {name: [x for x in labels if x.source == name] for name in {x.source for x in labels}}
        self.cache = cache
        self.recipe = recipe
        self.slots = range(rank, recipe.batch, processes)
        self.an_epoch = -(-len(labels) // recipe.batch)
        self.stage_ends = np.cumsum([max(round(stage.epochs * self.an_epoch), 1) for stage in recipe.stages])
        self.priors = self._source_priors() if recipe.discount_sources else {}
        self._orders: dict[tuple[int, int], np.ndarray] = {}  # the latest alone, by epoch and stage

    def __len__(self) -> int:
        return int(self.stage_ends[-1])

    def __getitem__(self, number: int) -> Batch:
        epoch, place = divmod(number, self.an_epoch)
        key = epoch, self._stage_index(number)
        if key not in self._orders:
            self._orders = {key: self._draw_epoch(*key).reshape(-1, self.recipe.batch)}
        samples = []
        for slot in self.slots:
            label = self.labels[self._orders[key][place, slot]]
            rng = np.random.default_rng([self.recipe.seed, number, slot])
            peers = self.by_source[label.source]
            sample = make_sample(label, peers, self.cache, self.recipe, self.stage(number).size, rng)
            samples.append(sample | {"prior": np.array(self.priors.get(label.source, 0), np.float32)})
        return default_collate(samples)

    def stage(self, number: int) -> Stage:
        return self.recipe.stages[self._stage_index(number)]

    def _stage_index(self, number: int) -> int:
        return int(np.searchsorted(self.stage_ends, number, side="right"))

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
        labelled = np.array([label.grade != UNLABELLED for label in self.labels])
        weights = self._weights(self.recipe.stages[-1]) * labelled
        sources = np.array([label.source for label in self.labels])
        referable = np.array([label.grade >= REFERABLE for label in self.labels])

        def log_odds(rows: np.ndarray) -> float:
            yes, no = (weights[rows & side].sum() + weights.mean() for side in (referable, ~referable))
            return float(np.log(yes / no))

        return {name: log_odds(sources == name) - log_odds(np.ones_like(referable)) for name in set(sources)}

    def _draw_epoch(self, epoch: int, stage: int) -> np.ndarray:
        """Systematic sampling: each image comes up as often as its weight says, give or take one."""
        weights = self._weights(self.recipe.stages[stage])
        rng = np.random.default_rng([self.recipe.seed, epoch])
        count = self.an_epoch * self.recipe.batch
        return rng.permutation(
            np.searchsorted(np.cumsum(weights) / weights.sum(), (np.arange(count) + rng.random()) / count)
        )
