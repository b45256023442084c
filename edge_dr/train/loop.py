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

from edge_dr.decision import GRADES, Calibration, decide
from edge_dr.errors import EdgeDRError
from edge_dr.evaluation.calibration import fit_calibration
from edge_dr.evaluation.labels import Label
from edge_dr.evaluation.metrics import figures
from edge_dr.files import write_atomically
from edge_dr.inputs import INPUTS, PREPROCESSING
from edge_dr.installed import open_bundle
from edge_dr.manifest import Provenance
from edge_dr.model.checkpoint import Facts, checkpoint_bytes, load_bundle_weights, load_checkpoint
from edge_dr.model.network import Network
from edge_dr.model.stem import load_pretrained
from edge_dr.progress import progress
from edge_dr.train.cache import FieldCache
from edge_dr.train.learner import Learner
from edge_dr.train.machine import Machine, join_machine
from edge_dr.train.recipe import Recipe
from edge_dr.train.samples import TrainingBatches, ValidationBatches
from edge_dr.train.split import complete_split, save_split

log = logging.getLogger(__name__)

MODEL, STATE = "model.safetensors", "resume.safetensors"
_SAVE_EVERY = 120  # seconds


def train(recipe: Recipe, labels: list[Label], out: Path, cache: Path | None = None) -> Path:
    """Train into the folder `out`, and return the finished checkpoint."""
    with join_machine(recipe.seed) as machine:
        fields = FieldCache(cache or out / "cache")
        fields.fill(labels[machine.rank :: machine.processes] if machine.processes > 1 else [])
        machine.gather(None)
        Run(recipe, complete_split(fields.fill(labels), fields, recipe.seed), fields, out, machine).finish()
    return out / MODEL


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
        start = (
            open_bundle(None if recipe.start_from == "default" else recipe.start_from) if recipe.start_from else None
        )
        self.provenance = Provenance(
            preprocessing=PREPROCESSING,
            tokens_per_mask=recipe.network.tokens_per_mask,
            aims=recipe.aims,
            terms=recipe.terms
            + (f" Started from weights whose terms are: {start.manifest.provenance.terms}" if start else ""),
            recipe=recipe.model_dump(mode="json"),
            images=Counter(label.source for label in training),
            labels_sha256=hashlib.sha256(listing.encode()).hexdigest(),
        )
        network = Network(recipe.network)
        self.step, state = self._saved_state()
        if state is None and start:
            load_bundle_weights(network, start)
        elif state is None:
            load_pretrained(network.stem, recipe.network)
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
        logits, truth = self._validate(self.val, self.recipe.stages[-1].size)
        self._save(MODEL, fit_calibration(logits, truth, self.recipe.aims), model=self.learner.average.state_dict())

    def _saved_state(self) -> tuple[int, dict[str, dict[str, torch.Tensor]] | None]:
        found = next((path for path in (self.out / STATE, self.out / MODEL) if path.exists()), None)
        if found is None:
            return 0, None
        facts, state = load_checkpoint(found)
        same_recipe = Recipe.model_validate(facts.provenance.recipe) == self.recipe  # with any settings added since
        if found.name != STATE or not same_recipe or facts.provenance.labels_sha256 != self.provenance.labels_sha256:
            raise EdgeDRError(
                f"{self.out} holds a finished run, or one of another recipe or labels. Choose a new --out."
            )
        log.info("Resuming from step %d of %d.", facts.step, len(self.batches))
        return facts.step, state

    def _save(self, name: str, calibration: Calibration, **parts: dict[str, torch.Tensor]) -> None:
        if self.machine.leads:
            facts = Facts(
                architecture=self.recipe.network, provenance=self.provenance, calibration=calibration, step=self.step
            )
            write_atomically(self.out / name, checkpoint_bytes(facts, **parts))

    @torch.no_grad()
    def _validate(self, labels: list[Label], size: int) -> tuple[np.ndarray, np.ndarray]:
        machine = self.machine
        share = -(-len(labels) // machine.processes)
        mine = ValidationBatches(labels[machine.rank * share :][:share], self.fields, self.recipe, size)
        logits = []
        for batch in DataLoader(mine, batch_size=None, num_workers=machine.loaders):
            with machine.autocast():
                logits += self.learner.average(*(batch[name].to(machine.device) for name in INPUTS)).logits.tolist()
        return np.array([row for part in machine.gather(logits) for row in part]), np.array([x.grade for x in labels])

    def _report(self, losses: torch.Tensor, seconds: float) -> None:
        if not losses.isfinite().all():
            raise EdgeDRError(f"The loss stopped being a number before step {self.step}. Lower the learning rate.")
        epoch, size = self.step / self.batches.steps_an_epoch, self.batches.stage(self.step - 1).size
        record = {
            "step": self.step,
            "epoch": round(epoch, 2),
            "size": size,
            "images_per_second": round(len(losses) * self.recipe.batch / seconds, 1),
            "loss": dict(zip(("grade", "quality", "places"), losses.mean(0).tolist(), strict=True)),
        }
        summary = ""
        if epoch % self.recipe.validate_every == 0 or self.step == len(self.batches):
            record["val"] = scores = self._scores(*self._validate(self.val, size))
            summary = "".join(f"; {name} QWK {s['qwk']:.3f} AUC {s['referable_auc']:.3f}" for name, s in scores.items())
        if self.machine.leads:
            log.info("Epoch %.1f: loss %.3f%s", epoch, losses.mean(0)[0], summary)
            with (self.out / "metrics.jsonl").open("a", encoding="utf-8") as file:
                print(to_json(record, inf_nan_mode="null").decode(), file=file)

    def _scores(self, logits: np.ndarray, truth: np.ndarray) -> dict[str, dict[str, float]]:
        decisions = decide(logits, fit_calibration(logits, truth, self.recipe.aims))
        sources = np.array([label.source for label in self.val])
        return {str(name): figures(truth[sources == name], decisions[sources == name]) for name in np.unique(sources)}
