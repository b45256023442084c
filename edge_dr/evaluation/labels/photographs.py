"""Which photograph a row means."""

import os
from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from functools import cached_property
from pathlib import Path, PurePosixPath
from unicodedata import normalize

from edge_dr.photograph.names import agreed, eyes_named, patient_key, read_name
from edge_dr.photograph.sources import IMAGE_SUFFIXES, is_companion
from edge_dr.result import Eye

_DEEPEST = 3  # folders below the label file in which a bare name is looked for
_IDRID = {
    "a. IDRiD_Disease Grading_Training Labels": "../1. Original Images/a. Training Set",
    "b. IDRiD_Disease Grading_Testing Labels": "../1. Original Images/b. Testing Set",
}

_Index = dict[str, list[Path]]


class Photographs:
    """Those that go with a label file. Names match as on Windows, in either case, and may lack their suffix."""

    def __init__(self, labels: Path) -> None:
        self._labels = labels
        self._root = labels.parent
        self._listed: dict[Path, _Index] = {}

    def named(self, name: str) -> Path:
        """A path from the label file, or a bare name."""
        if not name:
            raise ValueError("it names no photograph")
        written = PurePosixPath(name.replace("\\", "/"))
        if os.path.isfile(self._root / written):  # noqa: PTH113 (it never raises)
            return self._root / written
        bare = len(written.parts) == 1
        matches = self._by_name.get(_folded(name), []) if bare else self._at(written)
        if len(matches) > 1:
            raise ValueError(f"{name!r} could be {matches[0]} or {matches[1]}; give its path, with its suffix")
        if not matches:
            raise ValueError(f"there is no image {name!r} in {self._root}{self._hint(written.stem)}")
        return matches[0]

    def of_eye(self, patient: str, eye: Eye) -> list[Path]:
        """Every photograph whose name says so, or whose name says the eye and whose folder is the patient's."""
        if found := self._by_eye.get((patient_key(patient), eye)):
            return found
        example = f"{patient}_{eye}"
        raise ValueError(
            f"no photograph in {self._root} has a name like {example!r}; add a file column{self._hint(patient)}"
        )

    def has_eye(self, patient: str, eye: Eye) -> bool:
        return (patient_key(patient), eye) in self._by_eye

    def _at(self, written: PurePosixPath) -> list[Path]:
        places = [Path(written.anchor) if written.anchor else self._root]
        for part in written.relative_to(written.anchor).parts:
            places = [found for place in places for found in self._within(place, part)]
        return [place for place in places if place.is_file()]

    def _within(self, folder: Path, name: str) -> list[Path]:
        if name == "..":
            return [folder / name]
        if folder not in self._listed:
            self._listed[folder] = _index(_entries(folder))
        return self._listed[folder].get(_folded(name), [])

    def _hint(self, name: str) -> str:
        """A near miss is named and never taken: patients 7 and 007 may be two people."""
        near = self._by_likeness.get(_likeness(name))
        if near is None:
            return ""
        lost_zeros = name.isdigit() and near.stem != name
        advice = " Spreadsheets drop leading zeros unless the column is formatted as text." if lost_zeros else ""
        return f". Is it {near.relative_to(self._root).as_posix()!r}?{advice}"

    @cached_property
    def _images(self) -> list[Path]:
        """Other folders are searched only if the usual ones are empty: two data sets may use the same names."""
        stem = self._labels.stem.removesuffix("Labels")  # train.csv → train_images/; trainLabels.csv → train/
        names = (f"{stem}_images", stem, "images", _IDRID.get(self._labels.stem, ""), "")
        usual = [self._root / name for name in dict.fromkeys(names)]
        found = [path for folder in usual for path in _entries(folder) if _is_image(path)]
        return found or _images_below(self._root, _DEEPEST)

    @cached_property
    def _by_name(self) -> _Index:
        return _index(self._images)

    @cached_property
    def _by_eye(self) -> dict[tuple[str, Eye | None], list[Path]]:
        found = defaultdict(list)
        for path in self._images:
            patient = read_name(path).patient or path.parent.name
            found[patient_key(patient), agreed(eyes_named(path))].append(path)
        return found

    @cached_property
    def _by_likeness(self) -> dict[str, Path]:
        by_patient = {_likeness(read_name(path).patient or path.stem): path for path in self._images}
        return by_patient | {_likeness(path.stem): path for path in self._images}


def _entries(folder: Path) -> list[Path]:
    with suppress(OSError):
        return sorted(folder.iterdir())
    return []


def _images_below(folder: Path, depth: int) -> list[Path]:
    found = []
    for path in _entries(folder):
        if _is_image(path):
            found.append(path)
        elif depth and not path.name.startswith("."):
            found += _images_below(path, depth - 1)
    return found


def _is_image(path: Path) -> bool:
    return path.suffix.lower() in IMAGE_SUFFIXES and not is_companion(path.name)


def _index(paths: Iterable[Path]) -> _Index:
    index = defaultdict(list)
    for path in paths:
        index[_folded(path.name)].append(path)
        if _is_image(path):
            index[_folded(path.stem)].append(path)
    return index


def _folded(name: str) -> str:
    return normalize("NFC", name).casefold()  # macOS writes accents apart


def _likeness(name: str) -> str:
    return _folded(name).lstrip("0")
