"""Does the quality check refuse what it should, and before a diseased eye starts to look healthy?

python -m benchmarks.gradability LABELS... [--split test]
"""

from collections import Counter, defaultdict
from pathlib import Path

import cv2
import numpy as np
import skimage.data
import typer

from benchmarks.faults import FAULTS
from edge_dr import Action, Grader
from edge_dr.evaluation.evaluate import grade_labels
from edge_dr.evaluation.labels import read_labels
from edge_dr.photograph.images import decode
from edge_dr.retina.quality import hidden_by_size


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


def retakes(graded):
    """The share of each kind of photograph that is to be taken again."""
    kinds = defaultdict(list)
    for label, result in zip(graded.labels, graded.results, strict=True):
        kinds[label.source].append(result)
        if label.quality:
            kinds[f"rated {label.quality}"].append(result)
        if label.clarity is not None and label.clarity >= 8 and label.artefact <= 4:
            kinds[f"{label.source}, clear"].append(result)
    for kind, results in kinds.items():
        reasons = Counter(str(result.reason) for result in results if result.reason)
        print(f"{kind}: {reasons.total()} of {len(results)} retaken {dict(reasons)}")
    gravest = [result for label, result in zip(graded.labels, graded.results, strict=True) if label.grade == 4]
    print(f"grade 4: {sum(result.action == Action.REFER for result in gravest)} of {len(gravest)} get refer")


def spoil_the_least_obvious(grader, graded, eyes):
    """Of the sharp, referable eyes that were referred, those with the lowest P(referable)."""
    referred = [
        result
        for label, result, hidden in zip(graded.labels, graded.results, graded.readings.hidden, strict=True)
        if label.grade >= 2 and result.action == Action.REFER and hidden < hidden_by_size(300)
    ]
    chosen = sorted(referred, key=lambda result: result.p_referable)[:eyes]
    pictures = [decode(Path(result.file).read_bytes())[0] for result in chosen]
    rng = np.random.default_rng(0)
    cleared = 0
    print("| fault | cleared | referred | retaken | commonest reason |\n| --- | --- | --- | --- | --- |")
    for fault in FAULTS:
        results = [grader.grade(fault(rgb, result, rng)) for rgb, result in zip(pictures, chosen, strict=True)]
        actions = Counter(result.action for result in results)
        reasons = Counter(f"`{result.reason}`" for result in results if result.reason)
        counts = " | ".join(str(actions[action]) for action in (Action.NO_REFERRAL, Action.REFER, Action.RETAKE))
        print(f"| {fault.__name__.replace('_', ' ')} | {counts} | {max(reasons, key=reasons.get, default='')} |")
        cleared += actions[Action.NO_REFERRAL]
    print(f"{cleared / (len(chosen) * len(FAULTS)):.1%} of {len(chosen)} eyes under {len(FAULTS)} faults were cleared")


def main(labels: list[Path], split: str = "test", eyes: int = 40, model: Path | None = None):
    with Grader(model) as grader:
        actions = Counter(str(result.action) for result in grader.grade_many(other_pictures(400)))
        print(f"400 pictures of no fundus: {dict(actions)}")
        graded = grade_labels(grader, read_labels(labels, split))
        retakes(graded)
        spoil_the_least_obvious(grader, graded, eyes)


if __name__ == "__main__":
    typer.run(main)
