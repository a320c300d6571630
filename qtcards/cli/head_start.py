"""Loads Qt's libraries and the list of fonts on another core, while this one imports Python modules."""

from __future__ import annotations

import ctypes
import os
import sys
from contextlib import suppress
from threading import Thread

from qtcards.cli.display import qt_folder


def load_qt_meanwhile() -> None:
    """Only a saving: whatever fails here is loaded again, and reported, by the code that needs it."""
    if sys.platform == "linux":
        Thread(target=_load).start()


def _load() -> None:
    with suppress(OSError, AttributeError):
        # Unlike an import or ctypes.CDLL, a call through ctypes lets the other thread run.
        dlopen = ctypes.CDLL(None).dlopen
        dlopen(os.fsencode(qt_folder() / "lib/libQt6Widgets.so.6"), os.RTLD_LAZY)
        ctypes.CDLL("libfontconfig.so.1").FcInit()
