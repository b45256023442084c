import onnx
import onnxruntime as ort
import pytest
import torch
from onnx import TensorProto, numpy_helper

from edge_dr.export import jetson
from edge_dr.export.from_checkpoint import to_onnx
from edge_dr.export.graphs import compute_in_fp16
from edge_dr.model.architecture import Architecture
from edge_dr.model.network import Network
from edge_dr.photograph.sources import PhotographPaths
from edge_dr.runtimes.engine import build_engine

FP16_MAX = 65504


@pytest.fixture(scope="module")
def graphs(model, samples, bundle):
    fp32 = bundle.graph(bundle.manifest.reference)
    return {"fp32": fp32, "fp16": jetson.fp16(model), "int8": jetson.int8(model, samples.ranges, (), True)}


@pytest.mark.parametrize("precision", ["fp32", "fp16", "int8"])
def test_nvidias_parser_and_builder_make_an_engine(graphs, precision):
    pytest.importorskip("tensorrt_rtx_libs")
    trt = pytest.importorskip("tensorrt_rtx_bindings")

    def for_ampere(config):  # Orin's generation. A stated capability lets the builder run with no GPU.
        config.num_compute_capabilities = 1
        assert config.set_compute_capability(trt.ComputeCapability.SM86, 0)

    assert len(build_engine(trt, trt.Logger(trt.Logger.ERROR), graphs[precision].model, for_ampere)) > 1e6


@pytest.mark.parametrize("precision", ["fp32", "fp16", "int8"])
def test_graphs_are_static_at_opset_17(graphs, precision):
    graph = onnx.load_from_string(graphs[precision].model)
    assert (graph.ir_version, [(o.domain, o.version) for o in graph.opset_import]) == (8, [("", 17)])
    ends = (*graph.graph.input, *graph.graph.output)
    assert all(dim.dim_value for end in ends for dim in end.type.tensor_type.shape.dim)


def test_quantisation_is_signed_symmetric_and_spares_attention_and_the_head(graphs):
    graph = onnx.load_from_string(graphs["int8"].model).graph
    constants = {tensor.name: numpy_helper.to_array(tensor) for tensor in graph.initializer}
    dequantisers = [node for node in graph.node if node.op_type == "DequantizeLinear"]
    assert all(constants[n.input[2]].dtype == "int8" and not constants[n.input[2]].any() for n in dequantisers)
    quantised = [node.name for node in graph.node if {n.output[0] for n in dequantisers} & set(node.input)]
    plain = [n.name for n in graph.node if any(a.name == "group" and a.i == 1 for a in n.attribute)]
    assert plain
    assert set(plain) < set(quantised)
    assert not [name for name in quantised if "/dw_" in name]
    assert not [name for name in quantised if "/head/" in name or "/attn/MatMul" in name or "Softmax" in name]


def fp16_tensors(model):
    typed = onnx.shape_inference.infer_shapes(compute_in_fp16(model)).graph.value_info
    return {info.name.split("/as1")[0] for info in typed if info.type.tensor_type.elem_type == TensorProto.FLOAT16}


def test_no_fp16_tensor_comes_near_overflow_on_real_photographs(model, grader, data):
    """Measured in the FP32 graph, where an overflow cannot hide."""
    probe = onnx.ModelProto()
    probe.CopyFrom(model)
    names = sorted(fp16_tensors(model) & {name for node in model.graph.node for name in node.output})
    probe.graph.output.extend(onnx.ValueInfoProto(name=name) for name in names)
    session = ort.InferenceSession(probe.SerializeToString())
    paths = [*PhotographPaths([data / "camera"]), *sorted(data.glob("odir/images/*"))[::200]]
    peak = max(abs(value).max() for path in paths for value in session.run(names, grader.examine(path).inputs))
    assert len(names) > 100
    assert 1 < peak < FP16_MAX / 16


def test_norms_and_grns_sums_of_squares_stay_in_fp32(bundle):
    torch.manual_seed(0)
    published = Network(Architecture(size="paper", stem="convnextv2_atto", width=32, heads=2, depth=2)).eval()
    model = to_onnx(published, bundle.self_test_inputs, ["logits"])
    halved = fp16_tensors(model)
    touchy = [n for n in model.graph.node if n.op_type in ("ReduceL2", "LayerNormalization", "Softmax")]
    assert any("/grn/" in node.name for node in touchy)
    graph = {node.name: node for node in compute_in_fp16(model).graph.node}
    assert len(halved) > 50
    for node in touchy:  # its inputs are FP32 tensors, or FP16 ones cast up
        assert all(name.endswith("/as1") or name not in halved for name in graph[node.name].input)
