"""What a visit's photographs add up to."""

from dataclasses import dataclass
from datetime import date, datetime

from edge_dr.base.codes import Code
from edge_dr.clinic.store.records import Record
from edge_dr.result import Action, Eye

EYES = (Eye.RIGHT, Eye.LEFT)  # in the order that clinicians expect


class Outcome(Code):
    REFER = "refer"
    INCOMPLETE = "incomplete"
    NO_REFERABLE_DR = "no_referable_dr"


@dataclass(frozen=True)
class Visit:
    """One patient at one sitting; or one photograph with no patient."""

    uid: str  # never changes, and no other store has it
    revision: int  # rises whenever what a report would say changes
    read_share: float  # a cleared eye's chance of being drawn for a reader
    records: list[Record]  # in order of capture

    @property
    def id(self) -> int:
        """The number that people use. That of any of its images finds it too."""
        return min(record.image for record in self.records)

    @property
    def patient(self) -> str | None:
        return self.records[0].patient

    @property
    def captured(self) -> datetime:
        return self.records[0].times.captured

    @property
    def last(self) -> Record:
        return max(self.records, key=lambda record: record.order)

    @property
    def day(self) -> date:
        return max(record.times.day for record in self.records)

    @property
    def time_is_doubtful(self) -> bool:
        return any(record.times.doubtful for record in self.records)

    @property
    def outcome(self) -> Outcome:
        if any(record.action == Action.REFER for record in self.records):
            return Outcome.REFER
        if self.patient is None or self.missing or self.in_doubt:
            return Outcome.INCOMPLETE
        return Outcome.NO_REFERABLE_DR

    @property
    def urgent(self) -> bool:
        return any(record.urgent for record in self.records)

    @property
    def missing(self) -> list[Eye]:
        return [eye for eye in EYES if not self._graded(eye)]

    @property
    def ungradable(self) -> bool:
        """An eye was photographed, and none of its photographs could be graded."""
        return any(not self._graded(record.eye) for record in self.records if record.eye or self.patient is None)

    @property
    def in_doubt(self) -> bool:
        """Its photographs may not be what they are filed as."""
        return self.conflict or self.damaged or self.rival is not None or self.both_look is not None

    @property
    def conflict(self) -> bool:
        return any(record.conflict for record in self.records)

    @property
    def damaged(self) -> bool:
        return any(record.damaged for record in self.records)

    @property
    def rival(self) -> str | None:
        return next((record.rival for record in self.records if record.rival), None)

    @property
    def both_look(self) -> Eye | None:
        """The side that every graded photograph of both eyes looks like, unless a person has confirmed them."""
        looks = self._looks(Eye.RIGHT)
        if looks == self._looks(Eye.LEFT) and looks in ({Eye.RIGHT}, {Eye.LEFT}):
            return Eye(looks.pop())
        return None

    @property
    def looks_swapped(self) -> bool:
        """Only worth a note: both eyes were seen, and some cameras invert the picture."""
        return self._looks(Eye.RIGHT) == {Eye.LEFT} and self._looks(Eye.LEFT) == {Eye.RIGHT}

    @property
    def wanted_eye(self) -> Eye | None:
        """The eye to photograph next."""
        if self.missing:
            return self.missing[0]
        if self.both_look:
            return Eye.LEFT if self.both_look == Eye.RIGHT else Eye.RIGHT
        return None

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
    def gravity(self) -> int:
        """From 0 for an all-clear, through incomplete and refer, to 3 for urgent."""
        if self.urgent:
            return 3
        return {Outcome.NO_REFERABLE_DR: 0, Outcome.INCOMPLETE: 1, Outcome.REFER: 2}[self.outcome]

    def record_of(self, image: int) -> Record:
        return next(record for record in self.records if record.image == image)

    def of_eye(self, eye: str | None) -> list[Record]:
        return [record for record in self.records if record.eye == eye]

    def deciding(self, eye: str | None) -> Record | None:
        return gravest(self.of_eye(eye))

    def _graded(self, eye: str | None) -> list[Record]:
        return [record for record in self.of_eye(eye) if record.action != Action.RETAKE]

    def _looks(self, eye: Eye) -> set[str | None]:
        """How an eye's graded images look. None stands for one that could be either."""
        looks: dict[int, str | None] = {}
        for record in self._graded(eye):
            look = eye if record.side_confirmed else record.result["side"]
            looks[record.image] = look or looks.get(record.image)  # an older model could not tell
        return set(looks.values())


def gravest(records: list[Record]) -> Record | None:
    """The gravest graded result, and among equals a reader's; failing that, the latest."""

    def gravity(record: Record) -> tuple[object, ...]:
        verdict = record.verdict
        return (
            verdict["urgent"],
            verdict["action"] == Action.REFER,
            verdict["action"] != Action.RETAKE,
            record.reading is not None,
            verdict["grade"] or 0,
            verdict["p_referable"] or 0,
            record.id,
        )

    return max(records, key=gravity, default=None)
