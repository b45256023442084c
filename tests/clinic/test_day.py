"""A day in the van, through the command line."""

import csv
import io
import json
import signal
import subprocess
import sys
from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace

import cv2
import numpy as np
import pytest
from markupsafe import escape

from edge_dr.clinic.intake import video
from edge_dr.clinic.intake.entries import draw_pictures
from edge_dr.clinic.intake.screening import Screening
from edge_dr.clinic.store.watches import WatchBoard
from edge_dr.result import NOTICE
from tests import drawing
from tests.clinic.entries import NOON, entry


@pytest.mark.parametrize("request_to_stop", [signal.SIGINT, signal.SIGTERM])
def test_the_terminal_shows_each_visit_as_it_stands_and_says_when_grading_stops(tmp_path, request_to_stop):
    command = [sys.executable, "-m", "edge_dr", "run", ".", "--watch", "--store", "clinic"]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as watch:

        def shoot(name, image):
            (tmp_path / name).write_bytes(drawing.encoded(image, "JPEG", quality=95))
            return next(line for line in watch.stdout if ">>" in line)

        assert "INCOMPLETE" in shoot("00123_OD.jpg", cv2.flip(drawing.retina(1), 1))  # the sample is a left eye
        assert "left not graded: out of focus" in shoot("00123_OS.jpg", cv2.GaussianBlur(drawing.retina(2), (0, 0), 8))
        assert "NO REFERABLE DR FOUND" in shoot("00123_OS.jpg", drawing.retina(2))
        assert "REFER" in shoot("00124_OS.jpg", drawing.retina(3, lesions=20))
        watch.send_signal(request_to_stop)
        assert watch.stderr.read().endswith("GRADING HAS STOPPED. New photographs are not being graded.\n")
    assert watch.returncode == 128 + request_to_stop
    assert [watch.state for watch in WatchBoard(tmp_path / "clinic").read()] == ["stopped"]


def test_a_visit_holds_together_when_its_folder_is_spelled_another_way(cli, tmp_path):
    (folder := tmp_path / "7/elsewhere").mkdir(parents=True)
    (tmp_path / "link").symlink_to(folder.parent)
    options = "--store", tmp_path / "clinic"
    (folder.parent / "7_OD.jpg").write_bytes(drawing.encoded(drawing.retina(1), "JPEG", quality=95))
    cli("run", tmp_path / "link", *options)
    (folder.parent / "7_OS.jpg").write_bytes(drawing.encoded(drawing.retina(2), "JPEG", quality=95))
    cli("run", "..", *options, cwd=folder)
    cli("run", "..", "--pattern", "(?P<patient>[^/]+)/[^/]+$", *options, cwd=folder)
    rows = map(json.loads, cli("report", tmp_path / "clinic", "--format", "jsonl").stdout.splitlines())
    assert [(row["patient"], row["eye"]) for row in rows] == [("7", "right"), ("7", "left")]
    assert len(cli("report", tmp_path / "clinic", "--visits", "--format", "jsonl").stdout.splitlines()) == 1


def test_reports_keep_names_as_text_and_ids_whole(cli, store, tmp_path):
    names = ["=SUM(A1)", "<b>x", "00123", "眼"]
    store.add([entry(name, "left", "refer", file=f"{name}\x1b[2J.jpg") for name in names])
    cli("report", store.folder, "--format", "csv", "--out", tmp_path / "day.csv")
    saved = (tmp_path / "day.csv").read_bytes()
    rows = list(csv.DictReader(io.StringIO(saved.decode("utf-8-sig"))))
    assert (saved[:3], (tmp_path / "day.csv").stat().st_mode & 0o077) == (b"\xef\xbb\xbf", 0)
    assert [row["patient"] for row in rows] == ["'=SUM(A1)", *names[1:]]
    assert rows[0]["file"] == "'=SUM(A1)\\x1b[2J.jpg"
    page = cli("report", store.folder, "--format", "html").stdout
    assert ("<b>x" in page, "&lt;b&gt;x" in page, "http" in page) == (False, True, False)
    assert "\x1b" not in cli("store", "images", store.folder, 1).stdout


