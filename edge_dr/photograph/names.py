"""What a file's name says: whose eye it shows, which eye, and when it was taken.

Joining two patients is worse than naming none, so an ID keeps every word that is not known to be something else.
"""

import re
import unicodedata
from collections.abc import Set
from dataclasses import dataclass
from datetime import datetime
from pathlib import PurePath

from edge_dr.result import Eye

# OI, OE and OG are the left eye in Spanish, Portuguese and French.
SIDES = {
    **dict.fromkeys(("right", "od", "r", "re"), Eye.RIGHT),
    **dict.fromkeys(("left", "os", "l", "le", "oi", "oe", "og"), Eye.LEFT),
}

_GAP = r"\s_.,()\[\]-"  # between words. An apostrophe does not end one: L'Heureux
_WORD = re.compile(rf"[^{_GAP}]+")
_PLAIN_SIDE = "od|os|left|right"  # plain enough to be known against a number: RET002OD, 7_OS2
_EYE_WORD = re.compile(
    rf"(?<![^{_GAP}])(?:{'|'.join(SIDES)})(?![^{_GAP}])"
    rf"|(?<![^\d{_GAP}])(?:{_PLAIN_SIDE})(?=\d?(?![^{_GAP}]))",
    re.IGNORECASE | re.ASCII,
)

_PICTURE = r"img|image|dscn?|dcim|pic|picture|photo|capture|snap|shot|frame|scan|fundus|retina|eye|exam|colou?r"
_VIEW = r"macular?|dis[ck]|central|cent(er|re)|nasal|temporal|superior|inferior|field\d?|cfp|visible|retake|copy"
_MAKER = r"topcon|canon|zeiss|visucam|nidek|kowa|optomed|aurora|remidio|forus|3nethra|eidon|drs(plus)?|icare|volk|eyer"
_ABOUT_THE_PICTURE = re.compile(rf"{_PICTURE}|{_VIEW}", re.IGNORECASE)
_SHOT_NUMBER = re.compile(r"0?[01]?\d")  # up to 19, in up to three digits; a longer number may be a patient's
_TRAILING_PICTURE_WORDS = re.compile(rf"([{_GAP}]+({_PICTURE}))*[{_GAP}]*$", re.IGNORECASE)

_YEAR_FIRST = r"20\d\d[-_.]?(?:0[1-9]|1[0-2])[-_.]?[0-3]\d"
_YEAR_LAST = r"[0-3]\d[-_.]?[0-3]\d[-_.]?20\d\d"
_CLOCK = r"(?:[01]\d|2[0-3])[-_.:]?[0-5]\d[-_.:]?[0-5]\d"
_MOMENT = re.compile(rf"(?<![^{_GAP}])({_YEAR_FIRST}|{_YEAR_LAST})[_T -]?({_CLOCK})(?:\.\d+)?(?!\d)[{_GAP}]*")
_DATE = re.compile(rf"(?<![^{_GAP}])({_YEAR_FIRST})(?![^{_GAP}])")
_PUNCTUATED_CLOCK = re.compile(r"(?<!\d)([01]\d|2[0-3])([-.:])[0-5]\d\2[0-5]\d(?!\d)")

# What cameras and hurried people write where a patient should be.
_PLACEHOLDER = re.compile(
    "|".join(
        (
            r"[\W_0x]*",  # a filler
            r"(anon\w*|unknown|unnamed|untitled|none|null|n/?a|noid|no.?name)[\W_]*\d*",
            r"(test|demo|default|temp|new|emergency)[\W_]*\d*",
            r"(new.?)?(patient|id|pid)",
            rf"({_PICTURE})([\W_\d].*)?",  # a camera's counter
            _MAKER,
            r"(19|20)\d\d[-_.]?(0\d|1[0-2])[-_.]?[0-3]\d",  # a date
        )
    ),
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Named:
    patient: str | None
    eye: Eye | None
    taken: datetime | None
    day: str | None  # the digits of a date that was left out of the ID. Names that differ in it are not one visit


def read_name(path: PurePath) -> Named:
    """Only the last part of the path is read, and nothing is opened."""
    name = _words_of(path)
    eye = agreed(eyes_named(path))
    moment = _MOMENT.search(name)
    taken = _time_of(moment) if moment else None
    if eye is None:
        return Named(None, None, taken, None)

    *_, eye_word = _EYE_WORD.finditer(name)  # an earlier one is part of a name: NGUYEN_LE_VAN_OS
    before = name[: eye_word.start()]
    after = name[eye_word.end() :]
    dated = moment or _DATE.search(after)
    day = _digits(dated[1]) if dated else None
    return Named(_patient(before, after), eye, taken, day)


def eyes_named(path: PurePath) -> set[Eye]:
    """By whole words only, so that SANTOS_MARIA_OD is a right eye."""
    return {SIDES[word.lower()] for word in _EYE_WORD.findall(_words_of(path))}


def agreed(eyes: Set[Eye]) -> Eye | None:
    """Unknown stays unknown, and so does a contradiction."""
    return next(iter(eyes)) if len(eyes) == 1 else None


def is_placeholder(patient: str) -> bool:
    return _PLACEHOLDER.fullmatch(patient) is not None


def patient_key(patient: str) -> str:
    """Equal for IDs that a person would read as one: in either case, with any kind of space, or with unseen marks."""
    folded = unicodedata.normalize("NFKC", patient).casefold()
    visible = "".join(letter for letter in folded if unicodedata.category(letter) != "Cf")
    return " ".join(visible.split())


def _words_of(path: PurePath) -> str:
    return re.sub(r"\s", " ", path.stem)


def _patient(before: str, after: str) -> str | None:
    """From the text on either side of the eye's word."""
    head = _TRAILING_PICTURE_WORDS.sub("", _MOMENT.sub("", before)).strip()
    if not head:  # the 0001 of R_0001 may count that eye's photographs
        return None
    patient = "_".join([head, *_identifying_words(after)])
    return None if is_placeholder(patient) else patient


def _identifying_words(after: str) -> list[str]:
    for time in (_MOMENT, _DATE, _PUNCTUATED_CLOCK):
        after = time.sub(" ", after)
    words = [word for word in _WORD.findall(after) if not _ABOUT_THE_PICTURE.fullmatch(word)]
    if all(_SHOT_NUMBER.fullmatch(word) for word in words):
        return []
    return words  # beside any other word, a small number may be the patient's: Van_OD_bed_2


def _time_of(moment: re.Match[str]) -> datetime | None:
    """A date with its year last has no sure order of day and month."""
    if not re.fullmatch(_YEAR_FIRST, moment[1]):
        return None
    try:
        return datetime.strptime(_digits(moment[1] + moment[2]), "%Y%m%d%H%M%S")
    except ValueError:
        return None


def _digits(text: str) -> str:
    return re.sub(r"\D", "", text)
