"""The viewfinder: a small network that finds the disc and the fovea, and sees what is wrong with a whole picture."""

from typing import NamedTuple

import timm
import torch
from timm.layers import ConvNormAct
from torch import Tensor, nn
from torch.nn import functional as F

from edge_dr.retina.anatomy import Fault

STEM = "mobilenetv4_conv_small"
_WIDTH = 64


class View(NamedTuple):
    places: Tensor  # (B, 2, 2): (x, y) of the disc and of the fovea; the field runs from -1 to 1
    spreads: Tensor  # (B, 2): the log of each place's expected error
    faults: Tensor  # (B, faults): logits


class ViewfinderNetwork(nn.Module):
    """Each cell of a grid votes for both places. A vote is an offset, so a place may lie outside the picture."""

    def __init__(self, stem_weights: str | None = None) -> None:
        super().__init__()
        name = stem_weights or STEM
        self.stem = timm.create_model(name, pretrained=bool(stem_weights), features_only=True, out_indices=(3, 4))
        fine, coarse = self.stem.feature_info.channels()  # type: ignore[union-attr,operator]
        self.from_fine = ConvNormAct(fine, _WIDTH, 1)
        self.from_coarse = ConvNormAct(coarse, _WIDTH, 1)
        self.mix = ConvNormAct(_WIDTH, _WIDTH, 3)
        self.votes = nn.Conv2d(_WIDTH, 2 * 3, 1)
        self.overall = nn.Linear(coarse, 2 + len(Fault))
        for layer in (self.votes, self.overall):
            nn.init.normal_(layer.weight, std=0.003)
        nn.init.constant_(self.overall.bias, -2.5)

    def forward(self, view: Tensor) -> View:
        fine, coarse = self.stem(((view.float() - 100) / 64).permute(0, 3, 1, 2))
        grid = self.mix(self.from_fine(fine) + F.interpolate(self.from_coarse(coarse), scale_factor=2.0))
        with torch.autocast(view.device.type, enabled=False):
            side = int(grid.shape[-1])
            votes = self.votes(grid.float()).reshape(-1, 2, 3, side * side)  # a weight, and an offset in x and y
            steps = (torch.arange(side, device=view.device) + 0.5) * (2 / side) - 1
            cells = torch.stack(torch.meshgrid(steps, steps, indexing="xy")).flatten(1)  # (2, side²)
            places = (votes[:, :, :1].softmax(-1) * (cells + votes[:, :, 1:] / 2)).sum(-1)
            overall = self.overall(coarse.float().mean((2, 3)))
        return View(places, overall[:, :2], overall[:, 2:])
