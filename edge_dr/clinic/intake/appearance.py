"""How a field looks, measured without any model.

The grader evens out exposure and contrast, so its quality score hardly notices a film on the lens. These numbers
do, and they mean the same before and after a new model.
"""

import cv2
import numpy as np

from edge_dr.clinic.store.records import Appearance
from edge_dr.retina.field import Field

_SIDE = 128  # pixels; the larger vessels remain, and a sensor's noise is averaged away
_AROUND = 9  # pixels across the neighbourhood that each pixel is compared with


def appearance_of(field: Field) -> Appearance | None:
    small = cv2.resize(field.rgb, (_SIDE, _SIDE), interpolation=cv2.INTER_AREA)
    mask = cv2.resize(field.mask, (_SIDE, _SIDE), interpolation=cv2.INTER_NEAREST)
    away_from_rim = cv2.erode(mask, np.ones((_AROUND + 4,) * 2, np.uint8), borderValue=0)
    red, green, blue, _ = cv2.mean(small, away_from_rim)
    if green < 1:  # there is no light to measure
        return None
    greens = small[..., 1].astype(np.float32)
    surroundings = cv2.blur(greens, (_AROUND, _AROUND))
    detail = cv2.absdiff(greens, surroundings) / (surroundings + 1)
    contrast = float(np.median(detail[away_from_rim > 0]))
    light = red + green + blue
    return Appearance(contrast, paleness=blue / light, brightness=light / (3 * 255))
