"""One text with the licence of everything in an installer."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from importlib.metadata import Distribution
from pathlib import Path

from kit.files import files_in, filled
from kit.project import PACKAGING, QT, ROOT, VERSION

FILE = "LICENCES.txt"
_FOLDER = PACKAGING / "licences"
_RULE = "=" * 78
_COVERED = ("qtcards", "pyside6-essentials", "shiboken6")


def text(qt_folder: str, metadata: Iterable[Path], others: Mapping[str, str]) -> str:
    """`metadata` are the Python packages' dist-info folders; `others` holds licences by title."""
    parts = {
        f"qtcards {VERSION}": (ROOT / "LICENSE").read_text("utf-8"),
        f"Qt and PySide6 {QT}": filled(_FOLDER / "Qt.txt", version=QT, folder=qt_folder),
        "GNU Lesser General Public License 3": (_FOLDER / "LGPL-3.txt").read_text("utf-8"),
        "GNU General Public License 3, which the former extends": (_FOLDER / "GPL-3.txt").read_text("utf-8"),
        "Other people's code in Qt": (_FOLDER / "Qt-third-party.txt").read_text("utf-8"),
        "ICU, which Qt uses": (_FOLDER / "ICU.txt").read_text("utf-8"),
        **others,
    }
    for folder in sorted(metadata):
        package = Distribution.at(folder)
        if package.name.lower().replace("_", "-") not in _COVERED:
            licences = (file for file in files_in(folder) if file.name.startswith("LICEN"))
            parts[f"{package.name} {package.version}"] = "\n".join(f.read_text("utf-8") for f in licences)
    return "\n".join(f"{_RULE}\n{title}\n{_RULE}\n\n{body.strip()}\n" for title, body in parts.items())
