"""The words of a patient's slip, which a clinic can translate in one file in its store.

The file looks like YAML, but what follows a key is free text: YAML would cut `Go to clinic #4` short at the `#`.
"""

import json
import re
import textwrap
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from edge_dr.base.files import write_atomically
from edge_dr.errors import EdgeDRError
from edge_dr.result import NOTICE

FILE = "follow-up.yaml"
_KEY_AND_TEXT = re.compile(r"""["']?([\w -]+?)["']?\s*[:\uff1a](.*)""")
_YAML_MARKS = re.compile(r"""".*"|'.*'|[|>][+-]?\n.*""", re.DOTALL)  # quotation marks, or a block of lines


@dataclass
class Words:
    text: dict[str, str]
    faults: list[str] = field(default_factory=list)  # lines that were passed over. They never stop a slip


def slip_words(store_folder: Path | None) -> Words:
    """The clinic's own, and English for the rest."""
    english = {key: text for _, key, text in _entries(_template()) if key}
    if store_folder is None:
        return Words(english)
    path = store_folder / FILE
    own: dict[str, str] = {}
    faults = []
    for number, key, text in _entries(_read(path)):
        if key not in english:
            faults.append(f"{path}, line {number}, is not printed: it must begin with a known key and a colon.")
        elif text and key in own:
            faults.append(f"{path}, line {number}, is not printed: {key} was given before. Keep one.")
        elif text:
            own[key] = text
    return Words(english | own, faults)


def complete_file(store_folder: Path) -> Path:
    """Add the keys that the clinic's file lacks, with their English words."""
    path = store_folder / FILE
    own = textwrap.dedent(_read(path))
    present = {key for _, key, _ in _entries(own)}
    lacking = "".join(line for line in _template().splitlines(True) if line.partition(":")[0] not in present)
    if _entries(lacking):
        write_atomically(path, f"{own}\n\n{lacking}".lstrip().encode())
    return path


def _template() -> str:
    return Path(__file__).with_name("slip-words.txt").read_text(encoding="utf-8") + f"notice: {NOTICE}\n"


def _read(path: Path) -> str:
    data = path.read_bytes() if path.exists() else b""
    try:
        return data.decode(json.detect_encoding(data)).replace("\r\n", "\n")  # UTF-8, or what its first bytes say
    except UnicodeDecodeError as error:
        raise EdgeDRError(f"{path} is not UTF-8, so slips cannot be printed. Save it again as UTF-8.") from error


def _entries(content: str) -> list[tuple[int, str | None, str]]:
    """Each entry's line number, key and text. A line that has no key has None."""
    entries: list[tuple[int, str | None, list[str]]] = []
    for number, line in enumerate(textwrap.dedent(content).splitlines(), 1):
        if line.startswith("#") or line.strip() in ("", "---", "..."):
            continue
        if line[0].isspace() and entries:
            entries[-1][2].append(line)
        elif found := _KEY_AND_TEXT.fullmatch(line.strip()):
            entries.append((number, re.sub(r"[ -]", "_", found[1].lower()), [found[2].strip()]))
        else:
            entries.append((number, None, [line]))
    return [(number, key, _text(lines)) for number, key, lines in entries]


def _text(lines: list[str]) -> str:
    typed = "\n".join(lines).strip()
    if _YAML_MARKS.fullmatch(typed):
        from ruamel.yaml import YAML, YAMLError

        with suppress(YAMLError):
            return str(YAML(typ="safe", pure=True).load(f"text: {typed}")["text"]).strip()
    return "\n".join(line.strip() for line in lines).strip()
