"""The lesion-aware ordinal transformer: stem, lesion tokens, Swin-V2 blocks, cumulative head."""

from typing import NamedTuple

import torch
from timm.layers import ConvNormAct, Mlp
from timm.models import VisionTransformer
from torch import Tensor, nn

from edge_dr.model.architecture import Architecture
from edge_dr.model.bounds import add_bounds
from edge_dr.model.head import Extras, Head, TokenHead
from edge_dr.model.stem import build_stem
from edge_dr.model.swin import Block
from edge_dr.retina.inputs import PATCH
from edge_dr.retina.lesions import FEATURES, VALID, X, Y


class Output(NamedTuple):
    logits: Tensor  # (B, 4): of P(grade ≥ 1) … P(grade ≥ 4), never rising
    quality: Tensor  # (B, 2): logits of "not a fundus" and "obscured"
    grad_cam: Tensor  # (B, G, G): for P(grade ≥ 2)
    attention: Tensor  # (B, G² + L): what the valid lesion tokens attend to in the last block, summed
    hidden: Tensor  # (B, 1): the logit of the share of fine detail that the photograph does not show
    lesions: Tensor  # (B, G² + L, kinds): logits, from each token alone, so that a sick eye does not mark them all


def centred(pixels: Tensor) -> Tensor:
    """(B, H, W, 3) uint8 → (B, 3, H, W) around zero. TensorRT wants the cast before the transpose."""
    return ((pixels.float() - 128) / 32).permute(0, 3, 1, 2)


class LesionEmbedding(nn.Module):
    """A token from a candidate's position and shape, and from the pixels around it."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.pixels = nn.Sequential(
            ConvNormAct(3, 16, 3),
            ConvNormAct(16, 32, 3, stride=2),
            ConvNormAct(32, 48, 3, stride=2),
            nn.Conv2d(48, width, PATCH // 4),
        )
        self.geometry = Mlp(len(FEATURES), 64, width, act_layer=nn.ReLU)
        self.norm = nn.LayerNorm(width)

    def forward(self, tokens: Tensor, patches: Tensor) -> Tensor:
        looks = self.pixels(centred(patches.float().flatten(0, 1))).reshape(*tokens.shape[:2], -1)
        return self.norm(looks + self.geometry(tokens))


class Network(nn.Module):
    def __init__(self, architecture: Architecture) -> None:
        super().__init__()
        self.architecture = a = architecture
        self.width = a.width
        self.stem = build_stem(a)
        self.project = nn.Conv2d(self.stem.feature_info.channels()[0], a.width, 1)  # type: ignore[union-attr,operator]
        self.norm = nn.LayerNorm(a.width)
        self.lesions = LesionEmbedding(a.width)
        self.blocks = nn.ModuleList(Block(a.width, a.heads, a.windows, a.mlp_ratio, i % 2 == 1) for i in range(a.depth))
        self.head = TokenHead(a)
        self.extras = Extras(a.width, 2 * a.width)
        if a.bounded:
            add_bounds(self)

    def forward(self, image: Tensor, tokens: Tensor, patches: Tensor) -> Output:
        grid = self.project(self.stem(centred(image))[0])  # (B, C, G, G)
        side = int(grid.shape[-1])
        x = embedded = torch.cat([self.norm(grid.flatten(2).transpose(1, 2)), self.lesions(tokens, patches)], 1)
        positions = tokens[..., X : Y + 1]
        valid = tokens[..., VALID]
        for block in self.blocks:
            x, attention = block(x, positions, valid, side)
        logits, quality, grad_cam, pooled = self.head(x, valid, side)
        attended = (attention.mean(1) * valid[..., None]).sum(1)
        return Output(logits, quality, grad_cam, attended, *self.extras(pooled, embedded))


class Plain(nn.Module):
    """A plain classifier with the network's inputs and outputs, so that the two train and are scored alike."""

    def __init__(self, architecture: Architecture) -> None:
        super().__init__()
        self.architecture = architecture
        self.stem = build_stem(architecture)
        self.width: int = self.stem.head_hidden_size  # type: ignore[assignment]
        self.pools_maximum = architecture.size == "teacher"
        pooled = 2 * self.width if self.pools_maximum else self.width
        self.head = Head(architecture, pooled, pooled)
        self.extras = Extras(self.width, pooled)

    def forward(self, image: Tensor, tokens: Tensor, patches: Tensor) -> Output:
        embedded = self._patch_features(image).float()
        with torch.autocast(image.device.type, enabled=False):
            pooled = embedded.mean(1)
            if self.pools_maximum:
                pooled = torch.cat([pooled, embedded.amax(1)], 1)
            no_map = torch.empty(0)
            logits = self.head.logits(pooled)
            return Output(logits, self.head.quality(pooled), no_map, no_map, *self.extras(pooled, embedded))

    def _patch_features(self, image: Tensor) -> Tensor:
        """(B, G², C)"""
        features: Tensor = self.stem(centred(image))
        if isinstance(self.stem, VisionTransformer):
            return features[:, self.stem.num_prefix_tokens :]
        return features.flatten(2).transpose(1, 2)


AnyNetwork = Network | Plain


def build_network(architecture: Architecture) -> AnyNetwork:
    return Plain(architecture) if architecture.plain else Network(architecture)
