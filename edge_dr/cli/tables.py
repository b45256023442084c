"""Rows as CSV that a spreadsheet opens safely."""

import csv
from typing import Any, TextIO

from edge_dr.base.text import spreadsheet_cell

# The columns over which a field of several numbers is spread.
_SPREAD = {
    "probabilities": ("p0", "p1", "p2", "p3", "p4"),
    "disc": ("disc_x", "disc_y"),
    "fovea": ("fovea_x", "fovea_y"),
}


class CsvRows:
    """The first row's keys make the header."""

    def __init__(self, file: TextIO) -> None:
        self._writer = csv.writer(file, lineterminator="\n")
        self._started = False

    def write(self, row: dict[str, Any]) -> None:
        cells: dict[str, Any] = {}
        for name, value in row.items():
            if name in _SPREAD:
                cells |= {column: value and value[place] for place, column in enumerate(_SPREAD[name])}
            else:
                cells[name] = value
        if not self._started:
            self._writer.writerow(cells)
            self._started = True
        self._writer.writerow(map(spreadsheet_cell, cells.values()))
