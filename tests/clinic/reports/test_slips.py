import re
from html import unescape

import pytest

from edge_dr import EdgeDRError
from edge_dr.clinic.reports.report import as_html, select
from edge_dr.clinic.reports.sites import Site
from edge_dr.clinic.reports.words import complete_file, slip_words
from tests.clinic.entries import FINDINGS, PICTURES, entry


def slip_text(store, patient):
    page = as_html([select(Site.of(store), None, patient)], slips_only=True)
    return unescape(re.sub(r"<style>.*</style>|<[^>]+>", " ", page, flags=re.DOTALL))


def write_words(store, text, encoding="utf-8"):
    (store.folder / "follow-up.yaml").write_bytes(text.encode(encoding))


def test_a_slip_speaks_to_the_patient_and_gives_no_lens_advice(store):
    store.name_site("Hill <Clinic>")
    store.add([entry("7", "right", "clear"), entry("7", "left", "blurred", file="7_secret.jpg")])
    text = slip_text(store, "7")
    assert all(words in text for words in ("Hill <Clinic>", "could not check both of your eyes", "see an eye doctor"))
    assert not any(words in text for words in ("Refocus", "Retake", "secret"))


def test_a_translated_slip_has_no_english_left(store):
    for number, finding in enumerate(FINDINGS):
        store.add([entry(str(number), eye, finding, pictures=PICTURES) for eye in ("right", None)])
    store.over_read(1, 1, "王")
    english = complete_file(store.folder).read_text(encoding="utf-8")
    write_words(store, re.sub(r"(?m)^(\w+):.*", r"\1: متن", english))
    for number in range(len(FINDINGS)):
        assert re.findall("[A-Za-z]+", slip_text(store, str(number))) == []


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        ("refer: Go to clinic #4 today", "Go to clinic #4 today"),
        ("refer: Open: 9:00 to 17:00\nurgent:\nincomplete:", "Open: 9:00 to 17:00"),
        ("refer: no", "no"),
        ("refer: 010", "010"),
        ('refer: "Eyes first" at [Main St] & {door 2}', '"Eyes first" at [Main St] & {door 2}'),
        ('refer: "Eyes" or "Sight"', '"Eyes" or "Sight"'),
        ("Refer\uff1a请去眼科\r\n", "请去眼科"),
        ("refer: Room 4\n  Phone: 555\n  #2 bell", "Room 4\nPhone: 555\n#2 bell"),
        ('---\n# ours\nrefer: "Room: #4"\n', "Room: #4"),
        ("refer: 'It''s room 4'", "It's room 4"),
        ("refer: |\n  Room 4\n  Phone: 555\nurgent: Now", "Room 4\nPhone: 555"),
        ("  refer: >\n    Room\n    4\n  urgent: Now", "Room 4"),
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_free_text_survives_as_typed(store, typed, printed, encoding):
    write_words(store, typed, encoding)
    words = slip_words(store.folder)
    assert (words.text["refer"], words.faults) == (printed, [])
    assert "healthy" in words.text["incomplete"]
    complete_file(store.folder)
    assert slip_words(store.folder) == words


def test_a_line_that_cannot_be_placed_is_named_and_stops_no_slip(store):
    store.add([entry("7", "left", "refer")])
    write_words(store, "refer: Room 4\nrefered: Room 5\n: x\nrefer: Room 6")
    assert "Room 4" in slip_text(store, "7")
    assert [re.search(r"line (\d)", fault)[1] for fault in slip_words(store.folder).faults] == ["2", "3", "4"]


def test_another_encoding_is_refused_rather_than_misprinted(store):
    write_words(store, "refer: Vaya a la clínica", "cp1252")
    with pytest.raises(EdgeDRError, match="Save it again as UTF-8"):
        slip_words(store.folder)
