"""What a header row's headings mean."""

import re
from collections import defaultdict
from dataclasses import dataclass
from unicodedata import normalize

from edge_dr.photograph.names import SIDES
from edge_dr.result import Eye

Places = dict[str, int]  # the column of each meaning

_PLAIN = ("split", "quality", "eye", "finding", "sampling_probability", "oedema", "clarity", "artefact")
_OWN = {
    "file": ("file", "id_code", "image", "filename", "file_name"),
    "grade": ("grade", "diagnosis", "level"),
    "group": ("group", "patient", "patient_id"),
    **{name: (name,) for name in (*_PLAIN, "disc_x", "disc_y", "fovea_x", "fovea_y", "referable")},
}
# Each gives way to our own names, and to those before it.
_OTHERS = {
    "file": "image path, file path, path, image file, image file name, image name, image id, img, fundus, "
    "fundus image, photo, photo name, photo file, photo id, photograph, picture",
    "grade": "dr grade, dr level, dr stage, dr severity, dr, dr grading, retinopathy grade, retinopathy, "
    "retinopathy level, diabetic retinopathy, diabetic retinopathy grade, icdr, icdr grade, dr icdr, final grade, "
    "adjudicated dr grade, r grade, severity, label",
    "referable": "referable dr, referrable, rdr, refer, referral",
    "group": "patient no, patient number, patient code, pt id, pid, mrn, hospital number, subject, subject id",
    "eye": "laterality, side, eye side, which eye",
    "visit": "visit, visit id, visit no, visit number",
    "oedema": "risk of macular edema",
    "maculopathy": "maculopathy, maculopathy grade, m grade",
    "gradable": "gradable, gradeable, adjudicated gradable",
    "id": "id",
}
_VERDICTS = {"grade", "referable"}
_KEY_TO_THE_VALUES = re.compile(r"\([^()]*(\d ?[-–=]|/)[^()]*\)|\b0 ?[-–] ?4\b")  # Grade (0-4), Referable (Y/N)
_WORD = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])|[^\W_A-Za-z]+")

NEEDED = (
    "Head the photographs' column 'file' and the grades' 'grade', or 'referable' for yes and no. "
    "For a row a patient, use 'patient', 'right grade' and 'left grade'."
)


def _words(heading: str) -> list[str]:
    plain = _KEY_TO_THE_VALUES.sub("", normalize("NFKC", heading)).replace("#", " no")
    return [word.lower() for word in _WORD.findall(plain)]


# By a heading's words run together: its meaning, and its rank among the headings with that meaning.
_MEANINGS = {
    **{name.replace("_", ""): (meaning, 0) for meaning, names in _OWN.items() for name in names},
    **{
        name.replace(" ", ""): (meaning, rank)
        for meaning, names in _OTHERS.items()
        for rank, name in enumerate(names.split(", "), 1)
    },
}


@dataclass(frozen=True)
class Header:
    headings: list[str]
    shared: Places
    by_eye: dict[Eye, Places]  # empty unless each eye has columns of its own

    @property
    def read_as(self) -> list[str]:
        meanings = {place: meaning for meaning, place in self.shared.items() if meaning != "id"}
        for eye, places in self.by_eye.items():
            meanings |= {place: f"{eye} {meaning}" for meaning, place in places.items()}
        read = [(self.headings[place], meanings[place]) for place in sorted(meanings)]
        return [repr(heading) if heading == meaning else f"{heading!r} as {meaning}" for heading, meaning in read]


def read_header(headings: list[str]) -> Header | None:
    """None if this is not a row of the headings that are needed. ValueError if two of them mean the same."""
    words = dict(enumerate(map(_words, headings)))
    by_eye = {eye: _of_one_eye(words, eye) for eye in (Eye.RIGHT, Eye.LEFT)}
    sided = all(_VERDICTS & found.keys() for found in by_eye.values())
    if sided:  # R grade is then the right eye's, and not a grade on the R scale
        words = {place: its_words for place, its_words in words.items() if not SIDES.keys() & its_words}
    shared = _candidates(words)

    if "file" in shared and "grade" in shared:
        return Header(headings, _chosen(shared, headings), {})
    if sided:
        # What is said of the whole patient is not said of either eye.
        shared = {meaning: found for meaning, found in shared.items() if meaning not in (*_VERDICTS, "eye")}
        places = _with_id_as("group", _chosen(shared, headings))
        eyes = {eye: _chosen(found, headings) for eye, found in by_eye.items()}
        findable = {"file", "group"} & places.keys() or all("file" in own for own in eyes.values())
        return Header(headings, places, eyes) if findable else None
    if not _VERDICTS & shared.keys():
        return None
    places = _chosen(shared, headings)
    if "file" not in places:
        places = _with_id_as("group" if "eye" in places else "file", places)
    findable = "file" in places or {"group", "eye"} <= places.keys()
    return Header(headings, places, {}) if findable else None


_Candidates = dict[str, list[tuple[int, int]]]  # for each meaning, the rank and the column of the headings with it


def _candidates(words: dict[int, list[str]]) -> _Candidates:
    found = defaultdict(list)
    for place, its_words in words.items():
        if known := _MEANINGS.get("".join(its_words)):
            meaning, rank = known
            found[meaning].append((rank, place))
    return dict(found)


def _of_one_eye(words: dict[int, list[str]], eye: Eye) -> _Candidates:
    about_it = {
        place: [word for word in its_words if word not in SIDES and word != "eye"]
        for place, its_words in words.items()
        if {SIDES[word] for word in its_words if word in SIDES} == {eye}
    }
    found = _candidates(about_it)
    if bare := [(0, place) for place, rest in about_it.items() if not rest]:  # Left eye, OD
        found.setdefault("file" if _VERDICTS & found.keys() else "grade", bare)
    return found


def _chosen(candidates: _Candidates, headings: list[str]) -> Places:
    places = {}
    for meaning, found in candidates.items():
        best, place = min(found)
        # Which of two readers' grades is the reference is not ours to guess.
        in_doubt = meaning == "grade" and best > 0
        rivals = [headings[other] for rank, other in found if rank == best or in_doubt]
        if len(rivals) > 1:
            raise ValueError(f"the columns {rivals} mean the same. Rename or remove one.")
        places[meaning] = place
    return places


def _with_id_as(meaning: str, places: Places) -> Places:
    """A bare ID is whichever is missing: the photograph's name, or the patient's."""
    if "id" not in places or meaning in places:
        return places
    return {(meaning if name == "id" else name): place for name, place in places.items()}
