"""Rows of a CSV file, as people and spreadsheets save it."""

import csv
import io
from collections.abc import Iterator, Mapping
from pathlib import Path

from edge_dr.errors import EdgeDRError

_HEADER_WITHIN = 20  # lines; a title may stand above the header


def read_table(path: Path, names: Mapping[str, str], required: set[str]) -> list[tuple[int, dict[str, str]]]:
    """Each row's line number and cells. `names` maps the headings that we know to the keys returned."""
    try:
        text = path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError as error:
        raise EdgeDRError(f"{path} is not UTF-8 text. Save it as 'CSV UTF-8'.") from error
    except OSError as error:
        raise EdgeDRError(f"{path} cannot be opened: {error.strerror}. Check the path.") from error
    for delimiter in ",;\t|":
        rows = _rows(path, text, delimiter)
        for _, (line, cells) in zip(range(_HEADER_WITHIN), rows, strict=False):
            keys = [names.get(cell.lower().replace(" ", "_")) for cell in cells]
            if required <= set(keys):
                if twice := [cell for cell, key in zip(cells, keys, strict=True) if key and keys.count(key) > 1]:
                    raise EdgeDRError(f"{path}, line {line}: the columns {twice} mean the same. Rename or remove one.")
                return [(n, _named(path, n, keys, row)) for n, row in rows if any(row) and row != cells]
    known = "; ".join(" or ".join(name for name in names if names[name] == key) for key in sorted(required))
    raise EdgeDRError(f"{path} has no header row with the columns needed. Name them: {known}.")


def _rows(path: Path, text: str, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    try:
        for cells in reader:
            yield reader.line_num, [cell.strip() for cell in cells]
    except csv.Error as error:
        raise EdgeDRError(f"{path}, line {reader.line_num}: {error}. Save it as 'CSV UTF-8'.") from error


def _named(path: Path, line: int, keys: list[str | None], cells: list[str]) -> dict[str, str]:
    if any(cells[len(keys) :]):
        raise EdgeDRError(f"{path}, line {line} has more cells than the header. Quote cells that hold the separator.")
    return {key: cell for key, cell in zip(keys, cells, strict=False) if key and cell}
