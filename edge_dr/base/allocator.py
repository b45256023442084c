"""Settings for glibc's allocator. They hold for the whole process, so only commands change them."""

import ctypes
import platform

_TRIM_THRESHOLD, _TOP_PAD, _MMAP_MAX, _ARENA_MAX = -1, -2, -4, -8  # from malloc.h


def share_one_heap() -> None:
    """By default each thread keeps a heap of its own, and with it the largest photograph that it has held."""
    _set({_ARENA_MAX: 1})


def keep_freed_memory() -> None:
    """By default every large tensor is unmapped when it is freed, and page faults take half of a training step."""
    _set({_TRIM_THRESHOLD: 2**31 - 1, _TOP_PAD: 2**28, _MMAP_MAX: 0})


def _set(options: dict[int, int]) -> None:
    if platform.libc_ver()[0] == "glibc":
        for option, value in options.items():
            ctypes.CDLL(None).mallopt(option, value)
