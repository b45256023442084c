"""A checkpoint as a bundle that holds the FP32 model alone. This is the one step of an export that needs torch."""

import io
import tempfile
import warnings
from pathlib import Path

import numpy as np
import onnx
import onnxruntime as ort
import torch
from torch import Tensor, nn

from edge_dr.base.codes import Backend, Precision
from edge_dr.bundle.folder import Bundle, file_name
from edge_dr.bundle.installed import SAMPLE
from edge_dr.bundle.manifest import Artefact
from edge_dr.bundle.predictor import Predictor, scores
from edge_dr.errors import EdgeDRError
from edge_dr.export.graphs import IR_VERSION, OPSET, store_as_fp16
from edge_dr.model.checkpoint import checkpoint_bytes, load_network
from edge_dr.model.network import AnyNetwork
from edge_dr.photograph.opening import read_field
from edge_dr.retina.inputs import INPUTS, OUTPUTS, network_inputs
from edge_dr.runtimes import Arrays


class _Deployed(nn.Module):
    """The network with a device's outputs only. It shares the network's modules, so nodes keep their layers' names."""

    def __init__(self, network: AnyNetwork) -> None:
        super().__init__()
        self._modules, self.compute = network._modules, network.forward

    def forward(self, *inputs: Tensor) -> tuple[Tensor, ...]:
        output = self.compute(*inputs)
        return tuple(getattr(output, name) for name in OUTPUTS)


def bundle_from_checkpoint(path: Path) -> Bundle:
    network, header = load_network(path)
    if not header.architecture.deployable:
        raise EdgeDRError(f"{path} is a baseline or has a softmax head. It is for `edge-dr study` only.")
    field = read_field(SAMPLE.read_bytes())
    inputs = network_inputs(field.rgb, field.mask, header.provenance.tokens_per_mask)
    with torch.no_grad():
        expected = network(*(torch.from_numpy(inputs[name]) for name in INPUTS))

    self_test = io.BytesIO()
    np.savez_compressed(self_test, allow_pickle=False, **inputs)
    weights = {key: value.half() if value.ndim > 1 else value for key, value in network.state_dict().items()}
    files = {
        ("fp32", "onnx"): store_as_fp16(to_onnx(network, inputs)).SerializeToString(),
        ("self-test", "npz"): self_test.getvalue(),
        ("weights", "safetensors"): checkpoint_bytes(header, model=weights),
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
        artefacts=(reference,),
        self_test=self_test_name,
        checkpoint=checkpoint,
    )
    # The expected answers are torch's, so this proves the conversion.
    Predictor(bundle, reference, Backend.ONNXRUNTIME, threads=1).runtime.close()
    return bundle


def to_onnx(network: AnyNetwork, inputs: Arrays) -> onnx.ModelProto:
    with tempfile.TemporaryDirectory() as folder, warnings.catch_warnings():
        warnings.simplefilter("ignore")  # the tracer warns that shapes become constants, which is what we want
        traced, folded = f"{folder}/traced.onnx", f"{folder}/folded.onnx"
        # The dynamo exporter starts at opset 18, and loses the layers' names that quantisation selects by.
        torch.onnx.export(
            _Deployed(network).eval(),
            tuple(torch.from_numpy(inputs[name]) for name in INPUTS),
            traced,
            input_names=INPUTS,
            output_names=OUTPUTS,
            opset_version=OPSET,
            dynamo=False,
        )
        # Folds shape arithmetic, the shifted windows' masks and the position-bias MLP into constants.
        options = ort.SessionOptions()
        options.graph_optimization_level = ort.GraphOptimizationLevel.ORT_ENABLE_BASIC
        options.optimized_model_filepath, options.log_severity_level = folded, 3
        ort.InferenceSession(traced, options, ["CPUExecutionProvider"], disabled_optimizers=["MatMulAddFusion"])
        model = onnx.load(folded)
    if any(node.domain for node in model.graph.node):
        raise EdgeDRError("The graph holds operators outside standard ONNX. Try another version of onnxruntime.")
    del model.opset_import[:]
    model.opset_import.append(onnx.helper.make_opsetid("", OPSET))
    model.ir_version = IR_VERSION
    onnx.checker.check_model(model, full_check=True)
    return model
