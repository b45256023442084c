"""The lesion tokenizer's definition in plain scikit-image: the tests' independent answer, and the speed baseline."""

import numpy as np
from scipy import ndimage
from skimage import draw, exposure, filters, measure, morphology

from edge_dr.retina import enhance, lesions


def equalised_green(rgb):
    # scikit-image's limit is a share of a tile's pixels; OpenCV's is a multiple of a flat histogram.
    equalised = exposure.equalize_adapthist(rgb[..., 1], len(rgb) // enhance.CLAHE_TILES, enhance.CLAHE_LIMIT / 256)
    return np.rint(255 * equalised)


def square(side):
    return np.ones((side, side), bool)


def local_mean(image, side):
    return np.rint(ndimage.uniform_filter(image, side, mode="mirror"))


def closed(image, footprint):
    return morphology.closing(image, footprint, mode="ignore")


def disc_centre(rgb, mask):
    weight = (mask[4::8, 4::8] > 0).astype(float)
    light = rgb[4::8, 4::8, :2].sum(axis=2) * weight
    near, far = (
        filters.gaussian(light, sigma, mode="mirror") / (filters.gaussian(weight, sigma, mode="mirror") + 1e-3)
        for sigma in (2.5, 8)
    )
    return np.array(np.unravel_index(((near - far) * weight).argmax(), weight.shape)) * 8 + 4


def tokenize(rgb, mask, k=lesions.TOKENS_PER_MASK, green=None):
    """`green` replaces this module's CLAHE, which differs in detail from OpenCV's."""
    green = equalised_green(rgb) if green is None else green.astype(float)
    green = np.rint(filters.gaussian(green, lesions.SMOOTHING, mode="mirror", truncate=2 / lesions.SMOOTHING))
    allowed = morphology.erosion(mask > 0, square(2 * lesions.RIM + 1))

    spotless = np.min([closed(green, line) for line in lesions.LINES], axis=0)
    vessels = closed(spotless, square(lesions.VESSEL_WIDTH)) - spotless
    dark = (spotless - green - local_mean(vessels, lesions.VESSEL_REACH)).clip(0) * allowed

    opened = morphology.opening(green, square(lesions.EXUDATE_WIDTH), mode="ignore")
    allowed[draw.disk(disc_centre(rgb, mask), lesions.DISC_RADIUS + 0.01, shape=mask.shape)] = False
    bright = (green - np.maximum(opened, local_mean(green, lesions.NEIGHBOURHOOD))).clip(0) * allowed
    return np.concatenate([tokens(dark, k, bright=0), tokens(bright, k, bright=1)])


def tokens(response, k, bright):
    threshold = local_mean((lesions.FLOOR + lesions.SLOPE * response).clip(0, 255), lesions.NEIGHBOURHOOD)
    salience = response / (threshold + 2 * lesions.FLOOR)
    regions = measure.regionprops(measure.label(response > threshold), np.dstack([salience, response]))
    regions.sort(key=lambda region: -region.intensity_max[0])
    rows = np.zeros((k, len(lesions.FEATURES)), np.float32)
    for row, region in zip(rows, regions, strict=False):
        y, x = (np.array(region.centroid) + 0.5) * 2 / len(response) - 1
        (most_salient, peak), (major, minor) = region.intensity_max, region.inertia_tensor_eigvals
        shape = np.log(region.area) / 4, np.log1p(peak) / 4, np.log1p(most_salient)
        row[:] = 1, bright, x, y, *shape, (major - minor) / (major + minor + 1 / 6)
    return rows
