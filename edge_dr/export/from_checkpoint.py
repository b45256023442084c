"""A checkpoint as a bundle that holds the FP32 model alone. This is the one step of an export that needs torch."""

import io
import tempfile
import warnings
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import onnx
import onnxruntime as ort
import torch
from torch import Tensor, nn

from edge_dr.base.codes import Backend, Precision
from edge_dr.bundle.folder import Bundle, file_name
from edge_dr.bundle.installed import SAMPLE
from edge_dr.bundle.manifest import Artefact, Viewfinder
from edge_dr.bundle.predictor import Predictor, scores, viewfinder_scores, viewfinder_self_test
from edge_dr.errors import EdgeDRError
from edge_dr.export.graphs import IR_VERSION, OPSET, store_as_fp16
from edge_dr.model.checkpoint import FORMAT, ViewfinderHeader, checkpoint_bytes, load_network, read_checkpoint
from edge_dr.model.viewfinder import ViewfinderNetwork
from edge_dr.photograph.opening import read_field
from edge_dr.retina.anatomy import VIEW_OUTPUTS
from edge_dr.retina.inputs import INPUTS, network_inputs
from edge_dr.runtimes import Arrays


class _Deployed(nn.Module):
    """A network with the named outputs only. It shares the network's modules, so nodes keep their layers' names."""

    def __init__(self, network: nn.Module, outputs: Sequence[str]) -> None:
        super().__init__()
        self._modules = network._modules
        self.compute = network.forward
        self.outputs = outputs

    def forward(self, *inputs: Tensor) -> tuple[Tensor, ...]:
        output = self.compute(*inputs)
        return tuple(getattr(output, name) for name in self.outputs)


def bundle_from_checkpoint(path: Path) -> Bundle:
    network, header = load_network(path)
    if not header.architecture.deployable:
        raise EdgeDRError(f"{path} is a baseline, a teacher or a softmax model. Export a student of it.")
    field = read_field(SAMPLE.read_bytes())
    inputs = network_inputs(field.rgb, field.mask, header.provenance.tokens_per_mask)
    with torch.no_grad():
        expected = network(*(torch.from_numpy(inputs[name]) for name in INPUTS))

    self_test = io.BytesIO()
    np.savez_compressed(self_test, allow_pickle=False, **inputs)
    weights = {key: value.half() if value.ndim > 1 else value for key, value in network.state_dict().items()}
    model = to_onnx(network, inputs, header.provenance.outputs)
    files = {
        ("fp32", "onnx"): store_as_fp16(model).SerializeToString(),
        ("self-test", "npz"): self_test.getvalue(),
        ("weights", "safetensors"): checkpoint_bytes(header.model_copy(update={"format": FORMAT}), model=weights),
    }
    contents = {file_name(*name, data): data for name, data in files.items()}
    graph, self_test_name, checkpoint = contents
    reference = Artefact(
        precision=Precision.FP32,
        backends=tuple(Backend),
        graph=graph,
        calibration=header.calibration,
        self_test=scores({name: value.numpy() for name, value in expected._asdict().items()}).tolist(),
    )
    bundle = Bundle.of(
        contents,
        target=None,
        provenance=header.provenance,
        quality=header.quality,
        artefacts=(reference,),
        self_test=self_test_name,
        checkpoint=checkpoint,
    )
    # The expected answers are torch's, so this proves the conversion.
    Predictor(bundle, reference, Backend.ONNXRUNTIME, threads=1).close()
    return bundle


def with_trained_viewfinder(bundle: Bundle, path: Path) -> Bundle:
    header, parts = read_checkpoint(path, ViewfinderHeader)
    network = ViewfinderNetwork().eval()
    # Rounded as the graph stores them, so that torch's answers can prove the conversion.
    network.load_state_dict({key: value.half() if value.ndim > 1 else value for key, value in parts["model"].items()})
    inputs = viewfinder_self_test(bundle)
    with torch.no_grad():
        expected = network(torch.from_numpy(inputs["view"]))
    graph = store_as_fp16(to_onnx(network, inputs, VIEW_OUTPUTS)).SerializeToString()
    viewfinder = Viewfinder(
        graph=file_name("viewfinder", "onnx", graph),
        self_test=viewfinder_scores({name: value.numpy() for name, value in expected._asdict().items()}).tolist(),
        images=header.images,
        terms=header.recipe["terms"],
    )
    return bundle.replace({viewfinder.graph: graph}, viewfinder=viewfinder)


def to_onnx(network: nn.Module, inputs: Arrays, outputs: Sequence[str]) -> onnx.ModelProto:
    with tempfile.TemporaryDirectory() as folder, warnings.catch_warnings():
        warnings.simplefilter("ignore")  # the tracer warns that shapes become constants, which is what we want
        traced = f"{folder}/traced.onnx"
        folded = f"{folder}/folded.onnx"
        # The dynamo exporter starts at opset 18, and loses the layers' names that quantisation selects by.
        torch.onnx.export(
            _Deployed(network, outputs).eval(),
            tuple(map(torch.from_numpy, inputs.values())),
            traced,
            input_names=list(inputs),
            output_names=outputs,
            opset_version=OPSET,
            dynamo=False,
        )
        # Folds shape arithmetic, the shifted windows' masks and the position-bias MLP into constants.
        options = ort.SessionOptions()
        options.graph_optimization_level = ort.GraphOptimizationLevel.ORT_ENABLE_BASIC
        options.optimized_model_filepath = folded
        options.log_severity_level = 3
        ort.InferenceSession(traced, options, ["CPUExecutionProvider"], disabled_optimizers=["MatMulAddFusion"])
        model = onnx.load(folded)
    if any(node.domain for node in model.graph.node):
        raise EdgeDRError("The graph holds operators outside standard ONNX. Try another version of onnxruntime.")
    del model.opset_import[:]
    model.opset_import.append(onnx.helper.make_opsetid("", OPSET))
    model.ir_version = IR_VERSION
    onnx.checker.check_model(model, full_check=True)
    return model
