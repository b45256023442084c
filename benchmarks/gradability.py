"""Does the quality check refuse what it should, and before a diseased eye starts to look healthy?

python -m benchmarks.gradability LABELS... [--split test]
"""

from pathlib import Path

import cv2
import numpy as np
import typer

from edge_dr import Action, Grader
from edge_dr.evaluation.labels import read_labels
from edge_dr.evaluation.metrics import auc


def veiled(field, contrast):
    haze = np.full_like(field.rgb, 1) * np.uint8(cv2.mean(field.rgb, field.mask)[:3])
    return cv2.bitwise_and(veil := cv2.addWeighted(field.rgb, contrast, haze, 1 - contrast, 0), veil, mask=field.mask)


LADDERS = {
    "blurred": lambda field: (cv2.GaussianBlur(field.rgb, (0, 0), sigma) for sigma in (0.8, 1.2, 1.6, 2, 2.5, 3, 5)),
    "darkened": lambda field: (cv2.convertScaleAbs(field.rgb, alpha=light) for light in (0.5, 0.3, 0.2, 0.12, 0.06)),
    "veiled": lambda field: (veiled(field, contrast) for contrast in (0.6, 0.4, 0.28, 0.18, 0.1)),
}


def main(labels: list[Path], split: str = "test", eyes: int = 150):
    grader, rows = Grader(), read_labels(labels, split)
    rated = [row for row in rows if row.quality]
    checks = [grader.check_quality(row.path) for row in rated]
    rejects = np.array([row.quality == "reject" for row in rated])
    print(f"AUC for reject, on {len(rated)} rated images: {auc(rejects, -np.array([c.score for c in checks])):.3f}")
    for rating in ("good", "usable", "reject"):
        refused = [not check.gradable for row, check in zip(rated, checks, strict=True) if row.quality == rating]
        print(f"{rating}: {sum(refused)} of {len(refused)} refused")

    referable = [row.path for row in rows if row.grade >= 2]
    chosen = [referable[i] for i in np.random.default_rng(0).permutation(len(referable))[:eyes]]
    fields = [seen.photograph.field for seen in grader.examine_many(chosen) if seen.result.action == Action.REFER]
    for name, ladder in LADDERS.items():
        cleared = sum(any(r.action == Action.NO_REFERRAL for r in map(grader.grade, ladder(field))) for field in fields)
        print(f"{name} step by step: {cleared} of {len(fields)} referred eyes were cleared at some step")


if __name__ == "__main__":
    typer.run(main)
