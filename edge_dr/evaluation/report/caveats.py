"""What a reader must know before trusting the figures: warnings that they mislead, and notes on what they cover."""

from collections import Counter

from edge_dr.bundle.folder import Bundle
from edge_dr.bundle.manifest import SHORT_HASH
from edge_dr.decision import Calibration
from edge_dr.evaluation.calibration import FEWEST_FOR_THRESHOLD
from edge_dr.evaluation.cases import Levels
from edge_dr.evaluation.evaluate import LabelledResults
from edge_dr.evaluation.labels import Reference, Scale
from edge_dr.evaluation.selection import chosen_by_the_model
from edge_dr.evaluation.truth import Truth


def count_calibrated_on(graded: LabelledResults[Reference], bundle: Bundle) -> int:
    fitted_to = set(bundle.manifest.calibrated_on)
    return sum((result.sha256 or "")[:SHORT_HASH] in fitted_to for result in graded.results)


def warnings(graded: LabelledResults[Reference], levels: Levels, bundle: Bundle, calibration: Calibration) -> list[str]:
    found = []
    if seen := count_calibrated_on(graded, bundle):
        found.append(
            f"The model was calibrated on {seen:,} of these {len(graded.labels):,} photographs, so these figures "
            "flatter it. Validate it on other patients."
        )
    if reason := chosen_by_the_model(graded.readings, calibration, Truth.of_references(graded.labels)):
        found.append(
            f"{reason} If so, the sensitivity here is too high and the specificity too low. Have a random share of the "
            "cleared eyes read too, and give each row its sampling_probability."
        )
    referable = int(levels.eyes.referable.sum())
    others = int(levels.eyes.not_referable.sum())
    if min(referable, others) < FEWEST_FOR_THRESHOLD:
        found.append(
            f"The labels are few. Referable eyes: {referable:,}. Others: {others:,}. With under "
            f"{FEWEST_FOR_THRESHOLD} of either, go by the intervals and not by the figures."
        )
    if graded.errors:
        found.append(f"Files that could not be read, and are left out of every figure: {len(graded.errors):,}.")
    return found


def notes(graded: LabelledResults[Reference], levels: Levels) -> list[str]:
    found = _about_scales(Counter(label.scale for label in graded.labels)) + _about_patients(graded.labels, levels)
    if any(label.weight != 1 for label in graded.labels):
        found.append(
            "The eyes were sampled, so each is weighted by one over its sampling_probability. Percentages and tables "
            "are estimates for all who were screened. A count such as '9 of 10' is of the labels themselves."
        )
    if copies := len(graded.results) - len({result.sha256 for result in graded.results}):
        found.append(f"Photographs that are exact copies of another, and are counted again: {copies:,}.")
    return found


def _about_scales(counts: Counter[Scale]) -> list[str]:
    found = []
    others = "QWK, the confusion matrix and the urgent flag's figures need grades from 0 to 4, and leave them out."
    if count := counts[Scale.YES_NO]:
        found.append(f"{count:,} of the labels say only whether the eye is referable. {others}")
    if count := counts[Scale.ENGLISH]:
        found.append(
            f"{count:,} of the labels are on England's scale of R0 to R3, which does not map one to one onto the "
            "model's grades. R2, R3 and M1 count as referable. R1 does not, though it takes in some eyes of grade 2, "
            f"which the model aims to refer. {others}"
        )
    if count := counts[Scale.NONE]:
        found.append(
            f"Photographs labelled ungradable: {count:,}. They count in the retake rate, and not as referable or "
            "healthy eyes."
        )
    return found


def _about_patients(labels: list[Reference], levels: Levels) -> list[str]:
    if levels.sampled_by_eye:
        return ["There are no figures by patient, because cleared eyes were sampled one by one and not in pairs."]
    if levels.patients is None and not any(label.patient for label in labels):
        return ["There are no figures by patient, because the labels name none. Add a patient column to get them."]
    found = []
    if unnamed := sum(label.patient is None for label in labels):
        found.append(f"Photographs that name no patient, and are left out of the figures by patient: {unnamed:,}.")
    patients = len(levels.patients or ())
    if any(label.weight != 1 for label in labels):
        found.append("The figures by patient are of those with both eyes labelled.")
    elif partial := patients - len(levels.with_both_eyes or ()):
        found.append(
            f"For {partial:,} of the {patients:,} patients, the labels do not name both a left and a right eye. They "
            "are judged on the photographs that they have. In service, a visit with one eye is incomplete."
        )
    return found
