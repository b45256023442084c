"""An export from start to finish."""

import logging
from collections.abc import Sequence
from functools import partial
from importlib import import_module
from pathlib import Path

from edge_dr.base.codes import Backend, Precision
from edge_dr.bundle.folder import Bundle, file_name
from edge_dr.bundle.manifest import Artefact
from edge_dr.bundle.predictor import Predictor
from edge_dr.errors import EdgeDRError
from edge_dr.evaluation.site import short_hashes
from edge_dr.export.gate import DriftGate, Trial, run_for_scores, stand_in
from edge_dr.export.graphs import layers, load_fp32
from edge_dr.export.recipe import ExportRecipe
from edge_dr.export.samples import gather_samples

log = logging.getLogger(__name__)


def export_bundle(
    source: Bundle,
    recipes: Sequence[ExportRecipe],
    calibration: Sequence[Path] = (),
    validate: Sequence[Path] = (),
    flips: bool = False,
    is_new: bool = False,
) -> Bundle:
    """A bundle with an artefact for each recipe, in their order, and the FP32 model. Raises GateError if one fails.

    Only a new model's thresholds are fitted to `validate`. A bundle keeps its own, which may be a site's.
    """
    flips_change = flips != source.manifest.flips
    if flips_change and not validate:
        raise EdgeDRError(
            "Flips at test time change the calibration. Give --validate labels, so that it is fitted again."
        )
    if flips_change and not is_new:
        log.warning("The bundle's thresholds are fitted again, to the --validate labels, because flips change them.")
    has_images = bool(calibration or validate)
    quantised = [
        r for r in recipes if r.precision == Precision.INT8 and (has_images or not existing_artefact(source, r))
    ]
    for_ranges = max((recipe.calibration_images for recipe in quantised), default=0)
    samples = gather_samples(calibration, validate, for_ranges, source)
    gate = DriftGate(source.replace(flips=flips), samples, refit=is_new or flips_change)

    reference = source.manifest.reference
    calibrated_on = source.manifest.calibrated_on
    if gate.fitted_on:
        reference = reference.model_copy(update={"calibration": gate.calibration, "fitted_on": len(gate.fitted_on)})
        calibrated_on = short_hashes(sample.sha256 for sample in gate.fitted_on)

    contents: dict[str, bytes] = {}
    artefacts = []
    for recipe in (recipe for recipe in recipes if recipe.precision != Precision.FP32):
        artefact = None if has_images else existing_artefact(source, recipe)
        if artefact is None:
            artefact = _artefact(_passing_trial(source, recipe, gate), recipe, source, reference, contents)
        artefacts.append(artefact)
    artefacts.append(reference)

    targets = {recipe.target for recipe in recipes}
    target = targets.pop() if len(targets) == 1 else None
    bundle = source.replace(
        contents, target=target, flips=flips, artefacts=tuple(artefacts), calibrated_on=calibrated_on
    )
    for artefact in artefacts:
        Predictor(bundle, artefact, stand_in(artefact.backends[0]), threads=1, cache=False).close()
    return bundle


def existing_artefact(source: Bundle, recipe: ExportRecipe) -> Artefact | None:
    wanted = recipe.target.backend, recipe.precision
    return next((a for a in source.manifest.artefacts if (a.backends[0], a.precision) == wanted), None)


def _passing_trial(source: Bundle, recipe: ExportRecipe, gate: DriftGate) -> Trial:
    model = load_fp32(source.graph(source.manifest.reference).model)
    blocks = list(layers(model))
    if unknown := set(recipe.keep_float) - set(blocks):
        raise EdgeDRError(f"keep_float names {sorted(unknown)}, which this network lacks. Its blocks are: {blocks}.")
    # Each target is a module, with a function for each precision.
    make = getattr(import_module(f"edge_dr.export.{recipe.target}"), recipe.precision, None)
    if make is None:
        raise EdgeDRError(f"The {recipe.target} target has no {recipe.precision}. Choose another precision.")
    if recipe.precision == Precision.INT8:
        bounded = source.manifest.provenance.recipe["network"].get("bounded", False)
        return gate.first_to_pass(gate.int8_trials(partial(make, model, bounded=bounded), blocks, recipe), recipe)
    return gate.first_to_pass(iter([gate.measure(make(model), recipe)]), recipe)


def _artefact(
    trial: Trial, recipe: ExportRecipe, source: Bundle, reference: Artefact, contents: dict[str, bytes]
) -> Artefact:
    """Adds the trial's files to `contents`."""

    def add(data: bytes, suffix: str) -> str:
        name = file_name(f"{recipe.target}-{recipe.precision}", suffix, data)
        contents[name] = data
        return name

    backend = recipe.target.backend
    graph = trial.graph
    # Without a drift report, the self-test at least holds a float graph to the FP32 model's answers.
    expected = reference.self_test
    if recipe.precision == Precision.INT8:
        expected = run_for_scores(graph, stand_in(backend), [source.self_test_inputs])[0].tolist()
    return Artefact(
        precision=recipe.precision,
        backends=tuple(dict.fromkeys((backend, stand_in(backend)))),
        graph=add(graph.model, "xml" if backend == Backend.OPENVINO else "onnx"),
        weights=add(graph.weights, "bin") if graph.weights else None,
        calibration=trial.correction.of(reference.calibration),
        fitted_on=reference.fitted_on,
        offsets=trial.correction.offsets,
        self_test=expected,
        float_layers=trial.float_layers,
        drift=trial.drift,
    )
