"""A watch and its reports, with a great many files already graded.

python -m benchmarks.busy_clinic CAMERA_JPEG
"""

import shutil
import subprocess
import sys
import tempfile
import time
from dataclasses import replace
from datetime import datetime, timedelta
from pathlib import Path

import psutil
import typer

from edge_dr import Action, Eye, Grader
from edge_dr.bench.timing import timed
from edge_dr.bundle.installed import SAMPLE
from edge_dr.clinic.intake.entries import to_entry
from edge_dr.clinic.intake.watch import digest_of, stamp_of
from edge_dr.clinic.store.store import Store

EDGE_DR = [sys.executable, "-m", "edge_dr"]


def fill(card, store, files, per_folder):
    """200 photographs a day. Every tenth patient is referred, and none has been handed over."""
    entry = replace(to_entry(Grader().examine(SAMPLE)), photograph=None, evidence=None)
    with store.transaction(write=True):
        for number in range(files):
            patient, eye = number // 2, list(Eye)[number % 2]
            path = card / str(number // per_folder) / f"{patient}_{eye}.jpg"
            path.parent.mkdir(parents=True, exist_ok=True)
            path.touch()
            result = replace(
                entry.result, file=str(path), eye=eye, action=Action.NO_REFERRAL if patient % 10 else Action.REFER
            )
            taken = datetime(2025, 1, 1, 8) + timedelta(days=number // 200, minutes=number % 200)
            made = replace(
                entry, result=result, patient=str(patient), captured=taken, origin=str(path), content=str(number)
            )
            store.add([made], digest_of(str(path), stamp_of(str(path))))


def measure(photograph, root, files, per_folder):
    card, clinic = root / "card", root / "clinic"
    fill(card, Store(clinic, create=True), files, per_folder)
    command = [*EDGE_DR, "run", card, "--watch", "--store", clinic, "--format", "jsonl"]
    with psutil.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as watch:

        def arrival(number):
            shutil.copy(photograph, card / "0" / f"new{number}_left.jpg")
            return timed(watch.stdout.readline)[0] / 1000

        start = arrival(0)
        time.sleep(4)
        idle = watch.cpu_percent(10)
        slowest = max(time.sleep(0.33) or arrival(number) for number in range(1, 8))
        watch.terminate()
    report = [*EDGE_DR, "report", clinic, "--date", "2025-06-01", "--out", root / "day", "--format"]
    table, page = (timed(subprocess.check_call, [*report, format])[0] / 1000 for format in ("table", "html"))
    print(f"| {per_folder:,} | {start:.1f} s | {slowest:.2f} s | {idle:.1f}% | {table:.2f} s | {page:.2f} s |")


def main(photograph: Path, files: int = 100_000):
    print(
        "| files a folder | start | slowest new file | idle, of a core | day's table | day's pages |\n|" + " --- |" * 6
    )
    for per_folder in (files, 200, 2):
        with tempfile.TemporaryDirectory() as root:
            measure(photograph, Path(root), files, per_folder)


if __name__ == "__main__":
    typer.run(main)
