"""Even out the channels between two convolutions before INT8, without changing what the graph computes.

An activation has one scale for all its channels, so a quiet channel beside a loud one keeps only a few levels.
Scaling a channel up in the layer that makes it, and down in the layer that reads it, passes through a ReLU exactly.
"""

from collections import defaultdict
from copy import deepcopy

import numpy as np
import onnx
import onnxruntime as ort
from onnx import numpy_helper

from edge_dr.runtimes import Arrays

_IMAGES = 32
_MOST_GAIN = 16  # a channel that was nearly silent on these images may not be on others


def equalise_channels(model: onnx.ModelProto, samples: list[Arrays]) -> onnx.ModelProto:
    model = deepcopy(model)
    pairs = _pairs(model)
    constants = {tensor.name: tensor for tensor in model.graph.initializer}

    def scale(name: str, factors: np.ndarray, axis: int) -> None:
        values = np.moveaxis(numpy_helper.to_array(constants[name]), axis, -1) * factors.astype(np.float32)
        constants[name].CopyFrom(numpy_helper.from_array(np.moveaxis(values, -1, axis).copy(), name))

    peaks = _channel_peaks(model, [reader.input[0] for _, reader in pairs], samples[:_IMAGES])
    for (maker, reader), peak in zip(pairs, peaks, strict=True):
        gain = 1 / np.maximum(peak / max(peak.max(), 1e-9), 1 / _MOST_GAIN)
        # A depthwise reader has a weight scale for each channel, and absorbs it all. Any other shares the burden.
        depthwise = constants[reader.input[1]].dims[1] == 1
        gain = gain if depthwise else np.sqrt(gain)
        for name in maker.input[1:]:
            scale(name, gain, 0)
        scale(reader.input[1], 1 / gain, 0 if depthwise else 1)
    return model


def _pairs(model: onnx.ModelProto) -> list[tuple[onnx.NodeProto, onnx.NodeProto]]:
    """Convolutions whose output, perhaps after a ReLU, goes to one plain or depthwise convolution and nowhere else."""
    readers = defaultdict(list)
    for node in model.graph.node:
        for name in node.input:
            readers[name].append(node)
    shapes = {tensor.name: tensor.dims for tensor in model.graph.initializer}

    def is_own_convolution(node: onnx.NodeProto) -> bool:  # equal constants may have been merged into one
        return node.op_type == "Conv" and all(name in shapes and len(readers[name]) == 1 for name in node.input[1:])

    pairs = []
    for maker in filter(is_own_convolution, model.graph.node):
        after = readers[maker.output[0]]
        if [node.op_type for node in after] == ["Relu"]:
            after = readers[after[0].output[0]]
        if len(after) == 1 and is_own_convolution(after[0]):
            channels, (outputs, inputs, *_) = shapes[maker.input[1]][0], shapes[after[0].input[1]]
            if inputs == channels or (inputs, outputs) == (1, channels):
                pairs.append((maker, after[0]))
    return pairs


def _channel_peaks(model: onnx.ModelProto, names: list[str], samples: list[Arrays]) -> list[np.ndarray]:
    if not names:
        return []
    probe = deepcopy(model)
    probe.graph.output.extend(onnx.ValueInfoProto(name=name) for name in names)
    session = ort.InferenceSession(probe.SerializeToString(), providers=["CPUExecutionProvider"])
    each = [[np.abs(tensor).max(axis=(0, 2, 3)) for tensor in session.run(names, sample)] for sample in samples]
    return [np.max(peaks, axis=0) for peaks in zip(*each, strict=True)]
