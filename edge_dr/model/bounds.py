"""Bounded layers, for quantisation-aware training.

A lesion drives a few activations to 50 times the usual, and INT8's 256 levels, spread that far, drown the rest in
rounding. A bounded layer clips its input, so that any quantiser finds a tight range. In training it also rounds its
input and weights as INT8 will, and the network learns to do without what is lost.
"""

from collections.abc import Callable

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from edge_dr.model.architecture import FLOAT_MODULES

_INSIDE = 0.999  # share of a layer's input that its first bounds hold
_INPUT_STEPS = 255
_WEIGHT_STEPS = 63.5  # to each side, in Intel's 7 bits. Every level is also one of the other targets' 8 bits.


def round_weight(weight: Tensor) -> Tensor:
    """To each output channel's own grid. Its largest weight sets the grid, and stays."""
    peak = weight.abs().amax(tuple(range(1, weight.ndim)), keepdim=True)
    step = peak.clamp(min=1e-12) / _WEIGHT_STEPS
    return torch.where(weight.abs() == peak, weight, (weight / step).round() * step)


class Bounded(nn.Module):
    weight: Tensor
    bounds: Tensor  # the lowest and highest input; both zero while there are none

    def bound(self, x: Tensor) -> tuple[Tensor, Tensor]:
        """The input and the weight to compute with. Gradients pass straight through the rounding."""
        low, high = self.bounds.tolist()
        rounding = self.training and torch.is_grad_enabled()
        if high:
            x = F.hardtanh(x, low, high)
        if high and rounding:
            step = (high - low) / _INPUT_STEPS
            x.detach().div_(step).round_().mul_(step)
        return x, self.weight + (round_weight(self.weight) - self.weight).detach() if rounding else self.weight


class BoundedConv(Bounded, nn.Conv2d):
    def forward(self, x: Tensor) -> Tensor:
        return self._conv_forward(*self.bound(x), self.bias)


class BoundedLinear(Bounded, nn.Linear):
    def forward(self, x: Tensor) -> Tensor:
        return F.linear(*self.bound(x), self.bias)


def add_bounds(network: nn.Module) -> None:
    for name, layer in network.named_modules():
        stays_float = set(FLOAT_MODULES) & set(name.split("."))
        if type(layer) in (nn.Conv2d, nn.Linear) and not stays_float:
            layer.__class__ = BoundedConv if isinstance(layer, nn.Conv2d) else BoundedLinear
            layer.register_buffer("bounds", torch.zeros(2))


@torch.no_grad()
def measure_bounds(network: nn.Module, run: Callable[[], object]) -> None:
    """Bound the layers that have no bounds yet, from the batches that `run` passes through the network."""
    layers = [layer for layer in network.modules() if isinstance(layer, Bounded) and not layer.bounds.any()]
    # The image itself has only 256 levels to begin with.
    sampled: dict[Bounded, list[Tensor]] = {layer: [] for layer in layers if layer.weight.shape[1] != 3}
    if not sampled:
        return

    def keep(layer: Bounded, given: tuple[Tensor, ...]) -> None:
        values = given[0].flatten()
        sampled[layer].append(values[torch.randint(len(values), (100_000,))].float())

    hooks = [layer.register_forward_pre_hook(keep) for layer in sampled]
    run()
    for layer, hook in zip(sampled, hooks, strict=True):
        hook.remove()
        values = torch.cat(sampled[layer])
        high = float(values.abs().quantile(_INSIDE).clamp(min=1e-3))
        layer.bounds.copy_(torch.tensor([-high if values.min() < 0 else 0, high]))


@torch.no_grad()
def round_weights(network: nn.Module) -> None:
    """Give bounded layers the weights that they trained with."""
    for layer in network.modules():
        if isinstance(layer, Bounded):
            layer.weight.copy_(round_weight(layer.weight))
