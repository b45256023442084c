"""Which eyes a reader is asked to grade: all that the model did not clear, and a random share of the rest."""

from edge_dr.clinic.store.records import Record, digest
from edge_dr.clinic.store.visits import EYES, Visit, gravest
from edge_dr.result import Action

DEFAULT_SHARE = 0.1


def eyes_of(visit: Visit) -> list[list[Record]]:
    """The records of each eye that has a picture to read. A photograph of an unknown eye stands alone."""
    unknown = visit.of_eye(None)
    images = dict.fromkeys(record.image for record in unknown)
    eyes = [visit.of_eye(eye) for eye in EYES]
    eyes += [[record for record in unknown if record.image == image] for image in images]
    return [eye for eye in eyes if any(record.pictured for record in eye)]


def was_cleared(eye: list[Record]) -> bool:
    """By the model, whatever a reader has said since."""
    actions = {record.result["action"] for record in eye}
    return Action.NO_REFERRAL in actions and Action.REFER not in actions


def is_drawn(visit: Visit, eye: list[Record]) -> bool:
    if not was_cleared(eye):
        return True
    # A visit's uid is random, so this is a fair draw that comes out the same each time. Both eyes share it,
    # or hardly any cleared patient would be read whole, and there could be no figures by patient.
    draw = int(digest(visit.uid), 16) / 2**128
    return draw < visit.read_share


def unread_images(visit: Visit) -> list[int]:
    """Of each drawn eye, every photograph that refers; or else the one that decides it."""
    wanted: list[Record | None] = []
    for eye in eyes_of(visit):
        if is_drawn(visit, eye):
            pictured = [record for record in eye if record.pictured]
            referring = [record for record in pictured if record.action == Action.REFER]
            wanted.extend(referring if referring else [gravest(pictured)])
    return sorted({record.image for record in wanted if record and record.reading is None})
