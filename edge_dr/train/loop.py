"""A training run: from labels to a calibrated checkpoint, resuming where it was stopped."""

import hashlib
import logging
import time
from collections import Counter
from pathlib import Path

import numpy as np
import torch
from pydantic_core import to_json
from torch.utils.data import DataLoader

from edge_dr.base.files import write_atomically
from edge_dr.base.progress import progress
from edge_dr.bundle.manifest import Provenance
from edge_dr.decision import GRADES, Calibration, decide
from edge_dr.errors import EdgeDRError
from edge_dr.evaluation.calibration import fit_calibration
from edge_dr.evaluation.labels import Label
from edge_dr.evaluation.metrics import figures
from edge_dr.model.bounds import measure_bounds, round_weights
from edge_dr.model.checkpoint import MODEL, CheckpointHeader, checkpoint_bytes, load_checkpoint, load_start
from edge_dr.model.network import AnyNetwork, build_network
from edge_dr.model.stem import load_pretrained
from edge_dr.retina.inputs import INPUTS, PREPROCESSING
from edge_dr.train.cache import FieldCache
from edge_dr.train.inference import infer
from edge_dr.train.learner import Learner
from edge_dr.train.machine import Machine, join_machine
from edge_dr.train.recipe import Recipe
from edge_dr.train.samples import TrainingBatches
from edge_dr.train.split import complete_split, save_split

log = logging.getLogger(__name__)

STATE, METRICS = "resume.safetensors", "metrics.jsonl"
_SAVE_EVERY = 120  # seconds


def train(recipe: Recipe, labels: list[Label], out: Path, cache: Path | None = None) -> Path:
    """Train into the folder `out`, and return the finished checkpoint."""
    with join_machine() as machine:
        fields = FieldCache(cache or out / "cache")
        Run(recipe, prepare(labels, fields, machine, recipe.seed), fields, out, machine).finish()
    return out / MODEL


def prepare(labels: list[Label], fields: FieldCache, machine: Machine, seed: int) -> list[Label]:
    """The labels whose photographs have a field, each with a split."""
    fields.fill(labels[machine.rank :: machine.processes] if machine.processes > 1 else [])
    machine.gather(None)
    return complete_split(fields.fill(labels), fields, seed)


