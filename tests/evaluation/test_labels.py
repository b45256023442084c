import pytest

from edge_dr import EdgeDRError
from edge_dr.evaluation.labels import read_labels


def make(root, files):
    for name, text in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_bytes(text.encode())


def read(path):
    return [(label.path.name, label.grade, label.split) for label in read_labels([path])]


@pytest.mark.parametrize(
    "text",
    [
        "file,grade,split\nimages/007.jpg,0,train\nimages/é b.png,3,val\n",
        "file,grade,split\nimages/007.jpg,0E+00,train\nimages/e\u0301 b.png,3,val\n",
        "\ufeffFile;Grade;Split\r\nimages\\007.jpg;0,0;Train\r\n;;\r\nimages\\é b.png;3,0;Validation\r\n",
        'Clinic list, May\n\nsplit\t grade \tfile\tnote\ntrain\t0.0\t007\t\nval\tSevere\t"é b"\tx',
    ],
)
def test_a_label_file_as_people_save_it(tmp_path, text):
    make(tmp_path, {"l.csv": text, "images/007.jpg": "", "images/é b.png": ""})
    assert read(tmp_path / "l.csv") == [("007.jpg", 0, "train"), ("é b.png", 3, "val")]


def test_the_aptos_eyepacs_and_folder_layouts(tmp_path):
    make(tmp_path / "a", {"train.csv": "id_code,diagnosis\n0e12,2", "train_images/0e12.png": ""})
    eyes = {f"train/{name}.jpeg": "" for name in ("1_left", "1_right", "2_left")}
    make(tmp_path / "e", {"trainLabels.csv": "image,level\n1_left,0\n1_right,4\n2_left,1", **eyes})
    make(tmp_path / "f", {"test/No_DR/x.jpg": "", "train/3/y.JPG": "", "train/3/Thumbs.db": ""})
    assert read(tmp_path / "a/train.csv") == [("0e12.png", 2, None)]
    left, right, other = read_labels([tmp_path / "e/trainLabels.csv"])
    assert left.group == right.group != other.group
    assert read(tmp_path / "f") == [("x.jpg", 0, "test"), ("y.JPG", 3, "train")]


def test_every_faulty_row_is_reported_at_once(tmp_path):
    rows = "file,grade,split\na.jpg,5,val\ngone.jpg,1,val\nb.jpg,1,tset\nb.jpg,,val\nc.jpg,1,val\nc.jpg,2,val"
    make(tmp_path, {"l.csv": rows, "a.jpg": "", "b.jpg": "", "c.jpg": ""})
    faults = (
        "(?s)line 2: grade '5'.*line 3: there is no image 'gone.jpg'.*line 4: split.*line 5: grade ''.*line 7: .*line 6"
    )
    with pytest.raises(EdgeDRError, match=faults):
        read_labels([tmp_path / "l.csv"])


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("file,grade\né.jpg,1".encode("cp1252"), "CSV UTF-8"),
        (b"name,stage\na.jpg,1", "no header row"),
        (b"file,grade,level\na.jpg,1,2", "mean the same"),
        (b"file,grade\na.jpg,1,5", "more cells"),
        (b"file,grade\n", "no rows"),
    ],
)
def test_an_ambiguous_file_names_the_cause(tmp_path, content, cause):
    (tmp_path / "l.csv").write_bytes(content)
    with pytest.raises(EdgeDRError, match=cause):
        read_labels([tmp_path / "l.csv"])
