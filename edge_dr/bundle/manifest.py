"""What a bundle says about itself."""

from typing import Annotated, Any

from pydantic import Field

from edge_dr.base.codes import Backend, Precision, Target
from edge_dr.base.settings import Settings
from edge_dr.decision import Aims, Calibration
from edge_dr.retina.inputs import CORE_OUTPUTS
from edge_dr.retina.quality import QualityLimits

# The start of its SHA-256 is part of a file's name, so a new bundle's files never overwrite an old one's.
FILE_NAME = r"^[a-z0-9-]+\.[0-9a-f]{12}\.[a-z]+$"
FileName = Annotated[str, Field(pattern=FILE_NAME)]
SHORT_HASH = 10  # hexadecimal digits
NO_OFFSETS = (0.0,) * 6


class Provenance(Settings):
    """Where the weights came from."""

    preprocessing: int
    tokens_per_mask: int
    aims: Aims
    terms: str
    recipe: dict[str, Any]
    images: dict[str, int]  # trained on, by data set
    labels_sha256: str  # of their names, grades and splits
    outputs: tuple[str, ...] = CORE_OUTPUTS  # those that training taught


class Drift(Settings):
    """An artefact beside the FP32 model, on the same photographs. The last three need labels."""

    images: int
    measured_on: str
    simulated: bool  # another backend stood in for the device's
    same_action: float
    grades_changed: int
    referrals_lost: int
    referrals_gained: int
    urgent_lost: int
    urgent_gained: int
    largest_probability_change: float
    mean_probability_change: float
    qwk_change: float | None = None
    ece_change: float | None = None
    sensitivity_change: float | None = None


class Artefact(Settings):
    """One graph, with the calibration that belongs to its own outputs."""

    precision: Precision
    backends: tuple[Backend, ...] = Field(min_length=1)  # that can run it; it was made for the first
    graph: FileName
    weights: FileName | None = None  # OpenVINO keeps them apart
    calibration: Calibration
    fitted_on: int | None = None  # labelled images; none if the calibration was inherited
    offsets: tuple[float, ...] = NO_OFFSETS  # added to the logits and quality outputs: undoes INT8's mean error
    self_test: tuple[float, ...]  # the logits and quality outputs expected for the self-test's inputs
    float_layers: tuple[str, ...] = ()  # that the drift gate took out of INT8
    drift: Drift | None = None  # none if it was not measured


class Viewfinder(Settings):
    """The small network that finds the disc and the fovea. It is so cheap that it stays in FP32 on every backend."""

    graph: FileName
    self_test: tuple[float, ...]  # its outputs for the self-test's image
    images: dict[str, int]  # trained on, by data set
    terms: str


class Manifest(Settings):
    target: Target | None  # none if the bundle is for any device
    provenance: Provenance
    flips: bool = False
    quality: QualityLimits = QualityLimits()
    artefacts: tuple[Artefact, ...] = Field(min_length=1)  # preferred first; the last is the FP32 model
    viewfinder: Viewfinder | None = None
    # The start of the SHA-256 of each file that the calibration was fitted on, so that `eval` can tell them.
    calibrated_on: tuple[str, ...] = ()
    self_test: FileName
    checkpoint: FileName | None = None  # the same weights, for training to start from
    files: dict[FileName, str]  # SHA-256 by name

    @property
    def reference(self) -> Artefact:
        return self.artefacts[-1]
