"""Real files on a card, graded into a store."""

import os
import shutil
import time

import cv2
import pytest

from edge_dr.clinic.intake.screening import Screening
from tests import drawing
from tests.clinic.entries import images


class Card:
    def __init__(self, folder, grader, store):
        self.folder = folder
        self.screening = Screening(grader, store)
        self.seed = 0
        folder.mkdir()

    def write(self, name, blurred=False, minutes_ago=0):
        self.seed += 1
        picture = cv2.GaussianBlur(drawing.retina(self.seed), (0, 0), 9 if blurred else 0.1)
        (self.folder / name).write_bytes(drawing.encoded(picture, "JPEG", quality=95))
        written = time.time() - 60 * minutes_ago
        os.utime(self.folder / name, (written, written))

    def grade(self, *names):
        return list(self.screening.grade([self.folder / name for name in names] or sorted(self.folder.iterdir())))

    def shoot(self, name, **options):
        self.write(name, **options)
        self.grade(name)

    def format(self):
        shutil.rmtree(self.folder)
        self.folder.mkdir()


@pytest.fixture
def card(tmp_path, grader, store):
    return Card(tmp_path / "card", grader, store)


@pytest.mark.parametrize(
    ("right", "left", "patients"),
    [
        ("Topcon_OD_00123.jpg", "Topcon_OS_00456.jpg", ["Topcon_00123", "Topcon_00456"]),
        ("John_R_Smith", "John_L_Doe", ["John_Smith", "John_Doe"]),
        ("01424_20251202_080330_Color_R_001.jpg", "01424_20251202_080412_Color_L_001.jpg", ["01424"]),
        ("A77_OD.jpg", "a77_OS.jpg", ["A77"]),
    ],
)
def test_names_join_one_patients_eyes_and_never_strangers(card, store, right, left, patients):
    card.shoot(right)
    card.shoot(left)
    assert [visit.patient for visit in store.visits()] == patients


@pytest.mark.parametrize("order", [("left", "right"), ("right", "left")])
@pytest.mark.parametrize("first_left", ["blurred", "missing"])
@pytest.mark.parametrize("how", ["formatted", "overwritten at once", "overwritten one by one"])
def test_the_next_person_with_the_same_names_gets_a_visit_of_their_own(card, store, order, first_left, how):
    card.shoot("1_right.jpg", minutes_ago=5)
    if first_left == "blurred":
        card.shoot("1_left.jpg", blurred=True, minutes_ago=4)
    (first,) = images(store)
    names = [f"1_{eye}.jpg" for eye in order]
    if how == "formatted":
        card.format()
    for name in names if how == "overwritten at once" else []:
        card.write(name)
    for name in names:
        if how != "overwritten at once":
            card.write(name)
        card.grade(name)
        assert how == "overwritten one by one" or store.visit_of(1).missing == ["left"]
    assert images(store) == [first, [len(first) + 1, len(first) + 2]]
    assert (store.visit_of(1).listed, store.visits()[1].missing) == (True, [])


def test_replacing_only_a_failed_photograph_is_a_retake(card, store):
    card.shoot("1_right.jpg")
    card.shoot("1_left.jpg", blurred=True)
    card.shoot("1_left.jpg")
    assert (images(store), store.visit_of(1).missing) == ([[1, 2, 3]], [])


def test_erased_stays_erased_and_nothing_doubles_when_files_are_touched_or_moved(cli, card, store, tmp_path):
    for name in ("ROE_OD.jpg", "ROE_OS.jpg", "7_OD.jpg"):
        card.write(name)
    (card.folder / "ROE_OS_2.jpg").touch()
    cli("run", card.folder, "--store", store.folder, "--explain", tmp_path / "evidence", status=1)
    store.hand_over(1)
    said = cli("store", "erase", store.folder, "roe", "--yes").stderr
    drawn = list((tmp_path / "evidence").iterdir())
    assert {path.name[0] for path in drawn if str(path) in said} == {"R"}
    assert all(str(path) in said for path in drawn if path.name.startswith("ROE"))

    for path in card.folder.iterdir():
        path.chmod(0o444)
    card.folder = card.folder.rename(tmp_path / "renamed")
    (card.folder / "ROE_OD.jpg").rename(card.folder / "other_OD.jpg")
    assert [visit and visit.patient for _, visit in card.grade()] == ["7", None, None, None]
    shutil.copy(card.folder / "7_OD.jpg", card.folder / "7_OD (2).jpg")
    card.grade()
    assert (len(store.visits()), store.referrals()) == (1, [])
    card.shoot("7_OS.jpg")
    assert [visit.missing for visit in store.visits()] == [[]]


@pytest.mark.parametrize(
    ("written", "typed"),
    [
        ("A\xa077", "A\xa077"),
        ("A\xa077", "a 77"),
        ("علی\u200cپور", "علی\u200cپور"),
        ("Jos\udce9", "Jos\udce9"),
        ("Jos\udce9", "Jos\\udce9"),
    ],
)
def test_odd_ids_are_found_as_they_are_typed(cli, card, store, written, typed):
    card.shoot(f"{written}_OD.jpg")
    assert "slip" in cli("report", store.folder, "--patient", typed, "--format", "html").stdout
    cli("store", "erase", store.folder, typed, "--yes")
    assert store.visits() == []
