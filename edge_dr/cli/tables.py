"""Rows as CSV that a spreadsheet opens safely."""

import csv
from typing import Any, TextIO

from edge_dr.base.text import spreadsheet_cell


class CsvRows:
    """The first row's keys make the header. Five probabilities become the columns p0 to p4."""

    def __init__(self, file: TextIO) -> None:
        self._writer, self._started = csv.writer(file, lineterminator="\n"), False

    def write(self, row: dict[str, Any]) -> None:
        cells: dict[str, Any] = {}
        for name, value in row.items():
            cells |= {f"p{g}": value and value[g] for g in range(5)} if name == "probabilities" else {name: value}
        if not self._started:
            self._writer.writerow(cells)
            self._started = True
        self._writer.writerow(map(spreadsheet_cell, cells.values()))
