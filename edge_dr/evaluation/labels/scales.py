"""The words in which readers give a grade."""

import re
from typing import NamedTuple

from edge_dr.base.codes import Code
from edge_dr.decision import GRADES, REFERABLE

UNGRADABLE = -1  # in place of a grade


class Scale(Code):
    FIVE_POINT = "five_point"
    YES_NO = "yes_no"
    ENGLISH = "r0_r3"  # the NHS Diabetic Eye Screening Programme's
    NONE = "ungradable"


class Verdict(NamedTuple):
    name: str
    scale: Scale
    grade: int  # off the five-point scale, 0 or REFERABLE


NOT_GRADED = Verdict("ungradable", Scale.NONE, UNGRADABLE)
_YES = Verdict("referable", Scale.YES_NO, REFERABLE)
_NO = Verdict("not referable", Scale.YES_NO, 0)
_GRADES = [Verdict(str(grade), Scale.FIVE_POINT, grade) for grade in range(GRADES)]

# By the words that are left without the fillers, run together.
_NAMES = {
    **{verdict.name: verdict for verdict in _GRADES},
    **dict.fromkeys(("no", "nodr", "none", "normal", "nil", "healthy"), _GRADES[0]),
    "mild": _GRADES[1],
    **dict.fromkeys(("moderate", "mod"), _GRADES[2]),
    **dict.fromkeys(("severe", "verysevere"), _GRADES[3]),
    **dict.fromkeys(("proliferative", "proliferate", "pdr", "proliferativepdr", "earlypdr", "highriskpdr"), _GRADES[4]),
    **dict.fromkeys(("referable", "rdr"), _YES),
    **dict.fromkeys(("nonreferable", "notreferable", "nrdr"), _NO),
    **dict.fromkeys(("u", "ug", "ungradable", "ungradeable", "notgradable", "nongradable"), NOT_GRADED),
    **dict.fromkeys(("unassessable", "unclassifiable", "inadequate"), NOT_GRADED),
}
_FILLERS = re.compile(r"\b(non ?proliferative|dr|diabetic|retinopathy|apparent|grade|level)\b|npdr")
_ANSWERS = {
    **dict.fromkeys(("yes", "y", "true", "1", "refer", "referable", "positive"), True),
    **dict.fromkeys(("no", "n", "false", "0", "nonreferable", "notreferable", "negative"), False),
}
_NUMBERED = re.compile(r"(?P<number>[0-4])(?P<name>[a-z]+)")  # 2 - Moderate
_ENGLISH = re.compile(r"(?P<retinopathy>r[012]|r3[as]?)(?P<maculopathy>m[01])?(p[01]?)?")
_SCOTTISH = re.compile(r"r[46].*|r\dm2.*")


def read_grade(cell: str, maculopathy: str = "") -> Verdict:
    """`maculopathy` is the M0 or M1 that goes with an R grade, where it has a column of its own."""
    words = _essence(cell)
    if words in _NAMES:
        return _NAMES[words]
    numbered = _NUMBERED.fullmatch(words)
    if numbered and _NAMES.get(numbered["name"]) == _NAMES[numbered["number"]]:
        return _NAMES[numbered["number"]]

    both = words + _maculopathy(maculopathy)
    if english := _ENGLISH.fullmatch(both):
        return _english(english["retinopathy"], english["maculopathy"] or "")
    written = f"{cell} {maculopathy}".strip()
    if _SCOTTISH.fullmatch(both):
        raise ValueError(f"grade {written!r} is of the Scottish scale, whose R2 and M1 are not England's; give 0 to 4")
    raise ValueError(f"grade {written!r} is not 0 to 4, a grade's name, R0 to R3, or U for ungradable")


def read_referable(cell: str) -> Verdict:
    if _NAMES.get(_essence(cell)) == NOT_GRADED:
        return NOT_GRADED
    return _YES if read_answer("referable", cell) else _NO


def read_answer(column: str, cell: str) -> bool:
    answer = _ANSWERS.get(_essence(cell))
    if answer is None:
        raise ValueError(f"{column} {cell!r} is not yes or no")
    return answer


def _essence(cell: str) -> str:
    try:  # a spreadsheet may write 2 as 2.0 or 2,00
        return f"{float(cell.replace(',', '.')):g}"
    except ValueError:
        words = re.sub(r"[\s_.,:/()–-]+", " ", cell.casefold())
        return _FILLERS.sub("", words).replace(" ", "")


def _maculopathy(cell: str) -> str:
    words = _essence(cell)
    if words not in _ANSWERS:
        return words
    return "m1" if _ANSWERS[words] else "m0"


def _english(retinopathy: str, maculopathy: str) -> Verdict:
    referable = retinopathy >= "r2" or maculopathy == "m1"
    return Verdict((retinopathy + maculopathy).upper(), Scale.ENGLISH, REFERABLE if referable else 0)
