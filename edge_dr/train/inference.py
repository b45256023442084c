"""What a network reads from labelled photographs, shared among a run's processes."""

import numpy as np
import torch
from torch.utils.data import DataLoader, Dataset, default_collate

from edge_dr.decision import Readings
from edge_dr.evaluation.labels import Label
from edge_dr.model.network import AnyNetwork
from edge_dr.retina.inputs import INPUTS, flipped_views
from edge_dr.retina.quality import Inspection, inspect
from edge_dr.retina.reading import read_outputs
from edge_dr.train.batches import Batch
from edge_dr.train.cache import FieldCache
from edge_dr.train.machine import Machine
from edge_dr.train.recipe import Recipe
from edge_dr.train.samples import stem_inputs

_BATCH = 8


class _Batches(Dataset):
    def __init__(self, labels: list[Label], fields: FieldCache, recipe: Recipe, size: int, flips: bool) -> None:
        self.batches = [labels[start : start + _BATCH] for start in range(0, len(labels), _BATCH)]
        self.fields = fields
        self.recipe = recipe
        self.size = size
        self.flips = flips

    def __len__(self) -> int:
        return len(self.batches)

    def __getitem__(self, index: int) -> tuple[list[Batch], list[Inspection]]:
        """A batch for each view, and each photograph's inspection. Training has no viewfinder."""
        views = []
        inspections = []
        for label in self.batches[index]:
            rgb, mask, diameter = self.fields.load(label)
            inputs = stem_inputs(rgb, mask, self.recipe, self.size)
            views.append(flipped_views(inputs) if self.flips else [inputs])
            inspections.append(inspect(rgb, mask, diameter, None, self.recipe.quality))
        return default_collate(views), inspections


@torch.no_grad()
def infer(
    network: AnyNetwork,
    labels: list[Label],
    fields: FieldCache,
    recipe: Recipe,
    machine: Machine,
    size: int,
    flips: bool,
) -> Readings:
    share = -(-len(labels) // machine.processes)
    mine = _Batches(labels[machine.rank * share :][:share], fields, recipe, size, flips)
    parts = []
    for views, inspections in DataLoader(mine, batch_size=None, **machine.loading):
        with machine.autocast():
            each = [network(*(view[name].to(machine.device) for name in INPUTS)) for view in views]
        outputs = {
            name: torch.stack([getattr(output, name) for output in each]).mean(0).cpu().numpy()
            for name in ("logits", "quality", "hidden")
        }
        for row, inspection in enumerate(inspections):
            own = {name: values[row : row + 1] for name, values in outputs.items()}
            readings, _ = read_outputs(inspection, {}, own, recipe.quality)
            # Even an unusable photograph keeps its logits, so that networks are compared on all the same ones.
            parts.append(
                Readings(own["logits"].astype(np.float64), readings.fitness, readings.hidden, readings.exudates)
            )
    return Readings.joined([part for theirs in machine.gather(parts) for part in theirs])
