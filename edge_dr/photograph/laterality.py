"""Which eye a file's name says it shows."""

import re
from collections.abc import Set
from pathlib import PurePath

from edge_dr.result import Eye

SEPARATORS = r"[\s_.,()\[\]-]+"
# OI, OE and OG are the left eye in Spanish, Portuguese and French.
SIDES = {
    **dict.fromkeys(("right", "od", "r", "re"), Eye.RIGHT),
    **dict.fromkeys(("left", "os", "l", "le", "oi", "oe", "og"), Eye.LEFT),
}


def eyes_named(path: PurePath) -> set[Eye]:
    """By whole words only, so that SANTOS_MARIA_OD is a right eye. An apostrophe does not end a word: L'Heureux."""
    return {SIDES[word] for word in re.split(SEPARATORS, path.stem.lower()) if word in SIDES}


def agreed(eyes: Set[Eye]) -> Eye | None:
    """Unknown stays unknown, and so does a contradiction."""
    return next(iter(eyes)) if len(eyes) == 1 else None
