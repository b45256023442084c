import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import binomtest

from edge_dr.evaluation.labels import read_labels
from edge_dr.evaluation.metrics import share_with_interval
from edge_dr.evaluation.patients import by_finding, by_patient

# The last two columns are what the model did, which a label file's reader ignores.
ROWS = """file,grade,patient,eye,finding,refer,graded
a.jpg,2,caught by the other eye,OD,,0,1
b.jpg,0,caught by the other eye,Left,Drusen,1,1
c.jpg,3,missed,R,drusen,0,1
d.jpg,1,missed,L,,0,1
e_left.jpg,0,cleared,,drusen,0,1
e_right.jpg,0,cleared,,,0,1
f.jpg,4,one eye twice,left,,0,1
g.jpg,0,one eye twice,left,cataract,1,0
"""


def test_patients_need_both_eyes_and_findings_need_no_retinopathy(tmp_path):
    (tmp_path / "labels.csv").write_text(ROWS)
    cells = [line.split(",") for line in ROWS.splitlines()[1:]]
    for row in cells:
        (tmp_path / row[0]).touch()
    labels, (refer, graded) = read_labels([tmp_path]), np.array([row[-2:] for row in cells]).T == "1"
    patients = by_patient(labels, refer)
    assert (patients["patients"], patients["sensitivity"][0], patients["specificity"][0]) == (3, 0.5, 1)
    assert by_patient(labels[-2:], refer[-2:]) is None
    assert by_finding(labels, refer, graded) == {
        "no finding": {"images": 1, "referred": 0, "refused": 0},
        "cataract": {"images": 1, "referred": 0, "refused": 1},
        "drusen": {"images": 2, "referred": 1, "refused": 0},
    }
    assert by_finding(labels[5:7], refer[5:7], graded[5:7]) == {}


@given(st.lists(st.booleans(), min_size=1))
def test_the_interval_is_scipys_wilson_interval(flags):
    expected = binomtest(sum(flags), len(flags)).proportion_ci(method="wilson")
    assert share_with_interval(np.array(flags)) == pytest.approx((np.mean(flags), *expected), abs=1e-6)
