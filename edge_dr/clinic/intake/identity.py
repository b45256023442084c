"""Whose eye a photograph shows, and when it was taken.

Joining two patients is worse than leaving a photograph unassigned, so whatever is in doubt stays unknown.
"""

import re
from dataclasses import dataclass, field, replace
from datetime import datetime
from pathlib import Path

from edge_dr.clinic.store.records import clean_name, key_of
from edge_dr.errors import EdgeDRError
from edge_dr.photograph.names import SIDES, Named, agreed, is_placeholder, read_name
from edge_dr.photograph.opening import Photograph
from edge_dr.result import Eye

_DEMOGRAPHICS = ("PatientName", "PatientBirthDate", "PatientSex", "IssuerOfPatientID")


@dataclass(frozen=True)
class Identity:
    patient: str | None
    eye: Eye | None
    captured: datetime | None
    # Facts that differ between two people who share an ID. Photographs that disagree on one are never joined.
    traits: dict[str, str] = field(default_factory=dict)
    from_path: bool = False  # the patient is known only by the file's name or folder


def compile_pattern(pattern: str) -> re.Pattern[str]:
    try:
        compiled = re.compile(pattern)
    except re.error as error:
        raise EdgeDRError(f"--pattern is not a regular expression: {error}.") from error
    if "patient" not in compiled.groupindex:
        raise EdgeDRError("--pattern needs a group named patient, as in '(?P<patient>[^/]+)/[^/]+$' for a folder each.")
    return compiled


def identify(
    photograph: Photograph, place: Path | None, patient: str | None = None, pattern: re.Pattern[str] | None = None
) -> Identity:
    """`place` is where the file really lies, if it is on this computer. `patient` is the operator's word."""
    named = read_name(Path(photograph.file or ""))
    own = _by_tags(photograph, named)
    if stated := clean_name(patient):
        return _claimed(own, stated)
    if pattern:
        return _by_pattern(own, photograph, place, pattern)
    if own.patient:
        return own
    return _by_name(own, named, place)


def _by_tags(photograph: Photograph, named: Named) -> Identity:
    dicom = photograph.tags.dicom
    patient = clean_name(dicom.get("PatientID"))
    if patient and is_placeholder(patient):
        patient = None
    traits = {name: dicom[name].upper().rstrip("^") for name in _DEMOGRAPHICS if dicom.get(name)}
    return Identity(patient, photograph.eye, photograph.tags.captured or named.taken, traits)


def _claimed(own: Identity, patient: str) -> Identity:
    """A claim that contradicts the file's own tags leaves the photograph with no patient."""
    if own.patient and key_of(own.patient) != key_of(patient):
        return replace(own, patient=None)
    return replace(own, patient=patient)


def _by_pattern(own: Identity, photograph: Photograph, place: Path | None, pattern: re.Pattern[str]) -> Identity:
    """The site's own rule, searched in the whole path with forward slashes."""
    path = Path(photograph.file or "")
    if place:  # as it was spelled, unless a pattern for folders would then name the patient ".."
        path = place if ".." in path.parts else path.absolute()
    found = pattern.search(path.as_posix())
    if found is None:
        return own

    if word := found.groupdict().get("eye"):
        side = SIDES.get(word.lower())
        own = replace(own, eye=agreed({side, *photograph.tags.eyes}) if side else None)
    if patient := clean_name(found["patient"]):
        return replace(_claimed(own, patient), from_path=own.patient is None)
    return own


def _by_name(own: Identity, named: Named, place: Path | None) -> Identity:
    if named.patient is None or own.eye is None:  # a name whose eye the tags contradict is not to be trusted
        return own
    traits = dict(own.traits)
    if named.day and not named.taken:
        traits["day"] = named.day
    if place:  # two cards can each hold a 1_left.jpg; a folder for each eye is still one place
        folder = place.parent
        traits["folder"] = str(folder.parent if folder.name.lower() in SIDES else folder)
    return replace(own, patient=clean_name(named.patient), traits=traits, from_path=True)
