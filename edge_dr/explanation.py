"""The network's evidence: where it lies, and pictures of it."""

from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np

from edge_dr.result import DEFAULT_EXPLANATION, EXPLANATION_KINDS, ExplanationKind
from edge_dr.retina import drawing
from edge_dr.retina.anatomy import Anatomy
from edge_dr.retina.field import SIZE, Field, Outline
from edge_dr.retina.findings import Findings, Lesion
from edge_dr.retina.lesions import BRIGHT, VALID, token_pixels
from edge_dr.runtimes import Arrays

LIKELY = 0.7  # the score from which a candidate is marked
_GRID = 128  # side of a map in the field's frame
_LARGE = 1024  # pixels across the field in the picture of lesions, at least
_HEAT_NAMES = {"attention": "where the lesion tokens attend", "grad_cam": "Grad-CAM for referable DR"}


@dataclass(frozen=True)
class Mark:
    """A likely lesion, in the photograph's own pixels, as a result's `disc` and `fovea` are."""

    kind: str  # microaneurysm, haemorrhage or hard_exudate
    x: float
    y: float
    score: float  # 0 to 1


def from_field(outline: Outline, places: np.ndarray) -> np.ndarray:
    """From (x, y) in the normalised field to (x, y) in the picture whose outline this is."""
    return np.asarray(outline.centre + (places / (SIZE / 2) - 1) * outline.radii)


@dataclass(frozen=True)
class Explanation:
    """`heat` and `candidates` are in the pixels of `photograph`, the whole frame at the size that it was decoded."""

    field: Field
    tokens: np.ndarray  # (2k, features)
    outputs: Arrays
    anatomy: Anatomy | None
    p_referable: float

    @property
    def photograph(self) -> np.ndarray:
        return self.field.frame

    @property
    def candidates(self) -> np.ndarray:
        """(n, 3): x, y, and 1 if bright. They are where the tokenizer looked, not findings."""
        tokens = self.tokens[self.tokens[:, VALID] > 0]
        return np.column_stack([from_field(self.field.frame_outline, token_pixels(tokens, SIZE)), tokens[:, BRIGHT]])

    @property
    def marks(self) -> list[Mark]:
        """The likeliest first. A model that scores no lesions has none."""
        marks = []
        for lesion, place, score in self._likely():
            x, y = from_field(self.field.outline, place).tolist()
            marks.append(Mark(lesion.name.lower(), x, y, score))
        return marks

    def heat(self, kind: ExplanationKind = DEFAULT_EXPLANATION) -> np.ndarray:
        """(height, width) float32, from 0 to 1 at its highest."""
        return self._heat_on(self.photograph, self.field.frame_outline, kind)

    def field_heat(self, kind: ExplanationKind) -> np.ndarray:
        """The same in the normalised field's frame."""
        if kind not in EXPLANATION_KINDS:
            raise ValueError(f"kind must be one of {EXPLANATION_KINDS}, not {kind!r}.")
        if kind == "grad_cam":
            heat = cv2.resize(self.outputs["grad_cam"][0], (_GRID, _GRID), interpolation=cv2.INTER_CUBIC).clip(0)
        elif kind == "lesions" and self._findings:
            heat = _lesion_heat(self._findings)
        else:
            heat = self._attention_heat()
        heat *= self.field.mask[:: SIZE // _GRID, :: SIZE // _GRID] > 0
        return heat / max(float(heat.max()), 1e-9)

    def picture(self, kind: ExplanationKind = DEFAULT_EXPLANATION, frame: np.ndarray | None = None) -> np.ndarray:
        """RGB, with a legend beneath. `frame` is the whole photograph at another size, for a sharper picture."""
        frame = self.photograph if frame is None else frame
        outline = self.field.frame_outline.scaled(np.divide(frame.shape[1::-1], self.photograph.shape[1::-1]))
        heat_name = None
        if kind == "lesions":
            picture, outline = drawing.cropped_to_field(frame, outline, max(_LARGE, round(outline.diameter)))
        else:
            # The map fades with P(referable), or the most suspect spot of a healthy eye would look like a lesion.
            opacity = self._heat_on(frame, outline, kind) * np.float32(0.1 + 0.6 * self.p_referable)
            picture = drawing.tinted(frame, opacity)
            heat_name = _HEAT_NAMES[kind]

        unit = max(outline.diameter / SIZE, 0.6)
        likely = self._likely()
        for lesion, place, _ in likely:
            drawing.draw_lesion(picture, lesion, from_field(outline, place), unit)
        landmarks = self._landmarks()
        for name, place in landmarks.items():
            drawing.draw_landmark(picture, name, from_field(outline, place), unit)
        counts = (
            {lesion: sum(found == lesion for found, _, _ in likely) for lesion in Lesion} if self._findings else None
        )
        return np.vstack([picture, drawing.legend(picture.shape[1], counts, list(landmarks), heat_name)])

    @cached_property
    def _findings(self) -> Findings | None:
        return Findings.of(self.tokens, self.outputs["lesions"][0]) if "lesions" in self.outputs else None

    def _likely(self) -> list[tuple[Lesion, np.ndarray, float]]:
        if self._findings is None:
            return []
        chances = self._findings.chances
        scores = chances.max(axis=1)
        rows = [row for row in np.argsort(-scores) if scores[row] >= LIKELY]
        return [(Lesion(chances[row].argmax()), self._findings.places[row] + 0.5, float(scores[row])) for row in rows]

    def _landmarks(self) -> dict[str, np.ndarray]:
        places = {"optic disc": self.anatomy.disc, "fovea": self.anatomy.fovea} if self.anatomy else {}
        return {name: place for name, place in places.items() if place is not None}

    def _attention_heat(self) -> np.ndarray:
        """What the lesion tokens attend to, patch or token, is laid down at its own place."""
        grid = self.outputs["grad_cam"][0]
        on_patches, on_tokens = np.split(self.outputs["attention"][0], [grid.size])
        heat = cv2.resize(on_patches.reshape(grid.shape), (_GRID, _GRID)) * np.float32(grid.size / _GRID**2)
        x, y = token_pixels(self.tokens, _GRID).T
        np.add.at(heat, (y, x), on_tokens)
        heat = np.sqrt(cv2.GaussianBlur(heat, (0, 0), 2))
        return np.asarray((heat - np.median(heat)).clip(0))

    def _heat_on(self, frame: np.ndarray, outline: Outline, kind: ExplanationKind) -> np.ndarray:
        to_frame = np.column_stack([np.diag(2 * outline.radii / _GRID), outline.centre - outline.radii])
        return cv2.warpAffine(self.field_heat(kind), to_frame, frame.shape[1::-1])


def _lesion_heat(findings: Findings) -> np.ndarray:
    """The patches find lesions of any size, and the tokens place the small ones exactly."""
    in_patches = cv2.resize(findings.grid.max(axis=2), (_GRID, _GRID), interpolation=cv2.INTER_LINEAR)
    on_tokens = np.zeros_like(in_patches)
    x, y = (findings.places * _GRID // SIZE).T
    np.maximum.at(on_tokens, (y, x), findings.chances.max(axis=1))
    spread = 1.5
    return np.asarray(in_patches + cv2.GaussianBlur(on_tokens, (0, 0), spread) * np.float32(2 * np.pi * spread**2))
