"""Graphs for ONNX Runtime, on Arm boards and anything else."""

from collections.abc import Collection

import onnx

from edge_dr.export.graphs import ACTIVATIONS, quantised_nodes
from edge_dr.export.nncf_int8 import quantise
from edge_dr.runtimes import Arrays, Graph


def int8(model: onnx.ModelProto, samples: list[Arrays], keep_float: Collection[str], bounded: bool) -> Graph:
    taken = quantised_nodes(model, keep_float)
    ignored = [node.name for node in model.graph.node if node.name not in taken and node.op_type not in ACTIVATIONS]
    return Graph(quantise(model, samples, ignored, bounded).SerializeToString())
