"""The cells of a CSV file or an Excel workbook, as text."""

import csv
import io
import warnings
import zipfile
from collections.abc import Iterable, Iterator
from contextlib import closing
from datetime import datetime, time
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from edge_dr.errors import EdgeDRError

MOST_MEGABYTES = 64  # of a CSV file, or of a workbook unpacked: over 100,000 rows of either
WORKBOOKS = (".xlsx", ".xlsm")
_OTHER_SPREADSHEETS = (".xls", ".xlsb", ".ods", ".numbers")
_MOST_ROWS = 2**20  # Excel's own limit
_MOST_COLUMNS = 256
_SAVE_AS_UTF8 = "In Excel, choose Save As, then 'CSV UTF-8' or 'Excel Workbook (.xlsx)'."


class Line(NamedTuple):
    place: str  # for messages
    cells: list[str]


def read_bytes(path: Path) -> bytes:
    if path.suffix.lower() in _OTHER_SPREADSHEETS:
        raise EdgeDRError(f"{path} is a kind of spreadsheet that edge-dr does not read. Save it as .xlsx or CSV UTF-8.")
    try:
        with path.open("rb") as file:
            data = file.read(MOST_MEGABYTES * 2**20 + 1)
    except OSError as error:
        raise EdgeDRError(f"{path} cannot be opened: {error.strerror}. Check the path.") from error
    _check_size(path, len(data))
    return data


def separated(path: Path, data: bytes) -> Iterator[Iterator[Line]]:
    """The file's lines as each of the usual separators would part them."""
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise EdgeDRError(f"{path} is not UTF-8 text. {_SAVE_AS_UTF8}") from error
    if "\0" in text:
        raise EdgeDRError(f"{path} is not UTF-8 text. {_SAVE_AS_UTF8}")
    return (_csv_lines(path, text, delimiter) for delimiter in ",;\t|")


def worksheets(path: Path, data: bytes) -> dict[str, list[Line]]:
    """Each visible sheet's lines, by its name. A formula gives the value that it last showed."""
    from openpyxl import load_workbook

    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:  # it unpacks no more of a part than the part declares
            _check_size(path, sum(part.file_size for part in archive.infolist()))
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # of styles and drop-down lists that it does not keep
            with closing(load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)) as book:
                visible = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
                return {sheet.title: list(_sheet_lines(sheet)) for sheet in visible}
    except EdgeDRError:
        raise
    except Exception as error:  # openpyxl passes on whatever its parsers raise
        raise EdgeDRError(
            f"{path} is damaged, has a password, or is no Excel workbook. Save it again as .xlsx, with no password."
        ) from error


def _check_size(path: Path, size: int) -> None:
    if size > MOST_MEGABYTES * 2**20:
        raise EdgeDRError(f"{path} holds over {MOST_MEGABYTES} MB. Save the labels alone, as CSV UTF-8, or in parts.")


def _csv_lines(path: Path, text: str, delimiter: str) -> Iterator[Line]:
    lines = list(io.StringIO(text, newline=None))
    parse = partial(csv.reader, delimiter=delimiter, skipinitialspace=True)
    reader = parse(lines)
    start = 1
    try:
        for cells in reader:
            if reader.line_num > start:  # a quoted line break; or a stray quotation mark, which would swallow rows
                next(parse(lines[start - 1 : reader.line_num], strict=True))
            if any(cells := _trimmed(cells)):
                yield Line(f"line {start}", cells)
            start = reader.line_num + 1
    except csv.Error as error:
        raise EdgeDRError(f"{path}, line {start}: {error}. Look for a quotation mark that is not closed.") from error


def _sheet_lines(sheet: Any) -> Iterator[Line]:
    sheet.reset_dimensions()  # some programs state them wrongly, and rows beyond them would be lost
    for number, row in enumerate(islice(sheet.iter_rows(), _MOST_ROWS), 1):
        if any(cells := _trimmed(map(_shown, row[:_MOST_COLUMNS]))):
            yield Line(f"sheet {sheet.title!r}, row {number}", cells)


def _shown(cell: Any) -> str:
    value = cell.value
    if value is None:
        return ""
    if isinstance(value, datetime) and value.time() == time():
        return str(value.date())
    if type(value) in (int, float) and float(value).is_integer():
        padded = set(cell.number_format) == {"0"}  # the format 000 shows patient 7 as 007
        return str(int(value)).zfill(len(cell.number_format) if padded else 0)
    return str(value)


def _trimmed(cells: Iterable[str]) -> list[str]:
    """Text pasted from elsewhere brings marks that do not show."""
    return [cell.replace("\u200b", "").replace("\ufeff", "").strip() for cell in cells]
