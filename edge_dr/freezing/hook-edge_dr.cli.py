"""What PyInstaller cannot see in a program that takes in the command line: commands are imported by name."""

from PyInstaller.utils.hooks import collect_submodules

hiddenimports = collect_submodules("edge_dr.cli")
