from dataclasses import replace

import numpy as np
import pytest

from edge_dr.decision import Calibration
from edge_dr.evaluation.cases import Grouping
from edge_dr.evaluation.report.service import projection, thresholds
from edge_dr.evaluation.report.summary import summarise
from tests.evaluation.answered import answered

CLINIC = """file,grade,patient,eye,finding,model
a.jpg,2,caught by the other eye,OD,,clear
b.jpg,0,caught by the other eye,Left eye,Drusen,refer
c.jpg,3,missed,R,drusen,clear
d.jpg,1,missed,L,,clear
e_left.jpg,0,cleared on a second shot,,cataract,retake
e_left_2.jpg,0,cleared on a second shot,,drusen,clear
e_right.jpg,0,cleared on a second shot,,,clear
f.jpg,4,eyes not named,,,urgent
g.jpg,0,eyes not named,,,clear
h.jpg,0,unknown to the reader,left,,clear
i.jpg,U,unknown to the reader,right,,retake
j.jpg,2,,,,refer
"""


def counts(level, *names):
    return [(level[name].count, level[name].of) for name in names]


def test_photographs_eyes_and_patients_by_hand(tmp_path):
    labels, _, decisions = answered(tmp_path, CLINIC)
    summary = summarise(labels, decisions)
    referral = summary["referral"]
    figures = ("sensitivity", "specificity", "retake_rate", "urgent_sensitivity")
    assert counts(referral["photographs"], *figures) == [(2, 4), (5, 7), (2, 12), (1, 2)]
    assert counts(referral["graded_photographs"], *figures) == [(2, 4), (5, 6), (0, 10), (1, 2)]
    assert counts(referral["eyes"], *figures) == [(2, 4), (5, 6), (1, 11), (1, 2)]
    assert counts(referral["patients"], *figures) == [(2, 3), (1, 1), (1, 5), (1, 2)]
    both = summary["by_patient"]
    assert (both["patients"], both["sensitivity"][0], both["specificity"][0]) == (4, 0.5, 1)
    assert (summary["images"], summary["refused"], summary["labelled_ungradable"]) == (11, 1, 1)
    assert summary["by_finding"] == {
        "no finding": {"images": 3, "referred": 0, "refused": 0},
        "cataract": {"images": 1, "referred": 0, "refused": 1},
        "drusen": {"images": 2, "referred": 1, "refused": 0},
    }


def test_yes_and_no_give_the_same_referral_figures_and_no_others(tmp_path):
    rows = [("0", "no", "refer"), ("1", "no", "clear"), ("2", "yes", "clear"), ("4", "yes", "urgent")]
    found = []
    for place, heading in enumerate(("grade", "referable")):
        text = f"file,{heading},model\n" + "".join(f"{n}.jpg,{row[place]},{row[2]}\n" for n, row in enumerate(rows))
        labels, _, decisions = answered(tmp_path, text)
        found.append(summarise(labels, decisions))
    graded, coarse = found
    for name in ("sensitivity", "specificity", "referable_auc"):
        assert (coarse[name], coarse["intervals"][name]) == (graded[name], graded["intervals"][name])
    assert np.isnan([coarse[name] for name in ("qwk", "ece", "urgent_sensitivity", "urgent_false_alarms")]).all()
    assert coarse["referral"]["patients"] is None


def sampled(folder, cleared_eyes):
    """A referred patient with one eye read, another with both, and a healthy and a missed one who were drawn."""
    rows = ["1_R.jpg,2,1,refer", "2_R.jpg,2,1,refer", "2_L.jpg,0,1,refer"]
    rows += [f"{patient}_{eye}.jpg,{grade},10%,clear" for patient, grade in ((3, 0), (4, 2)) for eye in cleared_eyes]
    labels, _, decisions = answered(folder, "\n".join(["file,grade,sampling_probability,model", *rows]))
    return summarise(labels, decisions)


def test_a_sampled_eye_stands_for_those_that_were_not_read(tmp_path):
    summary = sampled(tmp_path, "RL")
    assert summary["sensitivity"] == summary["referral"]["eyes"]["sensitivity"].value == pytest.approx(2 / 22)
    assert summary["specificity"] == pytest.approx(20 / 21)
    assert summary["referral"]["patients"]["sensitivity"].value == pytest.approx(1 / 11)
    assert summary["by_label"]["2"] == {"images": 22, "cleared": 20, "refused": 0, "referred": 2, "urgent": 0}
    assert summary["confusion"][2] == [20, 0, 2, 0, 0]


def test_eyes_that_were_drawn_one_by_one_give_no_figure_by_patient(tmp_path):
    summary = sampled(tmp_path, "R")
    assert (summary["referral"]["patients"], summary["by_patient"]) == (None, None)
    assert summary["sensitivity"] == pytest.approx(2 / 12)


def test_oedema_is_scored_on_graded_photographs_whose_labels_speak_of_it(tmp_path):
    rows = ["2,refer", "2,refer", "1,refer", "0,refer", "2,retake", ",refer"]
    text = "file,grade,oedema,model\n" + "".join(f"{n}.jpg,2,{row}\n" for n, row in enumerate(rows))
    labels, _, decisions = answered(tmp_path, text)
    summary = summarise(labels, replace(decisions, p_oedema=np.array([0.9, 0.4, 0.5, 0.1, 0, 1])))
    assert summary["without_refused"]["oedema_auc"] == 0.75


def test_predictive_values_and_thresholds_by_hand(tmp_path):
    rows = ["2,refer"] * 7 + ["2,retake", "2,clear", "2,clear"] + ["0,clear"] * 9 + ["0,refer"]
    text = "file,grade,model\n" + "".join(f"{n}.jpg,{row}\n" for n, row in enumerate(rows))
    labels, readings, decisions = answered(tmp_path, text)
    grouping = Grouping(labels)
    found = projection(grouping.levels(decisions).eyes, 0.1)
    assert [found[f"{name}_per_1000"] for name in ("referred", "retakes", "missed")] == pytest.approx([160, 10, 20])
    assert (found["ppv"][0], found["npv"][0]) == pytest.approx((80 / 170, 810 / 830))
    assert found["ppv"][1] < found["ppv"][0] < found["ppv"][2]

    # A cleared eye has a P(referable) of 0.047. One that hides much is suspected at 0.27.
    hiding = replace(readings, hidden=(np.arange(20) == 8).astype(float))
    table = thresholds(grouping, hiding, Calibration(caution=2, refer_threshold=0.35), 0.1)
    sensitivities = {row["threshold"]: row["eyes"]["sensitivity"].value for row in table}
    assert [sensitivities[threshold] for threshold in (0.02, 0.05, 0.2, 0.3)] == [1, 0.9, 0.9, 0.8]
    assert [row["threshold"] for row in table if row["in_use"]] == [0.35]


def test_a_referral_at_one_visit_does_not_make_up_for_a_miss_at_another(tmp_path):
    rows = "file,grade,patient,eye,visit,model\na.jpg,2,7,left,May,clear\nb.jpg,2,7,left,June,refer"
    labels, _, decisions = answered(tmp_path, rows)
    referral = summarise(labels, decisions)["referral"]
    assert counts(referral["eyes"], "sensitivity") == counts(referral["patients"], "sensitivity") == [(1, 2)]
