"""What became of each photograph, as the rows of eyes.csv."""

import csv
import io
from typing import Any

from edge_dr.base.codes import Code
from edge_dr.base.text import spreadsheet_cell
from edge_dr.decision import REFERABLE, URGENT
from edge_dr.evaluation.evaluate import LabelledResults
from edge_dr.evaluation.labels import Reference
from edge_dr.result import Action, Result, Status


class Mistake(Code):
    MISSED = "missed"
    URGENT_MISSED = "urgent_missed"
    FALSE_REFERRAL = "false_referral"
    FALSE_URGENT = "false_urgent"
    CLEARED_UNGRADABLE = "cleared_ungradable"
    RETAKE = "retake"
    UNREADABLE = "unreadable"


def mistake(label: Reference, result: Result) -> Mistake | None:
    """Where the result's action differs from what the label calls for."""
    if result.status == Status.ERROR:
        return Mistake.UNREADABLE
    cleared = result.action == Action.NO_REFERRAL
    if not label.gradable:
        return Mistake.CLEARED_UNGRADABLE if cleared else None
    if result.action == Action.RETAKE:
        return Mistake.RETAKE
    if label.grade < REFERABLE:
        return None if cleared else Mistake.FALSE_REFERRAL
    if cleared:
        return Mistake.MISSED
    if not label.five_point or result.urgent == (label.grade >= URGENT):
        return None
    return Mistake.FALSE_URGENT if result.urgent else Mistake.URGENT_MISSED


def as_csv(graded: LabelledResults[Reference]) -> str:
    """The labels' other columns follow ours. Files that could not be read come last."""
    pairs = zip(graded.labels + graded.unread, graded.results + graded.errors, strict=True)
    rows = [_row(label, result) for label, result in pairs]
    headings = list(dict.fromkeys(heading for row in rows for heading in row))
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(map(spreadsheet_cell, headings))
    writer.writerows([spreadsheet_cell(row.get(heading)) for heading in headings] for row in rows)
    return text.getvalue()


def _row(label: Reference, result: Result) -> dict[str, Any]:
    ours = {
        "file": str(label.path),
        "patient": label.patient,
        "eye": label.eye,
        "label": label.verdict,
        "action": result.action,
        "urgent": result.urgent,
        "error": mistake(label, result),
        "model_grade": result.grade,
        "p_referable": _rounded(result.p_referable),
        "p_oedema": _rounded(result.p_oedema),
        "reason": result.reason,
        "weight": _rounded(label.weight),
        "sha256": result.sha256,
    }
    return ours | {f"{name} (labels)" if name in ours else name: cell for name, cell in label.columns.items()}


def _rounded(number: float | None) -> float | None:
    return None if number is None else round(number, 4)
