"""The referral figures for each camera, site, sex or value of any other column."""

import re
from collections import defaultdict
from collections.abc import Sequence
from typing import Any

import numpy as np

from edge_dr.errors import EdgeDRError
from edge_dr.evaluation.cases import Grouping
from edge_dr.evaluation.evaluate import LabelledResults
from edge_dr.evaluation.labels import Reference
from edge_dr.evaluation.report.summary import referral_figures
from edge_dr.photograph.names import patient_key

NOT_GIVEN = "not given"
_MOST_UNASKED = 12  # values. A column with more is likely to hold names, dates or remarks
_MOST_ASKED = 200
_DERIVED = ("data set", "eye", "camera")
_AGE = re.compile(r"(patient[ _]?)?age([ _(].*)?", re.IGNORECASE)


def check_columns(labels: Sequence[Reference], asked: Sequence[str]) -> None:
    """Before anything is graded."""
    columns = _label_columns(labels)
    names = {_folded(name): name for name in (*_DERIVED, *columns)}
    for wanted in asked:
        if _folded(wanted) not in names:
            raise EdgeDRError(f"The labels have no column {wanted!r}. Give --by one of: {', '.join(names.values())}.")
        if len(_parts(_banded(columns.get(names[_folded(wanted)], [])))) > _MOST_ASKED:
            raise EdgeDRError(f"The column {wanted!r} has over {_MOST_ASKED} values. Give --by one that has fewer.")


def by_column(graded: LabelledResults[Reference], asked: Sequence[str]) -> dict[str, dict[str, Any]]:
    """The columns asked for; or else each that parts the photographs into a few groups."""
    wanted = set(map(_folded, asked))
    found = {}
    for name, cells in _columns(graded).items():
        is_asked = _folded(name) in wanted
        parts = _parts(_banded(cells) if is_asked or _AGE.fullmatch(name) else cells)
        is_telling = 1 < len(parts) <= min(_MOST_UNASKED, len(cells) // 2)
        if is_asked or (is_telling and not asked):
            found[name] = {value: _figures(graded, rows) for value, rows in parts.items()}
    return found


def _figures(graded: LabelledResults[Reference], rows: list[int]) -> dict[str, Any]:
    grouping = Grouping([graded.labels[row] for row in rows])
    figures = referral_figures(grouping.levels(graded.decisions[np.array(rows)]))
    visits = {graded.labels[row].visit for row in rows}
    parts_patients = sum(label.visit in visits for label in graded.labels) > len(rows)  # as left and right do
    return figures | {"patients": None} if parts_patients else figures


def _columns(graded: LabelledResults[Reference]) -> dict[str, list[str]]:
    given = _label_columns(graded.labels)
    derived = {
        "data set": [label.source for label in graded.labels],
        "camera": [result.camera or "" for result in graded.results],
        "eye": [str(label.eye or "") for label in graded.labels],
    }
    return given | {name: cells for name, cells in derived.items() if name not in map(_folded, given)}


def _label_columns(labels: Sequence[Reference]) -> dict[str, list[str]]:
    """Two files' Camera and camera are one column."""
    spellings: dict[str, str] = {}
    columns: dict[str, list[str]] = defaultdict(lambda: [""] * len(labels))
    for row, label in enumerate(labels):
        for name, cell in label.columns.items():
            spelling = spellings.setdefault(_folded(name), name)
            columns[spelling][row] = cell
    return dict(columns)


def _parts(cells: list[str]) -> dict[str, list[int]]:
    """The rows of each value, whatever its case, in a reader's order."""
    rows = defaultdict(list)
    for row, cell in enumerate(cells):
        rows[patient_key(cell)].append(row)
    return {cells[rows[key][0]] or NOT_GIVEN: rows[key] for key in sorted(rows, key=_reading_order)}


def _reading_order(value: str) -> tuple[bool, list[str]]:
    """Van 2 before Van 10, and the blanks last."""
    return not value, [part.zfill(20) if part.isdigit() else part for part in re.split(r"(\d+)", value)]


def _banded(cells: list[str]) -> list[str]:
    """Many numbers, as four bands of about equal size. Anything else stays as it is."""
    try:
        numbers = {cell: float(cell.replace(",", ".")) for cell in cells if cell}
    except ValueError:
        return cells
    if len(numbers) <= _MOST_UNASKED or not np.isfinite(list(numbers.values())).all():
        return cells
    values = np.array([numbers[cell] for cell in cells if cell])
    borders = np.quantile(values, [0.25, 0.5, 0.75])
    band_of = np.searchsorted(borders, values)
    names = {band: f"{values[band_of == band].min():g} to {values[band_of == band].max():g}" for band in set(band_of)}
    return [names[np.searchsorted(borders, numbers[cell])] if cell else "" for cell in cells]


def _folded(name: str) -> str:
    return patient_key(name.replace("_", " "))
