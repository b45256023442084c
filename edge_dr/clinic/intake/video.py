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
from edge_dr.result import Action, Reason, Status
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
    """Up to three gradable frames, or else the least bad. A camera is read for `seconds`.

    Frames that refer come before all others, however sharp those are. The others are from different seconds.
    """
    named = named_photograph(source, eye)
    best: dict[tuple[int, int | None], Examination] = {}
    failure = []
    try:
        for number, second, bgr in _frames(source, seconds):
            frame = grader.examine(bgr, named.eye, channels="bgr")
            frame = replace(
                frame,
                result=replace(frame.result, file=named.file, frame=number),
                photograph=replace(frame.photograph, file=named.file),
            )
            place = second, number if frame.result.action == Action.REFER else None
            best[place] = max(best.get(place, frame), frame, key=_rank)
            best = dict(sorted(best.items(), key=lambda item: _rank(item[1]), reverse=True)[:BEST])
    except Refusal as refusal:
        failure = [grader.examine_opened(replace(named, refusal=refusal))]
    graded = [frame for frame in best.values() if frame.result.status == Status.GRADED]
    return (graded or list(best.values())[:1]) + failure


def _rank(frame: Examination) -> tuple[bool, bool, bool, float]:
    result = frame.result
    return result.urgent, result.action == Action.REFER, result.status == Status.GRADED, frame.quality.score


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
        rate = capture.get(cv2.CAP_PROP_FPS)
        start = time.monotonic()
        due = 0.0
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
