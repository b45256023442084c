"""The ellipse through a field's rim."""

import cv2
import numpy as np

Ellipse = tuple[np.ndarray, np.ndarray]  # its centre and its radii, each as (x, y)


def fit_rim(contour: np.ndarray) -> Ellipse:
    """Through (n, 2) points, ignoring straight cuts, notches and shadows. For want of a rim, a circle round them."""
    low = contour.min(axis=0)
    high = contour.max(axis=0)
    middle = (low + high) / 2
    scale = (high - low).max() / 2
    is_off_the_cuts = ((contour > low + 1) & (contour < high - 1)).all(axis=1)
    rim = (contour[is_off_the_cuts] - middle) / scale
    if len(rim) < 0.08 * len(contour):
        return _enclosing(contour)

    # Where only the corners show the rim, many ellipses fit it. The ridge then settles on the circle.
    a, b, c, d = _robust_fit(rim, roundness=1e-4 if len(rim) > 0.4 * len(contour) else 0.1)
    if abs(a) > 0.7:
        return _enclosing(contour)
    squares = np.array([1 - a, 1 + a])
    centre = np.array([b, c]) / (2 * squares)
    radii = np.sqrt(max(d + squares @ centre**2, 0) / squares) * scale
    centre = middle + centre * scale

    reach = np.hypot(*((contour - centre) / np.maximum(radii, 1)).T)  # 1 on the ellipse
    holds_what_shows = (reach < 1.06).mean() > 0.9
    return (centre, radii) if holds_what_shows and radii.max() < 2 * scale else _enclosing(contour)


def _robust_fit(points: np.ndarray, roundness: float) -> np.ndarray:
    """The a, b, c and d of x² + y² = a (x² − y²) + b x + c y + d, which is a circle at a = 0."""
    x, y = points.T
    terms = np.stack([x * x - y * y, x, y, np.ones_like(x)], axis=1)
    target = x * x + y * y
    weights = np.ones(len(points))
    for tolerance in (0.12, 0.06, 0.03, 0.03, 0.03):
        weighted = terms.T * weights
        ridge = np.diag([roundness * weights.sum(), 1e-9, 1e-9, 1e-9])
        fit = np.linalg.solve(weighted @ terms + ridge, weighted @ target)
        weights = 1 / (1 + ((terms @ fit - target) / tolerance) ** 2) ** 2
    return fit


def _enclosing(contour: np.ndarray) -> Ellipse:
    centre, radius = cv2.minEnclosingCircle(contour.astype(np.float32))
    return np.array(centre), np.full(2, radius)
