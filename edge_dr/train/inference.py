"""A network's logits for labelled photographs, shared among a run's processes."""

import numpy as np
import torch
from torch.utils.data import DataLoader, Dataset, default_collate

from edge_dr.evaluation.labels import Label
from edge_dr.model.network import AnyNetwork
from edge_dr.retina.inputs import INPUTS, flipped_views
from edge_dr.train.cache import FieldCache
from edge_dr.train.machine import Machine
from edge_dr.train.recipe import Recipe
from edge_dr.train.samples import Batch, stem_inputs


class _Batches(Dataset):
    def __init__(self, labels: list[Label], fields: FieldCache, recipe: Recipe, size: int, flips: bool) -> None:
        self.batches = [labels[start : start + 8] for start in range(0, len(labels), 8)]
        self.fields, self.recipe, self.size, self.flips = fields, recipe, size, flips

    def __len__(self) -> int:
        return len(self.batches)

    def __getitem__(self, index: int) -> list[Batch]:
        """A batch for each view."""
        inputs = (stem_inputs(*self.fields.load(label)[:2], self.recipe, self.size) for label in self.batches[index])
        return default_collate([flipped_views(one) if self.flips else [one] for one in inputs])


@torch.no_grad()
def infer(
    network: AnyNetwork,
    labels: list[Label],
    fields: FieldCache,
    recipe: Recipe,
    machine: Machine,
    size: int,
    flips: bool,
) -> np.ndarray:
    share = -(-len(labels) // machine.processes)
    mine = _Batches(labels[machine.rank * share :][:share], fields, recipe, size, flips)
    logits = []
    for views in DataLoader(mine, batch_size=None, num_workers=machine.loaders):
        with machine.autocast():
            each = [network(*(view[name].to(machine.device) for name in INPUTS)).logits for view in views]
        logits += torch.stack(each).mean(0).tolist()
    return np.array([row for part in machine.gather(logits) for row in part])
