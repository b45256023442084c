"""A viewfinder's run. Few photographs come with places, so it goes on to learn from those that it is sure of."""

import logging
import time
from collections import Counter
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional as F
from torch.utils.data import DataLoader

from edge_dr.base.files import write_atomically
from edge_dr.base.progress import progress
from edge_dr.errors import EdgeDRError
from edge_dr.evaluation.labels import Label
from edge_dr.model.checkpoint import ViewfinderHeader, Weights, checkpoint_bytes, read_checkpoint
from edge_dr.model.run_files import CACHE, STATE, VIEWFINDER
from edge_dr.model.viewfinder import ViewfinderNetwork
from edge_dr.photograph.images import read_file
from edge_dr.photograph.opening import read_field
from edge_dr.retina.anatomy import DISCS_APART, viewfinder_inputs
from edge_dr.retina.field import SIZE
from edge_dr.train.batches import Batch
from edge_dr.train.cache import FieldCache
from edge_dr.train.learner import Learner
from edge_dr.train.loop import SAVE_EVERY, digest_of, prepare
from edge_dr.train.machine import Machine, join_machine
from edge_dr.train.recipe import ViewfinderRecipe
from edge_dr.train.viewfinder.samples import ViewfinderBatches

log = logging.getLogger(__name__)

_AGREEMENT = 0.05  # in radii of the field: how near their mean four mirrored views must put both places
_APART = 0.4, 1.1  # in radii of the field: from the disc to the fovea, in fields of 60° to 30°
_CHUNK = 64


class Objective(nn.Module):
    """The network with its three losses: the places, their expected errors, and the faults. NaN is not taught."""

    def __init__(self, network: ViewfinderNetwork) -> None:
        super().__init__()
        self.network = network

    def forward(self, batch: Batch) -> Tensor:
        view = self.network(batch["view"])
        placed = ~batch["places"].isnan().any(-1)
        errors = (view.places - batch["places"].nan_to_num()).norm(dim=-1)
        # The log likelihood of an exponential distribution, which is least where exp(spread) is the mean error.
        spreads = errors.detach() * (-view.spreads).exp() + view.spreads
        judged = ~batch["faults"].isnan()
        faults = F.binary_cross_entropy_with_logits(view.faults, batch["faults"].nan_to_num(), judged.float())
        return torch.stack([10 * (errors * placed).mean(), 0.2 * (spreads * placed).mean(), 5 * faults])


def train(recipe: ViewfinderRecipe, labels: list[Label], out: Path, cache: Path | None = None) -> Path:
    with join_machine() as machine:
        fields = FieldCache(cache or out / CACHE)
        Run(recipe, prepare(labels, fields, machine, recipe.seed), fields, out, machine).finish()
    return out / VIEWFINDER


