"""Does `report --trend` mark a dirty lens and a changed camera within a week, and stay quiet otherwise?

python -m benchmarks.trend_alarms LABELS... [--split test] [--patients 60] [--years 25] [--trials 100]

Each label file stands for one camera. Some of its patients are graded as they are and through each kind of dirt, into a
store. Weeks are then drawn from those visits and shown to the trend's own monitor. The constants are the assumptions.
"""

from collections import defaultdict
from copy import deepcopy
from dataclasses import replace
from itertools import permutations
from pathlib import Path

import cv2
import numpy as np
import typer

from edge_dr import Grader
from edge_dr.clinic.intake.entries import to_entry
from edge_dr.clinic.reports.trend.chance import USUAL_WEEKS, Monitor
from edge_dr.clinic.reports.trend.samples import sample_of
from edge_dr.clinic.store.records import Pictures
from edge_dr.clinic.store.store import Store
from edge_dr.evaluation.labels import read_labels
from edge_dr.photograph.images import decode
from edge_dr.photograph.opening import find_field

DAYS = 5  # in a working week. The page is looked at after each, and a fault begins on any of them
A_DAY = 40  # patients
REFERABLE = 0.2  # of patients, by their labels, which also stand in for the reader
CLEARS_READ = 0.19  # of visits: a tenth of cleared eyes, and two eyes to a visit
SWAY = (
    0.1  # how far a week's mean contrast, brightness and disease each move at random, in patients' standard deviations
)
# The share of the light that dirt scatters; whether it covers the whole field.
DIRT = {"film 10%": (0.1, True), "film 20%": (0.2, True), "film 35%": (0.35, True), "smudge 50%": (0.5, False)}
OF_PICTURES = {"contrast", "paleness", "brightness"}


def through_dirt(rgb, outline, share, everywhere):
    """Scattered light comes back as a broad blur of the picture, half grey. It adds no brightness to give it away."""
    y, x = np.mgrid[: rgb.shape[0], : rgb.shape[1]]
    across = (x - outline.centre[0]) / outline.radii[0]
    down = (y - outline.centre[1]) / outline.radii[1]
    inside = (np.hypot(across, down) < 1) & (rgb.max(2) > 8)
    cover = 1 if everywhere else np.exp(-((np.hypot(across - 0.3, down + 0.3) / 0.55) ** 4))  # a quarter of the field
    lit = cv2.resize(
        np.dstack([rgb * inside[..., None], inside]).astype(np.float32), (64, 64), interpolation=cv2.INTER_AREA
    )
    spread = cv2.GaussianBlur(lit, (0, 0), 8)
    blur = cv2.resize(spread[..., :3] / (spread[..., 3:] + 1e-6), rgb.shape[1::-1])
    veil = (blur + blur.mean(2, keepdims=True)) / 2
    return (rgb + (veil - rgb) * (share * inside * cover)[..., None]).round().astype(np.uint8)


def visit_of(grader, pictures, grades):
    store = Store(None)
    for eye, rgb, grade in zip(("right", "left"), pictures, grades, strict=False):
        entry = to_entry(grader.examine(rgb, eye), patient="1")
        (filed,) = store.add([replace(entry, pictures=Pictures(b"", None))])
        store.over_read(filed.image, grade, "label")
    return sample_of(store.visit_of(1))


class Camera:
    """The same patients' visits, clean and through each dirt. No visit names its camera."""

    def __init__(self, grader, labels, patients, rng):
        by_patient = defaultdict(list)
        for label in labels:
            by_patient[label.group].append(label)
        chosen = [by_patient[group] for group in rng.permutation(list(by_patient))[:patients]]
        self.visits = defaultdict(list)
        referable = []
        for own in chosen:
            eyes = list({label.eye: label for label in own}.values())[:2]
            grades = [label.grade for label in eyes]
            pictures = [decode(label.path.read_bytes())[0] for label in eyes]
            outlines = [find_field(rgb).outline for rgb in pictures]
            referable.append(max(grades) >= 2)
            self.visits["clean"].append(visit_of(grader, pictures, grades))
            for name, dirt in DIRT.items():
                dirty = [through_dirt(rgb, outline, *dirt) for rgb, outline in zip(pictures, outlines, strict=True)]
                self.visits[name].append(visit_of(grader, dirty, grades))
        self.visits["new model"] = list(map(under_a_harsher_model, self.visits["clean"], self.visits["film 35%"]))
        self.unread = {name: list(map(without_cleared_eyes_read, visits)) for name, visits in self.visits.items()}

        referable = np.array(referable)
        self.weights = np.where(referable, REFERABLE / referable.sum(), (1 - REFERABLE) / (~referable).sum())
        looks = [[visit.values[name] for visit in self.visits["clean"]] for name in ("contrast", "brightness")]
        traits = np.array([*(np.argsort(np.argsort(look)) for look in looks), referable], float)
        centred = traits - (traits @ self.weights)[:, None]
        self.traits = centred / np.sqrt(centred**2 @ self.weights)[:, None]

    def days(self, state, rng, tilt):
        """One week's."""
        weights = self.weights * np.exp(tilt @ self.traits)
        drawn = rng.choice(len(weights), (DAYS, A_DAY), p=weights / weights.sum())
        read = rng.random(drawn.shape) < CLEARS_READ
        pools = {True: self.visits[state], False: self.unread[state]}
        return [
            [pools[is_read][one] for one, is_read in zip(*day, strict=True)] for day in zip(drawn, read, strict=True)
        ]

    def level(self, state, name):
        return np.average([visit.values[name] for visit in self.visits[state]], weights=self.weights)


