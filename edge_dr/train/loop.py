"""A training run: from labels to a calibrated checkpoint, resuming where it was stopped."""

import hashlib
import logging
import time
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
import torch
from pydantic_core import to_json

from edge_dr.base.files import write_atomically
from edge_dr.base.progress import progress
from edge_dr.bundle.manifest import Provenance
from edge_dr.decision import GRADES, Calibration, Fitness, Readings, decide
from edge_dr.errors import EdgeDRError
from edge_dr.evaluation.calibration import Truth, fit_calibration
from edge_dr.evaluation.labels import Label
from edge_dr.evaluation.metrics import figures
from edge_dr.model.bounds import round_weights
from edge_dr.model.checkpoint import CheckpointHeader, Weights, checkpoint_bytes, load_checkpoint, load_trained
from edge_dr.model.network import build_network
from edge_dr.model.run_files import CACHE, METRICS, MODEL, SPLIT, STATE
from edge_dr.retina.inputs import PREPROCESSING
from edge_dr.train.batches import TrainingBatches
from edge_dr.train.cache import FieldCache
from edge_dr.train.feed import Teachers, feed
from edge_dr.train.inference import infer
from edge_dr.train.learner import Learner
from edge_dr.train.loss import Objective
from edge_dr.train.machine import Machine, join_machine
from edge_dr.train.recipe import Recipe
from edge_dr.train.samples import UNLABELLED
from edge_dr.train.split import complete_split, save_split, unlabelled_for_training
from edge_dr.train.start import freeze, give_first_weights

log = logging.getLogger(__name__)

SAVE_EVERY = 120  # seconds


def train(
    recipe: Recipe, labels: list[Label], out: Path, cache: Path | None = None, unlabelled: Sequence[Path] = ()
) -> Path:
    """Train into the folder `out`, and return the finished checkpoint. Teachers grade the `unlabelled` folders."""
    if unlabelled and not recipe.teachers:
        raise EdgeDRError("Only a teacher can grade --unlabelled photographs. Name one in the recipe.")
    with join_machine() as machine:
        fields = FieldCache(cache or out / CACHE)
        labels = prepare(labels, fields, machine, recipe.seed)
        labels += unlabelled_for_training(unlabelled, labels, fields)
        Run(recipe, labels, fields, out, machine).finish()
    return out / MODEL


def prepare(labels: list[Label], fields: FieldCache, machine: Machine, seed: int) -> list[Label]:
    """The labels whose photographs have a field, each with a split."""
    fields.fill(labels[machine.rank :: machine.processes] if machine.processes > 1 else [])
    machine.gather(None)
    return complete_split(fields.fill(labels), fields, seed)


def digest_of(labels: list[Label]) -> str:
    listing = repr([(label.path.name, label.grade, label.split) for label in labels])
    return hashlib.sha256(listing.encode()).hexdigest()


def as_if_flawless(readings: Readings) -> Readings:
    """For comparing networks: no photograph is refused."""
    return replace(readings, fitness=np.full_like(readings.fitness, Fitness.GOOD))


