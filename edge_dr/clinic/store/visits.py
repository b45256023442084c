"""The rules that make visits of results."""

import json
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any, NamedTuple

from edge_dr.base.codes import Code
from edge_dr.result import Action, Eye

LONG_GAP = timedelta(hours=2)
_EARLIEST = datetime(2010, 1, 1)  # clocks without a battery wake in 1970, 1980 or 2000


class Outcome(Code):
    REFER = "refer"
    INCOMPLETE = "incomplete"
    NO_REFERABLE_DR = "no_referable_dr"


class Record(NamedTuple):
    """One model's result for one sighting of a photograph."""

    id: int  # in order of arrival
    image: int  # the sighting, which `edge-dr store correct` takes
    patient: str | None
    eye: str | None
    captured: datetime
    arrived: datetime
    traits: str  # JSON
    content: str  # the same for the same picture, whatever its metadata
    action: str
    urgent: bool
    handed_over: bool
    result_json: str

    @property
    def result(self) -> dict[str, Any]:
        """With the eye as it now stands, after any correction."""
        return {**json.loads(self.result_json), "eye": self.eye}


@dataclass(frozen=True)
class Visit:
    """One patient at one sitting; or one photograph with no patient."""

    records: list[Record]
    conflict: bool  # one of its pictures is also filed as the other eye, or as another patient

    @property
    def id(self) -> int:
        return min(record.image for record in self.records)

    @property
    def patient(self) -> str | None:
        return self.records[0].patient

    @property
    def captured(self) -> datetime:
        return self.records[0].captured

    @property
    def urgent(self) -> bool:
        return any(record.urgent for record in self.records)

    @property
    def missing(self) -> list[Eye]:
        graded = {record.eye for record in self.records if record.action != Action.RETAKE}
        return [eye for eye in (Eye.RIGHT, Eye.LEFT) if eye not in graded]

    @property
    def outcome(self) -> Outcome:
        if any(record.action == Action.REFER for record in self.records):
            return Outcome.REFER
        complete = self.patient is not None and not self.missing and not self.conflict
        return Outcome.NO_REFERABLE_DR if complete else Outcome.INCOMPLETE

    @property
    def handed_over(self) -> bool:
        return all(record.handed_over for record in self.records)

    @property
    def listed(self) -> bool:
        """On the referral list: until handed over, and again if another result arrives."""
        if self.handed_over:
            return False
        if self.patient is None:
            return any(record.action != Action.NO_REFERRAL for record in self.records)
        return self.outcome != Outcome.NO_REFERABLE_DR

    @property
    def time_is_doubtful(self) -> bool:
        return any(not _EARLIEST < record.captured < record.arrived + timedelta(days=1) for record in self.records)


def conflicting(filings: Iterable[tuple[str, str | None, str | None]]) -> set[str]:
    """Among (content, patient, eye), the pictures that are filed under two patients or as both eyes."""
    patients: dict[str, str] = {}
    eyes: dict[str, str] = {}
    return {
        content
        for content, patient, eye in filings
        if content
        and bool(patient and patients.setdefault(content, patient) != patient)
        | bool(eye and eyes.setdefault(content, eye) != eye)
    }


def group_visits(records: Iterable[Record], conflicts: set[str]) -> list[Visit]:
    """In order of first arrival."""
    by_patient: dict[str | int, list[Record]] = defaultdict(list)
    for record in records:
        by_patient[record.patient or record.image].append(record)
    sittings = [sitting for own in by_patient.values() for sitting in _sittings(own)]
    visits = [Visit(sitting, any(record.content in conflicts for record in sitting)) for sitting in sittings]
    return sorted(visits, key=lambda visit: visit.id)


def referral_list(visits: Iterable[Visit]) -> list[Visit]:
    """Urgent first, then other referrals, then incomplete visits; the longest waiting first in each."""
    return sorted((v for v in visits if v.listed), key=lambda v: (not v.urgent, v.outcome != Outcome.REFER, v.id))


def _sittings(records: list[Record]) -> list[list[Record]]:
    sittings: list[tuple[list[Record], dict[str, str]]] = []
    for record in sorted(records, key=lambda record: record.captured):
        traits = json.loads(record.traits)
        for members, known in reversed(sittings):
            last = members[-1].captured
            recent = last.date() == record.captured.date() and record.captured - last <= LONG_GAP
            if recent and all(known.get(name, value) == value for name, value in traits.items()):
                members.append(record)
                known |= traits
                break
        else:
            sittings.append(([record], traits))
    return [members for members, _ in sittings]
