"""Images that may be shared, and the results that any integration must give for them."""

import json
from pathlib import Path
from typing import Any

import cv2
import numpy as np

from edge_dr.base.files import write_atomically
from edge_dr.bundle.installed import SAMPLE
from edge_dr.grader import Grader
from edge_dr.photograph.images import decode, encode_jpeg

EXACT = ("status", "reason", "grade", "action", "urgent", "model")
TOLERANCE = 0.05  # of a probability; it allows for another processor, and for frames that the client decoded itself


def draw_lesions(rgb: np.ndarray, count: int, seed: int = 0) -> np.ndarray:
    """`count` haemorrhages and as many exudates, on a 640 px photograph."""
    rng, tint = np.random.default_rng(seed), np.ones(rgb.shape, np.float32)
    for colour in [(0.8, 0.55, 0.6), (1.15, 1.6, 1.2)] * count:
        cv2.circle(tint, rng.integers(190, 500, 2).tolist(), int(rng.integers(2, 7)), colour, cv2.FILLED)
    return (rgb * cv2.GaussianBlur(tint, (0, 0), 1)).clip(0, 255).astype(np.uint8)


def write_conformance_set(grader: Grader, folder: Path) -> dict[str, dict[str, Any]]:
    """All made from the CC0 sample. Each catches a mistake: swapped channels, lost bits, an error taken for a grade."""
    healthy = cv2.resize(decode(SAMPLE.read_bytes())[0], (640, 640), interpolation=cv2.INTER_AREA)
    diseased = draw_lesions(healthy, 20)
    files = {
        "healthy.jpg": SAMPLE.read_bytes(),
        "few-drawn-lesions.jpg": encode_jpeg(draw_lesions(healthy, 4)),
        "many-drawn-lesions.jpg": encode_jpeg(diseased),
        "12-bits-in-16.png": cv2.imencode(".png", diseased[..., ::-1].astype(np.uint16) * 16)[1].tobytes(),
        "blurred.jpg": encode_jpeg(cv2.GaussianBlur(diseased, (0, 0), 8)),
        "dark.jpg": encode_jpeg(diseased // 20),
        "grey.jpg": encode_jpeg(healthy[..., [1, 1, 1]].copy()),
        "cut-off.jpg": SAMPLE.read_bytes()[:100_000],
        "empty.jpg": b"",
    }
    expected = {}
    for name, data in files.items():
        write_atomically(folder / name, data)
        result = grader.grade(data).to_dict()
        expected[name] = {field: result[field] for field in (*EXACT, "probabilities")}
    listed = json.dumps({"tolerance": TOLERANCE, "results": expected}, indent=1)
    write_atomically(folder / "expected.json", listed.encode())
    return expected


def differences(expected: dict[str, Any], printed: bytes) -> list[str]:
    try:
        found = json.loads(printed)
        wrong = [f"{name} is {found[name]}, not {expected[name]}" for name in EXACT if found[name] != expected[name]]
        off = np.abs(np.subtract(found["probabilities"] or [0] * 5, expected["probabilities"] or [0] * 5)).max()
    except (ValueError, KeyError, TypeError) as error:
        return [f"it did not print one whole result as JSON ({error})"]
    return wrong + ([] if off <= TOLERANCE else [f"a probability is off by {off:.3f}"])
