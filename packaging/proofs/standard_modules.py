"""Becomes part of the smoke test's drop-in, which so imports the standard library from end to end."""

import importlib
import sys

_NOISY = "antigravity this"
# Pythons differ in these, and no card game needs them.
_OPTIONAL = (
    "crypt distutils ensurepip idlelib lib2to3 nis ossaudiodev readline spwd tkinter turtle turtledemo"
)
_UNIX = "curses fcntl grp posix pty pwd resource syslog termios tty"
_WINDOWS = "msilib msvcrt nt winreg winsound"
_SKIPPED = f"{_NOISY} {_OPTIONAL} {_UNIX if sys.platform == 'win32' else _WINDOWS}".split()
# Submodules, and the libraries that a module would silently do without.
_DEEPER = ("_decimal", "_hashlib", "email.mime.text", "encodings.cp850", "xml.etree.ElementTree")

for name in (*(name for name in sorted(sys.stdlib_module_names) if name[0] != "_"), *_DEEPER):
    if name not in _SKIPPED:
        importlib.import_module(name)
