"""How well the disc, the fovea, the side and exudates near the fovea are found.

python -m benchmarks.anatomy LABELS... [--split test]
"""

from collections import Counter
from pathlib import Path

import numpy as np
import typer

from edge_dr import Grader, Status
from edge_dr.evaluation.labels import read_labels
from edge_dr.evaluation.metrics import auc
from edge_dr.photograph.images import decode
from edge_dr.retina.anatomy import DISCS_APART


def errors(label, rgb, found):
    """Of the disc and the fovea, in diameters of the disc. A place that was not found is infinitely wrong."""
    truth = np.array([label.disc, label.fovea]) * rgb.shape[1::-1]
    places = np.array([place or (np.inf, np.inf) for place in (found.disc, found.fovea)])
    return np.linalg.norm(places - truth, axis=1) / (np.linalg.norm(truth[0] - truth[1]) / DISCS_APART)


def main(labels: list[Path], split: str = "test", model: Path | None = None):
    grader = Grader(model)
    rows = [label for label in read_labels(labels, split) if label.eye or label.fovea]
    results = list(grader.grade_many(label.path for label in rows))

    placed = [(label, decode(label.path.read_bytes())[0]) for label in rows if label.disc and label.fovea]
    for name, channels in (("colour", [0, 1, 2]), ("the red channel alone", [0, 0, 0])):
        off = np.array([errors(label, rgb, grader.check_quality(rgb[..., channels])) for label, rgb in placed])
        medians = np.median(off, axis=0).round(3)
        print(f"{len(placed)} in {name}: median error of disc and fovea {medians}; within one disc {(off < 1).mean(0)}")

    sides = {}
    for label, result in zip(rows, results, strict=True):
        if result.status == Status.GRADED and (label.eye or label.disc):
            true = label.eye or ("right" if label.disc[0] > label.fovea[0] else "left")
            verdict = "unsure" if result.side is None else "agrees" if result.side == true else "differs"
            sides.setdefault(label.source, Counter())[verdict] += 1
    for source, counts in sides.items():
        print(f"side, {source}: {dict(counts)}")

    rated = [
        (label.oedema == 2, r.p_oedema) for label, r in zip(rows, results, strict=True) if label.oedema is not None
    ]
    present, chances = np.array([pair for pair in rated if pair[1] is not None]).T
    print(f"p_oedema: AUC {auc(present > 0, chances):.3f} on {len(present)} of {len(rated)}")


if __name__ == "__main__":
    typer.run(main)
