"""Keep users' text inert in a terminal and in a spreadsheet."""

JOINERS = "\u200c\u200d"  # unseen, yet part of a word's spelling in Persian and in India's scripts


def printable(text: str, keep: str = "") -> str:
    """Control characters, which a terminal would obey, are spelled out."""
    if text.isprintable():
        return text
    kept = keep + JOINERS
    return "".join(c if c.isprintable() or c in kept else c.encode("unicode_escape").decode() for c in text)


def spreadsheet_cell(value: object) -> object:
    """Text that a spreadsheet would take for a formula gets the apostrophe that marks it as text."""
    if isinstance(value, bool):
        return str(value).lower()
    if not isinstance(value, str):
        return value
    text = printable(value)
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text
