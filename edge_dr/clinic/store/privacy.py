"""Keeping a store from the computer's other accounts."""

import sys
from pathlib import Path

# In SDDL: inherit nothing (P), and give full access (FA), also to what is made inside (OICI), to the owner (OW), the
# system (SY) and administrators (BA), who could take it anyway.
_OWNER_ONLY = "D:P(A;OICI;FA;;;OW)(A;OICI;FA;;;SY)(A;OICI;FA;;;BA)"
_ACCESS_LIST = 4  # DACL_SECURITY_INFORMATION
_NO_ACCESS_LISTS = (1, 50)  # ERROR_INVALID_FUNCTION and ERROR_NOT_SUPPORTED, as FAT answers


def keep_private(path: Path) -> None:
    """Make a file or folder its owner's alone."""
    if sys.platform != "win32":
        path.chmod(0o700 if path.is_dir() else 0o600)
        return

    import ctypes

    security = ctypes.WinDLL("advapi32", use_last_error=True)
    descriptor = ctypes.c_void_p()
    convert = security.ConvertStringSecurityDescriptorToSecurityDescriptorW
    done = convert(_OWNER_ONLY, 1, ctypes.byref(descriptor), None)
    done = done and security.SetFileSecurityW(str(path), _ACCESS_LIST, descriptor)
    error = ctypes.get_last_error()
    ctypes.WinDLL("kernel32").LocalFree(descriptor)
    if not done and error not in _NO_ACCESS_LISTS:
        raise OSError(None, ctypes.FormatError(error), str(path), error)
