"""A training recipe."""

from typing import Literal

from pydantic import Field, model_validator

from edge_dr.base.settings import Settings
from edge_dr.decision import Aims
from edge_dr.model.architecture import Architecture
from edge_dr.retina.field import SIZE


class Stage(Settings):
    size: int = Field(default=SIZE, gt=0, le=SIZE)  # of the stem's image; lesion tokens always come from the full field
    epochs: float = Field(gt=0)
    sources: dict[str, float] = Field(default_factory=dict)  # each data set's weight, by folder name; 1 if not given


class Recipe(Settings):
    network: Architecture
    # In place of stem_weights: a run's folder, a bundle's, or "default" for this device's.
    start_from: str | None = None
    stages: list[Stage] = Field(min_length=1)
    seed: int = Field(default=0, ge=0)
    batch: int = Field(default=16, gt=1)  # over all processes
    frozen: list[str] = Field(default_factory=list)  # layers that keep their weights and statistics
    frozen_statistics: bool = False  # every BatchNorm keeps its statistics, and so computes as it will on a device
    teacher: str | None = None  # a run's folder; its model's answers for each sample are imitated
    teacher_share: float = Field(default=0.5, gt=0, lt=1)  # of the loss; the labels have the rest
    learning_rate: float = Field(default=1e-4, gt=0)
    weight_decay: float = Field(default=0, ge=0)
    schedule: Literal["constant", "cosine"] = "constant"
    weight_averaging: float = Field(
        default=0, ge=0, lt=1
    )  # decay a step of the moving average that is kept as the model
    class_balance: float = Field(default=0.999, ge=0, lt=1)  # beta of the class-balanced loss
    focal_gamma: float = Field(default=2, ge=0)
    resampling: float = Field(default=0, ge=0, le=1)  # 0 draws images evenly, 1 draws each data set's grades evenly
    # Each data set's share of disease is added to the logits in training, so that telling cameras apart earns nothing.
    discount_sources: bool = False
    augmentation: Literal["flips", "cameras"] = "flips"
    drawn_lesions: float = Field(default=0, ge=0, le=1)  # share of healthy eyes that get lesions drawn in
    spoiled: float = Field(default=0.08, gt=0, lt=1)  # share of samples spoiled, to teach the quality output
    lesion_tokens: bool = True  # false marks every token invalid
    validate_every: int = Field(default=1, gt=0)  # epochs
    aims: Aims = Aims()
    terms: str = "Not stated. The weights inherit the terms of the data that they were trained on."

    @model_validator(mode="after")
    def _check_sizes(self) -> "Recipe":
        unit = self.network.stem_stride * self.network.windows
        if any(size % unit for size in (SIZE, *(stage.size for stage in self.stages))):
            raise ValueError(f"{SIZE} and each stage's size must be multiples of stem_stride × windows = {unit}")
        return self
