"""Two short siblings of the bundled model: each never sees one camera, nor half of the other cameras' patients.

python -m benchmarks.siblings OUT FIRST_CAMERA SECOND_CAMERA OTHER_SETS...

Each set is a folder with a labels.csv. The same command resumes.
"""

import csv
import os
import subprocess
import sys
import zlib
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import typer

from edge_dr import Grader
from edge_dr.decision import REFERABLE
from edge_dr.evaluation.evaluate import grade_labels
from edge_dr.evaluation.labels import read_labels

SURE = 0.9  # the probability from which a sibling contradicts a label


def edge_dr(*arguments):
    command = [sys.executable, "-m", "edge_dr", *map(str, arguments)]
    subprocess.run(command, check=True, env=os.environ | {"OMP_NUM_THREADS": "1"})


def half_of(row):
    return zlib.crc32(row["group"].encode()) % 2


def copy_labels(source, folder, keep):
    with (source / "labels.csv").open() as file:
        reader = csv.DictReader(file)
        rows = [row | {"file": (source / row["file"]).resolve()} for row in reader if keep(row)]
    copy = folder / source.name
    copy.mkdir(parents=True, exist_ok=True)
    with (copy / "labels.csv").open("w", newline="") as file:
        writer = csv.DictWriter(file, reader.fieldnames)
        writer.writeheader()
        writer.writerows(rows)
    return copy


def make_sibling(folder, camera, others, half):
    """It has all of one camera's photographs, and one half of the others' training patients."""
    halves = [copy_labels(s, folder / "seen", lambda r: r["split"] != "train" or half_of(r) == half) for s in others]
    edge_dr("train", "sibling", "--data", camera, *halves, "--out", folder / "run", "--cache", folder.parent / "cache")
    edge_dr("export", folder / "run", "--recipe", "portable-fp32", "--out", folder / "m")


def contradicted(folder, others, half):
    """The training labels that this sibling never saw, and is sure are on the wrong side of referral."""
    for source in others:
        unseen = copy_labels(source, folder / "unseen", lambda r: r["split"] == "train" and half_of(r) != half)
        with Grader(folder / "m") as grader:
            graded = grade_labels(grader, read_labels([unseen], "train"))
        p_referable = graded.decisions.p_referable
        against_label = np.where(graded.truth >= REFERABLE, 1 - p_referable, p_referable)
        for row in np.flatnonzero(graded.decisions.graded & (against_label >= SURE)):
            yield source.name, graded.labels[row].path, graded.truth[row], round(p_referable[row], 3)


def main(out: Path, first: Path, second: Path, others: list[Path]):
    folders = [out / f"without-{camera.name}" for camera in (first, second)]
    with ThreadPoolExecutor(2) as pool:
        list(pool.map(make_sibling, folders, (second, first), (others, others), (0, 1)))

    for folder, camera in zip(folders, (first, second), strict=True):
        edge_dr("eval", camera, "--split", "all", "--model", folder / "m", "--out", folder / "report")

    with (out / "contradicted.csv").open("w", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(("set", "file", "grade", "p_referable"))
        for half, folder in enumerate(folders):
            writer.writerows(contradicted(folder, others, half))


if __name__ == "__main__":
    typer.run(main)
