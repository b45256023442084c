"""From an examination to what the store keeps of it."""

import hashlib
import math
import re
from dataclasses import replace
from datetime import datetime

import cv2
import numpy as np

from edge_dr.clinic.intake.appearance import appearance_of
from edge_dr.clinic.intake.files import FileState
from edge_dr.clinic.intake.identity import identify
from edge_dr.clinic.store.records import Entry, Pictures, clean_name
from edge_dr.examination import Examination
from edge_dr.photograph.images import encode_jpeg
from edge_dr.result import DEFAULT_EXPLANATION

_ACROSS = 1296  # pixels kept across the field: the 1,280 that a reader needs, and a little for its rim
_MARGIN = 1.03  # of the field's radius, so that its edge can be found again


def to_entry(
    examination: Examination,
    file: FileState | None = None,
    patient: str | None = None,
    pattern: re.Pattern[str] | None = None,
) -> Entry:
    """Without its pictures. An upload has no `file`: its name is a label only, and nothing is looked up by it."""
    photograph = examination.photograph
    identity = identify(photograph, file.place if file else None, patient, pattern)
    written = file.written if file else None
    return Entry(
        result=replace(examination.result, eye=identity.eye),
        patient=identity.patient,
        captured=identity.captured or written or datetime.now(),
        content=hashlib.sha256(photograph.field.rgb.data).hexdigest()[:32] if photograph.field else "",
        traits=identity.traits,
        dicom=photograph.tags.dicom,
        appearance=appearance_of(photograph.field) if photograph.field else None,
        written=written,
        card_file=file.card_file if file and identity.from_path else None,
        stated=clean_name(patient) is not None,
        noticed=file.noticed if file else None,
    )


def draw_pictures(examination: Examination) -> Pictures | None:
    """The field, large enough for a doctor to read, and its evidence."""
    field = examination.photograph.field
    pixels = examination.photograph.pixels
    if field is None or pixels is None:
        return None
    enlargement = _ACROSS / (2 * field.frame_outline.radii.min())
    frame, shrunk = field.frame, field.shrunk
    if enlargement > 1 and shrunk > 1:
        frame, shrunk = pixels(math.ceil(min(frame.shape[:2]) * enlargement))

    outline = field.outline.scaled(1 / shrunk)
    left, top = (outline.centre - _MARGIN * outline.radii).clip(0).astype(int)
    right, bottom = np.ceil(outline.centre + _MARGIN * outline.radii).astype(int)
    photograph = _jpeg(frame[top:bottom, left:right], _ACROSS / (2 * outline.radii.min()))
    if (explanation := examination.explanation) is None:
        return Pictures(photograph, None)
    evidence = explanation.picture(DEFAULT_EXPLANATION, frame)
    return Pictures(photograph, _jpeg(evidence, _MARGIN * _ACROSS / evidence.shape[1]))


def _jpeg(rgb: np.ndarray, scale: float) -> bytes:
    """Never enlarged. Down to half, linear sampling reads every pixel, and is far quicker than averaging by area."""
    if scale < 1:
        size = math.ceil(rgb.shape[1] * scale), math.ceil(rgb.shape[0] * scale)
        rgb = cv2.resize(rgb, size, interpolation=cv2.INTER_LINEAR if scale >= 0.5 else cv2.INTER_AREA)
    return encode_jpeg(np.ascontiguousarray(rgb))
