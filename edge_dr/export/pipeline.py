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
from edge_dr.export.gate import DriftGate, Trial, run_graph, stand_in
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
) -> Bundle:
    """A bundle with an artefact for each recipe, in their order, and the FP32 model. Raises GateError if one fails."""
    if flips != source.manifest.flips and not validate:
        raise EdgeDRError(
            "Flips at test time change the calibration. Give --validate labels, so that it is fitted again."
        )
    has_images = bool(calibration or validate)
    quantised = [
        r for r in recipes if r.precision == Precision.INT8 and (has_images or not existing_artefact(source, r))
    ]
    for_ranges = max((recipe.calibration_images for recipe in quantised), default=0)
    samples = gather_samples(calibration, validate, for_ranges, source.manifest.provenance.tokens_per_mask)
    gate = DriftGate(source.replace(flips=flips), samples)
    fitted = {"fitted_on": len(samples.validation)} if gate.refits else {}

    contents: dict[str, bytes] = {}
    artefacts = []
    for recipe in (recipe for recipe in recipes if recipe.precision != Precision.FP32):
        artefact = None if has_images else existing_artefact(source, recipe)
        if artefact is None:
            artefact = _artefact(_passing_trial(source, recipe, gate), recipe, source, contents)
        artefacts.append(artefact.model_copy(update=fitted))
    artefacts.append(source.manifest.reference.model_copy(update={"calibration": gate.calibration, **fitted}))

    targets = {recipe.target for recipe in recipes}
    target = targets.pop() if len(targets) == 1 else None
    bundle = source.replace(contents, target=target, flips=flips, artefacts=tuple(artefacts))
    for artefact in artefacts:
        Predictor(bundle, artefact, stand_in(artefact.backends[0]), threads=1, cache=False).runtime.close()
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
        return gate.first_to_pass(gate.int8_trials(partial(make, model), blocks, recipe), recipe)
    return gate.first_to_pass(iter([gate.measure(make(model), recipe)]), recipe)


def _artefact(trial: Trial, recipe: ExportRecipe, source: Bundle, contents: dict[str, bytes]) -> Artefact:
    """Adds the trial's files to `contents`."""

    def add(data: bytes, suffix: str) -> str:
        contents[name := file_name(f"{recipe.target}-{recipe.precision}", suffix, data)] = data
        return name

    backend, graph = recipe.target.backend, trial.graph
    # Without a drift report, the self-test at least holds a float graph to the FP32 model's answers.
    expected = source.manifest.reference.self_test
    if recipe.precision == Precision.INT8:
        expected = run_graph(graph, stand_in(backend), [source.self_test_inputs])[0].tolist()
    return Artefact(
        precision=recipe.precision,
        backends=tuple(dict.fromkeys((backend, stand_in(backend)))),
        graph=add(graph.model, "xml" if backend == Backend.OPENVINO else "onnx"),
        weights=add(graph.weights, "bin") if graph.weights else None,
        calibration=trial.calibration,
        offsets=trial.offsets,
        self_test=expected,
        float_layers=trial.float_layers,
        drift=trial.drift,
    )
