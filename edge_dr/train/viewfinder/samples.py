"""The viewfinder's batches. Each is a function of the seed, its step and the places known so far."""

import cv2
import numpy as np
from numpy.random import Generator
from torch.utils.data import Dataset, default_collate

from edge_dr.evaluation.labels import Label
from edge_dr.retina.anatomy import DISCS_APART, VIEW, Fault
from edge_dr.runtimes import Arrays
from edge_dr.train import spoil
from edge_dr.train.augment import add_noise
from edge_dr.train.batches import Batch
from edge_dr.train.cache import FieldCache
from edge_dr.train.impostors import not_a_fundus
from edge_dr.train.recipe import ViewfinderRecipe
from edge_dr.train.viewfinder.framing import Framing, as_wide_field, field_stop, in_grey, relit

# What becomes of a sample, and how often.
_FATES = {"as it is": 0.5, "covered": 0.22, "veiled": 0.07, "otherwise spoiled": 0.09, "no retina": 0.07, "wide": 0.05}
_OTHER_FAULTS = (spoil.defocused, spoil.darkened, spoil.grainy, spoil.copied, spoil.washed_out)
_OF_LIGHT = [Fault.MACULA_COVERED, Fault.HAZE, Fault.GLARE, Fault.SHADOW]
_UNSURE = np.nan  # a target that is not taught


class ViewfinderBatches(Dataset):
    """`places` is (labels, 2, 2), and NaN where they are unknown. `given` marks those that came with the labels."""

    def __init__(
        self,
        labels: list[Label],
        places: np.ndarray,
        given: np.ndarray,
        cache: FieldCache,
        recipe: ViewfinderRecipe,
        slots: range,
    ) -> None:
        self.labels = labels
        self.places = places
        self.cache = cache
        self.seed = recipe.seed
        self.slots = slots
        # The few given places keep a share of their own, or the network would drift from them on its own guesses.
        found = ~np.isnan(places).any(axis=(1, 2))
        chances = 0.2 * given / given.sum() + 0.5 * found / found.sum() + 0.3 / len(labels)
        self.ends = np.cumsum(chances)

    def __getitem__(self, step: int) -> Batch:
        samples = []
        for slot in self.slots:
            rng = np.random.default_rng([self.seed, step, slot])
            row = int(np.searchsorted(self.ends, rng.random() * self.ends[-1]))
            samples.append(_sample(self.labels[row], *self.cache.load_small(self.labels[row]), self.places[row], rng))
        return default_collate(samples)


def _sample(label: Label, rgb: np.ndarray, mask: np.ndarray, places: np.ndarray, rng: Generator) -> Arrays:
    fate = rng.choice(list(_FATES), p=list(_FATES.values()))
    inside = field_stop(rng)
    faults = _own_faults(label)
    if fate == "no retina":
        view = cv2.resize(not_a_fundus(rng), (VIEW, VIEW), interpolation=cv2.INTER_AREA)
    elif fate == "wide":
        view = as_wide_field(rgb, mask, rng)
        if rng.random() < 0.5:
            view = spoil.lashes(VIEW, rng.uniform(0, 0.4), rng).laid_on(view, rng)
    else:
        framing = _framing(rng)
        view, shown = framing.take(rgb, mask)
        inside &= _convex(shown)
        places = framing.to_view(places)
    if fate in ("no retina", "wide"):
        places = np.full((2, 2), _UNSURE)
        faults[:] = _UNSURE
        faults[Fault.NO_RETINA] = fate == "no retina"
        faults[Fault.WIDE_FIELD] = fate == "wide"

    view = relit(view, rng)
    if fate == "covered":
        view = _cover(view, inside, places, faults, rng)
    elif fate == "veiled":
        strength = rng.uniform(0.1, 1)
        view = spoil.veiled(view, strength, rng)
        faults[Fault.HAZE] = _verdict(strength, faults[Fault.HAZE], harmless=0.22, harmful=0.42)
    elif fate == "otherwise spoiled":
        view = _OTHER_FAULTS[rng.integers(len(_OTHER_FAULTS))](view, rng.uniform(0.1, 0.9), rng)
        faults[_OF_LIGHT] = _UNSURE
    if rng.random() < 0.2:
        view = add_noise(in_grey(view, rng), rng.uniform(0, 4), rng)[..., [1, 1, 1]]
    targets = {"places": places, "faults": faults}
    return {"view": view * inside[..., None]} | {name: value.astype(np.float32) for name, value in targets.items()}


def _convex(mask: np.ndarray) -> np.ndarray:
    """As a real field's mask is."""
    corners = cv2.findNonZero(mask)
    return mask > 0 if corners is None else cv2.fillConvexPoly(mask.copy(), cv2.convexHull(corners), 255) > 0


def _framing(rng: Generator) -> Framing:
    kind = rng.random()
    if kind < 0.55:  # much as it was taken
        return Framing.drawn(np.exp(rng.uniform(-0.05, 0.15)), 0.1, rng)
    if kind < 0.8:  # a narrower view of any part
        zoom = rng.uniform(1.15, 2.3)
        return Framing.drawn(zoom, 1.15 - 1 / zoom, rng)
    return Framing.drawn(np.exp(rng.uniform(-0.3, 0.25)), 0.8, rng)  # aimed elsewhere


def _own_faults(label: Label) -> np.ndarray:
    """A real photograph is taken to have none, unless its label leaves room for doubt."""
    faults = np.zeros(len(Fault))
    hazy = any(word in (label.finding or "") for word in ("cataract", "opacity"))
    poorly_rated = label.quality == "reject" or (label.clarity or 10) <= 4 or (label.artefact or 0) >= 8
    if hazy or poorly_rated:
        faults[_OF_LIGHT] = _UNSURE
    return faults


def _cover(view: np.ndarray, inside: np.ndarray, places: np.ndarray, faults: np.ndarray, rng: Generator) -> np.ndarray:
    """Lay a shadow or glare on the view, and enter in `faults` what it hides."""
    disc, fovea = (places + 1) / 2
    placed = not np.isnan(places).any()
    strength = rng.uniform(0, 1) ** 1.3
    if placed and rng.random() < 0.3:
        cover = spoil.spot(VIEW, 0.7 * strength, rng, fovea + rng.normal(0, 0.03, 2))
    else:
        cover = spoil.COVERS[rng.integers(len(spoil.COVERS))](VIEW, strength, rng)

    kind = Fault.GLARE if cover.bright else Fault.SHADOW
    share = (cover.opacity * inside).sum() / max(inside.sum(), 1)
    faults[kind] = _verdict(share, faults[kind], harmless=0.04, harmful=0.11 if cover.bright else 0.15)

    macula = np.zeros((VIEW, VIEW), np.uint8)
    if placed:
        radius = 0.6 * np.linalg.norm(disc - fovea) / DISCS_APART
        cv2.circle(macula, (fovea * VIEW).astype(int).tolist(), int(radius * VIEW), 1, cv2.FILLED)
    hidden = cv2.mean(cover.opacity, macula)[0] if macula.any() else _UNSURE
    faults[Fault.MACULA_COVERED] = _verdict(hidden, faults[Fault.MACULA_COVERED], harmless=0.2, harmful=0.55)
    return cover.laid_on(view, rng)


def _verdict(amount: float, otherwise: float, harmless: float, harmful: float) -> float:
    if amount >= harmful:
        return 1
    return otherwise if amount <= harmless else _UNSURE
