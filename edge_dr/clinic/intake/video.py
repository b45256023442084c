"""The best frames of a video or a live camera."""

import re
import time
from collections.abc import Iterator
from dataclasses import replace
from itertools import count
from pathlib import Path

import cv2
import numpy as np

from edge_dr.examination import Examination
from edge_dr.grader import Grader
from edge_dr.photograph.opening import named_photograph
from edge_dr.result import Reason, Status
from edge_dr.retina.refusal import Refusal

VIDEO_SUFFIXES = frozenset({".mp4", ".m4v", ".mov", ".avi", ".mkv", ".webm", ".mpg", ".mpeg", ".wmv"})
BEST = 3
_LOOKS_A_SECOND = 5
_LONGEST = 600  # seconds of video


def camera_number(source: Path) -> int | None:
    found = re.fullmatch(r"camera:(\d+)", str(source))
    return int(found[1]) if found else None


def is_moving(source: Path) -> bool:
    return camera_number(source) is not None or source.suffix.lower() in VIDEO_SUFFIXES


def best_frames(grader: Grader, source: Path, eye: str | None, seconds: float) -> list[Examination]:
    """Up to three gradable frames from different seconds, or else the least bad. A camera is read for `seconds`."""
    best: dict[int, Examination] = {}
    named, failure = named_photograph(source, eye), []
    try:
        for number, second, bgr in _frames(source, seconds):
            examination = grader.examine(bgr, named.eye, channels="bgr")
            examination = replace(examination, result=replace(examination.result, file=named.file, frame=number))
            best[second] = max(best.get(second, examination), examination, key=_rank)
            best = dict(sorted(best.items(), key=lambda item: _rank(item[1]), reverse=True)[:BEST])
    except Refusal as refusal:
        failure = [grader.examine_opened(replace(named, refusal=refusal))]
    graded = [examination for examination in best.values() if examination.result.status == Status.GRADED]
    return (graded or list(best.values())[:1]) + failure


def _rank(examination: Examination) -> tuple[bool, float]:
    return examination.quality.gradable, examination.quality.score


def _frames(source: Path, seconds: float) -> Iterator[tuple[int, int, np.ndarray]]:
    """(frame's number, whole seconds in, pixels), a few times a second."""
    camera = camera_number(source)
    if camera is None and not source.is_file():
        raise Refusal(Reason.UNREADABLE, "No such file")
    # An absolute path cannot be taken for an address.
    capture = cv2.VideoCapture(str(source.absolute())) if camera is None else cv2.VideoCapture(camera)
    lost = (
        Refusal(Reason.DAMAGED_FILE, "a video that cannot be decoded")
        if camera is None
        else Refusal(Reason.CAMERA_LOST)
    )
    try:
        rate, start, due = capture.get(cv2.CAP_PROP_FPS), time.monotonic(), 0.0
        for number in count():
            elapsed = number / (rate if rate > 0 else 25) if camera is None else time.monotonic() - start
            if camera is not None and number and elapsed > seconds:
                return
            if elapsed > _LONGEST:
                raise Refusal(Reason.TOO_LARGE, "or, for a video, 10 minutes")
            if not capture.grab():
                if camera is None and number >= max(0.9 * capture.get(cv2.CAP_PROP_FRAME_COUNT), 1):
                    return
                raise lost
            if elapsed >= due:
                due = elapsed + 1 / _LOOKS_A_SECOND
                read, bgr = capture.retrieve()
                if not read:
                    raise lost
                yield number, int(elapsed), bgr
    finally:
        capture.release()
