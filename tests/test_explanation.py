import cv2
import numpy as np
import pytest

from edge_dr import EdgeDRError, Grader
from edge_dr.bundle.installed import SAMPLE
from tests import drawing


@pytest.mark.parametrize("kind", ["lesions", "attention", "grad_cam"])
def test_evidence_lies_on_the_lesions_in_the_photographs_own_frame(grader, kind):
    healthy, diseased = drawing.retina(), drawing.retina(lesions=25)
    diseased[:, :400] = healthy[:, :400]
    framed = np.pad(diseased, ((0, 50), (300, 0), (0, 0)))
    result, explanation = grader.explain(framed)
    y, x = np.nonzero(np.pad(diseased != healthy, ((0, 50), (300, 0), (0, 0))).any(axis=2))
    heat = explanation.heat(kind)
    assert result == grader.grade(framed)
    assert heat[y, x].mean() > 1.5 * heat[framed[..., 0] > 40].mean()
    assert np.hypot(*(explanation.candidates[0, :2, None] - [x, y])).min() < 3


def test_run_writes_each_picture_and_none_for_what_was_not_graded(cli, tmp_path):
    (tmp_path / "eye.png").write_bytes(drawing.encoded(drawing.retina(lesions=9)))
    (tmp_path / "wall.png").write_bytes(drawing.encoded(np.full((200, 200, 3), 255, np.uint8)))
    for _ in range(2):  # the second run must not grade the first one's pictures
        assert len(cli("run", tmp_path, "--explain", tmp_path / "why", "--format", "jsonl").stdout.splitlines()) == 2
    pictures = sorted((tmp_path / "why").iterdir())
    assert [path.name.split(".")[::2] for path in pictures] == [
        ["eye", kind] for kind in ("attention", "grad_cam", "lesions")
    ]
    assert cv2.imread(str(pictures[0])).shape[1] == 640
    assert "3 passed over" in cli("run", tmp_path).stderr  # nor a run that does not know where they went


def test_quality_alone_agrees_with_grading_and_ranks_shots(grader):
    shots = [cv2.GaussianBlur(drawing.retina(), (0, 0), sigma) for sigma in (0.1, 2.5, 8)]
    checks = [grader.check_quality(shot[..., ::-1], channels="bgr") for shot in shots]
    assert [check.reason for check in checks] == [grader.grade(shot).reason for shot in shots]
    assert (checks[0].gradable, checks[2].gradable) == (True, False)
    assert checks[0].score > checks[1].score > checks[2].score


def test_a_closed_grader_says_so():
    with Grader() as grader:
        grader.warm_up()
    grader.close()
    with pytest.raises(EdgeDRError, match="closed"):
        grader.grade(SAMPLE)


def test_marks_lie_on_lesions_of_their_kind_in_the_photographs_own_pixels(grader):
    healthy, diseased = drawing.retina(), drawing.retina(lesions=15)
    change = diseased[..., 1].astype(int) - healthy[..., 1]
    enlarged = cv2.resize(np.pad(diseased, ((0, 0), (100, 0), (0, 0))), None, fx=3, fy=3)
    marks = grader.explain(drawing.encoded(enlarged, "JPEG", quality=95))[1].marks
    right = [
        change[round(mark.y / 3), round(mark.x / 3) - 100] * (1 if mark.kind == "hard_exudate" else -1) > 5
        for mark in marks
    ]
    assert len(marks) >= 10
    assert np.mean(right) >= 0.75
    assert [mark.score for mark in marks] == sorted((mark.score for mark in marks), reverse=True)
    assert len(grader.explain(SAMPLE)[1].marks) <= 1
