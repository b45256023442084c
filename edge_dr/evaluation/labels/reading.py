"""Whole label files and folders. Every faulty row is reported at once, before any image is read."""

import hashlib
import logging
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from edge_dr.errors import EdgeDRError
from edge_dr.evaluation.labels.label import Label, LabelFile, Reference, References
from edge_dr.evaluation.labels.photographs import Photographs
from edge_dr.evaluation.labels.rows import SPLIT_NAMES, read_eye, reference_of
from edge_dr.evaluation.labels.sheets import read_bytes
from edge_dr.evaluation.labels.table import Row, read_table
from edge_dr.photograph.sources import PhotographPaths

log = logging.getLogger(__name__)

_IN_A_FOLDER = ("labels.csv", "labels.xlsx")
_FAULTS_SHOWN = 20


def read_labels(paths: Iterable[Path], split: str | None = None, default_split: str | None = None) -> list[Label]:
    """The five-point grades of `split`; failing that, of `default_split` from each file that has splits; else all."""
    labels = []
    for path in paths:
        found = _of_split(path, _read(path).labels, split, default_split)
        graded = [label.as_label() for label in found if label.five_point]
        if not graded:
            raise EdgeDRError(
                f"{path} has no grades from 0 to 4, which this command needs. "
                "Only `eval` and `calibrate` can use labels of yes and no, or of R0 to R3."
            )
        if left_out := len(found) - len(graded):
            log.warning("%s: left out %d photographs that have no grade from 0 to 4.", path, left_out)
        labels += graded
    return labels


def read_references(paths: Iterable[Path], split: str | None, default_split: str) -> References:
    """Labels on every scale, chosen as `read_labels` does. `split` may also be "all"."""
    labels = []
    files = []
    for path in paths:
        whole = _read(path)
        if split is None:
            _check_all_or_none_are_split(path, whole.labels)
        found = whole.labels if split == "all" else _of_split(path, whole.labels, split, default_split)
        labels += found
        files.append(replace(whole.files[0], taken=len(found)))
    if not any(label.gradable for label in labels):
        raise EdgeDRError("Every photograph is labelled ungradable, so nothing can be measured. Add graded ones.")
    return References(labels, files)


def _of_split(path: Path, labels: list[Reference], split: str | None, default_split: str | None) -> list[Reference]:
    present = sorted({label.split for label in labels if label.split})
    wanted = split or (default_split if present else None)
    if wanted is None:
        return labels
    found = [label for label in labels if label.split == wanted]
    if not found:
        raise EdgeDRError(f"{path} has no '{wanted}' rows. Its splits are: {', '.join(present) or 'none'}.")
    if unsplit := sum(label.split is None for label in labels):
        log.warning("%s: took the '%s' rows, and left out %d that have no split.", path, wanted, unsplit)
    return found


def _check_all_or_none_are_split(path: Path, labels: list[Reference]) -> None:
    unsplit = [label for label in labels if label.split is None]
    if 0 < len(unsplit) < len(labels):
        raise EdgeDRError(
            f"{path}: the split is blank for {len(unsplit)} of {len(labels)} photographs, such as "
            f"{unsplit[0].path.name}. Fill it in, or give --split all to take every row, or name one split to take."
        )


def _read(path: Path) -> References:
    if not path.is_dir():
        return _from_file(path)
    label_file = next((path / name for name in _IN_A_FOLDER if (path / name).exists()), None)
    return _from_file(label_file) if label_file else _from_folders(path)


def _from_file(path: Path) -> References:
    data = read_bytes(path)
    table = read_table(path, data)
    photographs = Photographs(path)
    data_set = path.resolve().parent
    labels = []
    faults = []
    first_rows: dict[Path, Row] = {}
    for row in table.rows:
        try:
            for image in _images_of(row, photographs):
                label = reference_of(row, image, data_set)
                first = first_rows.setdefault(image, row)
                if first is not row:
                    raise ValueError(f"{image.name!r} is on {first.place} too; keep one")
                labels.append(label)
        except ValueError as fault:
            eye = f", {row.cells['eye']} eye" if row.shares_line else ""
            faults.append(f"{row.place}{eye}: {fault}")
    if faults:
        raise EdgeDRError(_listed(path, faults, table.read_as))
    if not labels:
        raise EdgeDRError(f"{path} has a header and no rows. Add a row for each photograph.")
    origin = LabelFile(path, hashlib.sha256(data).hexdigest(), len(labels), len(labels), table.read_as)
    return References(labels, [origin])


def _images_of(row: Row, photographs: Photographs) -> list[Path]:
    if row.blank:
        if "file" not in row.cells and photographs.has_eye(row.cells["group"], read_eye(row.cells["eye"])):
            raise ValueError("it has a photograph and no grade; give one, U for ungradable, or - to leave it out")
        return []
    if "file" in row.cells:
        return [photographs.named(row.cells["file"])]
    if not row.cells["group"]:
        raise ValueError("it names no patient")
    return photographs.of_eye(row.cells["group"], read_eye(row.cells["eye"]))


def _listed(path: Path, faults: list[str], read_as: list[str]) -> str:
    lines = faults[:_FAULTS_SHOWN]
    if len(faults) > _FAULTS_SHOWN:
        lines.append(f"and {len(faults) - _FAULTS_SHOWN} more")
    return "\n  ".join([f"{path}: correct or remove these rows.", *lines]) + f"\nIt read {', '.join(read_as)}."


def _from_folders(root: Path) -> References:
    """root/2/x.jpg or root/moderate/x.jpg, perhaps under root/train, root/val and root/test."""
    labels = []
    data_set = root.resolve()
    for image in PhotographPaths([root]):
        folders = list(image.relative_to(root).parts[:-1])
        split = folders.pop(0) if folders and folders[0].lower() in SPLIT_NAMES else ""
        row = Row(str(image), {"split": split, "grade": folders[0] if folders else ""}, {})
        try:
            labels.append(reference_of(row, image, data_set))
        except ValueError as fault:
            raise EdgeDRError(
                f"{image} is not in a folder named for a grade, 0 to 4. Move it, or give a label file."
            ) from fault
    if not labels:
        raise EdgeDRError(f"{root} holds no photographs. Give a label file, or a folder with a folder for each grade.")
    return References(labels, [LabelFile(root, None, len(labels), len(labels), ["each folder's name as grade"])])
