"""A Swin-V2 block that lesion tokens join.

Each lesion token belongs to the window that it lies in. It attends to that window's patches, they attend to it,
and lesion tokens attend to one another across the field. With no valid token this is a plain Swin-V2 block.
"""

import math

import torch
from timm.layers import Mlp
from torch import Tensor, nn
from torch.nn import functional as F

BLOCKED = -1000.0  # fits FP16. Swin's own -100 leaves denormal weights, which CPUs multiply slowly


def partition(grid: Tensor, windows: int, shift: int) -> Tensor:
    """(B, G, G, C) → (B, windows², (G / windows)², C)"""
    _, side, _, channels = grid.shape
    size = side // windows
    if shift:
        grid = grid.roll((-shift, -shift), (1, 2))
    cut = grid.reshape(-1, windows, size, windows, size, channels).transpose(2, 3)
    return cut.reshape(-1, windows**2, size**2, channels)


def merge(parts: Tensor, side: int, windows: int, shift: int) -> Tensor:
    """The inverse of `partition`."""
    size, channels = side // windows, parts.shape[-1]
    grid = parts.reshape(-1, windows, windows, size, size, channels).transpose(2, 3).reshape(-1, side, side, channels)
    return grid.roll((shift, shift), (1, 2)) if shift else grid


class PositionBias(nn.Module):
    """Swin-V2's continuous position bias: a small MLP over log-spaced offsets."""

    def __init__(self, heads: int) -> None:
        super().__init__()
        self.mlp = nn.Sequential(nn.Linear(2, 512), nn.ReLU(), nn.Linear(512, heads, bias=False))

    def forward(self, size: int, device: torch.device) -> Tensor:
        steps = torch.arange(1 - size, size, device=device) * (8 / max(size - 1, 1))
        steps = steps.sign() * torch.log2(steps.abs() + 1) / 3
        table = 16 * self.mlp(torch.stack(torch.meshgrid(steps, steps, indexing="ij"), -1)).sigmoid()
        cells = torch.arange(size * size, device=device)
        rows, columns = (axis[:, None] - axis[None] + size - 1 for axis in (cells // size, cells % size))
        return table[rows, columns].permute(2, 0, 1)  # (heads, size², size²)


class Layout(nn.Module):
    """Which tokens may see which: additive masks, from the lesion tokens' positions."""

    def __init__(self, windows: int) -> None:
        super().__init__()
        self.windows = windows

    def forward(self, positions: Tensor, valid: Tensor, side: int, shift: int) -> tuple[Tensor, Tensor, Tensor]:
        def window_of(x: Tensor, y: Tensor) -> Tensor:
            # The pieces that a cyclic shift wraps together get different numbers, and so stay apart.
            size = side // self.windows
            return ((y + shift) / size).floor() * (self.windows + 1) + ((x + shift) / size).floor()

        def apart(a: Tensor, b: Tensor) -> Tensor:
            return (a - b).abs().clamp(max=1) * BLOCKED

        centres = torch.arange(side, device=positions.device) + 0.5
        patch = window_of(centres[None], centres[:, None])  # (G, G)
        in_windows = partition(patch[None, :, :, None], self.windows, shift)  # (1, W, N, 1)
        cells = (positions + 1) * (side / 2)
        lesion = window_of(cells[..., 0], cells[..., 1])  # (B, L)
        unused = (1 - valid) * BLOCKED
        patches_see_lesions = apart(in_windows, lesion[:, None, None]) + unused[:, None, None]  # (B, W, N, L)
        lesions_see_all = torch.cat(  # (B, L, G² + L)
            [apart(lesion[..., None], patch.flatten()), unused[:, None].expand(-1, valid.shape[1], -1)], -1
        )
        return apart(in_windows, in_windows.transpose(2, 3)), patches_see_lesions, lesions_see_all


class JointAttention(nn.Module):
    """Scaled cosine attention over a grid of patch tokens followed by lesion tokens."""

    def __init__(self, width: int, heads: int, windows: int, shifted: bool) -> None:
        super().__init__()
        self.heads, self.windows, self.shifted = heads, windows, shifted
        self.qkv = nn.Linear(width, 3 * width)
        self.logit_scale = nn.Parameter(torch.full((heads, 1, 1), math.log(10)))
        self.position_bias = PositionBias(heads)
        self.layout = Layout(windows)
        self.proj = nn.Linear(width, width)

    def forward(self, x: Tensor, positions: Tensor, valid: Tensor, side: int) -> tuple[Tensor, Tensor]:
        batch, count, width = x.shape
        cells, size, dim = side * side, side // self.windows, width // self.heads
        shift = size // 2 if self.shifted and self.windows > 1 else 0
        among_patches, patches_see_lesions, lesions_see_all = self.layout(positions, valid, side, shift)

        q, k, v = self.qkv(x).reshape(batch, count, 3, self.heads, dim).permute(2, 0, 3, 1, 4)  # each (B, H, T, D)
        q = F.normalize(q, dim=-1, eps=1e-4) * self.logit_scale.clamp(max=math.log(100)).exp()
        k = F.normalize(k, dim=-1, eps=1e-4)

        def windowed(tokens: Tensor) -> Tensor:  # (B, H, W, N, D)
            parts = partition(tokens[:, :, :cells].reshape(-1, side, side, dim), self.windows, shift)
            return parts.reshape(batch, self.heads, -1, size * size, dim)

        def with_lesions(tokens: Tensor) -> Tensor:  # (B, H, W, N + L, D)
            return torch.cat([windowed(tokens), tokens[:, :, None, cells:].expand(-1, -1, self.windows**2, -1, -1)], 3)

        bias = self.position_bias(size, x.device)[None, :, None] + among_patches[:, None]
        # A lesion token has no offset on the grid, so it takes the middle of the bias's range.
        lesion_bias = (patches_see_lesions + 8)[:, None].expand(-1, self.heads, -1, -1, -1)
        bias = torch.cat([bias.expand(batch, -1, -1, -1, -1), lesion_bias], -1)
        patches = (windowed(q) @ with_lesions(k).transpose(-1, -2) + bias).softmax(-1) @ with_lesions(v)
        patches = merge(patches, side, self.windows, shift).reshape(batch, self.heads, cells, dim)

        attention = (q[:, :, cells:] @ k.transpose(-1, -2) + lesions_see_all[:, None]).softmax(-1)  # (B, H, L, T)
        joined = torch.cat([patches, attention @ v], 2).transpose(1, 2).reshape(batch, count, width)
        return self.proj(joined), attention


class Block(nn.Module):
    def __init__(self, width: int, heads: int, windows: int, mlp_ratio: int, shifted: bool) -> None:
        super().__init__()
        self.attn = JointAttention(width, heads, windows, shifted)
        self.norm1 = nn.LayerNorm(width)
        self.mlp = Mlp(width, mlp_ratio * width)
        self.norm2 = nn.LayerNorm(width)
        # Start near the identity, so that new blocks do not scramble a pretrained stem's features.
        nn.init.constant_(self.norm1.weight, 0.1)
        nn.init.constant_(self.norm2.weight, 0.1)

    def forward(self, x: Tensor, positions: Tensor, valid: Tensor, side: int) -> tuple[Tensor, Tensor]:
        mixed, attention = self.attn(x, positions, valid, side)
        x = x + self.norm1(mixed)
        return x + self.norm2(self.mlp(x)), attention
