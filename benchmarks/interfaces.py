"""Every interface, on small and large inputs: Python, HTTP and the command line.

python -m benchmarks.interfaces CAMERA_FOLDER [--only-decoding]

With `imagecodecs` installed, large files are also compared with its decoders.
"""

import http.client
import io
import json
import subprocess
import sys
import tempfile
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from importlib.util import find_spec
from itertools import cycle
from pathlib import Path

import cv2
import numpy as np
import psutil
import typer
from PIL import Image

from edge_dr import Grader
from edge_dr.bench.timing import interleaved, run_command, timed
from edge_dr.photograph.images import decode, encode_jpeg
from edge_dr.photograph.sources import PhotographPaths
from edge_dr.result import EXPLANATION_KINDS
from edge_dr.retina.field import SIZE

EDGE_DR = [sys.executable, "-m", "edge_dr"]


@contextmanager
def service():
    command = [*EDGE_DR, "serve", "--port", "0", "--with-parent"]
    with psutil.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as child:
        yield child, json.loads(child.stdout.readline())["url"].removeprefix("http://")


def post(connection, body):
    connection.request("POST", "/v1/grade", body)
    reply = connection.getresponse()
    return reply.status, json.loads(reply.read())


def latencies(grader, address, paths, folder):
    bgr = cv2.imread(str(paths[-1]))
    inputs = {"camera JPEGs": paths}
    for size, shape in (("640 px", (640, 427)), ("24 MP", (6000, 4000))):
        for suffix in ("jpg", "png", "tif"):
            path = folder / f"{size}.{suffix}"
            cv2.imwrite(str(path), cv2.resize(bgr, shape, interpolation=cv2.INTER_CUBIC))
            inputs[f"{size} {suffix}"] = [path]

    def explain(data):
        explanation = grader.explain(data)[1]
        return explanation and [encode_jpeg(explanation.picture(kind)) for kind in EXPLANATION_KINDS]

    print("| input | Python, ms | with three pictures | HTTP | new process | its peak MB |\n|" + " --- |" * 6)
    for name, files in inputs.items():
        connection = http.client.HTTPConnection(address)
        ways = {"Python": grader.grade, "explained": explain, "HTTP": partial(post, connection)}
        times = interleaved(ways, [file.read_bytes() for file in files], 3 if "MP" in name else 5)
        cells = [
            *times.values(),
            *np.median([run_command(["run", "--format", "jsonl", files[0]]) for _ in range(3)], axis=0),
        ]
        print(f"| {name} | " + " | ".join(f"{cell:.{int(cell < 100)}f}" for cell in cells) + " |")


def saved(rgb, format, **options):
    file = io.BytesIO()
    Image.fromarray(rgb).save(file, format, **options)
    return file.getvalue()


def large_files(grader, bgr, folder):
    """From bytes to result, beside each library's decoding alone."""
    bgr = cv2.resize(bgr, (6000, 4000), interpolation=cv2.INTER_CUBIC)
    rgb = cv2.cvtColor(bgr, cv2.COLOR_BGR2RGB)
    files = {
        "PNG by OpenCV": cv2.imencode(".png", bgr)[1].tobytes(),
        "PNG by Pillow": saved(rgb, "PNG"),
        "TIFF, LZW": cv2.imencode(".tif", bgr)[1].tobytes(),
        "TIFF, Deflate": saved(rgb, "TIFF", compression="tiff_adobe_deflate"),
        "TIFF, uncompressed": saved(rgb, "TIFF"),
    }
    libraries = {
        "OpenCV": lambda data: cv2.imdecode(np.frombuffer(data, np.uint8), cv2.IMREAD_UNCHANGED),
        "Pillow": lambda data: Image.open(io.BytesIO(data)).load(),
    }
    if find_spec("imagecodecs"):
        from imagecodecs import png_check, png_decode, tiff_decode

        libraries["imagecodecs"] = lambda data: png_decode(data) if png_check(data) else tiff_decode(data)

    print("\n| 24 MP | to result, ms | the quickest decoder | its ms | ratio |\n|" + " --- |" * 5)
    for name, data in files.items():
        times = interleaved({"edge-dr": grader.grade, **libraries}, [data], 5)
        ours = times.pop("edge-dr")
        quickest = min(times, key=times.get)
        print(f"| {name} | {ours:.0f} | {quickest} | {times[quickest]:.0f} | {ours / times[quickest]:.2f}× |")

    deep = folder / "16 bits.tif"
    cv2.imwrite(str(deep), bgr.astype(np.uint16) * 257, [cv2.IMWRITE_TIFF_COMPRESSION, 1])
    _, peak = run_command(["run", "--format", "jsonl", deep])
    print(f"\nA new process peaks at {peak:.0f} MB on an uncompressed 24 MP TIFF of 16 bits.")


