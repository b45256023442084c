"""Quicker gradients for depthwise convolutions on a CPU.

oneDNN has no BF16 kernel for the input gradient at stride 2, or for the weight gradient beyond 3×3, and its
fallback takes 40% of a step. Both gradients are forward convolutions in disguise, and those it does quickly.
"""

from functools import partial
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional as F


class _Convolve(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, x: Tensor, weight: Tensor, stride: int) -> Tensor:
        context.save_for_backward(x, weight)
        context.stride = stride
        return F.conv2d(x, weight, None, stride, weight.shape[-1] // 2, 1, len(weight))

    @staticmethod
    def backward(context: Any, *gradients: Tensor) -> tuple[Tensor, Tensor, None]:
        (x, weight), stride, (gradient,) = context.saved_tensors, context.stride, gradients
        channels, size = len(weight), weight.shape[-1]
        spread = gradient
        if stride > 1:
            spread = torch.zeros_like(x)
            spread[..., ::stride, ::stride] = gradient
        for_x = F.conv2d(spread, weight.flip(2, 3), None, 1, size // 2, 1, channels)
        for_weight = [
            F.conv2d(x[row : row + 1], gradient[row, :, None], None, 1, size // 2, stride, channels)[..., :size, :size]
            for row in range(len(x))
        ]
        return for_x, torch.empty_like(weight).copy_(torch.stack(for_weight).sum(0).transpose(0, 1)), None


def _convolve(stride: int, x: Tensor, weight: Tensor, bias: Tensor | None) -> Tensor:
    dtype = torch.get_autocast_dtype("cpu") if torch.is_autocast_enabled("cpu") else x.dtype
    y: Tensor = _Convolve.apply(x.to(dtype), weight.to(dtype), stride)
    return y if bias is None else y + bias.to(dtype)[:, None, None]


def speed_up_depthwise(network: nn.Module) -> None:
    for layer in network.modules():
        if isinstance(layer, nn.Conv2d) and layer.groups == layer.in_channels == layer.out_channels:
            size, stride = layer.kernel_size[0], layer.stride[0]
            plain = (layer.kernel_size, layer.stride, layer.padding, layer.dilation) == tuple(
                (n, n) for n in (size, stride, size // 2, 1)
            )
            if plain and size % 2 and (size > 3 or stride > 1):
                layer._conv_forward = partial(_convolve, stride)  # type: ignore[method-assign]
