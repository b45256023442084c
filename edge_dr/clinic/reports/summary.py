"""A visit in words and plain values, the same on the terminal, on paper and on the review page."""

from typing import Any

from edge_dr.base.text import printable
from edge_dr.clinic.store.records import Record
from edge_dr.clinic.store.visits import EYES, Outcome, Visit
from edge_dr.result import GRADE_NAMES, NOTICE, Action

HEADLINES = {Outcome.REFER: "REFER", Outcome.INCOMPLETE: "INCOMPLETE", Outcome.NO_REFERABLE_DR: "NO REFERABLE DR FOUND"}
_HOW = "Give it one with Put right, or with edge-dr store correct."
# The result's fields that came first in a report's rows. Later ones follow the visit's, so no column moves.
_FIRST_FIELDS = (
    *("schema", "file", "sha256", "status", "reason", "message", "grade", "probabilities", "p_referable", "action"),
    *("urgent", "eye", "model", "backend", "precision", "frame"),
)


def headline(visit: Visit) -> str:
    return "REFER URGENTLY" if visit.urgent else HEADLINES[visit.outcome]


def finding(result: dict[str, Any]) -> str:
    """Of a model's result, or of a record's verdict."""
    reader = f" (read by {result['reader']})" if result.get("reader") else ""
    if result["grade"] is None:
        return f"not graded: {result['reason'].replace('_', ' ')}{reader}"
    grade = f"grade {result['grade']}, {GRADE_NAMES[result['grade']]}"
    if result["action"] == Action.REFER and result["grade"] < 2:  # this must not read as a normal eye
        return f"referable DR not ruled out ({grade})"
    return grade + reader


def conclusion(visit: Visit) -> list[str]:
    """What goes into a patient's record elsewhere. Unlike the notes, it names no other patient and no file."""
    lines = [f"{headline(visit)}."]
    if visit.in_doubt or visit.patient is None:
        lines.append("It is not certain whose eye a photograph shows, or which.")
    return [*lines, *_about_eyes(visit), *_about_visit(visit), NOTICE]


def notes(visit: Visit) -> list[str]:
    """What to know or do before the patient leaves."""
    return [*_about_identity(visit), *_about_eyes(visit), *_about_visit(visit)]


def _about_visit(visit: Visit) -> list[str]:
    lines = []
    if visit.time_is_doubtful:
        lines.append("The capture time is implausible. Check the camera's and this computer's clocks.")
    if visit.outcome == Outcome.INCOMPLETE and visit.patient:
        lines.append("Refer if the visit cannot be completed.")
    return lines


def _about_identity(visit: Visit) -> list[str]:
    lines = []
    if visit.damaged:
        lines.append("Part of this visit's record in the store is damaged. Check it against a backup, or refer.")
    if visit.patient is None:
        name = printable(visit.records[0].file_name or "an upload")
        lines.append(f"Image {visit.id}, {name}, has no patient. {_HOW}")
    elif visit.of_eye(None):
        lines.append(f"A photograph has no eye. {_HOW}")
    if visit.rival:
        lines.append(f"A photograph named for {visit.patient} came while {visit.rival} was seated. Say whose it is.")
    if visit.conflict:
        lines.append("One photograph is filed as both eyes, or under two patients. Correct it.")
    if visit.both_look:
        lines.append(
            f"Both photographs look like a {visit.both_look} eye. Retake the {visit.wanted_eye} eye, or confirm them."
        )
    if visit.looks_swapped:
        lines.append("Right and left look swapped. Correct them, unless this camera inverts its pictures.")
    return lines


def _about_eyes(visit: Visit) -> list[str]:
    lines = []
    for eye in EYES:
        record = visit.deciding(eye)
        if record is None:
            lines += [f"The {eye} eye is missing."] if visit.patient else []
        elif record.action == Action.RETAKE:
            lines.append(f"Retake the {eye} eye. {record.verdict['message']}")
        elif record.verdict["message"]:  # why a graded photograph is referred
            lines.append(f"{eye.capitalize()} eye: {record.verdict['message']}")
    if unknown := visit.deciding(None):
        images = ", ".join(map(str, sorted({record.image for record in visit.of_eye(None)})))
        lines.append(f"The eye is unknown in image {images}: {finding(unknown.verdict)}.")
        lines += [unknown.verdict["message"]] if unknown.verdict["message"] else []
    return [printable(line) for line in lines]


def visit_row(visit: Visit) -> dict[str, Any]:
    deciding = {str(eye): visit.deciding(eye) for eye in EYES}
    return {
        "outcome": visit.outcome,
        "urgent": visit.urgent,
        "patient": visit.patient,
        "captured": visit.captured.isoformat(" "),
        "visit": visit.id,
        **{eye: finding(record.verdict) if record else None for eye, record in deciding.items()},
        "on_referral_list": visit.listed,
        "handed_over": visit.handed_over,
        "notes": " ".join(notes(visit)),
        # A spreadsheet strips the zeros from 00123 on its own, and leaves them in a longer text.
        "label": f"{visit.patient or 'unassigned'} on {visit.captured.date()}",
    }


def visit_lines(visit: Visit, indent: int = 0, site: str = "") -> str:
    row = visit_row(visit)
    eyes = "; ".join(f"{eye} {row[eye]}" for eye in ("right", "left") if row[eye])
    who = visit.patient or "(no patient)"
    lines = [f"{headline(visit):<23}{site}{who:<14} {row['captured'][:16]}  visit {visit.id}  {eyes}"]
    if row["notes"]:
        lines.append(" " * (23 + indent) + row["notes"])
    return "\n".join(printable(line) for line in lines)


def image_rows(visit: Visit) -> list[dict[str, Any]]:
    return [_image_row(visit, record) for record in visit.records]


def _image_row(visit: Visit, record: Record) -> dict[str, Any]:
    reading = record.reading
    return {
        **dict.fromkeys(_FIRST_FIELDS),
        "patient": visit.patient,
        "visit": visit.id,
        "outcome": visit.outcome,
        "image": record.image,
        "captured": record.times.captured.isoformat(" "),
        "reader": reading and reading.reader,
        "reader_grade": reading and reading.label,
        **record.result,
    }
