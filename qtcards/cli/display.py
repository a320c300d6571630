"""Checks that Qt can start, because Qt itself would abort with a message that helps nobody."""

from __future__ import annotations

import ctypes
import os
import re
import stat
import sys
from importlib import import_module
from pathlib import Path

from qtcards.api import InputError

# Debian names most packages after the library: libxcb-cursor.so.0 is in libxcb-cursor0.
_ODD_PACKAGES = {"libglib-2.0.so.0": "libglib2.0-0", "libgthread-2.0.so.0": "libglib2.0-0"}


def require_qt() -> None:
    try:
        import_module("PySide6.QtWidgets")
    except ImportError as error:
        raise _missing_library(error) from error


def require_display() -> None:
    require_qt()
    if sys.platform in ("win32", "darwin"):
        return
    asked = os.environ.get("QT_QPA_PLATFORM", "")
    platforms = [name.partition(":")[0].partition("-")[0] for name in asked.split(";") if name]
    problems = []
    for platform in platforms or [p for p, name in _DISPLAYS.items() if os.environ.get(name)]:
        try:
            _try_platform(platform)
        except InputError as problem:
            problems.append(problem)
        else:
            if problems and not asked:
                os.environ["QT_QPA_PLATFORM"] = platform
            return
    raise problems[-1] if problems else _no_display("there is no display")


_DISPLAYS = {"wayland": "WAYLAND_DISPLAY", "xcb": "DISPLAY"}


def _try_platform(platform: str) -> None:
    if platform not in _DISPLAYS:
        return
    try:
        for plugin in Path(import_module("PySide6").__path__[0]).glob(
            f"Qt/plugins/platforms/libq{platform}.so"
        ):
            ctypes.CDLL(str(plugin))
        answers = _x11_answers() if platform == "xcb" else _wayland_answers()
    except OSError as error:
        raise _missing_library(error) from error
    if not answers:
        variable = _DISPLAYS[platform]
        raise _no_display(f"the display {variable}={os.environ.get(variable, '')} does not answer")


def _x11_answers() -> bool:
    xcb = ctypes.CDLL("libxcb.so.1")
    xcb.xcb_connect.restype = ctypes.c_void_p
    # Left open: an X server with no other client would reset just as Qt connects.
    return not xcb.xcb_connection_has_error(ctypes.c_void_p(xcb.xcb_connect(None, None)))


def _wayland_answers() -> bool:
    """A compositor that has crashed leaves its socket behind, so only a connection tells."""
    import socket  # Late, for a quick start.

    path = Path(os.environ.get("XDG_RUNTIME_DIR", ""), os.environ.get("WAYLAND_DISPLAY", "wayland-0"))
    try:
        if inherited := os.environ.get("WAYLAND_SOCKET"):
            return stat.S_ISSOCK(os.fstat(int(inherited)).st_mode)
        with socket.socket(socket.AF_UNIX) as connection:
            connection.connect(str(path))
    except (OSError, ValueError):
        return False
    return True


def _no_display(cause: str) -> InputError:
    return InputError(f"{cause}. Start qtcards from a desktop session, or over `ssh -X`, or with `xvfb-run`.")


def _missing_library(error: Exception) -> InputError:
    if not (found := re.search(r"(lib[\w.+-]+)\.so\.(\d+): cannot open", str(error))):
        return InputError(
            f"Qt cannot be loaded ({error}). Reinstall it: pip install --force-reinstall PySide6-Essentials"
        )
    name, version = found.groups()
    library = f"{name}.so.{version}"
    package = _ODD_PACKAGES.get(library, f"{name.lower()}{'-' * name[-1].isdigit()}{version}")
    return InputError(
        f"Qt needs the system library {library}. Install it with your package manager; "
        f"on Debian or Ubuntu: sudo apt install {package}"
    )
