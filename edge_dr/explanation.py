"""The network's evidence, drawn on the photograph."""

from dataclasses import dataclass

import cv2
import numpy as np

from edge_dr.result import EXPLANATION_KINDS, ExplanationKind
from edge_dr.retina.field import SIZE, Field
from edge_dr.retina.lesions import BRIGHT, VALID, token_pixels
from edge_dr.runtimes import Arrays

_GRID = 128  # side of a map in the field's frame
_TITLES = {"attention": "Lesion-guided attention", "grad_cam": "Grad-CAM for referable DR"}
_HEAT, _DARK, _BRIGHT = (0, 200, 255), (255, 255, 255), (130, 255, 60)  # none is a retina's colour


@dataclass(frozen=True)
class Explanation:
    """Maps and places are in the pixels of `photograph`, the whole frame at the size that it was decoded."""

    field: Field
    tokens: np.ndarray  # (2k, features)
    outputs: Arrays
    p_referable: float

    @property
    def photograph(self) -> np.ndarray:
        return self.field.frame

    @property
    def candidates(self) -> np.ndarray:
        """(n, 3): x, y, and 1 if bright. They are where the tokenizer looked, not findings."""
        tokens = self.tokens[self.tokens[:, VALID] > 0]
        places = cv2.transform(token_pixels(tokens, SIZE)[None] * (_GRID / SIZE), self._to_frame())
        return np.column_stack([places[0], tokens[:, BRIGHT]]) if len(tokens) else np.empty((0, 3))

    def heat(self, kind: ExplanationKind) -> np.ndarray:
        """(height, width) float32, from 0 to 1 at its highest."""
        return cv2.warpAffine(self.field_heat(kind), self._to_frame(), self.photograph.shape[1::-1])

    def field_heat(self, kind: ExplanationKind) -> np.ndarray:
        """The same in the normalised field's frame."""
        if kind not in EXPLANATION_KINDS:
            raise ValueError(f"kind must be one of {EXPLANATION_KINDS}, not {kind!r}.")
        cam = self.outputs["grad_cam"][0]
        if kind == "grad_cam":
            heat = cv2.resize(cam, (_GRID, _GRID), interpolation=cv2.INTER_CUBIC).clip(0)
        else:  # what the lesion tokens attend to, patch or token, is laid down at its own place
            on_patches, on_tokens = np.split(self.outputs["attention"][0], [cam.size])
            heat = cv2.resize(on_patches.reshape(cam.shape), (_GRID, _GRID)) * np.float32(cam.size / _GRID**2)
            x, y = token_pixels(self.tokens, _GRID).T
            np.add.at(heat, (y, x), on_tokens)
            heat = np.sqrt(cv2.GaussianBlur(heat, (0, 0), 2))
            heat = (heat - np.median(heat)).clip(0)
        heat *= self.field.mask[:: SIZE // _GRID, :: SIZE // _GRID] > 0
        return heat / max(float(heat.max()), 1e-9)

    def picture(self, kind: ExplanationKind, frame: np.ndarray | None = None) -> np.ndarray:
        """RGB. The map fades with P(referable), or the most suspect spot of a healthy eye would look like a lesion."""
        opacity = self.heat(kind) * np.float32(0.1 + 0.6 * self.p_referable)
        colour = cv2.rectangle(np.empty_like(self.photograph), (0, 0), self.photograph.shape[1::-1], _HEAT, cv2.FILLED)
        picture = cv2.blendLinear(colour, self.photograph, opacity, 1 - opacity)
        unit = max(self.field.frame_outline.diameter / SIZE, 0.6)
        for x, y, bright in self.candidates:
            cv2.circle(picture, (round(x), round(y)), round(7 * unit), _BRIGHT if bright else _DARK, 1, cv2.LINE_AA)
        lines = (f"{_TITLES[kind]}, in blue.", "Rings are candidates, not findings: white dark, green bright.")
        scale = picture.shape[1] / 1300
        legend = np.zeros((round(80 * scale), picture.shape[1], 3), np.uint8)
        for row, line in enumerate(lines):
            place = round(12 * scale), round((32 + 34 * row) * scale)
            cv2.putText(legend, line, place, cv2.FONT_HERSHEY_SIMPLEX, scale, (255, 255, 255), 1, cv2.LINE_AA)
        return np.vstack([picture, legend])

    def _to_frame(self) -> np.ndarray:
        outline = self.field.frame_outline
        return np.column_stack([np.diag(2 * outline.radii / _GRID), outline.centre - outline.radii])
