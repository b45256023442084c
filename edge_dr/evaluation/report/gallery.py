"""Pictures of the eyes that were missed, and of the worst false referrals."""

from base64 import b64encode
from dataclasses import dataclass
from itertools import compress

import cv2
import numpy as np

from edge_dr.evaluation.cases import Grouping
from edge_dr.evaluation.evaluate import LabelledResults
from edge_dr.evaluation.labels import Reference
from edge_dr.photograph.opening import open_photograph
from edge_dr.result import Result

MOST_MISSED = 48  # at about 50 kB each, the page can still be sent by e-mail
MOST_FALSE = 12


@dataclass(frozen=True)
class Shown:
    label: Reference
    result: Result
    picture: str | None  # as a data address; None if the file has changed since it was graded
    caught_by_other_eye: bool  # it was cleared, and yet its patient was not sent home


@dataclass(frozen=True)
class Gallery:
    shown: list[Shown]  # one photograph of each eye, the worst first
    eyes: int  # shown or not


def galleries(graded: LabelledResults[Reference]) -> tuple[Gallery, Gallery]:
    """An eye is not missed if another photograph of it refers."""
    levels = Grouping(graded.labels).levels(graded.decisions)
    photographs = levels.photographs
    eyes = levels.eyes[levels.eye_of]
    decisions = graded.decisions

    missed = np.flatnonzero(eyes.cleared & photographs.referable).tolist()
    missed.sort(key=lambda row: (photographs.cleared[row], graded.labels[row].verdict, -decisions.p_referable[row]))
    false = np.flatnonzero(eyes.not_referable & photographs.referred).tolist()
    false.sort(key=lambda row: (decisions.urgent[row], decisions.p_referable[row]))

    not_sent_home = {label.visit for label in compress(graded.labels, ~eyes.cleared)}

    def shown(row: int) -> Shown:
        label = graded.labels[row]
        result = graded.results[row]
        return Shown(label, result, _picture(label, result), eyes.cleared[row] and label.visit in not_sent_home)

    def gallery(worst_last: list[int], most: int) -> Gallery:
        worst_of_eye = {levels.eye_of[row]: row for row in worst_last}
        rows = [row for row in reversed(worst_last) if worst_of_eye[levels.eye_of[row]] == row]
        return Gallery([shown(row) for row in rows[:most]], len(rows))

    return gallery(missed, MOST_MISSED), gallery(false, MOST_FALSE)


def _picture(label: Reference, result: Result) -> str | None:
    """The field alone, as the model saw it. That also leaves out a name written in the picture's corner."""
    photograph = open_photograph(label.path)
    if photograph.field is None or photograph.sha256 != result.sha256:
        return None
    field = photograph.field
    pixels = cv2.cvtColor(cv2.bitwise_and(field.rgb, field.rgb, mask=field.mask), cv2.COLOR_RGB2BGR)
    _, jpeg = cv2.imencode(".jpg", pixels, [cv2.IMWRITE_JPEG_QUALITY, 90])
    return f"data:image/jpeg;base64,{b64encode(jpeg).decode()}"
