"""Train each of a study's recipes once, and score every row."""

import hashlib
import json
import logging
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from edge_dr.decision import Calibration, Decisions, Readings, decide
from edge_dr.errors import EdgeDRError
from edge_dr.evaluation.calibration import Truth, fit_calibration
from edge_dr.evaluation.labels import Label
from edge_dr.evaluation.metrics import confusion, figures, intervals, reliability_curve
from edge_dr.model.run_files import CACHE, METRICS
from edge_dr.study.plan import Row, Study
from edge_dr.study.report import write_report
from edge_dr.train.cache import FieldCache
from edge_dr.train.loop import Run, as_if_flawless, prepare
from edge_dr.train.machine import join_machine
from edge_dr.train.recipe import Recipe

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class _Likeliest(Decisions):
    """A softmax classifier's grade is its likeliest one, and not the number of levels above one half."""

    @property
    def grades(self) -> np.ndarray:
        return self.probabilities.argmax(axis=1)


def run_study(study: Study, labels: list[Label], out: Path, scale: str | None, cache: Path | None) -> str | None:
    """Write the report into `out`, and return its Markdown in the leading process. Stopped runs resume."""
    recipes = [row.recipe_at(scale) for row in study.rows]
    if missing := set(study.held_out) - {label.source for label in labels}:
        raise EdgeDRError(f"The study holds out {', '.join(sorted(missing))}. Give --data a folder of that name.")
    with join_machine() as machine:
        fields = FieldCache(cache or out / CACHE)
        labels = prepare(labels, fields, machine, recipes[0].seed)
        trained_on = [label for label in labels if label.source not in study.held_out]
        scored = [label for label in trained_on if label.split == study.split]
        scored += [label for label in labels if label.source in study.held_out and label.split != "test"]
        if not scored:
            raise EdgeDRError(f"The labels have no '{study.split}' rows. Add some, or change the study's split.")
        runs: dict[str, Run] = {}
        answers: dict[tuple[str, bool], Readings] = {}
        rows = []
        for row, recipe in zip(study.rows, recipes, strict=True):
            log.info("%s", row.name)
            name = _run_name(row, recipe)
            if name not in runs:
                runs[name] = Run(recipe, trained_on, fields, out / name, machine)
                runs[name].finish()
            run = runs[name]
            if (name, row.flips) not in answers:
                photographs = run.val + (scored if study.split == "test" else scored[len(run.val) :])
                answers[name, row.flips] = as_if_flawless(run.infer(photographs, flips=row.flips))
            if machine.leads:
                rows.append(_describe(row, run) | {"sets": _score(row, run, answers[name, row.flips], scored)})
        if not machine.leads:
            return None
        report = {
            **study.model_dump(exclude={"rows"}),
            "scale": scale,
            "machine": machine.description,
            "trained_on": run.provenance.images,
            "rows": rows,
        }
        return write_report(report, out)


def _run_name(row: Row, recipe: Recipe) -> str:
    """Rows with equal recipes share a run, and a changed recipe gets a new one."""
    digest = hashlib.sha256(recipe.model_dump_json(exclude_defaults=True).encode()).hexdigest()
    return f"{Path(row.recipe).stem}-{digest[:8]}"


def _describe(row: Row, run: Run) -> dict[str, Any]:
    epochs = [json.loads(line) for line in (run.out / METRICS).read_bytes().splitlines()]
    steps = np.diff([0, *(epoch["step"] for epoch in epochs)])
    return {
        "name": row.name,
        "run": run.out.name,
        "published": row.published,
        "stem": run.recipe.network.stem,
        "parameters": sum(parameter.numel() for parameter in run.learner.average.parameters()),
        "stages": [(stage.epochs, stage.size) for stage in run.recipe.stages],
        "minutes": float((steps * run.recipe.batch / [epoch["images_per_second"] for epoch in epochs]).sum() / 60),
    }


def _score(row: Row, run: Run, readings: Readings, scored: list[Label]) -> dict[str, Any]:
    """`readings` start with those of val, and end with those of `scored`."""
    calibration = Calibration()
    if row.calibration != "none":
        of_val = readings[: len(run.val)]
        with_biases = row.calibration == "full"
        calibration = fit_calibration(of_val, Truth.of(run.val), run.recipe.aims, with_biases=with_biases).calibration
    everything = decide(readings[-len(scored) :], calibration)
    if run.recipe.network.head == "softmax":
        everything = _Likeliest(**vars(everything))
    sets = {}
    for source in dict.fromkeys(label.source for label in scored):
        rows = np.flatnonzero([label.source == source for label in scored])
        truth = np.array([scored[at].grade for at in rows])
        decisions = everything[rows]
        sets[source] = {
            "images": len(rows),
            **figures(truth, decisions),
            "intervals": intervals(truth, decisions, [scored[at].group for at in rows]),
            "confusion": confusion(truth, decisions.grades).tolist(),
            "reliability": reliability_curve(truth, decisions),
        }
    return sets
