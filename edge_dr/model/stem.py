"""The convolutional stem, and its pretrained start."""

from typing import Any

import timm
import torch
from torch import nn

from edge_dr.errors import EdgeDRError
from edge_dr.model.architecture import Architecture


def build_stem(architecture: Architecture) -> nn.Module:
    return _features(architecture.stem, architecture, pretrained=False)


def load_pretrained(stem: nn.Module, architecture: Architecture) -> None:
    if architecture.stem_weights is None:
        return
    try:
        weights = _features(architecture.stem_weights, architecture, pretrained=True).state_dict()
    except OSError as error:
        raise EdgeDRError(
            f"The pretrained weights timm/{architecture.stem_weights} could not be downloaded from huggingface.co. "
            f"Connect once, or set stem_weights to null in the recipe. ({error})"
        ) from error
    stem.load_state_dict(adapt_weights(weights, stem.state_dict()))


def adapt_weights(weights: dict[str, torch.Tensor], fresh: dict[str, torch.Tensor]) -> dict[str, torch.Tensor]:
    """Fit ConvNeXt-V1 weights, which are openly licensed, to a V2 stem. Other stems' weights pass unchanged.

    A V2 block whose GRN is still zero equals a V1 block with its layer scale folded into the last layer.
    """
    weights = dict(weights)
    for key in [key for key in weights if key.endswith(".gamma") and key not in fresh]:
        scale, layer = weights.pop(key), key.removesuffix("gamma") + "mlp.fc2"
        weights[f"{layer}.weight"] = (weights[f"{layer}.weight"].transpose(0, -1) * scale).transpose(0, -1)
        weights[f"{layer}.bias"] = weights[f"{layer}.bias"] * scale
    return {key: value for key, value in fresh.items() if ".grn." in key} | weights


def _features(name: str, architecture: Architecture, pretrained: bool) -> nn.Module:
    if not timm.is_model(name):
        raise EdgeDRError(f"timm has no model '{name}'. Correct the recipe's stem or stem_weights.")
    options: dict[str, Any] = {"pretrained": pretrained, **architecture.stem_options}
    if architecture.plain:
        options |= {"num_classes": 0, "global_pool": ""}
    else:
        options |= {"features_only": True, "out_indices": (-1 if architecture.stem_stride == 32 else -2,)}
    try:
        return timm.create_model(name, **options)
    except TypeError as error:
        raise EdgeDRError(f"timm cannot build '{name}' so: {error}. Correct the recipe's stem_options.") from error
