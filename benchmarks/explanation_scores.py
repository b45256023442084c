"""How well the explanations point to IDRiD's expert-marked lesions, and how many marks other eyes get.

python -m benchmarks.explanation_scores LESIONS_FOLDER [LABELS...]
"""

from pathlib import Path
from typing import Annotated

import cv2
import numpy as np
import typer

from benchmarks.lesion_coverage import KINDS, lying_on, marked
from edge_dr import Grader
from edge_dr.evaluation.labels import read_labels
from edge_dr.evaluation.metrics import auc
from edge_dr.photograph.images import decode
from edge_dr.result import EXPLANATION_KINDS


def main(folder: Path, labels: Annotated[list[Path] | None, typer.Argument()] = None, model: Path | None = None):
    grader = Grader(model)
    areas = {kind: [] for kind in EXPLANATION_KINDS}
    on_lesion = np.zeros(2, int)
    for path in sorted(folder.glob("*.jpg")):
        explanation = grader.explain(path)[1]
        field = explanation.field
        mask = decode(path.with_name(f"{path.stem}_mask.png").read_bytes())[0]
        lesions = np.any([marked(mask, colour, field.outline) for colour, _ in KINDS.values()], axis=0)
        inside = field.mask > 0
        for kind in EXPLANATION_KINDS:
            areas[kind].append(auc(lesions[inside], cv2.resize(explanation.field_heat(kind), inside.shape)[inside]))
        places = np.array([(mark.x, mark.y) for mark in explanation.marks]).reshape(-1, 2)
        on_lesion += lying_on(lesions.view(np.uint8), field.outline.to_field(places).astype(int))
    print("pixel AUC:", ", ".join(f"{kind} {np.mean(values):.2f}" for kind, values in areas.items()))
    print(f"{on_lesion[0]} of {on_lesion[1]} marks lie on a lesion")

    counts = {}
    for examination in grader.examine_many(label.path for label in read_labels(labels or [], "test")):
        if explanation := examination.explanation:
            counts.setdefault(examination.result.action, []).append(len(explanation.marks))
    for action, marks in counts.items():
        print(
            f"{action}: marks at the median {np.median(marks):g}, and at the 90th centile {np.quantile(marks, 0.9):g}"
        )


if __name__ == "__main__":
    typer.run(main)
