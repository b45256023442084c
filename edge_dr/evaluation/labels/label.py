"""What is known of a photograph before the model sees it."""

from dataclasses import dataclass, fields
from pathlib import Path

from edge_dr.evaluation.labels.scales import UNGRADABLE, Scale
from edge_dr.result import Eye, Point


@dataclass(frozen=True)
class Label:
    path: Path
    grade: int
    source: str  # the data set: its folder's name
    group: str  # a patient, or a set of duplicates; never shared between data sets
    split: str | None = None
    quality: str | None = None  # good, usable or reject
    eye: Eye | None = None
    finding: str | None = None  # another disease in this eye
    weight: float = 1  # how many of a clinic's eyes it stands for: one over its chance of having been sampled
    oedema: int | None = None  # 0 no hard exudate, 1 some, 2 some within a disc's diameter of the fovea
    clarity: float | None = None  # 1 worst, 10 best
    artefact: float | None = None  # 0 none, 10 worst
    disc: Point | None = None  # in shares of the picture's width and height
    fovea: Point | None = None


@dataclass(frozen=True, kw_only=True)
class Reference(Label):
    """A label on any scale. Off the five-point scale, `grade` says only which side of referable the eye is on."""

    scale: Scale
    verdict: str  # the label in its scale's own words: 2, R1M1, referable, ungradable
    patient: str | None  # the ID, as it was written
    visit: str  # equal for the photographs that decide one outcome; never wider than `group`
    columns: dict[str, str]  # the row's other cells, by heading

    @property
    def gradable(self) -> bool:
        return self.grade != UNGRADABLE

    @property
    def five_point(self) -> bool:
        return self.scale == Scale.FIVE_POINT

    def as_label(self) -> Label:
        return Label(**{field.name: getattr(self, field.name) for field in fields(Label)})


@dataclass(frozen=True)
class LabelFile:
    """Where some labels came from, for a report to name."""

    path: Path
    sha256: str | None  # None for a folder of grade folders
    photographs: int  # of every split
    taken: int
    read_as: list[str]  # what each heading was taken to mean


@dataclass(frozen=True)
class References:
    labels: list[Reference]
    files: list[LabelFile]
