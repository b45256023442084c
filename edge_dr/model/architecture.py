"""The network's sizes, as data."""

from typing import Any, Literal

from pydantic import Field, model_validator

from edge_dr.base.settings import Settings
from edge_dr.retina.lesions import TOKENS_PER_MASK

# Small and touchy modules, by name, that stay in FP32 at every precision. GRN's sum of squares overflows FP16.
FLOAT_MODULES = ("head", "extras", "geometry", "position_bias", "grn")

_NO_BLOCKS = dict.fromkeys(("width", "depth", "heads", "windows", "mlp_ratio"), 1)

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
    # A plain classifier to compare with: a whole timm model, its mean, and the head. It has no blocks or lesion tokens.
    "baseline": {
        "stem": "efficientnet_b0",
        "stem_weights": "efficientnet_b0.ra_in1k",
        "stem_stride": 32,
        **_NO_BLOCKS,
    },
    # A large plain classifier to learn from. It pools the maximum too, so that one small lesion is not averaged away.
    "teacher": {
        "stem": "convnext_tiny",
        "stem_weights": "convnext_tiny.fb_in22k",
        "stem_stride": 32,
        **_NO_BLOCKS,
    },
}


class Architecture(Settings):
    """A named size, any part of which a recipe may override."""

    size: Literal["paper", "edge", "baseline", "teacher"]  # gives the default of every setting below that has none
    stem: str  # a timm model
    stem_options: dict[str, int | float] = Field(default_factory=dict)  # for timm's create_model
    stem_weights: str | None  # timm's pretrained weights to start from
    stem_stride: Literal[16, 32]  # pixels of the field for each patch token
    width: int = Field(gt=0)  # features of a token
    depth: int = Field(gt=0)  # Swin-V2 blocks; every second one shifts its windows
    heads: int = Field(gt=0)  # of attention
    windows: int = Field(gt=0)  # along each side, so that windows grow with the image
    mlp_ratio: int = Field(gt=0)  # width of a block's MLP, over that of a token
    tokens_per_mask: int = Field(default=TOKENS_PER_MASK, gt=0)  # dark candidates kept, and as many bright
    head: Literal["ordinal", "softmax"] = "ordinal"  # softmax trains by cross-entropy
    bounded: bool = False  # each layer's input is clipped to a range, and training rounds as INT8 does

    @property
    def plain(self) -> bool:
        """A whole timm model and a head, with no blocks or lesion tokens."""
        return self.size in ("baseline", "teacher")

    @property
    def deployable(self) -> bool:
        """The others are for comparison or for teaching: they give no explanation."""
        return not self.plain and self.head == "ordinal"

    @model_validator(mode="before")
    @classmethod
    def _fill_from_size(cls, given: Any) -> Any:
        return SIZES.get(str(given.get("size")), {}) | given if isinstance(given, dict) else given

    @model_validator(mode="after")
    def _check_heads(self) -> "Architecture":
        if self.width % self.heads:
            raise ValueError("width must be a multiple of heads")
        return self
