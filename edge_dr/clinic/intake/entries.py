"""From an examination to what the store keeps of it."""

import hashlib
import re
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from pathlib import Path

import cv2

from edge_dr.clinic.intake.identity import identify
from edge_dr.clinic.store.store import Entry
from edge_dr.examination import Examination
from edge_dr.photograph.images import encode_jpeg
from edge_dr.photograph.sources import located

_WIDTH = 640  # of the pictures kept


def to_entry(
    examination: Examination, patient: str | None = None, pattern: re.Pattern[str] | None = None, uploaded: bool = False
) -> Entry:
    """An uploaded photograph's name is a label only, so nothing is looked up by it."""
    photograph, result = examination.photograph, examination.result
    modified, path = datetime.now(), located(Path(result.file)) if result.file and not uploaded else None
    with suppress(OSError, OverflowError, ValueError):
        modified = datetime.fromtimestamp(path.stat().st_mtime) if path else modified
    identity = identify(photograph, modified, patient, pattern, in_folder=not uploaded)

    field, explanation = photograph.field, examination.explanation
    pictures = [field.frame if field else None, explanation.picture("attention") if explanation else None]
    small, evidence = (
        None
        if p is None
        else encode_jpeg(cv2.resize(p, (_WIDTH, max(len(p) * _WIDTH // p.shape[1], 1)), interpolation=cv2.INTER_AREA))
        for p in pictures
    )
    return Entry(
        result=replace(result, eye=identity.eye),
        patient=identity.patient,
        captured=identity.captured,
        origin=hashlib.sha256(
            ascii((str(path), result.sha256, identity.patient, str(identity.eye))).encode()
        ).hexdigest(),
        content=hashlib.sha256(field.rgb.data).hexdigest()[:32] if field else "",
        traits=identity.traits,
        dicom=photograph.tags.dicom,
        photograph=small,
        evidence=evidence,
    )
