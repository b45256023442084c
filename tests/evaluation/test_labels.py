import csv
import io
import zipfile

import openpyxl
import pytest

from edge_dr import EdgeDRError
from edge_dr.evaluation.labels import read_labels, read_references, sheets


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
    faults = "(?s)line 2: grade '5'.*line 3: .*no image 'gone.jpg'.*line 4: split.*line 5: .*no grade.*line 7: .*line 6"
    with pytest.raises(EdgeDRError, match=faults):
        read_labels([tmp_path / "l.csv"])


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("file,grade\né.jpg,1".encode("cp1252"), "CSV UTF-8"),
        ("file,grade\na.jpg,1".encode("utf-16"), "CSV UTF-8"),
        ("file,grade\na.jpg,1".encode("utf-16-le"), "CSV UTF-8"),
        (b"image name,dr grade,final grade\na.jpg,1,2", "mean the same"),
        (b"patient,left file,right file,grade\n1,a.jpg,b.jpg,2", "no header row"),
        (b'file,grade,note\na.jpg,1,"big\nb.jpg,2,\nc.jpg,0,"small', "line 2.*quotation mark"),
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


EYES = ["P001_R", "P001_L", "P002_R", "P002_L", "P003_R"]
GRADES = [0, 2, 4, 1, 3]
WORDS = ["Normal", "Moderate NPDR", "PDR", "Mild NPDR", "Severe non-proliferative diabetic retinopathy"]


@pytest.fixture
def clinic(tmp_path):
    """Reads some text as a label file, beside five photographs of three patients."""
    make(tmp_path, {f"Photos/{name}.jpg": "" for name in EYES})

    def references(text, split=None):
        make(tmp_path, {"l.csv": text})
        return read_references([tmp_path / "l.csv"], split, "test").labels

    return references


def long(header, row, grades=GRADES):
    return "\n".join([header, *(row.format(*name.split("_"), grade) for name, grade in zip(EYES, grades, strict=True))])


def assert_is_the_clinic(labels):
    assert [(label.path.stem, label.grade) for label in labels] == list(zip(EYES, GRADES, strict=True))
    assert [label.eye for label in labels] == ["right", "left", "right", "left", "right"]
    for keys in ([label.group for label in labels], [label.visit for label in labels]):
        assert [keys.index(key) for key in keys] == [0, 0, 2, 2, 4]


def workbook(path, **rows_by_sheet):
    book = openpyxl.Workbook()
    for name, rows in rows_by_sheet.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(path)
    return book


@pytest.mark.parametrize(
    "text",
    [
        long("file,grade", "Photos/{}_{}.jpg,{}"),
        long("Image Name,DR Grade", "{}_{}.JPG,{}"),
        long("ImageName,Grade (0-4)", "photos\\{}_{}.JPG,{}"),
        long("Image name,Retinopathy grade,Risk of macular edema ,,,", "Photos/{}_{},{},0,,,"),
        long("ID,Image ID,Image path,Diagnosis", "7,8,{}_{},{}", WORDS),
        long("id,label", "{}_{},{}", ["No DR", "2 - Moderate", "Grade 4", "\uff11", "severe."]),
        long("file,eye,grade", "{0}_{1},{1} eye,{2}"),
        long("MRN,Laterality,DR", "{},{},{}"),
        "Patient ID,Right eye,Left eye\nP001,0,2\np002,4,1\nP003,3,",
        "ID;Grade (R);Grade (L);Referable\nP001;0;2;yes\nP002;4;1;yes\nP003;3;n/a;yes",
        "OD,OS,R grade,L grade\nP001_R,P001_L,0,2\nP002_R,P002_L,4,1\nP003_R,,3,",
        "image,left_eye_DR_Level,right_eye_DR_Level\nP001_R,,0\nP001_L,2,\nP002_R,,4\nP002_L,1,\nP003_R,,3",
    ],
)
def test_a_clinics_own_sheet_gives_the_clean_files_labels(clinic, text):
    assert_is_the_clinic(clinic(text))


def test_a_workbook_gives_them_too_from_every_sheet_that_shows(clinic, tmp_path):
    header, *rows = [[name, grade] for name, grade in zip(["Image Name", *EYES], ["DR Grade", *GRADES], strict=True)]
    may = [["Screening, May"], [], header, *rows[:2], [*rows[2], "a remark"]]
    book = workbook(tmp_path / "labels.xlsx", About=[["Read by A"]], May=may, June=[header, *rows[3:]], Old=may)
    book["Old"].sheet_state = "hidden"
    book.save(tmp_path / "labels.xlsx")
    assert_is_the_clinic(read_references([tmp_path], None, "test").labels)


def test_leading_zeros_are_read_where_they_show_and_never_guessed(tmp_path):
    make(tmp_path, {"007_OD.jpg": ""})
    book = workbook(tmp_path / "l.xlsx", May=[["Patient", "OD", "OS"], [7, 2]])
    with pytest.raises(EdgeDRError, match=r"sheet 'May', row 2, right eye.*Is it '007_OD\.jpg'.*leading zeros"):
        read(tmp_path / "l.xlsx")
    book["May"]["A2"].number_format = "000"
    book.save(tmp_path / "l.xlsx")
    assert read(tmp_path / "l.xlsx") == [("007_OD.jpg", 2, None)]


