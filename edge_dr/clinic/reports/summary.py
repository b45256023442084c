"""A visit in words and plain values, the same on the terminal, on paper and on the review page."""

from pathlib import PureWindowsPath
from typing import Any

from edge_dr.base.text import printable
from edge_dr.clinic.store.visits import Outcome, Record, Visit
from edge_dr.result import GRADE_NAMES, Action, Eye

HEADLINES = {Outcome.REFER: "REFER", Outcome.INCOMPLETE: "INCOMPLETE", Outcome.NO_REFERABLE_DR: "NO REFERABLE DR FOUND"}


def headline(visit: Visit) -> str:
    return "REFER URGENTLY" if visit.urgent else HEADLINES[visit.outcome]


def deciding_record(visit: Visit, eye: str | None) -> Record | None:
    """An eye's gravest graded result; failing that, its latest."""

    def gravity(record: Record) -> tuple[bool, bool, bool, float, int]:
        graded, result = record.action != Action.RETAKE, record.result
        return record.urgent, record.action == Action.REFER, graded, result["p_referable"] or 0, record.id

    own = [record for record in visit.records if record.eye == eye]
    return max(own, key=gravity) if len(own) > 1 else next(iter(own), None)


def finding(result: dict[str, Any]) -> str:
    if result["grade"] is None:
        return f"not graded: {result['reason'].replace('_', ' ')}"
    grade = f"grade {result['grade']}, {GRADE_NAMES[result['grade']]}"
    # Below grade 2, a referral comes from the threshold, and must not read as a normal eye.
    return (
        f"referable DR not ruled out (most likely {grade})"
        if result["action"] == Action.REFER and result["grade"] < 2
        else grade
    )


def notes(visit: Visit) -> list[str]:
    """What to do before the patient leaves."""
    lines = []
    if visit.patient is None:
        name = PureWindowsPath(visit.records[0].result["file"] or "an upload").name  # takes either kind of slash
        lines.append(f"Image {visit.id}, {name}, has no patient. Give it one with `edge-dr store correct`.")
    for eye in visit.missing if visit.patient else ():
        tried = deciding_record(visit, eye)
        lines.append(f"Retake the {eye} eye. {tried.result['message']}" if tried else f"The {eye} eye is missing.")
    if unknown := sorted({record.image for record in visit.records if record.eye is None}):
        found = finding((deciding_record(visit, None) or visit.records[0]).result)
        lines.append(f"The eye is unknown in image {', '.join(map(str, unknown))}: {found}.")
    if visit.conflict:
        lines.append("One photograph is filed as both eyes, or under two patients. Correct it.")
    if visit.time_is_doubtful:
        lines.append("The capture time is implausible. Check the camera's and this computer's clocks.")
    if visit.outcome == Outcome.INCOMPLETE and visit.patient:
        lines.append("Refer if the visit cannot be completed.")
    return lines


def visit_row(visit: Visit) -> dict[str, Any]:
    deciding = {str(eye): deciding_record(visit, eye) for eye in (Eye.RIGHT, Eye.LEFT)}
    return {
        "outcome": visit.outcome,
        "urgent": visit.urgent,
        "patient": visit.patient,
        "captured": visit.captured.isoformat(" "),
        "visit": visit.id,
        **{eye: finding(record.result) if record else None for eye, record in deciding.items()},
        "on_referral_list": visit.listed,
        "handed_over": visit.handed_over,
        "notes": " ".join(notes(visit)),
        # A spreadsheet strips the zeros from 00123 on its own, and leaves them in a longer text.
        "label": f"{visit.patient or 'unassigned'} on {visit.captured.date()}",
    }


def visit_lines(visit: Visit, indent: int = 0) -> str:
    row = visit_row(visit)
    eyes = "; ".join(f"{eye} {row[eye]}" for eye in ("right", "left") if row[eye])
    first = (
        f"{headline(visit):<23}{visit.patient or '(no patient)':<14} {row['captured'][:16]}  visit {visit.id}  {eyes}"
    )
    return printable(first) + (f"\n{' ' * (23 + indent)}{printable(row['notes'])}" if row["notes"] else "")


def image_rows(visit: Visit) -> list[dict[str, Any]]:
    shared = {"patient": visit.patient, "visit": visit.id, "outcome": visit.outcome}
    return [
        record.result | shared | {"image": record.image, "captured": record.captured.isoformat(" ")}
        for record in visit.records
    ]


def visit_view(visit: Visit) -> dict[str, Any]:
    """For a page: the row, with each eye's deciding photograph. The right eye comes first, as clinicians expect."""
    eyes = []
    for eye in (Eye.RIGHT, Eye.LEFT, None):
        record = deciding_record(visit, eye)
        if record or (eye and visit.patient):
            shown = {"record": record.id, "result": record.result, "finding": finding(record.result)} if record else {}
            eyes.append({"eye": eye, "record": None, "result": None, "finding": "no photograph"} | shown)
    graded = max(record.arrived for record in visit.records).isoformat(" ")
    return visit_row(visit) | {"headline": headline(visit), "notes": notes(visit), "eyes": eyes, "graded": graded}
