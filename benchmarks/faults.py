"""Faults laid on whole photographs. They are written apart from those of training, so that they test and not recite.

Each takes RGB pixels, the result for them, and a random generator, and gives pixels or a file's bytes.
"""

import cv2
import numpy as np

from edge_dr.photograph.opening import find_field


def _geometry(rgb):
    """Each pixel's (x, y) in radii of the field from its centre, and whether it lies on the retina."""
    outline = find_field(rgb).outline
    y, x = np.mgrid[: rgb.shape[0], : rgb.shape[1]]
    places = (np.stack([x, y], -1) - outline.centre) / outline.radii
    return places, (np.hypot(*places.T).T < 1) & (rgb.max(2) > 8), outline


def _laid(rgb, colour, opacity):
    return (rgb + (np.array(colour) - rgb) * opacity[..., None]).clip(0, 255).astype(np.uint8)


def _jpeg(rgb, quality):
    return cv2.imencode(".jpg", rgb[..., ::-1], [cv2.IMWRITE_JPEG_QUALITY, quality])[1].tobytes()


def _shrunk(rgb, across):
    scale = across / find_field(rgb).outline.diameter
    return cv2.resize(rgb, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)


def _over_macula(rgb, result, colour):
    places, inside, outline = _geometry(rgb)
    fovea = (np.array(result.fovea or outline.centre) - outline.centre) / outline.radii
    return _laid(rgb, colour, inside * np.exp(-((np.hypot(*(places - fovea).T).T / 0.33) ** 4)) * 0.93)


def macula_cropped_off(rgb, result, rng):
    if not (result.disc and result.fovea):
        return rgb[:, : rgb.shape[1] // 3]
    edge = round(0.75 * result.fovea[0] + 0.25 * result.disc[0])
    return rgb[:, edge:] if result.disc[0] > result.fovea[0] else rgb[:, :edge]


def shadow_on_macula(rgb, result, rng):
    return _over_macula(rgb, result, (10, 4, 2))


def glare_on_macula(rgb, result, rng):
    return _over_macula(rgb, result, (250, 240, 220))


def glare_crescent(rgb, result, rng):
    places, inside, _ = _geometry(rgb)
    turn = rng.uniform(0, 2 * np.pi)
    along = places @ (np.cos(turn), np.sin(turn))
    return _laid(rgb, (255, 238, 205), inside / (1 + np.exp(-(along + 0.25 * (places**2).sum(-1) - 0.62) / 0.09)))


def lashes(rgb, result, rng):
    places, inside, _ = _geometry(rgb)
    x, y = places[..., 0], places[..., 1]
    streaks = sum(np.exp(-(((x - root - 0.3 * root * y) / 0.03) ** 2)) for root in rng.uniform(-0.8, 0.8, 14))
    return _laid(rgb, (20, 8, 5), inside * np.clip(streaks, 0, 0.85) * np.clip(2.5 * (y + 0.05), 0, 1))


def bright_haze(rgb, result, rng):
    _, inside, outline = _geometry(rgb)
    soft = cv2.GaussianBlur(rgb, (0, 0), outline.diameter / 450) + rng.normal(0, 2, rgb.shape)
    return np.where(inside[..., None], _laid(soft, (205, 180, 130), inside * 0.55), rgb)


def underexposure(rgb, result, rng):
    return _jpeg((rgb * 0.22 + rng.normal(0, 1.5, rgb.shape)).clip(0, 255).astype(np.uint8), 90)


def overexposure(rgb, result, rng):
    return cv2.convertScaleAbs(rgb, alpha=2.4)


def defocus(rgb, result, rng):
    radius = round(find_field(rgb).outline.diameter / 130)
    disc = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (2 * radius + 1,) * 2).astype(np.float32)
    return cv2.filter2D(rgb, -1, disc / disc.sum())


def small_copy(rgb, result, rng):
    return _jpeg(_shrunk(rgb, 220), 75)


def compressed_copy(rgb, result, rng):
    return _jpeg(_shrunk(rgb, 480), 20)


def photographed_screen(rgb, result, rng):
    shown = _shrunk(rgb, 450).repeat(3, 0).repeat(3, 1).astype(np.float32)
    shown *= 0.6 + 0.6 * np.eye(3, dtype=np.float32)[np.arange(shown.shape[1]) % 3]  # red, green and blue stripes
    shown[::3] *= 0.75
    height, width = shown.shape[:2]
    tilt = cv2.getRotationMatrix2D((width / 2, height / 2), rng.uniform(-4, 4), 1) * 0.45
    taken = cv2.warpAffine(cv2.GaussianBlur(shown, (0, 0), 0.8), tilt, (int(0.45 * width), int(0.45 * height)))
    return _jpeg((taken * 1.1 + 10 + rng.normal(0, 3, taken.shape)).clip(0, 255).astype(np.uint8), 80)


FAULTS = (
    macula_cropped_off,
    shadow_on_macula,
    glare_on_macula,
    glare_crescent,
    lashes,
    bright_haze,
    underexposure,
    overexposure,
    defocus,
    small_copy,
    compressed_copy,
    photographed_screen,
)
