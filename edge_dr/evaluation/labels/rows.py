"""One row's cells, as a label."""

import math
from contextlib import suppress
from pathlib import Path, PurePath
from typing import Any

from edge_dr.evaluation.labels.label import Reference
from edge_dr.evaluation.labels.scales import NOT_GRADED, Verdict, read_answer, read_grade, read_referable
from edge_dr.evaluation.labels.table import Row
from edge_dr.photograph.names import SIDES, agreed, eyes_named, patient_key, read_name
from edge_dr.result import Eye

SPLITS = ("train", "val", "test")
SPLIT_NAMES = {
    **{name: name for name in SPLITS},
    **{"training": "train", "valid": "val", "validation": "val", "testing": "test"},
}
_NUMBERS = ("oedema", "clarity", "artefact", "disc_x", "disc_y", "fovea_x", "fovea_y")


def reference_of(row: Row, image: Path, data_set: Path) -> Reference:
    """ValueError says what is wrong with the row."""
    cells = row.cells
    verdict = _verdict(cells)
    return Reference(
        path=image,
        grade=verdict.grade,
        scale=verdict.scale,
        verdict=verdict.name,
        source=data_set.name,
        split=_split(cells.get("split")),
        quality=cells.get("quality", "").lower() or None,
        eye=read_eye(cells["eye"]) if cells.get("eye") else agreed(eyes_named(image)),
        finding=cells.get("finding", "").lower() or None,
        weight=1 / _chance(cells.get("sampling_probability", "1")),
        columns=row.columns,
        **_whose(row, image, data_set),
        **_measures(cells),
    )


def read_eye(cell: str) -> Eye:
    eye = agreed(eyes_named(PurePath(cell.replace(".", "").replace("/", " "))))  # O.D., Left/OS
    if eye is None:
        raise ValueError(f"eye {cell!r} is not left or right; correct it, or leave it empty")
    return eye


def _verdict(cells: dict[str, str]) -> Verdict:
    if cells.get("grade"):
        return read_grade(cells["grade"], cells.get("maculopathy", ""))
    if cells.get("gradable") and not read_answer("gradable", cells["gradable"]):
        return NOT_GRADED
    if cells.get("referable"):
        return read_referable(cells["referable"])
    raise ValueError("it has no grade; give one, or U for ungradable")


def _split(cell: str | None) -> str | None:
    if cell and cell.lower() not in SPLIT_NAMES:
        raise ValueError(f"split {cell!r} is not train, val or test")
    return SPLIT_NAMES[cell.lower()] if cell else None


def _whose(row: Row, image: Path, data_set: Path) -> dict[str, Any]:
    given = row.cells.get("group")
    named = read_name(image)
    patient = given or named.patient or (row.place if row.shares_line else None)
    if patient is None:
        return {"patient": None, "group": str(image), "visit": str(image)}
    group = f"{data_set}:{patient_key(patient)}"
    visit = f"{group}:{patient_key(row.cells.get('visit', ''))}"
    if "group" in row.cells or not named.patient:
        return {"patient": patient, "group": group, "visit": visit}
    # Two cards can each hold a 1_left.jpg. A split keeps them together in case they are one patient; a figure by
    # patient keeps them apart, as a store does.
    return {
        "patient": patient,
        "group": group,
        "visit": f"{visit}:{_card(image)}:{named.day}",
    }


def _card(image: Path) -> Path:
    """Its folder; or the one above, where photographs were sorted into folders by eye, grade or split."""
    folder = image.parent
    while folder.name and _sorts_photographs(folder.name):
        folder = folder.parent
    return folder


def _sorts_photographs(folder: str) -> bool:
    if folder.lower() in SIDES or folder.lower() in SPLIT_NAMES:
        return True
    try:
        read_grade(folder)
    except ValueError:
        return False
    return True


def _chance(cell: str) -> float:
    if not cell:
        raise ValueError("it has no sampling_probability; give 1 for an eye that was sure to be read")
    chance = _number("sampling_probability", cell.removesuffix("%")) / (100 if cell.endswith("%") else 1)
    if not 1e-6 <= chance <= 1:
        raise ValueError(f"sampling_probability {cell!r} is not above 0 and at most 1; one in ten is 0.1")
    return chance


def _measures(cells: dict[str, str]) -> dict[str, Any]:
    numbers = {name: _number(name, cells[name]) for name in _NUMBERS if cells.get(name)}
    measures: dict[str, Any] = {name: numbers.get(name) for name in ("clarity", "artefact")}
    if "oedema" in numbers:
        if numbers["oedema"] not in (0, 1, 2):
            raise ValueError(f"oedema {cells['oedema']!r} is not 0, 1 or 2")
        measures["oedema"] = int(numbers["oedema"])
    for place in ("disc", "fovea"):
        if {f"{place}_x", f"{place}_y"} <= numbers.keys():
            measures[place] = numbers[f"{place}_x"], numbers[f"{place}_y"]
    return measures


def _number(column: str, cell: str) -> float:
    with suppress(ValueError):
        if math.isfinite(number := float(cell.replace(",", "."))):
            return number
    raise ValueError(f"{column} {cell!r} is not a number; correct it, or rename the column if it means something else")
