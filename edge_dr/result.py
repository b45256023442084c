"""One photograph's result."""

import json
from dataclasses import dataclass
from typing import Any, Literal, get_args

from edge_dr.base.codes import Backend, Code, Precision
from edge_dr.base.version import VERSION

GRADE_NAMES = ("none", "mild", "moderate", "severe", "proliferative")
NOTICE = (
    "Macular oedema needs OCT: a photograph shows only signs of it. Other eye disease was not assessed. "
    "edge-dr is not an approved medical device."
)

Point = tuple[float, float]  # (x, y) in the photograph's pixels
ExplanationKind = Literal["lesions", "attention", "grad_cam"]
EXPLANATION_KINDS: tuple[ExplanationKind, ...] = get_args(ExplanationKind)
DEFAULT_EXPLANATION: ExplanationKind = "lesions"


class Status(Code):
    GRADED = "graded"
    UNGRADABLE = "ungradable"  # read, but not fit to grade
    ERROR = "error"  # not readable


class Reason(Code):
    # The file could not be read.
    UNREADABLE = "unreadable"
    EMPTY_FILE = "empty_file"
    NOT_AN_IMAGE = "not_an_image"
    DAMAGED_FILE = "damaged_file"
    TOO_LARGE = "too_large"
    CAMERA_LOST = "camera_lost"
    # It was read, and is not fit to grade.
    NOT_FUNDUS = "not_fundus"
    TOO_SMALL = "too_small"
    SEVERAL_FIELDS = "several_fields"
    WIDE_FIELD = "wide_field"
    MACULA_NOT_SEEN = "macula_not_seen"
    FIELD_CUT_OFF = "field_cut_off"
    TOO_DARK = "too_dark"
    GLARE = "glare"
    OUT_OF_FOCUS = "out_of_focus"


READ_FAILURES = frozenset(list(Reason)[: list(Reason).index(Reason.NOT_FUNDUS)])


class Action(Code):
    REFER = "refer"
    NO_REFERRAL = "no_referral"
    RETAKE = "retake"


class Eye(Code):
    LEFT = "left"
    RIGHT = "right"


class Direction(Code):
    """An edge of the picture."""

    LEFT = "left"
    RIGHT = "right"
    UP = "up"
    DOWN = "down"


@dataclass(frozen=True)
class Quality:
    gradable: bool  # good enough to clear an eye
    score: float  # 0 to 1, for ranking shots of one eye
    reason: Reason | None
    message: str | None
    disc: Point | None = None
    fovea: Point | None = None
    move: Direction | None = None  # where the view must move to; None if the fovea is near the middle, or not found


@dataclass(frozen=True, kw_only=True)
class Result:
    """Branch on `action`. A result that gives a grade or an all-clear for an ungraded image cannot be built."""

    schema: int = 1
    file: str | None
    sha256: str | None
    status: Status
    reason: Reason | None = None
    message: str | None = None
    grade: int | None = None
    probabilities: tuple[float, ...] | None = None
    p_referable: float | None = None
    action: Action
    urgent: bool = False
    eye: Eye | None = None
    model: str
    backend: Backend
    precision: Precision
    frame: int | None = None  # of a video or live camera
    side: Eye | None = None  # as the picture looks; `eye` is what was stated
    disc: Point | None = None
    fovea: Point | None = None
    p_oedema: float | None = None  # of hard exudates within a disc's diameter of the fovea
    quality_score: float | None = None  # as Quality.score
    camera: str | None = None  # its maker and model, from DICOM or EXIF
    software: str = VERSION

    def __post_init__(self) -> None:
        graded = self.status == Status.GRADED
        findings = (self.grade, self.probabilities, self.p_referable)
        if graded and (None in findings or self.reason is not None or self.action == Action.RETAKE):
            raise ValueError("A graded result has a grade and probabilities, has no reason, and does not say retake.")
        if not graded and (self.reason is None or self.action != Action.RETAKE):
            raise ValueError("A result that was not graded has a reason, and says retake.")
        if not graded and any(value is not None for value in (*findings, self.p_oedema)):
            raise ValueError("A result that was not graded has no grade and no probabilities.")
        if (self.urgent or (self.grade or 0) >= 2) and self.action != Action.REFER:
            raise ValueError("An urgent result, or one of grade 2 or more, must say refer.")

    def to_dict(self) -> dict[str, Any]:
        return dict(vars(self))

    def to_json(self) -> str:
        return json.dumps(vars(self))