def under_a_harsher_model(clean, dirty):
    """The photographs look as they did, and the model judges them as if the lens were very dirty."""
    looks = {name: clean.values[name] for name in OF_PICTURES}
    return replace(dirty, model=dirty.model._replace(hash="new"), values=dirty.values | looks)


def without_cleared_eyes_read(visit):
    return replace(visit, values={name: value for name, value in visit.values.items() if name != "clears_upheld"})


def new_tilt(rng, sway):
    return rng.normal(0, sway, 3)


def joined(days):
    return [visit for day in days for visit in day]


def false_alarms_in_a_year(camera, rng, sway):
    """The weeks in which any day's page has a mark, from a camera's very first week."""
    monitor = Monitor()
    alarms = 0
    for _ in range(52):
        days = camera.days("clean", rng, new_tilt(rng, sway))
        alarms += any(monitor.changes_in(joined(days[: day + 1])) for day in range(DAYS))
        monitor.add(joined(days))
    return alarms


def settled_monitors(camera, rng, count):
    monitors = [Monitor() for _ in range(count)]
    for monitor in monitors:
        for _ in range(USUAL_WEEKS):
            monitor.add(joined(camera.days("clean", rng, new_tilt(rng, SWAY))))
    return monitors


def marked_a_week_later(monitor, before, after, state, rng):
    """The measures that the page marks 200 patients after a change."""
    monitor = deepcopy(monitor)
    onset = rng.integers(DAYS)
    tilt = new_tilt(rng, SWAY)
    week = joined(before.days("clean", rng, tilt)[:onset] + after.days(state, rng, tilt)[onset:])
    changes = monitor.changes_in(week)
    monitor.add(week)
    changes += monitor.changes_in(joined(after.days(state, rng, new_tilt(rng, SWAY))[:onset]))
    return {change.measure.name for change in changes}


def row(*cells):
    print("| " + " | ".join(cells) + " |", flush=True)


def main(
    labels: list[Path],
    split: str = "test",
    patients: int = 60,
    years: int = 25,
    trials: int = 100,
    model: Path | None = None,
):
    rng = np.random.default_rng(0)
    with Grader(model) as grader:
        print(f"Model {grader.bundle.hash[:12]}, {patients} patients a camera.\n")
        cameras = {file.parent.name: Camera(grader, read_labels([file], split), patients, rng) for file in labels}
    monitors = {name: settled_monitors(camera, rng, trials) for name, camera in cameras.items()}

    def share_marked(before, after, state, among=None):
        marks = [marked_a_week_later(one, cameras[before], cameras[after], state, rng) for one in monitors[before]]
        return f"{np.mean([bool(marked & among if among else marked) for marked in marks]):.0%}"

    row("measured", *cameras)
    row("---", *["---"] * len(cameras))
    for state in ("clean", *DIRT):
        levels = [
            [camera.level(state, name) for name in ("contrast", "quality_score", "with_retake")]
            for camera in cameras.values()
        ]
        row(
            f"{state}: mean contrast, quality score, retakes",
            *("{:.3f}, {:.2f}, {:.0%}".format(*own) for own in levels),
        )

    print()
    row("simulated", *cameras)
    row("---", *["---"] * len(cameras))
    for sway in (0, SWAY, 2 * SWAY):
        rates = [
            np.mean([false_alarms_in_a_year(camera, rng, sway) for _ in range(years)]) for camera in cameras.values()
        ]
        row(f"false alarms a year, with a sway of {sway:g}", *(f"{rate:.2f}" for rate in rates))
    for state in (*DIRT, "new model"):
        row(f"{state}, marked within a week", *(share_marked(name, name, state) for name in cameras))
    swaps = {pair: share_marked(*pair, "clean", OF_PICTURES) for pair in permutations(cameras, 2)}
    for after in cameras:
        row(f"changed to {after}'s camera, marked within a week", *(swaps.get((name, after), "") for name in cameras))


if __name__ == "__main__":
    typer.run(main)
