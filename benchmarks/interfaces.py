"""Every interface, on small and large inputs: Python, HTTP and the command line.

python -m benchmarks.interfaces CAMERA_FOLDER
"""

import http.client
import json
import subprocess
import sys
import tempfile
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from itertools import cycle
from pathlib import Path

import cv2
import numpy as np
import psutil
import typer

from edge_dr import Grader
from edge_dr.bench.timing import interleaved, run_command, timed
from edge_dr.photograph.images import encode_jpeg
from edge_dr.photograph.sources import PhotographPaths
from edge_dr.result import EXPLANATION_KINDS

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
            cv2.imwrite(str(path := folder / f"{size}.{suffix}"), cv2.resize(bgr, shape, interpolation=cv2.INTER_CUBIC))
            inputs[f"{size} {suffix}"] = [path]

    def explain(data):
        explanation = grader.explain(data)[1]
        return explanation and [encode_jpeg(explanation.picture(kind)) for kind in EXPLANATION_KINDS]

    print("| input | Python, ms | with both explanations | HTTP | new process | its peak MB |\n|" + " --- |" * 6)
    for name, files in inputs.items():
        connection = http.client.HTTPConnection(address)
        ways = {"Python": grader.grade, "explained": explain, "HTTP": partial(post, connection)}
        times = interleaved(ways, [file.read_bytes() for file in files], 3 if "MP" in name else 5)
        cells = [
            *times.values(),
            *np.median([run_command(["run", "--format", "jsonl", files[0]]) for _ in range(3)], axis=0),
        ]
        print(f"| {name} | " + " | ".join(f"{cell:.{int(cell < 100)}f}" for cell in cells) + " |")


def crowd(grader, child, address, paths, clients, seconds):
    cases = [(data, grader.grade(data).p_referable) for data in map(Path.read_bytes, paths)]
    end, memory = time.monotonic() + seconds, []

    def client(_):
        connection, replies = http.client.HTTPConnection(address), Counter()
        for data, expected in cycle(cases):
            if time.monotonic() > end:
                break
            status, answer = post(connection, data)
            replies["503" if status == 503 else "right" if answer["p_referable"] == expected else "WRONG"] += 1
            time.sleep(1 if status == 503 else 0)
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


def main(camera: Path, files: int = 10_000, clients: int = 32, seconds: int = 60):
    grader, paths = Grader(), list(PhotographPaths([camera]))
    with tempfile.TemporaryDirectory() as made, service() as (child, address):
        latencies(grader, address, paths, Path(made))
    with service() as (child, address):
        crowd(grader, child, address, paths, clients, seconds)
    with tempfile.TemporaryDirectory() as links:
        long_folder(paths, Path(links), files)


if __name__ == "__main__":
    typer.run(main)
