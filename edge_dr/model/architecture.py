"""The network's sizes, as data."""

from typing import Any, Literal

from pydantic import Field, model_validator

from edge_dr.lesions import TOKENS_PER_MASK
from edge_dr.settings import Settings

SIZES: dict[str, dict[str, Any]] = {
    "paper": {
        "stem": "convnextv2_tiny",
        "stem_weights": "convnext_tiny.fb_in22k",
        "stem_stride": 16,
        "width": 384,
        "depth": 9,
        "heads": 12,
        "windows": 4,
        "mlp_ratio": 4,
    },
    "edge": {
        "stem": "mobilenetv4_conv_small",
        "stem_weights": "mobilenetv4_conv_small.e2400_r224_in1k",
        "stem_stride": 32,
        "width": 192,
        "depth": 2,
        "heads": 4,
        "windows": 2,
        "mlp_ratio": 2,
    },
}


class Architecture(Settings):
    """A named size, any part of which a recipe may override."""

    size: Literal["paper", "edge"]
    stem: str  # a timm model
    stem_weights: str | None  # timm's pretrained weights to start from
    stem_stride: Literal[16, 32]
    width: int = Field(gt=0)
    depth: int = Field(gt=0)  # Swin-V2 blocks; every second one shifts its windows
    heads: int = Field(gt=0)
    windows: int = Field(gt=0)  # along each side, so that windows grow with the image
    mlp_ratio: int = Field(gt=0)
    tokens_per_mask: int = Field(default=TOKENS_PER_MASK, gt=0)

    @model_validator(mode="before")
    @classmethod
    def _fill_from_size(cls, given: Any) -> Any:
        return SIZES.get(str(given.get("size")), {}) | given if isinstance(given, dict) else given

    @model_validator(mode="after")
    def _check_heads(self) -> "Architecture":
        if self.width % self.heads:
            raise ValueError("width must be a multiple of heads")
        return self
