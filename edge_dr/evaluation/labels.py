"""LabelledResults photographs, from our own label files, APTOS's, EyePACS's, or a folder for each grade."""

import math
import re
from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from unicodedata import normalize

from edge_dr.errors import EdgeDRError
from edge_dr.evaluation.table import read_table
from edge_dr.photograph.laterality import SIDES, agreed, eyes_named
from edge_dr.photograph.sources import IMAGE_SUFFIXES, PhotographPaths
from edge_dr.result import Eye, Point

SPLITS = ("train", "val", "test")
_SPLIT_NAMES = {name: name for name in SPLITS} | {"training": "train", "valid": "val", "validation": "val"}
_NUMBERS = ("sampling_probability", "oedema", "clarity", "artefact", "disc_x", "disc_y", "fovea_x", "fovea_y")
_COLUMNS = {
    **dict.fromkeys(("file", "id_code", "image", "filename", "file_name"), "file"),
    **dict.fromkeys(("grade", "diagnosis", "level"), "grade"),
    **dict.fromkeys(("group", "patient", "patient_id"), "group"),
    **{name: name for name in ("split", "quality", "eye", "finding", *_NUMBERS)},
}
_GRADE_NAMES = {
    **{str(grade): grade for grade in range(5)},
    **{"no_dr": 0, "none": 0, "mild": 1, "moderate": 2, "severe": 3, "proliferative": 4},
    **{"proliferate_dr": 4, "proliferative_dr": 4},
}
_ONE_EYE = re.compile(r"(.+)_(?:left|right)", re.IGNORECASE)  # EyePACS's names: 10_left, 10_right


@dataclass(frozen=True)
class Label:
    path: Path
    grade: int
    source: str  # the data set: its folder's name
    group: str  # a patient, or a set of duplicates; never shared between data sets
    split: str | None = None
    quality: str | None = None  # good, usable or reject
    eye: Eye | None = None
    finding: str | None = None  # another disease in this eye
    weight: float = 1  # how many of a clinic's eyes it stands for: one over its chance of having been sampled
    oedema: int | None = None  # 0 no hard exudate, 1 some, 2 some within a disc's diameter of the fovea
    clarity: float | None = None  # 1 worst, 10 best
    artefact: float | None = None  # 0 none, 10 worst
    disc: Point | None = None  # in shares of the picture's width and height
    fovea: Point | None = None


def read_labels(paths: Iterable[Path], split: str | None = None, default_split: str | None = None) -> list[Label]:
    """The labels of `split`; failing that, of `default_split` from each file that has splits; failing that, all.

    Every faulty row is reported at once, before any image is read.
    """
    labels: list[Label] = []
    for path in paths:
        found = _from_folders(path) if path.is_dir() and not (path / "labels.csv").exists() else _from_file(path)
        present = sorted({label.split for label in found if label.split})
        if wanted := split or (default_split if present else None):
            found = [label for label in found if label.split == wanted]
            if not found:
                raise EdgeDRError(f"{path} has no '{wanted}' rows. Its splits are: {', '.join(present) or 'none'}.")
        labels += found
    return labels


def _from_file(path: Path) -> list[Label]:
    path = path / "labels.csv" if path.is_dir() else path
    images, folder = _ImageFinder(path), path.resolve().parent
    labels, faults = [], []
    first_lines: dict[Path, int] = {}
    for line, row in read_table(path, _COLUMNS, required={"file", "grade"}):
        try:
            image, grade = images.find(row.get("file", "")), _grade(row.get("grade", ""))
            if first_lines.setdefault(image, line) != line:
                raise ValueError(f"{row['file']!r} is on line {first_lines[image]} too; keep one")
            if (split := _SPLIT_NAMES.get(row.get("split", "").lower())) is None and "split" in row:
                raise ValueError(f"split {row['split']!r} is not train, val or test")
            measures = _measures(row)
        except ValueError as fault:
            faults.append(f"line {line}: {fault}")
            continue
        quality, finding = (row.get(name, "").lower() or None for name in ("quality", "finding"))
        group, eye = _group(folder, row.get("group"), image), _eye(row.get("eye"), image)
        labels.append(Label(image, grade, folder.name, group, split, quality, eye, finding, **measures))
    if faults:
        more = f"\n  and {len(faults) - 20} more" if len(faults) > 20 else ""
        raise EdgeDRError(f"{path}: correct or remove these rows.\n  " + "\n  ".join(faults[:20]) + more)
    if not labels:
        raise EdgeDRError(f"{path} has a header and no rows. Add a row for each photograph.")
    return labels