class Run:
    def __init__(self, recipe: Recipe, labels: list[Label], fields: FieldCache, out: Path, machine: Machine) -> None:
        self.recipe, self.fields, self.out, self.machine = recipe, fields, out, machine
        training, self.val = ([label for label in labels if label.split == split] for split in ("train", "val"))
        if not training or not self.val:
            raise EdgeDRError(f"{len(training)} train and {len(self.val)} val images are too few. Label more.")
        if recipe.batch % machine.processes:
            raise EdgeDRError(f"The recipe's batch of {recipe.batch} must divide among {machine.processes} processes.")
        self.batches = TrainingBatches(training, fields, recipe, machine.rank, machine.processes)
        listing = repr([(label.path.name, label.grade, label.split) for label in labels])
        weights, start = load_start(recipe.start_from) if recipe.start_from else (None, None)
        terms = recipe.terms
        if start and start.terms != terms:
            terms += f" Started from weights whose terms are: {start.terms}"
        self.provenance = Provenance(
            preprocessing=PREPROCESSING,
            tokens_per_mask=recipe.network.tokens_per_mask,
            aims=recipe.aims,
            terms=terms,
            recipe=recipe.model_dump(mode="json"),
            images=Counter(label.source for label in training),
            labels_sha256=hashlib.sha256(listing.encode()).hexdigest(),
        )
        torch.manual_seed(recipe.seed)
        network = build_network(recipe.network)
        self.step, state = self._saved_state()
        if state is None and weights and start:
            _start_from(network, weights, start)
        elif state is None:
            load_pretrained(network.stem, recipe.network)
        if state is None and recipe.network.bounded:
            batches = (self.batches[step] for step in range(min(4, len(self.batches))))
            network.train(start is None)  # trained weights bring the right batch statistics
            measure_bounds(network, lambda: [network(*(batch[name] for name in INPUTS)) for batch in batches])
            network.train()
        counts = torch.bincount(torch.tensor([label.grade for label in training]), minlength=GRADES)
        self.learner = Learner(network, recipe, counts, machine)
        if state is not None:
            self.learner.restore(state)
        if machine.leads:
            save_split(labels, out / "split.csv")

    def finish(self) -> None:
        steps, machine = len(self.batches), self.machine
        remaining = range(self.step, steps)
        loader = DataLoader(self.batches, batch_size=None, sampler=remaining, num_workers=machine.loaders)
        losses: list[torch.Tensor] = []
        started = saved = time.monotonic()
        for batch in progress(loader, "Training", len(remaining)) if machine.leads else loader:
            losses.append(self.learner.learn(batch, self.step, steps))
            self.step += 1
            if self.step % self.batches.steps_an_epoch == 0 or self.step == steps:
                self._report(torch.stack(losses), time.monotonic() - started)
                losses, started = [], time.monotonic()
            if not losses or time.monotonic() - saved > _SAVE_EVERY:
                self._save(STATE, Calibration(), **self.learner.state())
                saved = time.monotonic()
        round_weights(self.learner.average)
        calibration = fit_calibration(*self._validate(), self.recipe.aims)
        self._save(MODEL, calibration, model=self.learner.average.state_dict())

    def infer(self, labels: list[Label], size: int | None = None, flips: bool = False) -> np.ndarray:
        """The model's (n, 4) logits, with the stem's image at `size`, or as in the recipe's last stage."""
        size = size or self.recipe.stages[-1].size
        return infer(self.learner.average, labels, self.fields, self.recipe, self.machine, size, flips)

    def _saved_state(self) -> tuple[int, dict[str, dict[str, torch.Tensor]] | None]:
        found = next((path for path in (self.out / STATE, self.out / MODEL) if path.exists()), None)
        if found is None:
            return 0, None
        header, state = load_checkpoint(found)
        same_recipe = Recipe.model_validate(header.provenance.recipe) == self.recipe  # with any settings added since
        if found.name != STATE or not same_recipe or header.provenance.labels_sha256 != self.provenance.labels_sha256:
            raise EdgeDRError(
                f"{self.out} holds a finished run, or one of another recipe or labels. Choose a new --out."
            )
        log.info("Resuming from step %d of %d.", header.step, len(self.batches))
        return header.step, state

    def _save(self, name: str, calibration: Calibration, **parts: dict[str, torch.Tensor]) -> None:
        if self.machine.leads:
            header = CheckpointHeader(
                architecture=self.recipe.network, provenance=self.provenance, calibration=calibration, step=self.step
            )
            write_atomically(self.out / name, checkpoint_bytes(header, **parts))

    def _validate(self, size: int | None = None) -> tuple[np.ndarray, np.ndarray]:
        return self.infer(self.val, size), np.array([label.grade for label in self.val])

    def _report(self, losses: torch.Tensor, seconds: float) -> None:
        if not losses.isfinite().all():
            raise EdgeDRError(f"The loss stopped being a number before step {self.step}. Lower the learning rate.")
        epoch, size = self.step / self.batches.steps_an_epoch, self.batches.stage(self.step - 1).size
        record = {
            "step": self.step,
            "epoch": round(epoch, 2),
            "size": size,
            "images_per_second": round(len(losses) * self.recipe.batch / seconds, 2),
            "loss": dict(zip(("grade", "quality", "places"), losses.mean(0).tolist(), strict=True)),
        }
        summary = ""
        if epoch % self.recipe.validate_every == 0 or self.step == len(self.batches):
            record["val"] = scores = self._scores(*self._validate(size))
            summary = "".join(f"; {name} QWK {s['qwk']:.3f} AUC {s['referable_auc']:.3f}" for name, s in scores.items())
        if self.machine.leads:
            log.info("Epoch %.1f: loss %.3f%s", epoch, losses.mean(0)[0], summary)
            with (self.out / METRICS).open("a", encoding="utf-8") as file:
                print(to_json(record, inf_nan_mode="null").decode(), file=file)

    def _scores(self, logits: np.ndarray, truth: np.ndarray) -> dict[str, dict[str, float]]:
        decisions = decide(logits, fit_calibration(logits, truth, self.recipe.aims))
        sources = np.array([label.source for label in self.val])
        return {str(name): figures(truth[sources == name], decisions[sources == name]) for name in np.unique(sources)}


def _start_from(network: AnyNetwork, weights: dict[str, torch.Tensor], origin: Provenance) -> None:
    unmeasured = {name: value for name, value in network.named_buffers() if name.endswith(".bounds")}
    try:
        network.load_state_dict(unmeasured | weights)
    except RuntimeError as error:
        wanted = origin.recipe["network"]
        raise EdgeDRError(f"start_from's weights do not fit the recipe. Set network to {wanted}.") from error
