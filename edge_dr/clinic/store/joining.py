"""Which of a patient's visits a photograph belongs to. Where there is doubt, it begins a visit of its own."""

from datetime import datetime, timedelta

from edge_dr.clinic.store.records import Entry, Record, Times
from edge_dr.clinic.store.visits import Visit
from edge_dr.result import Status

LONG_GAP = timedelta(hours=2)
_BETWEEN_EYES = timedelta(minutes=2)


def visit_for(entry: Entry, times: Times, visits: list[Visit]) -> Visit | None:
    """`visits` are those of its patient's ID, the latest first."""
    for visit in visits:
        if entry.content and any(record.content == entry.content for record in visit.records):
            return visit  # a copy of one of its photographs
    for visit in visits:
        if is_same_sitting(times, visit) and traits_agree(entry.traits, visit) and is_same_card(entry, visit):
            return visit
    return None


def is_same_sitting(times: Times, visit: Visit) -> bool:
    return any(_taken_together(times, record.times) for record in visit.records)


def traits_agree(traits: dict[str, str], visit: Visit) -> bool:
    known = [trait for record in visit.records for trait in record.traits.items()]
    return all(traits.get(name, value) == value for name, value in known)


def is_same_card(entry: Entry, visit: Visit) -> bool:
    """A formatted card counts from 1 again, so an ID from a name holds only while the graded files stay on it."""
    if entry.card_file is None:
        return True
    if overwritten_by(entry, visit):
        return False
    files = [record.card_file for record in visit.records if record.card_file and _was_graded(record)]
    return not files or any(file.is_still_there() for file in files)


def overwritten_by(entry: Entry, visit: Visit) -> Record | None:
    """The graded photograph whose file this one has replaced. Replacing one that failed is a retake."""
    return next((record for record in visit.records if _was_graded(record) and replaces(entry, record)), None)


def replaces(entry: Entry, record: Record) -> bool:
    if entry.card_file is None or record.card_file is None:
        return False
    if entry.result.frame is not None and entry.card_file == record.card_file:
        return False  # another frame of the same video
    return entry.card_file.path == record.card_file.path and entry.result.eye == record.eye


def came_with(entry: Entry, visit: Visit) -> set[int]:
    """The next person's other eye may have come first, and passed for the one that completed this visit."""
    overwritten = overwritten_by(entry, visit)
    if overwritten is None:
        return set()

    def is_the_newcomers(record: Record) -> bool:
        if record.image <= overwritten.image or record.eye == overwritten.eye:
            return False
        if record.card_file is None or not record.card_file.is_still_there():
            return False
        if abs(entry.captured - record.times.captured) > _BETWEEN_EYES:
            return False
        return record.replaced or record.times.captured - overwritten.times.captured > _BETWEEN_EYES

    return {record.image for record in visit.records if is_the_newcomers(record)}


def _taken_together(one: Times, other: Times) -> bool:
    one_clock_was_reset = one.doubtful != other.doubtful
    if not one_clock_was_reset and not _are_close(one.captured, other.captured):
        return False
    if not (one.doubtful or other.doubtful) and one.captured.date() != other.captured.date():
        return False
    if one.fresh and other.fresh:
        return True
    # A clock that resets shows the same hour year after year, so this computer's times must agree as well.
    return _are_close(one.arrived, other.arrived) and not _written_apart(one, other)


def _written_apart(one: Times, other: Times) -> bool:
    if one.written is None or other.written is None:
        return False
    plausible = one.is_plausible(one.written) and other.is_plausible(other.written)
    return plausible and not _are_close(one.written, other.written)


def _are_close(one: datetime, other: datetime) -> bool:
    return abs(one - other) <= LONG_GAP


def _was_graded(record: Record) -> bool:
    return bool(record.result["status"] == Status.GRADED)
