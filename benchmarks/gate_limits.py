"""How far harmless noise moves each figure that the drift gate limits: the standard errors behind its limits.

python -m benchmarks.gate_limits LABELS...
"""

from dataclasses import replace
from pathlib import Path

import numpy as np
import typer

from edge_dr import Grader
from edge_dr.decision import decide
from edge_dr.evaluation.drift import measure_drift
from edge_dr.evaluation.evaluate import grade_labels
from edge_dr.evaluation.labels import read_labels

FIGURES = ("same_action", "qwk_change", "ece_change", "sensitivity_change")


def main(labels: list[Path], images: int = 1000, draws: int = 300):
    with Grader(precision="fp32") as grader:
        graded = grade_labels(grader, read_labels(labels, "val"))
    calibration = grader.predictor.artefact.calibration
    rng = np.random.default_rng(0)
    for size in (0.04, 0.07, 0.1, 0.14):
        drifts = []
        for _ in range(draws):
            rows = rng.integers(len(graded.labels), size=images)
            exact = graded.readings[rows]
            # Most of INT8's error is shared by the four logits, since they hang on one.
            noise = size * (rng.normal(size=(images, 1)) + 0.4 * rng.normal(size=(images, 4)))
            noisy = decide(replace(exact, logits=exact.logits + noise), calibration)
            drifts.append(measure_drift(graded.decisions[rows], noisy, graded.truth[rows], "", simulated=True))
        values = {name: [getattr(drift, name) for drift in drifts] for name in FIGURES}
        print(f"noise {size}:", *(f"{name} {np.mean(each):.4f} ± {np.std(each):.4f};" for name, each in values.items()))


if __name__ == "__main__":
    typer.run(main)
