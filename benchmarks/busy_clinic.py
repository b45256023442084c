"""A watch, its page and its reports, with a great many files already graded. It needs Chromium and Playwright.

python -m benchmarks.busy_clinic CAMERA_JPEG
"""

import json
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import replace
from datetime import date, datetime, timedelta
from pathlib import Path

import httpx
import psutil
import typer
from playwright.sync_api import sync_playwright

from edge_dr import Action, Eye, Grader
from edge_dr.bench.timing import timed
from edge_dr.bundle.installed import SAMPLE
from edge_dr.clinic.intake.entries import to_entry
from edge_dr.clinic.intake.files import digest_of, stamp_of
from edge_dr.clinic.store.store import Store

EDGE_DR = [sys.executable, "-m", "edge_dr"]
A_DAY = 200  # photographs
ARRIVALS = 15
COLUMNS = (
    "files a folder",
    "start",
    "file to page, median",
    "slowest",
    "idle, of a core",
    "search",
    "referral list",
    "day's table",
    "day's pages",
)
# Notes when each patient's ID is first drawn, by the clock that this script reads too.
STOPWATCH = """
window.shown = {};
new MutationObserver(() => {
  const patient = document.querySelector(".banner h1")?.textContent;
  requestAnimationFrame(() => (shown[patient] ??= Date.now() / 1000));
}).observe(document, { subtree: true, childList: true, characterData: true });
"""


def fill(store, files):
    """Every tenth patient is referred, and none has been handed over."""
    entry = to_entry(Grader().examine(SAMPLE))
    first_day = datetime.combine(date.today(), datetime.min.time()) - timedelta(days=files // A_DAY + 2)
    with store.transaction(write=True) as sql:
        for number in range(files):
            patient = number // 2
            eye = list(Eye)[number % 2]
            action = Action.NO_REFERRAL if patient % 10 else Action.REFER
            result = replace(entry.result, file=f"{patient}_{eye}.jpg", eye=eye, side=eye, action=action)
            taken = first_day + timedelta(days=number // A_DAY, minutes=480 + number % A_DAY)
            made = replace(entry, result=result, patient=str(patient), captured=taken, written=taken)
            store.add([replace(made, content=str(number))])
        sql.execute("UPDATE visits SET day = captured_day")  # as if each had arrived on its day


def fill_card(card, store, files, per_folder):
    with store.transaction(write=True):
        for number in range(files):
            path = card / str(number // per_folder) / f"{number}.jpg"
            path.parent.mkdir(parents=True, exist_ok=True)
            path.touch()
            store.finish({}, digest_of(str(path), stamp_of(str(path))))


def file_to_page(page, photograph, folder, patient):
    """From the moment that the whole file is there."""
    staged = shutil.copy(photograph, folder.parents[1] / "staged")
    landed = time.time()
    Path(staged).rename(folder / f"{patient}_left.jpg")
    page.wait_for_function(f"() => shown.{patient}", polling=500, timeout=120_000)
    return page.evaluate(f"shown.{patient}") - landed


def reply_time(client, path):
    client.get(path).raise_for_status()
    return statistics.median(timed(client.get, path)[0] for _ in range(5))


def run_time(command):
    return timed(lambda: subprocess.check_call(command, stderr=subprocess.DEVNULL))[0] / 1000


def measure(browser, photograph, root, per_folder):
    card = root / "card"
    clinic = root / "clinic"
    command = [*EDGE_DR, "serve", "--port", "0", "--with-parent", "--watch", card, "--store", clinic]
    page = browser.new_page(viewport={"width": 800, "height": 480})
    page.add_init_script(STOPWATCH)
    started = time.time()
    with psutil.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as service:
        ready = json.loads(service.stdout.readline())
        page.goto(ready["page"])
        file_to_page(page, photograph, card / "0", "first")
        start = page.evaluate("shown.first") - started
        file_to_page(page, photograph, card / "0", "second")  # after the backlog's listing, so its folder is in use
        time.sleep(4)
        idle = service.cpu_percent(10)
        waits = []
        for number in range(ARRIVALS):
            time.sleep(0.513)  # in step with no poll
            waits.append(file_to_page(page, photograph, card / "0", f"P{number}"))
        page.close()
        headers = {"Authorization": f"Bearer {ready['page'].partition('#token=')[2]}"}
        with httpx.Client(base_url=f"{ready['url']}/v1/", headers=headers, trust_env=False) as client:
            search = max(reply_time(client, f"visits?search={text}") for text in ("1", "4321", "nobody"))
            referrals = reply_time(client, "referrals")
        service.stdin.close()

    report = [*EDGE_DR, "report", clinic, "--date", str(date.today() - timedelta(3)), "--out", root / "day", "--format"]
    table, pages = (run_time([*report, format]) for format in ("table", "html"))
    cells = [f"{per_folder:,}", f"{start:.1f} s", f"{statistics.median(waits):.3f} s", f"{max(waits):.3f} s"]
    cells += [f"{idle:.1f}%", f"{search:.0f} ms", f"{referrals:.0f} ms", f"{table:.2f} s", f"{pages:.2f} s"]
    print("|", " | ".join(cells), "|", flush=True)


def main(photograph: Path, files: int = 100_000):
    print("|", " | ".join(COLUMNS), "|\n|" + " --- |" * len(COLUMNS))
    with tempfile.TemporaryDirectory() as filled, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        fill(Store(Path(filled), create=True), files)
        for per_folder in (files, A_DAY, 2):
            with tempfile.TemporaryDirectory() as folder:
                root = Path(folder).resolve()
                fill_card(root / "card", Store(shutil.copytree(filled, root / "clinic")), files, per_folder)
                measure(browser, photograph, root, per_folder)


if __name__ == "__main__":
    typer.run(main)
