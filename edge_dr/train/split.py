"""A stratified split for labels that bring none. A patient's eyes and duplicate photographs stay together."""

import csv
import io
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import cv2
import numpy as np
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components

from edge_dr.base.files import write_atomically
from edge_dr.errors import EdgeDRError
from edge_dr.evaluation.labels import Label
from edge_dr.photograph.sources import PhotographPaths
from edge_dr.retina.enhance import colour_detail
from edge_dr.train.cache import FieldCache
from edge_dr.train.samples import UNLABELLED

SHARES = {"train": 0.7, "val": 0.1, "test": 0.2}  # the paper's 80:20, with val out of the 80
SAME_PHOTOGRAPH = 0.6  # correlation of two fingerprints; in APTOS, duplicates pass 0.9 and others stay under 0.2


def complete_split(labels: list[Label], cache: FieldCache, seed: int) -> list[Label]:
    """Give every label a split. Splits that were given stay, and claim the rest of their group."""
    _refuse_leaks(labels)
    if not any(label.split == "val" for label in labels):  # val comes out of train
        unsplit_test = not any(label.split for label in labels)
        shares = SHARES if unsplit_test else {"train": SHARES["train"], "val": SHARES["val"]}
        labels = [replace(label, split=None) if label.split == "train" else label for label in labels]
    elif all(label.split for label in labels):
        return labels
    else:
        shares = SHARES
    return assign(join_duplicates(labels, np.stack([fingerprint(*cache.load(x)[:2]) for x in labels])), shares, seed)


def unlabelled_for_training(folders: Sequence[Path], labels: list[Label], cache: FieldCache) -> list[Label]:
    """The folders' photographs, less any that is, or is a copy of, one that the model will be scored on."""
    found = []
    for folder in folders:
        paths = list(PhotographPaths([folder])) if folder.is_dir() else []
        if not paths:
            raise EdgeDRError(f"{folder} is no folder of photographs. Correct --unlabelled.")
        source = f"{folder.resolve().name}, unlabelled"
        found += cache.fill([Label(path, UNLABELLED, source, str(path), "train") for path in paths])
    scored = [label for label in labels if label.split != "train"]
    if not found or not scored:
        return found
    held_out = np.stack([fingerprint(*cache.load(label)[:2]) for label in scored])
    return [label for label in found if (held_out @ fingerprint(*cache.load(label)[:2])).max() <= SAME_PHOTOGRAPH]


def fingerprint(rgb: np.ndarray, mask: np.ndarray) -> np.ndarray:
    """The pattern of vessels, as a unit vector that survives resizing, compression and a change of exposure."""
    green = cv2.resize(colour_detail(rgb, mask)[96:-96, 96:-96, 1], (40, 40), interpolation=cv2.INTER_AREA)
    fine = cv2.Laplacian(green, cv2.CV_32F).ravel().clip(-30, 30)  # clipped, or the disc would outweigh the vessels
    return fine / max(float(np.linalg.norm(fine)), 1e-6)


def join_duplicates(labels: list[Label], fingerprints: np.ndarray) -> list[Label]:
    first: dict[str, int] = {}
    links = [np.array([(row, first.setdefault(label.group, row)) for row, label in enumerate(labels)])]
    for start in range(0, len(labels), 1024):
        alike = fingerprints[start : start + 1024] @ fingerprints[: start + 1024].T > SAME_PHOTOGRAPH
        links.append(np.argwhere(alike) + np.array([start, 0]))
    pairs = np.concatenate(links)
    _, groups = connected_components(coo_array((np.ones(len(pairs)), pairs.T), (len(labels),) * 2), directed=False)
    return [replace(label, group=str(group)) for label, group in zip(labels, groups, strict=True)]


def assign(labels: list[Label], shares: dict[str, float], seed: int) -> list[Label]:
    """Deal each group to the split that is furthest below its share of the group's data set and worst grade."""
    groups = defaultdict(list)
    for label in labels:
        groups[label.group].append(label)
    splits = {label.group: label.split for label in labels if label.split}
    dealt: dict[tuple[str, int], Counter[str]] = defaultdict(Counter)
    for group in np.random.default_rng(seed).permutation([group for group in groups if group not in splits]):
        members = groups[group]
        counts = dealt[members[0].source, max(label.grade for label in members)]
        splits[group] = min(shares, key=lambda split: (counts[split] + len(members) / 2) / shares[split])
        counts[splits[group]] += len(members)
    return [replace(label, split=label.split or splits[label.group]) for label in labels]


def save_split(labels: list[Label], path: Path) -> None:
    """As a label file of our own layout, which `eval` and `export` read."""
    numbers: dict[str, int] = {}
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(["file", "grade", "split", "group", "quality", "eye", "finding", "oedema", "sampling_probability"])
    for label in labels:
        group = numbers.setdefault(label.group, len(numbers))
        described = [label.quality, label.eye, label.finding, label.oedema, 1 / label.weight]
        writer.writerow([label.path.resolve(), label.grade, label.split, group, *described])
    write_atomically(path, text.getvalue().encode())


def _refuse_leaks(labels: list[Label]) -> None:
    first: dict[str, Label] = {}
    for label in (label for label in labels if label.split):
        if (other := first.setdefault(label.group, label)).split != label.split:
            raise EdgeDRError(
                f"{other.path} ({other.split}) and {label.path} ({label.split}) are of one patient or group, "
                "so scores would be inflated. Put them in one split."
            )