class Run:
    def __init__(
        self, recipe: ViewfinderRecipe, labels: list[Label], fields: FieldCache, out: Path, machine: Machine
    ) -> None:
        self.recipe = recipe
        self.fields = fields
        self.out = out
        self.machine = machine
        self.labels = [label for label in labels if label.split == "train"]
        self.val = [label for label in labels if label.split == "val" and label.disc and label.fovea]
        self.places = np.stack([_given_places(label) for label in self.labels])
        self.given = ~np.isnan(self.places).any(axis=(1, 2))
        if not self.given.any():
            raise EdgeDRError("No train label has places. Add the columns disc_x, disc_y, fovea_x and fovea_y to some.")
        self.header = ViewfinderHeader(
            recipe=recipe.model_dump(mode="json"),
            images=Counter(label.source for label in self.labels),
            labels_sha256=digest_of(labels),
            step=0,
        )
        self.step = 0
        resuming = (out / STATE).exists()
        torch.manual_seed(recipe.seed)
        network = ViewfinderNetwork(None if resuming else recipe.stem_weights)
        self.learner = Learner(network, Objective(network), recipe, machine)
        if resuming:
            self._resume()

    def finish(self) -> None:
        ends = np.cumsum(self.recipe.rounds).tolist()
        for end in (end for end in ends if end > self.step):
            self._learn_until(end, ends[-1])
            self._report()
            if end < ends[-1]:
                self._adopt_sure_places()
            self._save_state()
        self._save(VIEWFINDER, model=self.learner.average.state_dict())

    def _learn_until(self, end: int, steps: int) -> None:
        slots = range(self.machine.rank, self.recipe.batch, self.machine.processes)
        batches = ViewfinderBatches(self.labels, self.places, self.given, self.fields, self.recipe, slots)
        loader = DataLoader(batches, batch_size=None, sampler=range(self.step, end), **self.machine.loading)
        saved = time.monotonic()
        for batch in progress(loader, "Training", end - self.step):
            losses = self.learner.learn(self.machine.take(batch), self.step, steps)
            self.step += 1
            if self.step < end and time.monotonic() - saved > SAVE_EVERY:
                log.info("Step %d of %d: losses %s", self.step, steps, losses.cpu().numpy().round(3))
                self._save_state()
                saved = time.monotonic()

    def _adopt_sure_places(self) -> None:
        views = self._mirrored_places(self.labels)
        places = views.mean(axis=0)
        agreed = np.linalg.norm(views - places, axis=-1).max(axis=(0, 2)) < _AGREEMENT
        across, down = np.abs(places[:, 0] - places[:, 1]).T
        plausible = (_APART[0] < across) & (across < _APART[1]) & (down < 0.6 * across)
        sure = np.where((agreed & plausible)[:, None, None], places, np.nan)
        self.places = np.where(self.given[:, None, None], self.places, sure)
        log.info("It is sure of the places in %d of %d photographs.", (agreed & plausible).sum(), len(self.labels))

    def _report(self) -> None:
        if self.val:
            truth = np.stack([_given_places(label) for label in self.val])
            disc_diameters = np.linalg.norm(truth[:, 0] - truth[:, 1], axis=-1, keepdims=True) / DISCS_APART
            errors = np.linalg.norm(self._mirrored_places(self.val)[0] - truth, axis=-1) / disc_diameters
            log.info(
                "Step %d: on val, the disc is off by %.2f discs and the fovea by %.2f.",
                self.step,
                *np.median(errors, 0),
            )

    @torch.no_grad()
    def _mirrored_places(self, labels: list[Label]) -> np.ndarray:
        """(4, n, 2, 2): as found in the picture and in its three mirror images."""
        chunks = []
        for start in range(0, len(labels), _CHUNK):
            inputs = [viewfinder_inputs(*self.fields.load_small(label)) for label in labels[start : start + _CHUNK]]
            pictures = torch.from_numpy(np.concatenate([one["view"] for one in inputs])).to(self.machine.device)
            views = []
            for axes, signs in (((), (1, 1)), ((2,), (-1, 1)), ((1,), (1, -1)), ((1, 2), (-1, -1))):
                with self.machine.autocast():
                    views.append(self.learner.average(pictures.flip(axes)).places.cpu().numpy() * signs)
            chunks.append(np.stack(views))
        return np.concatenate(chunks, axis=1)

    def _resume(self) -> None:
        header, state = read_checkpoint(self.out / STATE, ViewfinderHeader)
        if header.model_copy(update={"step": 0}) != self.header:
            raise EdgeDRError(f"{self.out} holds a run of another recipe or labels. Choose a new --out.")
        self.step = header.step
        self.places = state["found"]["places"].numpy()
        self.learner.restore(state)
        log.info("Resuming from step %d.", self.step)

    def _save_state(self) -> None:
        self._save(STATE, found={"places": torch.from_numpy(self.places)}, **self.learner.state())

    def _save(self, name: str, **parts: Weights) -> None:
        if self.machine.leads:
            header = self.header.model_copy(update={"step": self.step})
            write_atomically(self.out / name, checkpoint_bytes(header, **parts))


def _given_places(label: Label) -> np.ndarray:
    """(2, 2): the disc and the fovea, in the field that runs from -1 to 1; or NaN."""
    if not (label.disc and label.fovea):
        return np.full((2, 2), np.nan)
    field = read_field(read_file(label.path))
    in_frame = np.array([label.disc, label.fovea]) * field.frame.shape[1::-1]
    return field.frame_outline.to_field(in_frame) / (SIZE / 2) - 1