class Run:
    def __init__(self, recipe: Recipe, labels: list[Label], fields: FieldCache, out: Path, machine: Machine) -> None:
        self.recipe = recipe
        self.fields = fields
        self.out = out
        self.machine = machine
        training = [label for label in labels if label.split == "train"]
        self.val = [label for label in labels if label.split == "val"]
        if not training or not self.val:
            raise EdgeDRError(f"{len(training)} train and {len(self.val)} val images are too few. Label more.")
        if recipe.batch % machine.processes:
            raise EdgeDRError(f"The recipe's batch of {recipe.batch} must divide among {machine.processes} processes.")
        self.batches = TrainingBatches(training, fields, recipe, machine.rank, machine.processes)
        self.steps = len(self.batches) * recipe.echoes
        self.steps_an_epoch = self.batches.an_epoch * recipe.echoes
        self.start = load_trained(recipe.start_from) if recipe.start_from else None
        self.teachers = Teachers(recipe, machine)
        self.provenance = self._provenance(labels, training)
        self.step, state = self._saved_state()

        torch.manual_seed(recipe.seed)
        network = build_network(recipe.network)
        if state is None:
            give_first_weights(network, self.start, self.batches)
        freeze(network, recipe)
        grades = torch.tensor([label.grade for label in training if label.grade != UNLABELLED])
        objective = Objective(network, recipe, torch.bincount(grades, minlength=GRADES))
        self.learner = Learner(network, objective, recipe, machine)
        if state is not None:
            self.learner.restore(state)
        if recipe.compiled:
            for each in (network, *self.teachers.networks):
                machine.compile(each)
        if machine.leads:
            save_split([label for label in labels if label.grade != UNLABELLED], out / SPLIT)

    def finish(self) -> None:
        batches = feed(self.batches, self.teachers, self.machine, self.step)
        losses: list[torch.Tensor] = []
        started = saved = time.monotonic()
        for batch in progress(batches, "Training", self.steps - self.step) if self.machine.leads else batches:
            losses.append(self.learner.learn(batch, self.step, self.steps))
            self.step += 1
            epoch_ended = self.step % self.steps_an_epoch == 0 or self.step == self.steps
            if epoch_ended:
                self._report(torch.stack(losses), time.monotonic() - started)
                losses = []
                started = time.monotonic()
            if epoch_ended or time.monotonic() - saved > SAVE_EVERY:
                self._save(STATE, Calibration(), **self.learner.state())
                saved = time.monotonic()
        round_weights(self.learner.average)
        inherited = self.start.calibration if self.start else None
        fit = fit_calibration(self.infer(self.val), Truth.of(self.val), self.recipe.aims, inherited)
        for remark in fit.remarks:
            log.warning("%s", remark)
        self._save(MODEL, fit.calibration, model=self.learner.average.state_dict())

    def infer(self, labels: list[Label], size: int | None = None, flips: bool = False) -> Readings:
        """With the stem's image at `size`, or as in the recipe's last stage."""
        size = size or self.recipe.stages[-1].size
        return infer(self.learner.average, labels, self.fields, self.recipe, self.machine, size, flips)

    def _provenance(self, labels: list[Label], training: list[Label]) -> Provenance:
        terms = self.recipe.terms
        if self.start and self.start.provenance.terms not in terms:
            terms += f" Started from weights whose terms are: {self.start.provenance.terms}"
        for theirs in self.teachers.terms:
            if theirs not in terms:
                terms += f" Taught by weights whose terms are: {theirs}"
        return Provenance(
            preprocessing=PREPROCESSING,
            tokens_per_mask=self.recipe.network.tokens_per_mask,
            aims=self.recipe.aims,
            terms=terms,
            recipe=self.recipe.model_dump(mode="json"),
            images=Counter(label.source for label in training),
            labels_sha256=digest_of(labels),
            outputs=self.recipe.outputs,
        )

    def _saved_state(self) -> tuple[int, dict[str, Weights] | None]:
        found = next((path for path in (self.out / STATE, self.out / MODEL) if path.exists()), None)
        if found is None:
            return 0, None
        header, state = load_checkpoint(found)
        same_recipe = Recipe.model_validate(header.provenance.recipe) == self.recipe  # with any settings added since
        if found.name != STATE or not same_recipe or header.provenance.labels_sha256 != self.provenance.labels_sha256:
            raise EdgeDRError(
                f"{self.out} holds a finished run, or one of another recipe or labels. Choose a new --out."
            )
        # A run that an earlier release began has too few steps left to be sure of teaching a new output.
        self.provenance = self.provenance.model_copy(update={"outputs": header.provenance.outputs})
        log.info("Resuming from step %d of %d.", header.step, self.steps)
        return header.step, state

    def _save(self, name: str, calibration: Calibration, **parts: Weights) -> None:
        if self.machine.leads:
            header = CheckpointHeader(
                architecture=self.recipe.network,
                provenance=self.provenance,
                calibration=calibration,
                quality=self.recipe.quality,
                step=self.step,
            )
            write_atomically(self.out / name, checkpoint_bytes(header, **parts))

    def _report(self, losses: torch.Tensor, seconds: float) -> None:
        if not losses.isfinite().all():
            raise EdgeDRError(f"The loss stopped being a number before step {self.step}. Lower the learning rate.")
        epoch = self.step / self.steps_an_epoch
        size = self.batches.stage((self.step - 1) // self.recipe.echoes).size
        record = {
            "step": self.step,
            "epoch": round(epoch, 2),
            "size": size,
            "images_per_second": round(len(losses) * self.recipe.batch / seconds, 2),
            "loss": dict(zip(("grade", "quality", "places"), losses.mean(0).tolist(), strict=True)),
        }
        summary = ""
        if epoch % self.recipe.validate_every == 0 or self.step == self.steps:
            record["val"] = scores = self._scores(as_if_flawless(self.infer(self.val, size)))
            summary = "".join(f"; {name} QWK {s['qwk']:.3f} AUC {s['referable_auc']:.3f}" for name, s in scores.items())
        if self.machine.leads:
            log.info("Epoch %.1f: loss %.3f%s", epoch, losses.mean(0)[0], summary)
            with (self.out / METRICS).open("a", encoding="utf-8") as file:
                print(to_json(record, inf_nan_mode="null").decode(), file=file)

    def _scores(self, readings: Readings) -> dict[str, dict[str, float]]:
        truth = Truth.of(self.val)
        decisions = decide(readings, fit_calibration(readings, truth, self.recipe.aims).calibration)
        sources = np.array([label.source for label in self.val])
        return {
            str(name): figures(truth.grades[sources == name], decisions[sources == name]) for name in np.unique(sources)
        }
