"""A label file's rows, with their cells by meaning. A line that holds both of a patient's eyes gives two rows."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from unicodedata import normalize

from edge_dr.errors import EdgeDRError
from edge_dr.evaluation.labels.headings import NEEDED, Header, Places, read_header
from edge_dr.evaluation.labels.sheets import WORKBOOKS, Line, separated, worksheets

_HEADER_WITHIN = 20  # lines; a title may stand above the header
_NOTHING = {"", "-", "–", "—", "?", "n/a", "#n/a", "na", "nan", "null", "unknown"}
_DESCRIBING = {"split", "visit", "quality", "finding", "oedema", "clarity", "artefact", "maculopathy", "gradable"}


@dataclass(frozen=True)
class Row:
    place: str
    cells: dict[str, str]  # by meaning; "" where the column is there and says nothing
    columns: dict[str, str]  # by heading: those that figures can be broken down by
    shares_line: bool = False  # with the patient's other eye
    blank: bool = False  # nothing is said of this eye, as is right if it was not photographed


@dataclass(frozen=True)
class Table:
    rows: list[Row]
    read_as: list[str]


def read_table(path: Path, data: bytes) -> Table:
    """Every sheet of a workbook that has a header is read, since a clinic may keep one for each month."""
    if path.suffix.lower() in WORKBOOKS:
        sheets = {name: _table(path, lines) for name, lines in worksheets(path, data).items()}
        tables = {name: table for name, table in sheets.items() if table}
        if tables:
            rows = [row for table in tables.values() for row in table.rows]
            return Table(rows, [f"sheet {name!r}: {', '.join(table.read_as)}" for name, table in tables.items()])
    else:
        for lines in separated(path, data):
            if table := _table(path, lines):
                return table
    raise EdgeDRError(f"{path} has no header row with the columns needed. {NEEDED}")


def _table(path: Path, all_lines: Iterable[Line]) -> Table | None:
    lines = iter(all_lines)
    for place, cells in islice(lines, _HEADER_WITHIN):
        try:
            header = read_header(cells)
        except ValueError as fault:
            raise EdgeDRError(f"{path}, {place}: {fault}") from fault
        if header:
            rows = [row for line in lines if line.cells != cells for row in _rows(path, header, line)]
            return Table(rows, header.read_as)
    return None


def _rows(path: Path, header: Header, line: Line) -> Iterator[Row]:
    width = len(header.headings)
    if any(line.cells[width:]) and path.suffix.lower() not in WORKBOOKS:  # there, a remark beside a row shifts nothing
        raise EdgeDRError(f"{path}, {line.place} has more cells than the header. Quote cells that hold the separator.")
    written = line.cells + [""] * width
    cells = ["" if cell.lower() in _NOTHING else cell for cell in written]

    def at(places: Places) -> dict[str, str]:
        return {meaning: _plain(meaning, cells[place]) for meaning, place in places.items()}

    spent = {place for meaning, place in header.shared.items() if meaning not in _DESCRIBING}
    spent |= {place for places in header.by_eye.values() for place in places.values()}
    columns = {name: cells[place] for place, name in enumerate(header.headings) if name and place not in spent}
    if not header.by_eye:
        yield Row(line.place, at(header.shared), columns)
    says_something = any(written[place] for places in header.by_eye.values() for place in places.values())
    for eye, places in header.by_eye.items():
        own = at(places)
        struck_out = not any(own.values()) and any(written[place] for place in places.values())
        if not struck_out:
            blank = says_something and not any(own.values())  # a line with neither eye is a fault
            yield Row(line.place, at(header.shared) | own | {"eye": eye}, columns, shares_line=True, blank=blank)


def _plain(meaning: str, cell: str) -> str:
    """A code as it would be typed on any keyboard, and with no full stop. Names stay as they are."""
    return cell if meaning in ("file", "group") else normalize("NFKC", cell).removesuffix(".")
