"""The manual's three guides, run as they are written."""

import os
import re
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest

from tests import drawing

ROOT = Path(__file__).parents[1]


@pytest.mark.parametrize("guide", ["technicians", "integrators", "ml-engineers"])
def test_every_command_works(guide, tmp_path, home):
    (tmp_path / "camera").mkdir()
    for seed, eye in enumerate(("OD", "OS")):
        (tmp_path / f"camera/00123_{eye}.jpg").write_bytes(drawing.encoded(drawing.retina(seed, 20 * seed), "JPEG"))
    if guide == "ml-engineers":
        rows = [(grade, split) for split, count in (("train", 8), ("val", 32), ("test", 3)) for grade in (0, 4) * count]
        drawing.labelled_folder(tmp_path / "site", rows, drawing.retina)
    here = {"cwd": tmp_path, "env": os.environ | {"PATH": f"{Path(sys.executable).parent}:{os.environ['PATH']}"}}

    blocks = re.findall(r"```(sh|python)\n(.+?)```", (ROOT / f"docs/{guide}.md").read_text(encoding="utf-8"), re.DOTALL)
    assert len(blocks) >= 4
    with ExitStack() as running:
        for language, block in blocks:
            for line in block.splitlines() if language == "sh" else ():
                if "--watch" in line or " serve " in line:  # these go on until they are stopped
                    process = running.enter_context(
                        subprocess.Popen(f"exec {line}", shell=True, stdout=subprocess.PIPE, **here)
                    )
                    running.callback(process.kill)
                    assert any(b'"ready"' in printed or b">> REFER" in printed for printed in process.stdout)
                else:
                    subprocess.run(line, shell=True, check=True, **here)
            if language == "python":
                subprocess.run([sys.executable, "-c", block], check=True, **here)


def anchors(page):
    headings = re.findall(r"^#+ (.+)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_links_between_pages_lead_somewhere():
    pages = [*ROOT.glob("*.md"), ROOT / "devices/README.md", ROOT / "benchmarks/README.md", *ROOT.glob("docs/*.md")]
    links = [(page, link) for page in pages for link in re.findall(r"\]\(([^):]+)\)", page.read_text(encoding="utf-8"))]
    assert len(links) > 20
    for page, link in links:
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        assert target.exists(), (page.name, link)
        assert not anchor or anchor in anchors(target), (page.name, link)
