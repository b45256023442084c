"""Does the quality check refuse what it should, and before a diseased eye starts to look healthy?

python -m benchmarks.gradability LABELS... [--split test]
"""

from pathlib import Path

import cv2
import numpy as np
import skimage.data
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


def other_pictures(count):
    """Crops of pictures that training never drew from. Half are cut round, and half tinted like a retina."""
    data, rng = skimage.data, np.random.default_rng(0)
    pictures = [data.astronaut(), data.rocket(), data.stereo_motorcycle()[0], data.logo()[..., :3], data.colorwheel()]
    pictures += [cv2.cvtColor(grey, cv2.COLOR_GRAY2RGB) for grey in (data.clock(), data.cell())]
    for number in range(count):
        picture = pictures[number % len(pictures)]
        side = int(min(picture.shape[:2]) * rng.uniform(0.5, 1))
        top, left = (rng.integers(length - side + 1) for length in picture.shape[:2])
        crop = cv2.resize(picture[top : top + side, left : left + side], (640, 640))
        if rng.random() < 0.5:
            crop = (crop * (0.9, 0.5, 0.25)).astype(np.uint8)
        if rng.random() < 0.5:
            crop *= cv2.circle(np.zeros_like(crop), (320, 320), 310, (1, 1, 1), cv2.FILLED)
        yield crop


def main(labels: list[Path], split: str = "test", eyes: int = 150):
    grader, rows = Grader(), read_labels(labels, split)
    refused = sum(result.grade is None for result in grader.grade_many(other_pictures(400)))
    print(f"not a fundus: {refused} of 400 refused")

    rated = [row for row in read_labels(labels) if row.quality and row.split != "train"]
    checks = [grader.check_quality(row.path) for row in rated]
    rejects = np.array([row.quality == "reject" for row in rated])
    area = auc(rejects, -np.array([check.score for check in checks]))
    print(f"AUC for reject, on {len(rated)} rated images outside train: {area:.3f}")
    for rating in ("good", "usable", "reject"):
        refused = [not check.gradable for row, check in zip(rated, checks, strict=True) if row.quality == rating]
        print(f"{rating}: {sum(refused)} of {len(refused)} refused")

    referable = [row.path for row in rows if row.grade >= 2]
    chosen = [referable[i] for i in np.random.default_rng(0).permutation(len(referable))[:eyes]]
    fields = [
        examination.photograph.field
        for examination in grader.examine_many(chosen)
        if examination.result.action == Action.REFER
    ]
    for name, ladder in LADDERS.items():
        cleared = sum(any(r.action == Action.NO_REFERRAL for r in map(grader.grade, ladder(field))) for field in fields)
        print(f"{name} step by step: {cleared} of {len(fields)} referred eyes were cleared at some step")


if __name__ == "__main__":
    typer.run(main)
