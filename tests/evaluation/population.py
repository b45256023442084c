import numpy as np

from edge_dr.decision import sigmoid


def population(seed, count):
    """Logits that are calibrated by construction, and grades drawn from them."""
    rng = np.random.default_rng(seed)
    logits = rng.normal(0, 2.5, (count, 1)).round(1) + np.array([1, 0, -1.5, -2.5])
    return logits, (sigmoid(logits) > rng.random((count, 1))).sum(axis=1)
