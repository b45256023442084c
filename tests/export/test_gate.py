import json
import sys
from copy import deepcopy

import numpy as np
import pytest
from onnx import numpy_helper

from edge_dr import EdgeDRError, Grader
from edge_dr.base.codes import Precision, Target
from edge_dr.bundle.folder import read_bundle, write_bundle
from edge_dr.bundle.installed import SAMPLE
from edge_dr.cli import main
from edge_dr.evaluation.labels import read_labels
from edge_dr.export import portable
from edge_dr.export.gate import DriftGate
from edge_dr.export.graphs import layers
from edge_dr.export.pipeline import export_bundle
from edge_dr.export.recipe import ExportRecipe, recipe_for
from edge_dr.export.samples import gather_samples
from edge_dr.runtimes import Graph
from tests import drawing

PORTABLE = ExportRecipe(target="portable", precision="int8")


def blank(samples):
    """Ranges from featureless images clip every lesion away."""
    return [sample | {name: sample[name] // 32 + 124 for name in ("image", "patches")} for sample in samples[:1]]


def test_spoiled_quantisation_is_refused_and_the_old_bundle_stays(photographs, bundle, tmp_path, monkeypatch, caplog):
    quantise, spoiled = portable.int8, []

    def spoil(model, samples, keep_float, bounded):
        spoiled[:] = spoiled or [quantise(model, blank(samples), (), bounded)]
        return spoiled[0]

    write_bundle(bundle, tmp_path, "")
    caplog.set_level("WARNING")  # and puts it back afterwards, since the command changes it
    monkeypatch.setattr(portable, "int8", spoil)
    monkeypatch.setattr("edge_dr.export.gate._PROBES", 1)
    monkeypatch.setattr("edge_dr.cli.log_to_standard_error", lambda: None)
    monkeypatch.setattr(
        sys, "argv", ["", "export", "--target", "portable", "--validate", str(photographs), "--out", str(tmp_path)]
    )
    with pytest.raises(SystemExit) as stopped:
        main()
    assert stopped.value.code == 1
    assert "fails the drift gate" in caplog.text
    assert read_bundle(tmp_path).hash == bundle.hash


def test_the_gate_finds_the_harmful_block_and_keeps_it_in_float(model, samples, bundle, monkeypatch):
    blocks, harmful = list(layers(model)), "stem.blocks.1.0"
    bad = portable.int8(model, blank(samples.ranges), (), True)
    good = Graph(model.SerializeToString())
    monkeypatch.setattr("edge_dr.export.gate._PROBES", 2)
    gate = DriftGate(bundle, samples)
    trials = gate.int8_trials(lambda ranges, keep_float: good if harmful in keep_float else bad, blocks, PORTABLE)
    passed = gate.first_to_pass(trials, PORTABLE)
    assert passed.float_layers[0] == harmful
    assert len(passed.float_layers) <= 2


def test_a_graph_that_shifts_the_logits_loses_sensitivity_even_where_thresholds_are_fitted(model, bundle, tmp_path):
    labels = drawing.labelled_folder(tmp_path, [(0, "val"), (2, "val")] * 30, drawing.retina)
    gate = DriftGate(bundle, gather_samples([], [labels], 0, bundle), refit=True)
    shifted = deepcopy(model)
    (bias,) = (tensor for tensor in shifted.graph.initializer if tensor.name == "head.grade.bias")
    bias.CopyFrom(numpy_helper.from_array(numpy_helper.to_array(bias) - np.float32([9, 0, 0, 0]), bias.name))
    drift = gate.measure(Graph(shifted.SerializeToString()), ExportRecipe(target="portable", precision="fp32")).drift
    assert len(gate.fitted_on) == 60
    assert drift.sensitivity_change < -0.1


def test_jetson_as_typed_writes_fp16_and_says_that_drift_was_not_measured(cli, bundle, tmp_path):
    assert "Drift from FP32 was not measured" in cli("export", "--target", "jetson", cwd=tmp_path).stdout
    exported = read_bundle(tmp_path / "bundle-jetson")
    first = exported.manifest.artefacts[0]
    assert (first.precision, first.drift, first.calibration) == ("fp16", None, bundle.manifest.reference.calibration)
    simulated, exact = (Grader(b, "onnxruntime", p).grade(SAMPLE) for b, p in ((exported, "fp16"), (bundle, "fp32")))
    assert simulated.probabilities == pytest.approx(exact.probabilities, abs=0.01)
    assert "--calibration" in cli("export", "--target", "jetson", "--precision", "int8", cwd=tmp_path, status=2).stderr


@pytest.mark.parametrize("target", list(Target))
def test_int8_without_labels_inherits_a_sites_calibration_and_reports_agreement(bundle, photographs, target, tmp_path):
    reference = bundle.manifest.reference
    own = reference.calibration.model_copy(update={"refer_threshold": 0.4321, "urgent_threshold": 0.001})
    site = bundle.replace(artefacts=(reference.model_copy(update={"calibration": own}),))
    for label in read_labels([photographs]):
        (tmp_path / label.path.name).symlink_to(label.path)
    lenient = {"urgent_lost": 1, "same_action": 0.5, "mean_probability_change": 0.1}
    recipe = ExportRecipe(target=target, precision="int8", gate=lenient)
    made = export_bundle(site, [recipe], calibration=[tmp_path]).manifest.artefacts[0]
    assert made.precision == "int8"
    assert made.calibration.temperature == pytest.approx(own.temperature, rel=0.05)
    assert made.calibration.model_copy(update={"temperature": own.temperature}) == own
    assert (made.drift.images, made.drift.qwk_change, made.drift.simulated) == (10, None, target == "jetson")


def test_with_labels_and_flips_each_artefact_is_fitted_to_the_aim(cli, bundle, tmp_path):
    recipes = [recipe_for(Target.INTEL, Precision.FP16)]
    with pytest.raises(EdgeDRError, match="--validate"):
        export_bundle(bundle, recipes, flips=True)
    labels = drawing.labelled_folder(tmp_path / "site", [(0, "val"), (2, "val")] * 30, drawing.retina)
    made = export_bundle(bundle, recipes, validate=[labels], flips=True)
    assert [a.fitted_on for a in made.manifest.artefacts] == [60, 60]
    assert made.manifest.artefacts[0].calibration != bundle.manifest.reference.calibration

    kept = export_bundle(bundle, recipes, validate=[labels])  # with no flips to force a fit, as for a site's bundle
    assert {a.calibration for a in kept.manifest.artefacts} == {bundle.manifest.reference.calibration}
    assert kept.manifest.artefacts[0].drift.sensitivity_change == 0

    grader = Grader(made)
    image = drawing.retina(lesions=2)
    assert grader.grade(image).p_referable != Grader(made.replace(flips=False)).grade(image).p_referable
    write_bundle(made, tmp_path / "made", "")
    report = json.loads(cli("eval", labels, "--split", "val", "--model", tmp_path / "made", "--format", "json").stdout)
    assert (report["precision"], report["sensitivity"] >= bundle.manifest.provenance.aims.sensitivity) == ("fp16", True)


def test_no_image_both_sets_ranges_and_validates(photographs, bundle, tmp_path):
    for label in read_labels([photographs]):
        (tmp_path / f"copy of {label.path.name}").write_bytes(label.path.read_bytes())
    found = gather_samples([tmp_path], [photographs], 100, bundle)
    assert (len(found.ranges), len(found.validation)) == (10, 10)
    assert not {s["image"].tobytes() for s in found.ranges} & {s.inputs["image"].tobytes() for s in found.validation}
