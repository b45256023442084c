"""What users would build instead of edge-dr, each as a competent engineer would write it.

Only time is compared, so the networks' weights are random.
"""

import contextlib
import io
import logging
import warnings
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from queue import SimpleQueue

import edge_dr.runtimes  # noqa: F401 (turns telemetry off before NNCF and OpenVINO are imported)

# isort: split
import cv2
import nncf
import numpy as np
import openvino as ov
import timm
import torch
from numpy.lib.stride_tricks import sliding_window_view
from openvino import passes
from PIL import Image
from skimage import io as skimage_io
from skimage import measure, transform, util

from benchmarks import plain_tokenizer
from edge_dr.model.architecture import Architecture
from edge_dr.model.network import Network
from edge_dr.retina.inputs import PATCH
from edge_dr.retina.lesions import token_pixels

SIZE = 512
MEAN, STD = np.float32([0.485, 0.456, 0.406]), np.float32([0.229, 0.224, 0.225])


def field_box(bgr, step):
    """The bounding box of what is lit, found on every `step`th pixel."""
    grey = cv2.cvtColor(np.ascontiguousarray(bgr[::step, ::step]), cv2.COLOR_BGR2GRAY)
    x, y, width, height = (step * side for side in cv2.boundingRect(cv2.threshold(grey, 10, 255, cv2.THRESH_BINARY)[1]))
    return bgr[y : y + height, x : x + width]


def usual_input(path):
    return usual_frame(cv2.imread(str(path)))


def usual_frame(bgr):
    small = cv2.resize(field_box(bgr, 8), (SIZE, SIZE), interpolation=cv2.INTER_AREA)
    rgb = cv2.cvtColor(small, cv2.COLOR_BGR2RGB).astype(np.float32) / 255
    return np.ascontiguousarray(((rgb - MEAN) / STD).transpose(2, 0, 1)[None])


def expert_input(path):
    """Scaled in the DCT, resized bilinearly as edge-dr does, and left as uint8 for the graph to normalise."""
    with Image.open(path) as header:
        factor = next((f for f in (8, 4, 2) if min(header.size) // f >= SIZE), 1)
    flag = getattr(cv2, f"IMREAD_REDUCED_COLOR_{factor}", cv2.IMREAD_COLOR)
    return cv2.resize(field_box(cv2.imread(str(path), flag), 4), (SIZE, SIZE))[None]


def quantised_efficientnet(name: str, paths: list[Path], cache: Path) -> ov.Model:
    saved = cache / f"{name}.xml"
    if not saved.exists():
        samples = [usual_input(path) for path in paths[:8]]
        network = timm.create_model(name, num_classes=5)
        # Random weights give degenerate activations until BatchNorm has seen some data.
        torch.optim.swa_utils.update_bn([torch.from_numpy(np.concatenate(samples[:2]))], network)
        cache.mkdir(parents=True, exist_ok=True)
        nncf.set_log_level(logging.ERROR)
        with warnings.catch_warnings(), contextlib.redirect_stdout(io.StringIO()):
            warnings.simplefilter("ignore")
            torch.onnx.export(network.eval(), (torch.from_numpy(samples[0]),), cache / "float.onnx", dynamo=False)
            model = ov.Core().read_model(cache / "float.onnx")
            passes.ConstantFolding().run_on_model(model)  # as edge-dr does, so that depthwise layers run in INT8
            model = nncf.quantize(model, nncf.Dataset(samples), subset_size=8)
        ov.save_model(model, saved, compress_to_fp16=False)
    return ov.Core().read_model(saved)


def with_normalisation(model: ov.Model) -> ov.Model:
    steps = ov.preprocess.PrePostProcessor(model.clone())
    steps.input().tensor().set_element_type(ov.Type.u8).set_layout(ov.Layout("NHWC"))
    steps.input().model().set_layout(ov.Layout("NCHW"))
    steps.input().preprocess().convert_element_type(ov.Type.f32).mean(255 * MEAN).scale(255 * STD)
    return steps.build()


def fastest_request(model: ov.Model, threads: int, time_it) -> ov.InferRequest:
    """Float layers in FP32, as edge-dr's are, or in whatever OpenVINO picks: the peer gets the quicker."""
    settings = {"INFERENCE_NUM_THREADS": threads, "PERFORMANCE_HINT": "LATENCY", "ENABLE_CPU_PINNING": False}
    requests = [
        ov.Core().compile_model(model, "CPU", settings | hint).create_infer_request()
        for hint in ({}, {"INFERENCE_PRECISION_HINT": "f32"})
    ]
    blank = np.ones(tuple(model.input().shape), model.input().element_type.to_dtype())
    return min(requests, key=lambda request: np.median([time_it(request.infer, [blank])[0] for _ in range(15)]))


def usual_folder(request: ov.InferRequest, paths: list[Path]) -> list[int]:
    """Two threads decode while the network runs."""
    with ThreadPoolExecutor(2) as pool:
        return [int(request.infer([image])[0].argmax()) for image in pool.map(usual_input, paths)]


class ExpertFolder:
    """Each thread decodes a file and runs a stream of its own, which is how a processor gives most throughput."""

    def __init__(self, model: ov.Model, threads: int, precision: ov.Type) -> None:
        settings = {"INFERENCE_NUM_THREADS": threads, "NUM_STREAMS": threads, "ENABLE_CPU_PINNING": False}
        compiled = ov.Core().compile_model(model, "CPU", settings | {"INFERENCE_PRECISION_HINT": precision})
        self.threads = threads
        self.idle = SimpleQueue()
        for _ in range(threads):
            self.idle.put(compiled.create_infer_request())

    def __call__(self, paths: list[Path]) -> list[int]:
        with ThreadPoolExecutor(self.threads) as pool:
            return list(pool.map(self.grade, paths))

    def grade(self, path: Path) -> int:
        request = self.idle.get()
        grade = int(request.infer([expert_input(path)])[0].argmax())
        self.idle.put(request)
        return grade


class PaperPipeline:
    """The paper as written: scikit-image, the `paper` size, torch, one view."""

    def __init__(self) -> None:
        self.network = Network(Architecture(size="paper")).eval()

    @torch.inference_mode()
    def __call__(self, path: Path) -> int:
        rgb = skimage_io.imread(path)
        lit = rgb[::8, ::8].max(axis=2) > 20
        top, left, bottom, right = np.multiply(
            max(measure.regionprops(measure.label(lit)), key=lambda r: r.area).bbox, 8
        )
        field = util.img_as_ubyte(transform.resize(rgb[top:bottom, left:right], (SIZE, SIZE), anti_aliasing=True))
        tokens = plain_tokenizer.tokenize(field, field.max(axis=2) > 20)
        x, y = (token_pixels(tokens, SIZE) - PATCH // 2).clip(0, SIZE - PATCH).T
        patches = sliding_window_view(field, (PATCH, PATCH, 3))[y, x, 0]
        return int((self.network(*(torch.from_numpy(a[None]) for a in (field, tokens, patches))).logits > 0).sum())
