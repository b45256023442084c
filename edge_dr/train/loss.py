"""What training minimises."""

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from edge_dr.decision import GRADES
from edge_dr.model.network import AnyNetwork
from edge_dr.retina.inputs import INPUTS
from edge_dr.retina.lesions import VALID
from edge_dr.train.drawn import KINDS
from edge_dr.train.recipe import Recipe

_CERTAIN = 100.0  # as a logit
_SOFTENING = 2  # so that what a teacher is sure of still carries a gradient


def class_weights(counts: Tensor, beta: float) -> Tensor:
    """One over each grade's effective number of samples (Cui et al. 2019), scaled to average 1 over the images."""
    weights = (1 - beta) / (1 - beta ** counts.clamp(min=1).double())
    return (weights * counts.sum() / (weights * counts).sum()).float()


def focal_ordinal_loss(logits: Tensor, grades: Tensor, weights: Tensor, gamma: float) -> Tensor:
    """(B, 4): the focal loss of each question "is the grade at least j?", weighted by the true grade."""
    reached = grades[:, None] >= torch.arange(1, GRADES, device=grades.device)
    right = torch.where(reached, logits, -logits)
    return -weights[grades, None] * (gamma * F.logsigmoid(-right)).exp() * F.logsigmoid(right)


def cross_entropy(logits: Tensor, grades: Tensor) -> Tensor:
    """(B, 1): −log P(grade), which is the difference between two neighbouring levels."""
    levels = F.pad(F.pad(logits, (1, 0), value=_CERTAIN), (0, 1), value=-_CERTAIN)
    reached, passed = levels.gather(1, grades[:, None]), levels.gather(1, grades[:, None] + 1)
    return -F.logsigmoid(reached) - F.logsigmoid(-passed) - (-(passed - reached).clamp(max=-1e-6).expm1()).log()


def imitation(logits: Tensor, taught: Tensor) -> Tensor:
    """How far each answer is from a teacher's, as a Kullback-Leibler divergence. Both are softened first."""
    target, softer = (taught / _SOFTENING).sigmoid(), logits / _SOFTENING
    cross, own = (
        F.binary_cross_entropy_with_logits(x, target, reduction="none") for x in (softer, taught / _SOFTENING)
    )
    return _SOFTENING**2 * (cross - own).sum(1).mean()


class Objective(nn.Module):
    """The network with its three losses: the grade, the photograph's quality, and where lesions were drawn."""

    weights: Tensor

    def __init__(self, network: AnyNetwork, recipe: Recipe, counts: Tensor) -> None:
        super().__init__()
        self.network, self.gamma, self.teacher_share = network, recipe.focal_gamma, recipe.teacher_share
        self.register_buffer("weights", class_weights(counts, recipe.class_balance))
        self.locate = nn.Linear(network.width, len(KINDS))
        nn.init.constant_(self.locate.bias, -4)

    def forward(self, batch: dict[str, Tensor]) -> Tensor:
        output = self.network(*(batch[name] for name in INPUTS))
        logits, grades = output.logits + batch["prior"][:, None], batch["grade"].long()
        if self.network.head.ordinal:
            grade = focal_ordinal_loss(logits, grades, self.weights, self.gamma)
        else:
            grade = cross_entropy(logits, grades)
        quality = F.binary_cross_entropy_with_logits(output.quality, batch["quality"], batch["quality_trust"])

        marks, valid = batch["marks"], batch["tokens"][..., VALID]
        counted = F.pad(valid, (marks.shape[1] - valid.shape[1], 0), value=1) * batch["marks_known"][:, None]
        # Fewer than one token in a hundred is marked, so those count eightfold.
        weight = counted[..., None] * (1 + 7 * marks)
        located = self.locate(output.embedded).float()
        has = located.shape[1]  # a baseline has no lesion tokens
        places = F.binary_cross_entropy_with_logits(located, marks[:, :has], weight[:, :has])
        losses = torch.stack([(grade.sum(1) * batch["known"]).mean(), quality, 15 * places])
        if "taught_logits" not in batch:
            return losses
        taught = imitation(output.logits, batch["taught_logits"]), imitation(output.quality, batch["taught_quality"])
        return losses.lerp(F.pad(torch.stack(taught), (0, 1)), self.teacher_share)
