"""What training minimises."""

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from edge_dr.decision import GRADES
from edge_dr.inputs import INPUTS
from edge_dr.lesions import VALID
from edge_dr.model.network import Network
from edge_dr.train.drawn import KINDS
from edge_dr.train.recipe import Recipe


def class_weights(counts: Tensor, beta: float) -> Tensor:
    """One over each grade's effective number of samples (Cui et al. 2019), scaled to average 1 over the images."""
    weights = (1 - beta) / (1 - beta ** counts.clamp(min=1).double())
    return (weights * counts.sum() / (weights * counts).sum()).float()


def focal_ordinal_loss(logits: Tensor, grades: Tensor, weights: Tensor, gamma: float) -> Tensor:
    """(B, 4): the focal loss of each question "is the grade at least j?", weighted by the true grade."""
    reached = grades[:, None] >= torch.arange(1, GRADES, device=grades.device)
    right = torch.where(reached, logits, -logits)
    return -weights[grades, None] * (gamma * F.logsigmoid(-right)).exp() * F.logsigmoid(right)


class Objective(nn.Module):
    """The network with its three losses: the grade, the photograph's quality, and where lesions were drawn."""

    weights: Tensor

    def __init__(self, network: Network, recipe: Recipe, counts: Tensor) -> None:
        super().__init__()
        self.network, self.gamma = network, recipe.focal_gamma
        self.register_buffer("weights", class_weights(counts, recipe.class_balance))
        self.locate = nn.Linear(recipe.network.width, len(KINDS))
        nn.init.constant_(self.locate.bias, -4)

    def forward(self, batch: dict[str, Tensor]) -> Tensor:
        output = self.network(*(batch[name] for name in INPUTS))
        grade = focal_ordinal_loss(output.logits, batch["grade"].long(), self.weights, self.gamma) * batch["known"]
        quality = F.binary_cross_entropy_with_logits(output.quality, batch["quality"], batch["quality_trust"])

        marks, valid = batch["marks"], batch["tokens"][..., VALID]
        counted = F.pad(valid, (marks.shape[1] - valid.shape[1], 0), value=1) * batch["marks_known"][:, None]
        # Fewer than one token in a hundred is marked, so those count eightfold.
        weight = counted[..., None] * (1 + 7 * marks)
        places = F.binary_cross_entropy_with_logits(self.locate(output.embedded).float(), marks, weight)
        return torch.stack([grade.sum(1).mean(), quality, 15 * places])
