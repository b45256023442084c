from types import SimpleNamespace

from edge_dr.evaluation.report.breakdown import by_column
from tests.evaluation.answered import answered


def test_columns_with_few_values_part_the_figures_and_names_do_not(tmp_path):
    rows = [
        f"{n}_{eye}.jpg,2,Name {n},{30 + n},Van {(2, 10)[n % 2]},{'refer' if n % 2 else 'clear'}"
        for n in range(1, 17)
        for eye in "LR"
    ]
    labels, _, decisions = answered(tmp_path, "\n".join(["file,grade,Name,Age,Site,model", *rows]))
    graded = SimpleNamespace(labels=labels, decisions=decisions, results=[SimpleNamespace(camera=None)] * 32)
    found = by_column(graded, [])
    assert list(found) == ["Age", "Site", "model", "eye"]
    assert list(found["Age"]) == ["31 to 34", "35 to 38", "39 to 42", "43 to 46"]
    sites = [(site, part["patients"]["sensitivity"].value) for site, part in found["Site"].items()]
    assert sites == [("Van 2", 0), ("Van 10", 1)]
    assert found["eye"]["left"]["patients"] is None
    assert [len(parts) for parts in by_column(graded, ["name"]).values()] == [16]
