"""How many of IDRiD's expert-marked lesions the tokens cover, beside as many random positions.

python -m benchmarks.lesion_coverage FOLDER [--overlays DIR]
"""

from pathlib import Path

import cv2
import numpy as np
import typer

from edge_dr.photograph.images import decode
from edge_dr.photograph.opening import find_field, read_field
from edge_dr.retina.field import SIZE, resample
from edge_dr.retina.lesions import BRIGHT, VALID, token_pixels, tokenize

# The masks' colours, and which of the two token masks should find each kind.
KINDS = {"microaneurysm": ((1, 1, 1), 0), "haemorrhage": ((1, 0, 0), 0), "hard exudate": ((0, 0, 1), 1)}
DISC = (1, 1, 0)
NEAR = np.ones((5, 5), np.uint8)  # a token covers a lesion within 2 of the field's 512 pixels


def marked(mask, colour, outline):
    """One colour of an expert mask, in the normalised field."""
    low, high = tuple(128 * c for c in colour), tuple(127 + 128 * c for c in colour)
    return (resample(cv2.cvtColor(cv2.inRange(mask, low, high), cv2.COLOR_GRAY2RGB), outline)[..., 0] > 40).view(
        np.uint8
    )


def covered(lesions, points):
    """(lesions with a point on them, lesions)"""
    count, labels = cv2.connectedComponents(lesions)
    touched = np.zeros_like(lesions)
    touched[points[:, 1], points[:, 0]] = 1
    return len(set(labels[cv2.dilate(touched, NEAR) > 0]) - {0}), count - 1


def lying_on(lesions, points):
    """(points on a lesion, points)"""
    return int(cv2.dilate(lesions, NEAR)[points[:, 1], points[:, 0]].sum()), len(points)


def score(folder: Path, overlays: Path | None = None) -> dict[str, dict[str, float]]:
    counts, rng = {}, np.random.default_rng(0)
    for path in sorted(folder.glob("*.jpg")):
        mask, data = decode(path.with_name(f"{path.stem}_mask.png").read_bytes())[0], path.read_bytes()
        fields = {"scaled decoding": read_field(data), "full decoding": find_field(decode(data)[0])}
        for way, field in (*fields.items(), ("random", fields["scaled decoding"])):
            tokens = tokenize(field.rgb, field.mask)
            tokens = tokens[tokens[:, VALID] > 0]
            points = token_pixels(tokens, SIZE)
            if way == "random":
                points = rng.choice(np.argwhere(field.mask)[:, ::-1], len(points))
            lesions = {kind: marked(mask, colour, field.outline) for kind, (colour, _) in KINDS.items()}
            found = {f"{k}s covered": covered(lesions[k], points[tokens[:, BRIGHT] == KINDS[k][1]]) for k in KINDS}
            found["tokens on a lesion"] = lying_on(np.maximum.reduce(list(lesions.values())), points)
            found["tokens on the disc"] = lying_on(marked(mask, DISC, field.outline), points)
            for name, pair in found.items():
                counts[name, way] = counts.get((name, way), 0) + np.array(pair)
            if overlays and way == "scaled decoding":
                draw(field, tokens, points, overlays / f"{path.stem}.png")
    return {name: {w: float(np.divide(*c)) for (n, w), c in counts.items() if n == name} for name, _ in counts}


def draw(field, tokens, points, path):
    picture = cv2.resize(field.rgb[..., ::-1], None, fx=2, fy=2)
    for bright, point in zip(tokens[:, BRIGHT], points, strict=True):
        cv2.circle(picture, 2 * point + 1, 12, (0, 255, 0) if bright else (255, 255, 0))
    path.parent.mkdir(parents=True, exist_ok=True)
    cv2.imwrite(str(path), picture)


def main(folder: Path, overlays: Path | None = None):
    print("| | scaled decoding | full decoding | random positions |\n| --- | --- | --- | --- |")
    for name, shares in score(folder, overlays).items():
        print(f"| {name} | " + " | ".join(f"{share:.1%}" for share in shares.values()) + " |")


if __name__ == "__main__":
    typer.run(main)
