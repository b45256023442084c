"""Whose eye a photograph shows, and when it was taken.

Joining two patients is worse than leaving a photograph unassigned, so whatever is in doubt stays unknown.
"""

import re
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path

from edge_dr.base.text import printable
from edge_dr.errors import EdgeDRError
from edge_dr.photograph.names import SIDES, agreed, is_placeholder, read_name
from edge_dr.photograph.opening import Photograph
from edge_dr.photograph.sources import located
from edge_dr.result import Eye


@dataclass(frozen=True)
class Identity:
    patient: str | None
    eye: Eye | None
    captured: datetime
    # Facts that differ between two people who share an ID. Photographs that disagree on one are never joined.
    traits: dict[str, str] = field(default_factory=dict)


def compile_pattern(pattern: str) -> re.Pattern[str]:
    try:
        compiled = re.compile(pattern)
    except re.error as error:
        raise EdgeDRError(f"--pattern is not a regular expression: {error}.") from error
    if "patient" not in compiled.groupindex:
        raise EdgeDRError("--pattern needs a group named patient, as in '(?P<patient>[^/]+)/[^/]+$' for a folder each.")
    return compiled


def identify(
    photograph: Photograph,
    modified: datetime,
    patient: str | None = None,
    pattern: re.Pattern[str] | None = None,
    in_folder: bool = True,
) -> Identity:
    """`patient` is the operator's word; `pattern` is the site's own, searched in the path with forward slashes."""
    tags, path, eye = photograph.tags, Path(photograph.file or "").absolute(), photograph.eye
    if in_folder and ".." in path.parts:  # or a pattern for folders would name the patient ".."
        path = located(path)
    traits = {
        name: value.upper().rstrip("^")
        for name in ("PatientName", "PatientBirthDate", "PatientSex")
        if (value := tags.dicom.get(name))
    }
    tagged = _real(tags.dicom.get("PatientID"))
    if not patient and pattern and photograph.file and (found := pattern.search(path.as_posix())):
        patient = found["patient"]
        if side := found.groupdict().get("eye"):
            eye = agreed({SIDES[side.lower()], *tags.eyes}) if side.lower() in SIDES else None

    if patient and patient.strip():
        patient = patient.strip() if tagged in (None, patient.strip()) else None
    elif tagged or pattern or not photograph.file:
        patient = tagged
    elif eye:
        patient = read_name(path).patient
        if in_folder:  # two cards can each hold a 1_left.jpg; a folder for each eye is still one place
            traits["folder"] = str(located(path.parent if path.parent.name.lower() in SIDES else path).parent)
    return Identity(
        printable(patient) if patient else None, eye, tags.captured or read_name(path).taken or modified, traits
    )


def _real(patient: str | None) -> str | None:
    return None if patient is None or is_placeholder(patient) else patient
