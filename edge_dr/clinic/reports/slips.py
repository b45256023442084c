"""The slip that a patient takes away. Every word on it comes from `words`."""

from base64 import b64encode
from typing import Any

from edge_dr.clinic.store.errors import DamagedError
from edge_dr.clinic.store.records import Record
from edge_dr.clinic.store.store import Store
from edge_dr.clinic.store.visits import EYES, Visit
from edge_dr.result import Action


def slip(store: Store, visit: Visit, words: dict[str, str]) -> dict[str, Any]:
    kind = "urgent" if visit.urgent else str(visit.outcome)
    eyes = [*EYES, None] if visit.of_eye(None) else EYES
    return {
        "kind": kind,
        "patient": visit.patient,
        "date": visit.day if visit.time_is_doubtful else visit.captured.date(),
        "number": visit.id,
        "outcome": words[f"{kind}_outcome"],
        "next": words[kind],
        "headline": words[f"{kind}_headline"],
        "eyes": [_eye(store, visit, eye, words) for eye in eyes],
    }


def _eye(store: Store, visit: Visit, eye: str | None, words: dict[str, str]) -> dict[str, Any]:
    record = visit.deciding(eye)
    shown = {"name": words[f"{eye or 'unknown'}_eye"], "finding": words[_finding(visit, record)]}
    if record is None:
        return shown | {"by": None, "picture": None}
    by = f"{words['by_reader']} {record.reading.reader}" if record.reading else words["by_software"]
    return shown | {"by": by, "picture": _picture(store, visit, record)}


def _finding(visit: Visit, record: Record | None) -> str:
    if record is None:
        return "not_photographed"
    grade = record.verdict["grade"]
    if record.action == Action.REFER:
        return f"grade_{grade}" if grade is not None and grade >= 2 else "not_ruled_out"
    if grade is None:
        return "not_graded"
    return "in_doubt" if visit.in_doubt else f"grade_{grade}"


def _picture(store: Store, visit: Visit, record: Record) -> str | None:
    try:
        data = store.picture(record.id, evidence=False)
    except DamagedError:
        store.damaged.add(visit.id)
        return None
    return f"data:image/jpeg;base64,{b64encode(data).decode()}" if data else None
