"""What training minimises."""

import torch
from torch import Tensor, nn
from torch.distributions import Bernoulli
from torch.nn import functional as F

from edge_dr.decision import GRADES
from edge_dr.model.network import AnyNetwork, Output
from edge_dr.retina.findings import Lesion
from edge_dr.retina.inputs import INPUTS
from edge_dr.retina.lesions import BRIGHT, VALID
from edge_dr.train.batches import Batch
from edge_dr.train.recipe import Recipe

_CERTAIN = 100.0  # as a logit
_SOFTENING = 2  # so that what a teacher is sure of still carries a gradient
_UNREACHABLE = 20  # the loss of an eye with no candidate of the kind that it holds; it carries no gradient
# Beside the grade's loss, which has a weight of 1.
_HIDDEN_WEIGHT = 4
_PLACED_WEIGHT = 15
_UNPLACED_WEIGHT = 1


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
    reached = levels.gather(1, grades[:, None])
    passed = levels.gather(1, grades[:, None] + 1)
    return -F.logsigmoid(reached) - F.logsigmoid(-passed) - (-(passed - reached).clamp(max=-1e-6).expm1()).log()


def imitation(logits: Tensor, taught: Tensor) -> Tensor:
    """(B,): how far the answers are from a teacher's, as a Kullback-Leibler divergence. Both are softened first."""
    teacher, student = (Bernoulli(logits=x / _SOFTENING, validate_args=False) for x in (taught, logits))
    # torch's kl_divergence turns infinite where a probability rounds to 0 or 1. Its two terms do not.
    return _SOFTENING**2 * (-student.log_prob(teacher.probs) - teacher.entropy()).sum(1)


def quality_logits(output: Output) -> Tensor:
    return torch.cat([output.quality, output.hidden], 1)


class Objective(nn.Module):
    """The network with its three losses: the grade, the photograph's quality, and where lesions lie."""

    weights: Tensor

    def __init__(self, network: AnyNetwork, recipe: Recipe, counts: Tensor) -> None:
        super().__init__()
        self.network = network
        self.recipe = recipe
        self.register_buffer("weights", class_weights(counts, recipe.class_balance))

    def forward(self, batch: Batch) -> Tensor:
        output = self.network(*(batch[name] for name in INPUTS))
        return torch.stack([self._grade(output, batch), self._quality(output, batch), _places(output.lesions, batch)])

    def _grade(self, output: Output, batch: Batch) -> Tensor:
        logits = output.logits + batch["prior"][:, None]
        grades = batch["grade"].long()
        if self.network.head.ordinal:
            by_label = focal_ordinal_loss(logits, grades, self.weights, self.recipe.focal_gamma).sum(1)
        else:
            by_label = cross_entropy(logits, grades).sum(1)
        by_label = by_label * batch["known"]
        if "taught_logits" not in batch:
            return by_label.mean()
        share = self.recipe.teacher_share * batch["teachable"]
        return by_label.lerp(imitation(output.logits, batch["taught_logits"]), share).mean()

    def _quality(self, output: Output, batch: Batch) -> Tensor:
        targets = torch.column_stack([batch["quality"], batch["hidden"]])
        trust = torch.column_stack([batch["quality_trust"], _HIDDEN_WEIGHT * batch["hidden_trust"]])
        by_label = F.binary_cross_entropy_with_logits(quality_logits(output), targets, trust)
        if "taught_quality" not in batch:
            return by_label
        return by_label.lerp(
            imitation(quality_logits(output), batch["taught_quality"]).mean(), self.recipe.teacher_share
        )


def _places(lesions: Tensor, batch: Batch) -> Tensor:
    """Drawn lesions and healthy eyes teach each token. A sick eye teaches only that some of its tokens are lesions."""
    tokens = batch["tokens"]
    patches = batch["marks"].shape[1] - tokens.shape[1]
    count = lesions.shape[1]  # a plain classifier has no lesion tokens
    marks = batch["marks"][:, :count]
    valid = F.pad(tokens[..., VALID], (patches, 0), value=1)[:, :count, None]
    # Fewer than one token in a hundred is marked, so those count eightfold.
    weight = valid * batch["marks_complete"][:, None] * (1 + 7 * marks)
    placed = F.binary_cross_entropy_with_logits(lesions, marks, weight)

    blood = lesions[..., : Lesion.HARD_EXUDATE].amax(-1)
    scores = torch.stack([blood, lesions[..., Lesion.HARD_EXUDATE]], -1)  # (B, tokens, 2)
    bright = tokens[..., BRIGHT]
    fits = tokens[..., VALID, None] * torch.stack([1 - bright, bright], -1)
    bags = [scores[:, :patches]]
    if count > patches:
        bags.append(scores[:, patches:].masked_fill(fits == 0, -_CERTAIN))
    likeliest = torch.stack([bag.topk(min(2, bag.shape[1]), 1).values.mean(1) for bag in bags])
    unplaced = (F.softplus(-likeliest).clamp(max=_UNREACHABLE) * batch["holds"]).mean()
    return _PLACED_WEIGHT * placed + _UNPLACED_WEIGHT * unplaced
