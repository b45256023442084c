"""Images that the tests draw."""

import io

import cv2
import numpy as np
from PIL import Image

from edge_dr.bundle.installed import SAMPLE
from edge_dr.device.conformance import draw_lesions


def fundus(seed=0, lesions=0, side=512):
    """An orange disc with an optic disc, vessels, and `lesions` each of haemorrhages and exudates."""
    rng = np.random.default_rng(seed)
    image = np.full((512, 512, 3), (190, 95, 45), np.uint8)
    cv2.circle(image, (130, 256), 30, (245, 200, 130), -1)
    for _ in range(10):
        turns = rng.uniform(0, 2 * np.pi) + np.cumsum(rng.normal(0, 0.12, 40))
        path = np.array([130, 256]) + np.cumsum(11 * np.stack([np.cos(turns), np.sin(turns)], 1), 0)
        cv2.polylines(image, [path.astype(np.int32)], False, (150, 55, 30), int(rng.integers(2, 5)), cv2.LINE_AA)
    for colour in [(120, 35, 20), (240, 210, 90)] * lesions:
        cv2.circle(image, rng.integers((190, 120), (420, 390)), int(rng.integers(2, 6)), colour, -1, cv2.LINE_AA)
    image = (cv2.GaussianBlur(image, (0, 0), 0.8) + rng.normal(0, 1, image.shape)).clip(0, 255).astype(np.uint8)
    return cv2.resize(image * cv2.circle(np.zeros((512, 512, 1), np.uint8), (256, 256), 250, 1, -1), (side, side))


def retina(seed=0, lesions=0):
    """The sample photograph, turned, with `lesions` each of haemorrhages and exudates drawn in."""
    image = cv2.resize(np.asarray(Image.open(SAMPLE)), (640, 640), interpolation=cv2.INTER_AREA)
    turn = cv2.getRotationMatrix2D((320, 320), np.random.default_rng(seed).uniform(-40, 40), 1)
    return cv2.warpAffine(draw_lesions(image, lesions, seed), turn, (640, 640))


def encoded(image, format="PNG", **options):
    file = io.BytesIO()
    (Image.fromarray(image) if isinstance(image, np.ndarray) else image).save(file, format, **options)
    return file.getvalue()


def labelled_folder(folder, rows, draw=fundus):
    """`rows` holds (grade, split). Returns the label file."""
    folder.mkdir(parents=True, exist_ok=True)
    lines = ["file,grade,split"]
    for seed, (grade, split) in enumerate(rows):
        (folder / f"{seed}.jpg").write_bytes(encoded(draw(seed, 8 * grade), "JPEG", quality=95))
        lines.append(f"{seed}.jpg,{grade},{split}")
    (folder / "labels.csv").write_text("\n".join(lines))
    return folder / "labels.csv"
