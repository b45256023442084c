"""Lists of files on a command line: `*.jpg`, and `--data a.csv b.csv`."""

import glob

_LIST_OPTIONS = ("--data", "--calibration", "--validate", "--labels")


def expand_wildcards(arguments: list[str]) -> list[str]:
    """What a Unix shell does and Windows' shells leave to the program. A pattern that matches nothing stays."""
    return [name for argument in arguments for name in _matches(argument) or [argument]]


def _matches(argument: str) -> list[str]:
    # No name on Windows holds * or ?, but many hold brackets, so those are never wildcards.
    if "*" not in argument and "?" not in argument:
        return []
    return sorted(glob.glob(argument.replace("[", "[[]")))  # noqa: PTH207 (Path.glob takes no absolute pattern)


def repeat_list_options(arguments: list[str]) -> list[str]:
    """Click gives an option one value, so name the option again before each further one."""
    repeated: list[str] = []
    current = None
    for argument in arguments:
        if argument.startswith("-"):
            current = argument if argument in _LIST_OPTIONS else None
        elif current and repeated[-1] != current:
            repeated.append(current)
        repeated.append(argument)
    return repeated
