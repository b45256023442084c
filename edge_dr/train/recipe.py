"""A training recipe."""

from typing import Literal

from pydantic import Field, PositiveInt, model_validator

from edge_dr.base.settings import Settings
from edge_dr.decision import Aims
from edge_dr.model.architecture import Architecture
from edge_dr.retina.field import SIZE
from edge_dr.retina.inputs import CORE_OUTPUTS
from edge_dr.retina.quality import QualityLimits

_TERMS_UNSTATED = "Not stated. The weights inherit the terms of the data that they were trained on."


class Stage(Settings):
    size: int = Field(default=SIZE, gt=0, le=SIZE)  # of the stem's image; lesion tokens always come from the full field
    epochs: float = Field(gt=0)  # an epoch draws as many fresh samples as there are training photographs
    sources: dict[str, float] = Field(default_factory=dict)  # each data set's weight, by folder name; 1 if not given


class Optimising(Settings):
    """The settings that every kind of recipe has."""

    seed: int = Field(default=0, ge=0)  # of the first weights, the split and every sample
    batch: int = Field(default=16, gt=1)  # samples a step, over all processes
    learning_rate: float = Field(default=1e-4, gt=0)  # AdamW's, at its peak
    weight_decay: float = Field(default=0, ge=0)  # AdamW's; biases and norms have none
    schedule: Literal["constant", "cosine"] = "constant"  # cosine warms up, then falls to zero
    layer_decay: float = Field(default=1, gt=0, le=1)  # each layer of the stem learns at this share of the next's rate
    weight_averaging: float = Field(default=0, ge=0, lt=1)  # decay a step of the moving average that becomes the model


class Recipe(Optimising):
    # What is trained.
    network: Architecture  # a size, and any settings of model/architecture.py that differ from it
    start_from: str | None = (
        None  # in place of stem_weights: a run's folder, a bundle's, or "default" for this device's
    )
    frozen: list[str] = Field(default_factory=list)  # layers that keep their weights and statistics
    frozen_statistics: bool = False  # every BatchNorm keeps its statistics, and so computes as it will on a device
    lesion_tokens: bool = True  # false marks every token invalid

    # For how long.
    stages: list[Stage] = Field(min_length=1)  # run one after another, under one schedule
    echoes: int = Field(default=1, ge=1, le=8)  # times that each sample is learned from, turned another way each time
    validate_every: int = Field(default=1, gt=0)  # epochs
    compiled: bool = False  # on a GPU with Triton, torch.compile first spends a minute on making the stems quicker

    # What it learns from.
    teacher: str | list[str] | None = (
        None  # one model or several, named as start_from is; their mean answer is imitated
    )
    teacher_share: float = Field(default=0.5, gt=0, lt=1)  # of the loss; the labels have the rest
    class_balance: float = Field(default=0.999, ge=0, lt=1)  # beta of the class-balanced loss; 0 weighs all alike
    focal_gamma: float = Field(default=2, ge=0)  # the higher, the more the loss dwells on hard and mislabelled eyes
    resampling: float = Field(default=0, ge=0, le=1)  # 0 draws images evenly, 1 draws each data set's grades evenly
    # Each data set's share of disease is added to the logits in training, so that telling cameras apart earns nothing.
    discount_sources: bool = False
    augmentation: Literal["flips", "cameras"] = "flips"  # cameras also varies framing, colour, sharpness and noise
    drawn_lesions: float = Field(default=0, ge=0, le=1)  # share of healthy eyes that get lesions drawn in
    blended: float = Field(default=0, ge=0, lt=1)  # share of unspoiled samples that join two retinas, for the teachers
    spoiled: float = Field(default=0.08, gt=0, lt=1)  # share of samples spoiled, to teach the quality outputs

    # What the finished model carries.
    aims: Aims = Aims()  # that its thresholds are fitted to, on val
    quality: QualityLimits = QualityLimits()  # from which a photograph counts as flawed
    terms: str = _TERMS_UNSTATED  # for its card

    @property
    def teachers(self) -> list[str]:
        return [self.teacher] if isinstance(self.teacher, str) else self.teacher or []

    @property
    def outputs(self) -> tuple[str, ...]:
        """Those that this recipe teaches. Without drawn lesions, nothing says where a lesion lies."""
        return (*CORE_OUTPUTS, "hidden", "lesions") if self.drawn_lesions else (*CORE_OUTPUTS, "hidden")

    @model_validator(mode="after")
    def _check_sizes(self) -> "Recipe":
        unit = self.network.stem_stride * self.network.windows
        if any(size % unit for size in (SIZE, *(stage.size for stage in self.stages))):
            raise ValueError(f"{SIZE} and each stage's size must be multiples of stem_stride × windows = {unit}")
        return self

    @model_validator(mode="after")
    def _check_blends(self) -> "Recipe":
        if self.blended and not self.teachers:
            raise ValueError("only a teacher can grade blended samples")
        return self


class ViewfinderRecipe(Optimising):
    stem_weights: str | None = "mobilenetv4_conv_small.e2400_r224_in1k"  # timm's pretrained weights to start from
    # The steps of each round. After each, the photographs with no places get those that the network is sure of.
    rounds: list[PositiveInt] = Field(min_length=1)
    terms: str = _TERMS_UNSTATED  # for the card of a bundle that holds it
