"""What one visit adds to a trend. A visit is the unit, since a patient's two eyes are not independent."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from statistics import fmean, median
from typing import NamedTuple

from edge_dr.clinic.store.records import Appearance, Record
from edge_dr.clinic.store.sampling import eyes_of, was_cleared
from edge_dr.clinic.store.visits import Visit
from edge_dr.result import Action, Status

_LENS = "Clean the lens, and look for dust or condensation."
_CAMERA = "Ask whether the camera, its flash or its settings were changed."
_TECHNIQUE = "See the retakes' reasons, and check the lens, the room's darkness and who is photographing."
_PATIENTS = "Ask whether other patients are coming. If not, have a reader check some of these visits."
_MODEL = "Measure the model on this camera, by giving the readers' labels to edge-dr eval."


@dataclass(frozen=True)
class Measure:
    name: str
    title: str
    is_share: bool  # each visit counts 0 or 1. Otherwise it gives a number, and a week is told by its median
    follows_model: bool  # so that weeks can be compared only under one model
    if_lower: str | None  # what to do. None if such a change is good news, and is not marked
    if_higher: str | None

    def level(self, values: Sequence[float]) -> float:
        return fmean(values) if self.is_share else median(values)

    def show(self, level: float | None) -> str:
        if level is None:
            return "–"
        return f"{level:.0%}" if self.is_share else f"{level:.3f}"


MEASURES = (
    Measure("contrast", "Contrast", False, False, _LENS, _CAMERA),
    Measure("paleness", "Paleness", False, False, _CAMERA, _CAMERA),
    Measure("brightness", "Brightness", False, False, _CAMERA, _CAMERA),
    Measure("quality_score", "Quality score", False, True, _TECHNIQUE, None),
    Measure("with_retake", "Visits with a retake", True, True, None, _TECHNIQUE),
    Measure("referred", "Visits referred by the software", True, True, _PATIENTS, _PATIENTS),
    Measure("referrals_upheld", "Referrals that a reader upheld", True, True, _MODEL, None),
    Measure("clears_upheld", "All-clears that a reader upheld", True, True, _MODEL, None),
)


class Model(NamedTuple):
    """All that can move the software's answers while the photographs stay as they were."""

    hash: str
    precision: str
    software: str | None  # release 0.1.0 did not say

    def __str__(self) -> str:
        return f"model {self.hash[:12]}, {self.precision}, edge-dr {self.software or '0.1.0'}"


@dataclass(frozen=True)
class Sample:
    day: date
    camera: str | None
    model: Model
    readable: bool  # if no file was, its camera cannot be known
    photographs: int
    retakes: tuple[str, ...]  # the reason for each
    values: dict[str, float]  # by measure; one that the visit cannot give is left out


def sample_of(visit: Visit) -> Sample:
    """By each photograph's first result, which is what the technician was told."""
    by_image: dict[int, Record] = {}
    for record in sorted(visit.records, key=lambda record: record.id):
        by_image.setdefault(record.image, record)
    records = sorted(by_image.values(), key=lambda record: record.order)
    results = [record.result for record in records]
    retakes = tuple(result["reason"] for result in results if result["action"] == Action.RETAKE)
    values = {
        "with_retake": float(bool(retakes)),
        "referred": float(any(result["action"] == Action.REFER for result in results)),
    }
    first = results[0]
    return Sample(
        day=visit.day,
        camera=next((result["camera"] for result in results if result["camera"]), None),
        model=Model(first["model"], first["precision"], first["software"]),
        readable=any(result["status"] != Status.ERROR for result in results),
        photographs=len(records),
        retakes=retakes,
        values=values | _looks(records) | _agreement(visit, records),
    )


def values_of(samples: Iterable[Sample], measure: Measure) -> list[float]:
    return [sample.values[measure.name] for sample in samples if measure.name in sample.values]


def _looks(records: list[Record]) -> dict[str, float]:
    """Of the first try at each eye, since retakes would hide a fault."""
    first_tries: dict[str | None, Record] = {}
    for record in records:
        if record.result["status"] != Status.ERROR:
            first_tries.setdefault(record.eye, record)
    looks = {}
    if appearances := [record.appearance for record in first_tries.values() if record.appearance]:
        looks = dict(zip(Appearance._fields, map(fmean, zip(*appearances, strict=True)), strict=True))
    scores = [record.result["quality_score"] for record in first_tries.values()]
    if known := [score for score in scores if score is not None]:
        looks["quality_score"] = fmean(known)
    return looks


def _agreement(visit: Visit, records: list[Record]) -> dict[str, float]:
    """Referrals and all-clears are counted apart, since readers see all of the one and a share of the other."""
    first_results = {record.id for record in records}
    of_referred: list[str] = []
    of_cleared: list[str] = []
    for eye in eyes_of(visit):
        own = [record for record in eye if record.id in first_results]
        read = [record for record in own if record.reading and record.result["action"] != Action.RETAKE]
        if was_cleared(own):
            of_cleared += [record.action for record in read]
        else:
            of_referred += [record.action for record in read if record.result["action"] == Action.REFER]
    agreement = {}
    if of_referred:
        agreement["referrals_upheld"] = float(Action.REFER in of_referred)
    if of_cleared:
        agreement["clears_upheld"] = float(set(of_cleared) == {Action.NO_REFERRAL})
    return agreement
