"""`--data a.csv b.csv`: options that take a list, as a shell's wildcard gives it."""

_LIST_OPTIONS = ("--data", "--calibration", "--validate", "--labels")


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
