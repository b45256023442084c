"""Does the field's outline alone move the answer?

In APTOS the outline gives much of the grade away. This shows the same retinas through the outlines of its healthy
eyes and of its referable ones.

python -m benchmarks.outline OUTLINE_LABELS RETINA_LABELS
"""

from pathlib import Path

import cv2
import numpy as np
import typer

from edge_dr import Action, Grader
from edge_dr.evaluation.labels import read_labels
from edge_dr.evaluation.metrics import auc
from edge_dr.photograph.opening import read_field
from edge_dr.retina.field import SIZE


def seen_through(retina, donor):
    """The retina in the donor's frame, with its ellipse and its cuts. The frame is enlarged, so no detail is lost."""
    zoom = SIZE / donor.frame_outline.radii.min()
    outline, frame = donor.frame_outline.scaled(zoom), np.rint(np.array(donor.frame.shape[1::-1]) * zoom).astype(int)
    scale = 2 * outline.radii / SIZE
    painted = cv2.warpAffine(retina.rgb, np.column_stack([np.diag(scale), outline.centre - outline.radii]), frame)
    visible = cv2.fillConvexPoly(np.zeros(painted.shape[:2], np.uint8), outline.hull.round().astype(np.int32), 255)
    return cv2.bitwise_and(painted, painted, mask=visible)


def main(outlines: Path, retinas: Path, eyes: int = 100, each: int = 5):
    grader, rng = Grader(), np.random.default_rng(0)
    donors = read_labels([outlines], "test")
    kinds = {"healthy": [x for x in donors if x.grade == 0], "referable": [x for x in donors if x.grade >= 2]}
    hosts = grader.examine_many(x.path for x in rng.permutation(read_labels([retinas], "test")))
    whole = (s.photograph.field for s in hosts if s.result.grade is not None and s.photograph.field.mask.mean() > 185)
    results = {kind: [] for kind in kinds}
    for _, retina in zip(range(eyes), whole, strict=False):
        for kind, labels in kinds.items():
            frames = [seen_through(retina, read_field(x.path.read_bytes())) for x in rng.choice(labels, each)]
            results[kind] += grader.grade_many(frames)

    scores = {kind: [r.p_referable for r in found if r.grade is not None] for kind, found in results.items()}
    for kind, found in results.items():
        referred = np.mean([result.action != Action.NO_REFERRAL for result in found])
        mean = np.mean(scores[kind])
        print(f"outlines of {kind} eyes: {len(found)} pictures, mean p_referable {mean:.3f}, {referred:.1%} referred")
    from_referable = np.repeat([False, True], [len(scores[kind]) for kind in kinds])
    print(f"AUC for the outline's own grade: {auc(from_referable, np.concatenate(list(scores.values()))):.3f}")


if __name__ == "__main__":
    typer.run(main)
