"""The two views of a field: colour detail for the network's stem, and equalised green for the lesion tokenizer."""

import cv2
import numpy as np

_COARSE = 64  # side of the grid on which illumination is estimated
_SIGMA = 1.6  # in cells of that grid: a fortieth of the field
_CONTRAST = 11.0  # mean absolute green detail after normalising, in grey levels
_MAX_GAIN = 12.0  # beyond it, only noise would grow
CLAHE_LIMIT, CLAHE_TILES = 2.0, 8


def illumination(rgb: np.ndarray, mask: np.ndarray) -> np.ndarray:
    """The local mean colour, taken over the retina alone so that the rim casts no halo."""
    coarse, weight = (cv2.resize(plane, (2 * _COARSE, 2 * _COARSE)) for plane in (rgb, mask))
    inside = cv2.bitwise_and(cv2.cvtColor(coarse, cv2.COLOR_RGB2RGBA), (255,) * 4, mask=(weight == 255).view(np.uint8))
    sums = cv2.GaussianBlur(cv2.resize(inside.astype(np.float32), (_COARSE, _COARSE)), (0, 0), _SIGMA)
    mean = cv2.convertScaleAbs(sums[..., :3] * (255 / (sums[..., 3:] + 1e-3)))
    return cv2.resize(mean, rgb.shape[1::-1], interpolation=cv2.INTER_LINEAR)


def colour_detail(rgb: np.ndarray, mask: np.ndarray) -> np.ndarray:
    """The field minus its illumination, at a standard contrast around 128; exactly 128 off the retina.

    This removes most of what tells cameras apart: exposure, tint and vignetting.
    """
    light = illumination(rgb, mask)
    sample = np.s_[::4]
    contrast = cv2.mean(cv2.absdiff(rgb[sample], light[sample]), mask[sample])[1]
    gain = min(_CONTRAST / (contrast + 1e-3), _MAX_GAIN)
    grey = np.full_like(rgb, 128)
    return cv2.copyTo(cv2.addWeighted(rgb, gain, light, -gain, 128), mask, grey)


def equalised_green(rgb: np.ndarray) -> np.ndarray:
    """The green channel, where blood has most contrast, after CLAHE."""
    return cv2.createCLAHE(CLAHE_LIMIT, (CLAHE_TILES, CLAHE_TILES)).apply(cv2.extractChannel(rgb, 1))