def _from_folders(root: Path) -> list[Label]:
    """root/2/x.jpg or root/moderate/x.jpg, perhaps under root/train, root/val and root/test."""
    labels, folder = [], root.resolve()
    for image in PhotographPaths([root]):
        parts = [part.lower().replace(" ", "_") for part in image.relative_to(root).parts[:-1]]
        split = _SPLIT_NAMES[parts.pop(0)] if parts and parts[0] in _SPLIT_NAMES else None
        if not parts or parts[0] not in _GRADE_NAMES:
            raise EdgeDRError(f"{image} is not in a folder named for a grade, 0 to 4. Move it, or give a label file.")
        group, eye = _group(folder, None, image), _eye(None, image)
        labels.append(Label(image, _GRADE_NAMES[parts[0]], folder.name, group, split, eye=eye))
    if not labels:
        raise EdgeDRError(f"{root} holds no photographs. Give a label file, or a folder with a folder for each grade.")
    return labels


def _grade(cell: str) -> int:
    name = cell.lower().replace(" ", "_")
    with suppress(ValueError):  # a spreadsheet may write 2 as 2.0 or 2,00
        name = f"{float(name.replace(',', '.')):g}"
    if name not in _GRADE_NAMES:
        raise ValueError(f"grade {cell!r} is not one of 0, 1, 2, 3, 4")
    return _GRADE_NAMES[name]


def _measures(row: dict[str, str]) -> dict[str, Any]:
    """A label's optional numbers."""
    numbers = {name: _number(name, row[name]) for name in _NUMBERS if name in row}
    measures: dict[str, Any] = {name: numbers.get(name) for name in ("clarity", "artefact")}
    if "oedema" in numbers:
        measures["oedema"] = int(numbers["oedema"])
    chance = numbers.get("sampling_probability", 1)
    if not 0 < chance <= 1:
        raise ValueError(f"sampling_probability {chance:g} is not above 0 and at most 1")
    measures["weight"] = 1 / chance
    for place in ("disc", "fovea"):
        if {f"{place}_x", f"{place}_y"} <= numbers.keys():
            measures[place] = numbers[f"{place}_x"], numbers[f"{place}_y"]
    return measures


def _number(column: str, cell: str) -> float:
    with suppress(ValueError):
        if math.isfinite(number := float(cell.replace(",", "."))):
            return number
    raise ValueError(f"{column} {cell!r} is not a number")


def _group(folder: Path, given: str | None, image: Path) -> str:
    if given:
        return f"{folder}:{given}"
    eye = _ONE_EYE.fullmatch(image.stem)
    return f"{folder}:{eye[1]}" if eye else str(image)


def _eye(given: str | None, image: Path) -> Eye | None:
    return SIDES.get(given.lower()) if given else agreed(eyes_named(image))


class _ImageFinder:
    """Resolves a row's name: a path from the label file, or a bare name in the folder that goes with it."""

    def __init__(self, labels: Path) -> None:
        self.root = labels.parent
        stem = labels.stem.removesuffix("Labels")  # train.csv → train_images/; trainLabels.csv → train/
        self.by_name: dict[str, list[Path]] = defaultdict(list)
        for folder in (self.root / name for name in dict.fromkeys((f"{stem}_images", stem, "images", ""))):
            for image in folder.iterdir() if folder.is_dir() else ():
                if image.suffix.lower() in IMAGE_SUFFIXES:
                    for name in (image.stem, image.name):
                        self.by_name[normalize("NFC", name)].append(image)

    def find(self, name: str) -> Path:
        for spelling in (name, normalize("NFC", name), normalize("NFD", name)):  # macOS writes accents apart
            if (path := self.root / spelling.replace("\\", "/")).is_file():
                return path
        matches = self.by_name.get(normalize("NFC", name), [])
        if len(matches) > 1:
            raise ValueError(f"{name!r} could be {matches[0]} or {matches[1]}; give its path")
        if not matches:
            raise ValueError(f"there is no image {name!r} in {self.root}")
        return matches[0]
