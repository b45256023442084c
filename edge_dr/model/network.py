"""The lesion-aware ordinal transformer: stem, lesion tokens, Swin-V2 blocks, cumulative head."""

from typing import NamedTuple

import torch
from timm.layers import ConvNormAct, Mlp
from torch import Tensor, nn
from torch.nn import functional as F

from edge_dr.inputs import PATCH
from edge_dr.lesions import FEATURES, VALID, X, Y
from edge_dr.model.architecture import Architecture
from edge_dr.model.stem import build_stem
from edge_dr.model.swin import Block


class Output(NamedTuple):
    logits: Tensor  # (B, 4): of P(grade ≥ 1) … P(grade ≥ 4), never rising
    quality: Tensor  # (B, 2): logits of "not a fundus" and "obscured"
    grad_cam: Tensor  # (B, G, G): for P(grade ≥ 2)
    attention: Tensor  # (B, G² + L): what the valid lesion tokens attend to in the last block, summed
    embedded: Tensor  # (B, G² + L, C): the tokens before the blocks, for training's side task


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
        seen = self.pixels(centred(patches.float().flatten(0, 1))).reshape(*tokens.shape[:2], -1)
        return self.norm(seen + self.geometry(tokens))


class OrdinalHead(nn.Module):
    """Linear in the mean and maximum of each kind of token, so that Grad-CAM has a closed form."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.norm = nn.LayerNorm(width)
        self.grade = nn.Linear(4 * width, 4)
        self.quality = nn.Linear(2 * width, 2)
        nn.init.normal_(self.grade.weight, std=0.005)
        nn.init.normal_(self.quality.weight, std=0.005)
        nn.init.constant_(self.quality.bias, -3)

    def forward(self, x: Tensor, valid: Tensor, side: int) -> tuple[Tensor, Tensor, Tensor]:
        with torch.autocast(x.device.type, enabled=False):
            x = self.norm(x.float())
            patches, lesions = x[:, : side * side], x[:, side * side :].relu() * valid[..., None]
            seen = torch.cat([patches.mean(1), patches.amax(1)], 1)
            scores = self.grade(torch.cat([seen, lesions.mean(1), lesions.amax(1)], 1))
            # The referral logit is the anchor, and the others lie positive steps from it: ordered by construction.
            referable, (up, down, further) = scores[:, :1], F.softplus(scores[:, 1:]).split(1, 1)
            logits = torch.cat([referable + up, referable, referable - down, referable - down - further], 1)
            # Summed over the map, the gradient of a mean and of a maximum are both the head's weight.
            gradient = self.grade.weight[0, : seen.shape[1]].reshape(2, -1).sum(0) / side**2
            return logits, self.quality(seen), (patches * gradient).sum(-1).relu().reshape(-1, side, side)


class Network(nn.Module):
    def __init__(self, architecture: Architecture) -> None:
        super().__init__()
        self.architecture = a = architecture
        self.stem = build_stem(a)
        self.project = nn.Conv2d(self.stem.feature_info.channels()[0], a.width, 1)  # type: ignore[union-attr,operator]
        self.norm = nn.LayerNorm(a.width)
        self.lesions = LesionEmbedding(a.width)
        self.blocks = nn.ModuleList(Block(a.width, a.heads, a.windows, a.mlp_ratio, i % 2 == 1) for i in range(a.depth))
        self.head = OrdinalHead(a.width)

    def forward(self, image: Tensor, tokens: Tensor, patches: Tensor) -> Output:
        grid = self.project(self.stem(centred(image))[0])  # (B, C, G, G)
        side = int(grid.shape[-1])
        x = embedded = torch.cat([self.norm(grid.flatten(2).transpose(1, 2)), self.lesions(tokens, patches)], 1)
        positions, valid = tokens[..., X : Y + 1], tokens[..., VALID]
        for block in self.blocks:
            x, attention = block(x, positions, valid, side)
        logits, quality, grad_cam = self.head(x, valid, side)
        return Output(logits, quality, grad_cam, (attention.mean(1) * valid[..., None]).sum(1), embedded)
