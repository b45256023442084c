"""How well the explanations point to IDRiD's expert-marked lesions: AUC over the retina's pixels.

python -m benchmarks.explanation_scores LESIONS_FOLDER
"""

from pathlib import Path

import cv2
import numpy as np
import typer

from benchmarks.lesion_coverage import KINDS, marked
from edge_dr import Grader
from edge_dr.evaluation.metrics import auc
from edge_dr.photograph.images import decode


def main(folder: Path):
    grader, rng, scores = Grader(), np.random.default_rng(0), {}
    for path in sorted(folder.glob("*.jpg")):
        explanation, mask = grader.explain(path)[1], decode(path.with_name(f"{path.stem}_mask.png").read_bytes())[0]
        field = explanation.field
        lesions = np.any([marked(mask, colour, field.outline) for colour, _ in KINDS.values()], axis=0)
        maps = {kind: explanation.field_heat(kind) for kind in ("attention", "grad_cam")} | {
            "random": rng.random((16, 16))
        }
        for name, heat in maps.items():
            inside = field.mask > 0
            scores.setdefault(name, []).append(auc(lesions[inside], cv2.resize(heat, inside.shape)[inside]))
    print(", ".join(f"{name} {np.mean(values):.2f}" for name, values in scores.items()))


if __name__ == "__main__":
    typer.run(main)
