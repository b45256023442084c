import csv
import json
import re
import shutil

import cv2
import pytest
from playwright.sync_api import sync_playwright

from edge_dr.bundle.folder import write_bundle
from tests import drawing
from tests.blind import blinded
from tests.dicom_files import dicom


@pytest.fixture
def labels(tmp_path):
    """Two healthy eyes, two diseased, a blurred healthy one and an empty file in test; one more in train."""
    rows = [(0, "test"), (0, "test"), (3, "test"), (3, "test"), (0, "test"), (4, "test"), (0, "train")]
    path = drawing.labelled_folder(tmp_path, rows, drawing.retina)
    (tmp_path / "4.jpg").write_bytes(drawing.encoded(cv2.GaussianBlur(drawing.retina(), (0, 0), 9), "JPEG"))
    (tmp_path / "5.jpg").write_bytes(b"")
    return path


def test_refused_images_count_as_referred_and_unreadable_ones_are_listed(cli, labels):
    report = json.loads(cli("eval", labels, "--format", "json", status=1).stdout)
    assert (report["split"], report["images"], report["refused"], report["sensitivity"]) == ("test", 5, 1, 1)
    assert (report["specificity"], report["without_refused"]["specificity"]) == (pytest.approx(2 / 3), 1)
    assert [error["reason"] for error in report["errors"]] == ["empty_file"]
    assert sum(map(sum, report["confusion"])) == 5
    assert "no 'val' rows" in cli("eval", labels, "--split", "val", status=2).stderr


def test_against_lists_the_referrals_that_a_new_model_would_lose(cli, labels, bundle, tmp_path):
    write_bundle(blinded(bundle), tmp_path / "new", "")
    write_bundle(bundle, tmp_path / "old", "")
    table = cli("eval", labels, "--model", tmp_path / "new", "--against", tmp_path / "old", status=1).stdout
    assert [line[-5:] for line in table.splitlines() if line.startswith("  lost: true grade 3")] == ["2.jpg", "3.jpg"]


def test_against_names_the_gravest_loss_first_whether_of_referral_or_urgency(cli, labels, bundle, tmp_path):
    reference = bundle.manifest.reference
    for name, biases in {"old": (30.0,) * 4, "new": (30.0, 30.0, -30.0, -30.0)}.items():
        calibration = reference.calibration.model_copy(update={"biases": biases})
        artefact = reference.model_copy(update={"calibration": calibration})
        write_bundle(bundle.replace(artefacts=(artefact,)), tmp_path / name, "")
    labels.write_text("file,grade\n0.jpg,0\n1.jpg,U\n2.jpg,2\n3.jpg,4")
    done = cli("eval", labels, "--model", tmp_path / "new", "--against", tmp_path / "old", "--out", tmp_path / "out")
    named = [line[-5:] for line in done.stdout.splitlines() if line.startswith("  no longer urgent")]
    assert named == ["3.jpg", "2.jpg", "0.jpg", "1.jpg"]
    assert json.loads((tmp_path / "out/eval.json").read_text())["against"]["lost"] == []


@pytest.fixture(scope="module")
def written(cli, tmp_path_factory):
    """A report on labels of which some are wrong on purpose, with text that must stay text."""
    folder = tmp_path_factory.mktemp("clinic")
    drawing.labelled_folder(folder, [(0, ""), (0, ""), (3, ""), (3, ""), (0, "")], drawing.retina)
    (folder / "1.jpg").rename(folder / "=1&.jpg")
    (folder / "5.jpg").write_bytes(b"")
    rows = ["0,A,OD,Normal,<b>van", "=1&,A,OS,PDR,<B>Van", "2,B,OD,Mild,=2+2", "3,B,OS,Moderate,=2+2"]
    rows += ["4,C,OD,U,=2+2", "5,C,OS,0,=2+2"]
    (folder / "labels.csv").write_text("\n".join(["Image Name,Patient,Eye,DR Grade,@Site", *rows]))
    done = cli("eval", folder, "--out", folder / "out", "--prevalence", "8%", status=1)
    return folder / "out", done.stdout


def test_out_writes_private_files_that_agree(written):
    out, table = written
    assert {path.name: path.stat().st_mode & 0o777 for path in out.iterdir()} == dict.fromkeys(
        ("eval.html", "eval.json", "eyes.csv"), 0o600
    )
    rows = list(csv.DictReader((out / "eyes.csv").read_text().splitlines()))
    errors = [row["error"].replace("false_urgent", "") for row in rows]
    assert errors == ["", "missed", "false_referral", "", "cleared_ungradable", "unreadable"]
    assert [row["'@Site"] for row in rows[1:3]] == ["<B>Van", "'=2+2"]

    report = json.loads((out / "eval.json").read_text())
    assert report["referral"]["patients"]["sensitivity"]["value"] == 0.5
    assert report["in_service"]["projections"][0]["missed_per_1000"] == pytest.approx(40)
    sites = report["by_column"]["@Site"]
    assert {site: found["eyes"]["sensitivity"]["value"] for site, found in sites.items()} == {"<b>van": 0, "=2+2": 1}
    assert table.index("By patient") < table.index("By eye") < table.index("qwk")


@pytest.mark.skipif(not shutil.which("chromium"), reason="needs Chromium")
def test_the_page_stands_alone_shows_its_errors_and_fits_a_phone(written):
    addresses = []
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 390, "height": 800})
        page.on("request", lambda request: addresses.append(request.url))
        page.goto((written[0] / "eval.html").as_uri())
        pictures = page.evaluate("[...document.images].map(image => [image.alt, image.naturalWidth])")
        text = page.inner_text("body")
        assert page.evaluate("document.documentElement.scrollWidth") == 390
    assert len(addresses) == 1
    assert pictures == [["=1&.jpg", 512], ["2.jpg", 512]]
    assert "<b>van" in text
    assert "It missed 1 of the 2 in these labels, and 1 of the 1 with severe" in text
    assert not re.search(r"\b(nan|None)\b", text)


@pytest.mark.parametrize("rows", ["file,referable\n0,no\n2,yes", "file,grade\n0,R0", "file,grade\n4,3\n0,U"])
def test_labels_that_give_few_figures_still_give_a_page(cli, labels, tmp_path, rows):
    labels.write_text(rows)
    table = cli("eval", labels, "--out", tmp_path / "out").stdout
    words = re.sub(r"base64,[^\"]*", "", (tmp_path / "out/eval.html").read_text())
    assert "The labels are few" in words
    assert not re.search(r"\bnan\b", words + table)


def test_wrong_options_are_refused_before_any_grading(cli, labels, tmp_path):
    assert "0.08 or 8%" in cli("eval", labels, "--prevalence", 8, status=2).stderr
    assert "no column 'sex'" in cli("eval", labels, "--by", "sex", status=2).stderr
    own = labels.rename(tmp_path / "eyes.csv")
    assert "holds the labels" in cli("eval", own, "--out", tmp_path, status=2).stderr


def test_dicom_tags_name_the_patient_and_the_eye_where_the_labels_do_not(cli, tmp_path):
    for seed, side in enumerate("LR"):
        (tmp_path / f"{seed}.dcm").write_bytes(dicom(drawing.retina(seed), PatientID="A7", ImageLaterality=side))
    (tmp_path / "labels.csv").write_text("file,grade\n0,0\n1,0")
    assert json.loads(cli("eval", tmp_path, "--format", "json").stdout)["by_patient"]["patients"] == 1
