"""A report's figures in words and cells, for the page and the terminal alike."""

import math
from typing import Any, NamedTuple

from edge_dr.evaluation.shares import Share
from edge_dr.result import GRADE_NAMES

NOTHING = "–"
_ROWS = {
    "sensitivity": "Sensitivity: referable, and not cleared",
    "specificity": "Specificity: not referable, and cleared",
    "retake_rate": "Retake asked for",
    "grave_referred": "Grade 3 or 4, and not cleared",
    "urgent_sensitivity": "Grade 3 or 4, and flagged urgent",
    "urgent_false_alarms": "Grade 0 to 2, and flagged urgent",
}
_AREAS = {"referable_auc": "AUC for referable disease", "oedema_auc": "AUC for signs of macular oedema"}


class Cell(NamedTuple):
    figure: str
    interval: str = ""
    counts: str = ""


class Table(NamedTuple):
    headings: list[str]
    rows: list[tuple[str, list[Cell]]]


def percent(share: float) -> str:
    """Only all is 100%, and only none is 0%."""
    if math.isnan(share):
        return NOTHING
    return f"{share:.0%}" if share in (0, 1) else f"{min(max(share, 0.001), 0.999):.1%}"


def number(value: float, places: int = 3) -> str:
    return NOTHING if math.isnan(value) else f"{value:,.{places}f}"


def percent_between(low: float, high: float) -> str:
    return "" if math.isnan(low + high) else f"{percent(low).removesuffix('%')}–{percent(high)}"


def between(low: float, high: float) -> str:
    return "" if math.isnan(low) else f"{low:.3f}–{high:.3f}"


def cell(share: Share) -> Cell:
    if not share.of:
        return Cell(NOTHING)
    return Cell(percent(share.value), percent_between(share.low, share.high), f"{share.count:,} of {share.of:,}")


def label_name(verdict: str) -> str:
    return f"{verdict} {GRADE_NAMES[int(verdict)]}" if verdict.isdigit() else verdict


def referral_table(referral: dict[str, Any]) -> Table:
    """Photographs have a column only where some eye has more than one."""
    levels = [level for level in ("patients", "eyes") if referral[level]]
    if referral["photographs"]["count"] > referral["eyes"]["count"]:
        levels.append("photographs")
    return Table([f"By {level[:-1]}" for level in levels], _rows([referral[level] for level in levels]))


def graded_table(referral: dict[str, Any]) -> Table:
    graded = referral["graded_photographs"]
    rows = [row for row in _rows([graded]) if row[0] != _ROWS["retake_rate"]]
    for name, words in _AREAS.items():
        area = graded[name]
        if not math.isnan(area["value"]):
            counts = f"{area['count']:,} with, {area['of'] - area['count']:,} without"
            rows.append((words, [Cell(number(area["value"]), between(area["low"], area["high"]), counts)]))
    return Table(["Graded photographs"], rows)


def column_table(parts: dict[str, dict[str, Any]]) -> Table:
    """Figures by patient stand only where no patient falls into two of the parts."""
    shown = [("eyes", "sensitivity", "Sensitivity"), ("eyes", "specificity", "Specificity")]
    shown.append(("eyes", "retake_rate", "Retakes"))
    if any(part["eyes"]["urgent_sensitivity"].of for part in parts.values()):
        shown.append(("eyes", "urgent_sensitivity", "Urgent hits"))
    if all(part["patients"] for part in parts.values()):
        shown.append(("patients", "sensitivity", "Sensitivity, by patient"))
        shown.append(("patients", "specificity", "Specificity, by patient"))
    rows = [(value, [cell(part[level][name]) for level, name, _ in shown]) for value, part in parts.items()]
    return Table([heading for *_, heading in shown], rows)


def _rows(columns: list[dict[str, Any]]) -> list[tuple[str, list[Cell]]]:
    """A row that the labels cannot give is left out."""
    given = [name for name in _ROWS if any(column[name].of for column in columns)]
    return [(_ROWS[name], [cell(column[name]) for column in columns]) for name in given]
