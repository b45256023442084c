"""From batches to a training step: onto the device, answered by the teachers, and echoed.

Making a sample and asking the teachers can cost far more than learning from it, above all on a GPU. With `echoes`,
each is kept for a while and learned from several times, turned another way each time.
"""

from collections.abc import Iterator
from itertools import islice
from math import isqrt

import numpy as np
import torch
from torch.utils.data import DataLoader

from edge_dr.errors import EdgeDRError
from edge_dr.model.checkpoint import load_trained, network_from
from edge_dr.retina.inputs import INPUTS
from edge_dr.retina.lesions import X, Y
from edge_dr.train.batches import Batch, TrainingBatches
from edge_dr.train.loss import quality_logits
from edge_dr.train.machine import Machine
from edge_dr.train.recipe import Recipe

_KEPT = 16  # batches, so that as many steps lie between a sample's echoes
_TURNS = 8  # a square's symmetries


class Teachers:
    def __init__(self, recipe: Recipe, machine: Machine) -> None:
        self.machine = machine
        self.networks = []
        self.know_quality = []  # earlier models never met most of today's faults
        self.terms = []
        for name in recipe.teachers:
            trained = load_trained(name)
            if trained.architecture.tokens_per_mask != recipe.network.tokens_per_mask:
                raise EdgeDRError(f"The teacher {name} has another tokens_per_mask. Give the student the same.")
            network = network_from(trained.architecture, trained.weights, name)
            self.networks.append(machine.place(network))
            self.know_quality.append("hidden" in trained.provenance.outputs)
            self.terms.append(trained.provenance.terms)

    @torch.no_grad()
    def answer(self, batch: Batch) -> Batch:
        with self.machine.autocast():
            outputs = [network(*(batch[name] for name in INPUTS)) for network in self.networks]
        answers = {
            "taught_logits": [output.logits for output in outputs],
            "taught_quality": [quality_logits(o) for o, knows in zip(outputs, self.know_quality, strict=True) if knows],
        }
        return batch | {name: torch.stack(each).mean(0) for name, each in answers.items() if each}


def feed(batches: TrainingBatches, teachers: Teachers, machine: Machine, first_step: int) -> Iterator[Batch]:
    """A batch for each step from `first_step` on; the same one wherever the run was resumed."""
    echoes = batches.recipe.echoes
    kept = _KEPT if echoes > 1 else 1
    rounds_done, steps_done = divmod(first_step, kept * echoes)
    numbers = range(rounds_done * kept, len(batches))

    def steps() -> Iterator[Batch]:
        loaded = iter(DataLoader(batches, batch_size=None, sampler=numbers, **machine.loading))
        for start in numbers[::kept]:
            fresh = [teachers.answer(machine.take(batch)) for batch in islice(loaded, kept)]
            others = np.random.default_rng([batches.recipe.seed, start]).permutation(range(1, _TURNS))
            for turn in (0, *others[: echoes - 1]):
                yield from (turned(batch, int(turn)) for batch in fresh)

    return islice(steps(), steps_done, None)


def turned(batch: Batch, turn: int) -> Batch:
    """Mirrored, upside down and transposed, by the three bits of `turn`."""
    if not turn:
        return batch
    tokens = batch["tokens"].clone()
    in_patches, on_tokens = batch["marks"].tensor_split([-tokens.shape[1]], 1)
    side = isqrt(in_patches.shape[1])
    pictures = [batch["image"], batch["patches"], in_patches.unflatten(1, (side, side))]  # each ends in (y, x, channel)
    for bit, axis, coordinate in ((1, -2, X), (2, -3, Y)):
        if turn & bit:
            pictures = [picture.flip(axis) for picture in pictures]
            tokens[..., coordinate] *= -1
    if turn & 4:
        pictures = [picture.transpose(-2, -3).contiguous() for picture in pictures]
        tokens[..., X : Y + 1] = tokens[..., X : Y + 1].flip(-1)
    image, patches, grid = pictures
    marks = torch.cat([grid.flatten(1, 2), on_tokens], 1)
    return batch | {"image": image, "tokens": tokens, "patches": patches, "marks": marks}