def test_filters_corrections_and_hand_over(cli, store):
    store.add([entry("A", "left", "clear"), entry("A", "left", "clear"), entry("Zoe", "left", "urgent")])

    def visits(*options):
        lines = cli("report", store.folder, "--visits", "--format", "jsonl", *options).stdout.splitlines()
        return [(row["patient"], row["outcome"]) for row in map(json.loads, lines)]

    assert "NO REFERABLE DR FOUND" in cli("store", "correct", store.folder, 2, "--eye", "right").stdout
    assert "eye left → right" in cli("store", "log", store.folder).stdout
    assert visits("--date", "2020-01-01") == [("Zoe", "refer")]
    assert visits("--patient", "A") == [("A", "no_referable_dr")]
    (store.folder / "follow-up.yaml").write_text("no_referable_dr: Come back in a year.")
    slip = cli("report", store.folder, "--patient", "A", "--format", "html").stdout
    assert ("Come back in a year." in slip, "Zoe" in slip, escape(NOTICE) in slip) == (
        True,
        False,
        True,
    )
    assert cli("store", "hand-over", store.folder, 3, 1).stderr.count("was not on the referral list") == 1
    assert "0 to hand over" in cli("report", store.folder).stdout
    cli("store", "hand-over", store.folder, 3, "--undo")
    cli("store", "settings", store.folder, "--site", "Van 2")
    table = cli("report", store.folder).stdout
    assert table.startswith(f"Van 2, {NOON.date()}: 2 visits: 1 refer, 0 incomplete, 1 no referable DR found.")
    assert "1 to hand over" in table


def test_a_video_gives_its_best_frames_and_says_which(cli, clip, tmp_path):
    (tmp_path / "cut.avi").write_bytes(clip.read_bytes()[: clip.stat().st_size // 4])
    done = cli(
        "run",
        clip,
        tmp_path / "cut.avi",
        "--eye",
        "left",
        "--patient",
        "9",
        "--store",
        tmp_path / "s",
        "--format",
        "jsonl",
        status=1,
    )
    best, *cut = map(json.loads, done.stdout.splitlines())
    assert (best["status"], best["frame"], best["eye"], best["file"]) == ("graded", 7, "left", str(clip))
    assert [result["status"] for result in cut] == ["ungradable", "error"]


@pytest.mark.parametrize("frames", [0, 1])
def test_an_unplugged_camera_says_so_and_keeps_what_it_had(grader, monkeypatch, frames):
    class Camera:
        def __init__(self, number):
            self.left = iter([True] * frames)

        def grab(self):
            return next(self.left, False)

        def retrieve(self):
            return True, drawing.retina()[..., ::-1]

        def get(self, name):
            return 30

        def release(self):
            pass

    monkeypatch.setattr(video.cv2, "VideoCapture", Camera)
    *kept, lost = (examination.result for examination in video.best_frames(grader, Path("camera:0"), "left", 60))
    assert ([result.status for result in kept], lost.reason, lost.action) == (
        ["graded"] * frames,
        "camera_lost",
        "retake",
    )
    assert "cable" in lost.message


def test_a_videos_referring_frames_outrank_sharper_ones_and_its_name_counts(grader, store, tmp_path, monkeypatch):
    path = tmp_path / "00123_OD.avi"
    writer = cv2.VideoWriter(str(path), cv2.VideoWriter.fourcc(*"MJPG"), 1, (640, 640))
    for seed in range(5):
        writer.write(drawing.retina(seed)[..., ::-1].copy())
    writer.release()
    examine = grader.examine
    findings = iter(["clear", "refer", "clear", "urgent", "clear"])

    def scripted(*arguments, **options):
        return replace(examine(*arguments, **options), result=entry(None, "right", next(findings)).result)

    monkeypatch.setattr(grader, "examine", scripted)
    monkeypatch.setattr(video.Examination, "quality", property(lambda one: SimpleNamespace(score=-one.result.grade)))
    frames = [result.frame for result, _ in Screening(grader, store).grade([path])]
    assert (frames[:2], len(frames)) == ([3, 1], 3)
    assert [(visit.patient, visit.urgent, len(visit.of_eye("right"))) for visit in store.visits()] == [
        ("00123", True, 3)
    ]


@pytest.mark.parametrize(("side", "least"), [(2600, 1280), (1500, 1280), (640, 600)])
def test_the_kept_picture_has_1280_pixels_across_the_field_if_the_file_had(grader, side, least):
    frame = np.pad(cv2.resize(drawing.retina(), (side, side)), ((0, 0), (side // 4, side // 4), (0, 0)))
    kept = draw_pictures(grader.examine(drawing.encoded(frame, "JPEG"))).photograph
    picture = cv2.imdecode(np.frombuffer(kept, np.uint8), cv2.IMREAD_COLOR)
    assert least <= (picture[len(picture) // 2].max(axis=1) > 20).sum() < 1400
    assert grader.grade(kept).status == "graded"
