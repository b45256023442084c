"""edge-dr and its peers, interleaved, on the same files and threads.

python -m benchmarks.side_by_side CAMERA_FOLDER
"""

import subprocess
import sys
from itertools import cycle, islice
from pathlib import Path

import cv2
import numpy as np
import torch
import typer

from benchmarks import peers, plain_tokenizer
from edge_dr import Grader
from edge_dr.bench.timing import interleaved, run_command, timed
from edge_dr.device.hardware import describe_device
from edge_dr.photograph.sources import PhotographPaths
from edge_dr.retina.lesions import tokenize
from edge_dr.runtimes.compiled import cache_folder


def main(folder: Path, threads: int = 2, rounds: int = 7, files: int = 1000):
    cv2.setNumThreads(threads)
    torch.set_num_threads(threads)
    paths = list(PhotographPaths([folder]))
    ours, ours_fp32 = Grader(threads=threads), Grader(precision="fp32", threads=threads)
    b0_model, b3_model = (
        peers.quantised_efficientnet(f"efficientnet_b{n}", paths, cache_folder() / "peers") for n in "03"
    )
    b0, b0_uint8, b3 = (
        peers.fastest_request(model, threads, timed)
        for model in (b0_model, peers.with_normalisation(b0_model), b3_model)
    )
    rows = []

    def compare(work, contenders, items, rounds):
        (_, our_time), *others = interleaved(contenders, items, rounds).items()
        rows.extend((work, name, our_time, time) for name, time in others)

    pipelines = {
        "edge-dr": ours.grade,
        "the usual pipeline: OpenCV, EfficientNet-B0 INT8": lambda path: b0.infer([peers.usual_input(path)]),
        "an expert's: scaled decoding, the same B0": lambda path: b0_uint8.infer([peers.expert_input(path)]),
        "edge-dr in FP32": ours_fp32.grade,
    }
    compare("camera JPEG to result", pipelines, paths, rounds)
    paper = {"edge-dr": ours.grade, "the paper's pipeline: scikit-image, torch": peers.PaperPipeline()}
    compare("the same, on every fourth file", paper, paths[::4], 2)

    frames = [cv2.resize(cv2.imread(str(path)), (2736, 1824), interpolation=cv2.INTER_AREA) for path in paths[::2]]
    raw = {
        "edge-dr": lambda frame: ours.grade(frame, channels="bgr"),
        "the usual pipeline": lambda frame: b0.infer([peers.usual_frame(frame)]),
    }
    compare("a raw 5 MP frame to result", raw, frames, rounds)

    examined = [(ours.examine(path), peers.usual_input(path), peers.expert_input(path)) for path in paths]
    b0_best = min((1, b0), (2, b0_uint8), key=lambda c: sum(timed(c[1].infer, [item[c[0]]])[0] for item in examined))
    networks = {
        "edge-dr": lambda item: ours.predictor.predict(item[0].inputs),
        "EfficientNet-B0 INT8": lambda item: b0_best[1].infer([item[b0_best[0]]]),
        "EfficientNet-B3 INT8": lambda item: b3.infer([item[1]]),
        "edge-dr in FP32": lambda item: ours_fp32.predictor.predict(item[0].inputs),
    }
    compare("the network alone", networks, examined, rounds)

    fields = [(item[0].photograph.field.rgb, item[0].photograph.field.mask) for item in examined[::4]]
    tokenizers = {
        "edge-dr": lambda f: tokenize(*f),
        "its scikit-image definition": lambda f: plain_tokenizer.tokenize(*f),
    }
    compare("the tokenizer", tokenizers, fields, 2)

    # In four parts, so that they take turns here too.
    part = list(islice(cycle(paths), files // 4))
    quicker = b0_uint8.get_compiled_model().get_property("INFERENCE_PRECISION_HINT")
    folders = {
        "edge-dr": lambda batch: list(ours.grade_many(batch)),
        "the usual pipeline, two decoding threads": lambda batch: peers.usual_folder(b0, batch),
        "an expert's, a stream for each thread": peers.ExpertFolder(
            peers.with_normalisation(b0_model), threads, quicker
        ),
    }
    totals = np.sum([[timed(work, part)[0] for work in folders.values()] for _ in range(4)], axis=0) / (4 * len(part))
    for name, total in zip(list(folders)[1:], totals[1:], strict=True):
        rows.append((f"a folder of {4 * len(part):,} files, for each", name, totals[0], total))

    starts = [
        (
            run_command(["run", "--format", "jsonl", "--threads", threads, paths[0]])[0],
            timed(subprocess.check_call, [sys.executable, "-c", "import openvino, cv2"])[0],
        )
        for _ in range(rounds)
    ]
    rows.append(("process start to first result", "a bare `import openvino, cv2`", *np.median(starts, axis=0)))

    print("| work | beside | edge-dr, ms | the other, ms | ratio |\n| --- | --- | --- | --- | --- |")
    for work, other, our_time, their_time in rows:
        print(f"| {work} | {other} | {our_time:.1f} | {their_time:.1f} | {their_time / our_time:.2f}× |")
    print(f"\nModel {ours.bundle.hash[:12]}, {threads} threads, {len(paths)} files. {describe_device()}")


if __name__ == "__main__":
    typer.run(main)