def test_a_workbook_that_unpacks_too_large_or_is_none_is_refused(tmp_path):
    workbook(tmp_path / "l.xlsx", May=[["file", "grade"]])
    with zipfile.ZipFile(tmp_path / "l.xlsx", "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/padding.xml", bytes(sheets.MOST_MEGABYTES * 2**20))
    make(tmp_path, {"text.xlsx": "file,grade", "old.xls": ""})
    for name, cause in {"l.xlsx": "over 64 MB", "text.xlsx": "no Excel workbook", "old.xls": "Save it as"}.items():
        with pytest.raises(EdgeDRError, match=cause):
            read(tmp_path / name)


@pytest.mark.parametrize(
    ("header", "cells", "verdicts"),
    [
        ("referable", ["No", "yes", "TRUE", "0", "U"], ["not referable", "referable", "referable", "not referable"]),
        ("grade", ["R0", "r2", "R3A M0 P1", "R1M0", "Ungradable"], ["R0", "R2", "R3AM0", "R1M0"]),
        ("R grade,M grade", ["R0,M0", "R1,M1", "R3,", "R1,no", "U,"], ["R0M0", "R1M1", "R3", "R1M0"]),
    ],
)
def test_other_scales_say_who_is_referable_and_give_training_nothing(clinic, tmp_path, header, cells, verdicts):
    labels = clinic(long(f"file,{header}", "{}_{},{}", cells))
    assert [label.verdict for label in labels] == [*verdicts, "ungradable"]
    assert [label.grade >= 2 for label in labels[:4]] == [False, True, True, False]
    assert [label.gradable for label in labels] == [True] * 4 + [False]
    with pytest.raises(EdgeDRError, match="no grades from 0 to 4"):
        read(tmp_path / "l.csv")


def test_training_is_told_how_many_rows_it_cannot_use(clinic, tmp_path, caplog):
    clinic(long("file,grade,gradable", "{}_{},{}", ["0,1", ",0", "U,", "R2,", "3,1"]))
    assert [grade for _, grade, _ in read(tmp_path / "l.csv")] == [0, 3]
    assert "left out 3 photographs" in caplog.text


@pytest.mark.parametrize(
    ("column", "cell", "cause"),
    [
        *(
            ("grade", cell, "is not 0 to 4")
            for cell in ("NPDR", "22", "2-3", "2?", "-1", "1,5", "1 - Severe", "No PDR")
        ),
        ("grade", "R4", "Scottish"),
        ("referable", "maybe", "not yes or no"),
        ("eye", "both", "not left or right"),
        ("sampling_probability", "", "give 1"),
        ("sampling_probability", "10", "one in ten is 0.1"),
        ("oedema", "3", "not 0, 1 or 2"),
    ],
)
def test_a_cell_in_doubt_is_a_fault_and_no_guess(clinic, column, cell, cause):
    row = {"file": "P001_R"} | ({} if column == "referable" else {"grade": "0"}) | {column: cell}
    text = io.StringIO()
    csv.writer(text).writerows([row, row.values()])
    with pytest.raises(EdgeDRError, match=f"line 2: .*{cause}"):
        clinic(text.getvalue())


def test_an_eye_with_a_photograph_is_left_out_only_on_purpose(clinic):
    assert len(clinic("patient,OD,OS\nP001,0,-")) == 1
    with pytest.raises(EdgeDRError, match="line 2, left eye: it has a photograph and no grade"):
        clinic("patient,OD,OS\nP001,0,")
    with pytest.raises(EdgeDRError, match="line 3, left eye"):
        clinic("patient,OD,OS\nP001,0,0\nP009,,")


def test_a_blank_split_drops_no_row_unasked(clinic):
    text = long("file,grade,split", "{}_{},0,{}", ["test", "", "test", "train", ""])
    with pytest.raises(EdgeDRError, match=r"blank for 2 of 5 photographs, such as P001_L\.jpg.*--split all"):
        clinic(text)
    assert (len(clinic(text, "all")), len(clinic(text, "test"))) == (5, 2)


def test_two_cards_are_two_visits_and_folders_of_grades_are_one(tmp_path):
    names = ["a/1_left.jpg", "b/1_right.jpg", "Mild/2_left.jpg", "PDR/2_right.jpg"]
    make(tmp_path, dict.fromkeys(names, "") | {"l.csv": "file,grade\n" + "".join(f"{name},0\n" for name in names)})
    first, second, left, right = read_references([tmp_path / "l.csv"], None, "test").labels
    assert first.visit != second.visit
    assert first.group == second.group
    assert left.visit == right.visit


def test_idrid_as_it_is_released_and_no_photograph_from_the_other_set(tmp_path):
    labels = "2. Groundtruths/b. IDRiD_Disease Grading_Testing Labels.csv"
    images = {f"1. Original Images/{part}/IDRiD_001.jpg": "" for part in ("a. Training Set", "b. Testing Set")}
    make(tmp_path, images | {labels: "Image name,Retinopathy grade,Risk of macular edema \nIDRiD_001,3,2"})
    (label,) = read_labels([tmp_path / labels])
    assert (label.path.parent.name, label.grade, label.oedema) == ("b. Testing Set", 3, 2)

    make(tmp_path, {"test.csv": "file,grade\n1,0\n2,0", "test_images/1.png": "", "train_images/2.png": ""})
    with pytest.raises(EdgeDRError, match="there is no image '2'"):
        read(tmp_path / "test.csv")
