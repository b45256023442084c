"""Renew review-page.png from the CC0 sample, whose mirror image stands for the other eye. It needs Chromium.

python docs/review_page.py
"""

import io
import json
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from PIL import Image, ImageOps
from playwright.sync_api import expect, sync_playwright

from edge_dr.bundle.installed import SAMPLE

SERVE = [sys.executable, "-m", "edge_dr", "serve", "--port", "0", "--with-parent", "--watch", ".", "--store", "clinic"]

expect.set_options(timeout=60_000)
with (
    tempfile.TemporaryDirectory() as camera,
    subprocess.Popen(SERVE, cwd=camera, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as service,
    sync_playwright() as playwright,
):
    browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
    page = browser.new_page(viewport={"width": 800, "height": 480})
    page.goto(json.loads(service.stdout.readline())["page"])
    expect(page.get_by_text("No results yet")).to_be_visible()
    shutil.copy(SAMPLE, Path(camera, "00123_OS.jpg"))
    ImageOps.mirror(Image.open(SAMPLE)).save(Path(camera, "00123_OD.jpg"), quality=95)
    expect(page.locator(".photograph img")).to_have_count(2)
    expect(page.locator(".stale")).to_have_count(0)
    screen = Image.open(io.BytesIO(page.screenshot())).convert("RGB")
screen.quantize(256, Image.Quantize.MAXCOVERAGE).save(Path(__file__).with_name("review-page.png"), optimize=True)
