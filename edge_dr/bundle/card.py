"""A bundle's model card, written from its manifest."""

import numpy as np

from edge_dr.bundle.folder import Bundle
from edge_dr.bundle.manifest import Artefact, Drift, Viewfinder
from edge_dr.bundle.naming import name_and_hash
from edge_dr.decision import logit, sigmoid
from edge_dr.result import NOTICE


def model_card(bundle: Bundle) -> str:
    manifest, origin = bundle.manifest, bundle.manifest.provenance
    lines = [
        f"# edge-dr bundle {name_and_hash(bundle.hash)}",
        "",
        f"Grades diabetic retinopathy, 0 to 4, from a colour fundus photograph. {NOTICE}",
        "",
        f"- Target: {manifest.target or 'any device'}",
        f"- Network: {origin.recipe['network']['size']}; {'four flipped views' if manifest.flips else 'one view'}",
        f"- Trained on: {_counted(origin.images)}",
        f"- Thresholds aim to refer {origin.aims.sensitivity:.0%} of grades 2 to 4, "
        f"and to flag {origin.aims.urgent_sensitivity:.0%} of grades 3 and 4 as urgent",
        f"- Terms: {origin.terms}",
        f"- Viewfinder: {_describe_viewfinder(manifest.viewfinder)}",
        "- Accuracy depends on the camera, so measure it on yours with `edge-dr eval`. The manual's docs/model.md has "
        "the figures and limits of the model that edge-dr ships.",
    ]
    for artefact in manifest.artefacts:
        lines += ["", f"## {artefact.precision.upper()}, for {', '.join(artefact.backends)}", ""]
        lines += [f"- {line}" for line in _describe(artefact, artefact is manifest.reference)]
    return "\n".join(lines) + "\n"


def _counted(images: dict[str, int]) -> str:
    return ", ".join(f"{name} ({count:,})" for name, count in images.items())


def _describe_viewfinder(viewfinder: Viewfinder | None) -> str:
    if viewfinder is None:
        return "none, so this bundle does not find the disc or the fovea, and does not check that the macula is seen"
    return f"trained on {_counted(viewfinder.images)}. Its terms: {viewfinder.terms}"


def _describe(artefact: Artefact, is_reference: bool) -> list[str]:
    fit = artefact.calibration
    origin = f"fitted on {artefact.fitted_on:,} labelled images" if artefact.fitted_on else "inherited"
    lines = [
        f"Calibration, {origin}: temperature {fit.temperature:.3f}; "
        f"refer from {fit.refer_threshold:.3f}, urgent from {fit.urgent_threshold:.3f}"
    ]
    if fit.caution:
        lowest = float(sigmoid(np.array(logit(fit.refer_threshold) - fit.caution)))
        lines.append(f"The less a photograph shows, the lower it is referred from: down to {lowest:.3f}")
    if artefact.float_layers:
        lines.append(f"Kept in float by the drift gate: {', '.join(artefact.float_layers)}")
    if is_reference:
        return lines
    return lines + (describe_drift(artefact.drift) if artefact.drift else ["Drift from FP32 was not measured"])


def describe_drift(drift: Drift) -> list[str]:
    simulation = ", a simulation of the device" if drift.simulated else ""
    lines = [
        f"Beside FP32 on {drift.images:,} images, measured on {drift.measured_on}{simulation}",
        f"Same action on {drift.same_action:.2%}; {drift.grades_changed} grades changed",
        f"Referrals lost {drift.referrals_lost}, gained {drift.referrals_gained}; "
        f"urgent flags lost {drift.urgent_lost}, gained {drift.urgent_gained}",
        f"Change of probability: largest {drift.largest_probability_change:.3f}, "
        f"mean {drift.mean_probability_change:.4f}",
    ]
    changes = {"QWK": drift.qwk_change, "ECE": drift.ece_change, "sensitivity": drift.sensitivity_change}
    if known := [f"{name} {change:+.4f}" for name, change in changes.items() if change is not None]:
        lines.append(f"Change of {', '.join(known)}")
    return lines