def raw_frames(grader, bgr):
    bgr = cv2.resize(bgr, (2592, 1944), interpolation=cv2.INTER_AREA)
    frames = {"rgb": cv2.cvtColor(bgr, cv2.COLOR_BGR2RGB), "bgr": bgr}
    for order, frame in frames.items():
        milliseconds = interleaved({order: partial(grader.grade, channels=order)}, [frame], 30)[order]
        print(f"A 5 MP frame in {order.upper()} to result: {milliseconds:.1f} ms.")
    preview = cv2.resize(bgr, (640, 480), interpolation=cv2.INTER_AREA)
    for name, frame in (("grey", preview[..., 2].copy()), ("colour", preview)):
        milliseconds = interleaved({name: partial(grader.check_quality, channels="bgr")}, [frame], 30)[name]
        print(f"check_quality on a {name} 640 px frame: {milliseconds:.1f} ms.")


def jpeg_threads(grader, paths):
    ways = {"one": partial(decode, min_side=SIZE), "two": partial(decode, min_side=SIZE, helper=grader.helper)}
    times = interleaved(ways, [path.read_bytes() for path in paths], 7)
    print(f"Decoding a camera file: {times['one']:.1f} ms on one thread, and {times['two']:.1f} ms with a helper.")


def crowd(grader, child, address, paths, clients, seconds):
    cases = [(data, grader.grade(data).p_referable) for data in map(Path.read_bytes, paths)]
    end = time.monotonic() + seconds
    memory = []

    def client(_):
        connection = http.client.HTTPConnection(address)
        replies = Counter()
        for data, expected in cycle(cases):
            if time.monotonic() > end:
                break
            status, answer = post(connection, data)
            if status == 503:
                replies["503"] += 1
                time.sleep(1)
            else:
                replies["right" if answer["p_referable"] == expected else "WRONG"] += 1
        return replies

    with ThreadPoolExecutor(clients) as pool:
        replies = pool.map(client, range(clients))
        for _ in range(4):
            time.sleep(seconds / 4)
            memory.append(round(child.memory_info().rss / 2**20))
        print(f"\n{clients} clients for {seconds} s: {dict(sum(replies, Counter()))}. MB by quarter: {memory}.")


def long_folder(paths, folder, files):
    for number, path in zip(range(files), cycle(paths)):
        (folder / f"{number}{path.suffix}").symlink_to(path.resolve())

    def run():
        with psutil.Popen([*EDGE_DR, "run", folder, "--format", "jsonl"], stdout=subprocess.PIPE) as child:
            lines = enumerate(child.stdout, files // 8)
            return [round(child.memory_info().rss / 2**20) for number, _ in lines if number % (files // 4) == 0]

    milliseconds, memory = timed(run)
    print(
        f"`edge-dr run` on {files:,} camera files: {1000 * files / milliseconds:.0f} a second. MB by quarter: {memory}."
    )


def main(camera: Path, files: int = 10_000, clients: int = 32, seconds: int = 60, only_decoding: bool = False):
    grader = Grader()
    paths = list(PhotographPaths([camera]))
    bgr = cv2.imread(str(paths[0]))
    jpeg_threads(grader, paths)
    raw_frames(grader, bgr)
    with tempfile.TemporaryDirectory() as made:
        large_files(grader, bgr, Path(made))
    if only_decoding:
        return
    print()
    with tempfile.TemporaryDirectory() as made, service() as (child, address):
        latencies(grader, address, paths, Path(made))
    with service() as (child, address):
        crowd(grader, child, address, paths, clients, seconds)
    with tempfile.TemporaryDirectory() as links:
        long_folder(paths, Path(links), files)


if __name__ == "__main__":
    typer.run(main)
