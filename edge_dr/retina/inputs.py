"""The named arrays that the network takes. Training, export and devices all make them here."""

from concurrent.futures import Executor

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from edge_dr.base.parallel import offer
from edge_dr.retina.enhance import colour_detail
from edge_dr.retina.field import SIZE
from edge_dr.retina.lesions import VALID, X, Y, token_pixels, tokenize
from edge_dr.runtimes import Arrays

# Raise this with any change that moves the arrays below. A bundle records it, and is refused on a mismatch.
PREPROCESSING = 1
PATCH = 16
INPUTS = ("image", "tokens", "patches")
CORE_OUTPUTS = ("logits", "quality", "grad_cam", "attention")  # every grader has these
NOT_FUNDUS, OBSCURED = range(2)  # columns of `quality`


def network_inputs(rgb: np.ndarray, mask: np.ndarray, k: int, helper: Executor | None = None) -> Arrays:
    """A batch of one: image (1, 512, 512, 3) uint8, tokens (1, 2k, 8) float32, patches (1, 2k, 16, 16, 3) uint8."""
    detail = offer(helper, lambda: colour_detail(rgb, mask))
    tokens, image = tokenize(rgb, mask, k, helper), detail()
    # Each token carries the pixels around it, which the stem's stride would lose.
    left, top = (token_pixels(tokens, SIZE) - PATCH // 2).clip(0, SIZE - PATCH).T
    patches = sliding_window_view(image, (PATCH, PATCH, 3))[top, left, 0]
    patches[tokens[:, VALID] == 0] = 128
    return {"image": image[None], "tokens": tokens[None], "patches": patches[None]}


def flipped_views(inputs: Arrays) -> list[Arrays]:
    """The inputs as they are, mirrored, upside down, and both."""
    views = [inputs]
    for axis, coordinate in ((-2, X), (-3, Y)):
        for view in list(views):
            tokens = view["tokens"].copy()
            tokens[..., coordinate] *= -1
            views.append({"tokens": tokens} | {name: np.flip(view[name], axis).copy() for name in ("image", "patches")})
    return views
