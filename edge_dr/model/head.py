"""The network's last layers: from features to the logits of P(grade ≥ 1) … P(grade ≥ 4)."""

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from edge_dr.decision import GRADES
from edge_dr.model.architecture import Architecture
from edge_dr.retina.findings import Lesion


class Head(nn.Module):
    """Linear in pooled features. Quality is judged from the first `from_stem` of them, which the stem gave."""

    def __init__(self, architecture: Architecture, features: int, from_stem: int) -> None:
        super().__init__()
        self.ordinal = architecture.head == "ordinal"
        self.grade = nn.Linear(features, GRADES - 1 if self.ordinal else GRADES)
        self.quality = nn.Linear(from_stem, 2)
        nn.init.normal_(self.grade.weight, std=0.005)
        nn.init.normal_(self.quality.weight, std=0.005)
        nn.init.constant_(self.quality.bias, -3)

    def logits(self, pooled: Tensor) -> Tensor:
        scores = self.grade(pooled)
        if not self.ordinal:
            return scores.flip(1).logcumsumexp(1).flip(1)[:, 1:] - scores.logcumsumexp(1)[:, :-1]
        # The referral logit is the anchor, and the others lie positive steps from it: ordered by construction.
        referable = scores[:, :1]
        up, down, further = F.softplus(scores[:, 1:]).split(1, 1)
        return torch.cat([referable + up, referable, referable - down, referable - down - further], 1)


class TokenHead(Head):
    """Pools the mean and maximum of each kind of token, so that Grad-CAM has a closed form."""

    def __init__(self, architecture: Architecture) -> None:
        super().__init__(architecture, 4 * architecture.width, 2 * architecture.width)
        self.norm = nn.LayerNorm(architecture.width)

    def forward(self, x: Tensor, valid: Tensor, side: int) -> tuple[Tensor, Tensor, Tensor, Tensor]:
        """The logits, the quality, Grad-CAM, and the pooled patches."""
        with torch.autocast(x.device.type, enabled=False):
            x = self.norm(x.float())
            patches = x[:, : side * side]
            lesions = x[:, side * side :].relu() * valid[..., None]
            from_stem = torch.cat([patches.mean(1), patches.amax(1)], 1)
            logits = self.logits(torch.cat([from_stem, lesions.mean(1), lesions.amax(1)], 1))
            # Summed over the map, the gradient of a mean and of a maximum are both the head's weight.
            gradient = self.grade.weight[0, : from_stem.shape[1]].reshape(2, -1).sum(0) / side**2
            grad_cam = (patches * gradient).sum(-1).relu().reshape(-1, side, side)
            return logits, self.quality(from_stem), grad_cam, from_stem


class Extras(nn.Module):
    """Which lesions each token holds, and how much the photograph hides. Neither feeds the grade."""

    def __init__(self, width: int, pooled: int) -> None:
        super().__init__()
        self.locate = nn.Linear(width, len(Lesion))
        self.hidden = nn.Linear(pooled, 1)
        nn.init.constant_(self.locate.bias, -4)
        nn.init.zeros_(self.hidden.weight)
        nn.init.constant_(self.hidden.bias, -1.5)

    def forward(self, pooled: Tensor, tokens: Tensor) -> tuple[Tensor, Tensor]:
        with torch.autocast(pooled.device.type, enabled=False):
            return self.hidden(pooled), self.locate(tokens.float())
