"""The portable archive, unpacked at an awkward path."""

from __future__ import annotations

from pathlib import Path

from kit import apt
from kit.shell import run
from proofs.app import App, built
from proofs.screen import play, virtual_screen
from proofs.smoke import smoke_test


def unpack(scratch: Path) -> Path:
    apt.ensure([*apt.QT_ON_SCREEN, *apt.for_text(), "xz-utils"])
    folder = scratch / "Jeux de société für Zoë"
    folder.mkdir()
    run("tar", "--extract", "--strip-components=1", "--file", built("portable"), "--directory", folder)
    return folder / "qtcards"


def prove(scratch: Path) -> None:
    # Another Python's settings, and a locale without accents, must not matter.
    app = App([unpack(scratch)], scratch, {"PYTHONHOME": "/nowhere", "LC_ALL": "C"})
    smoke_test(app)
    with virtual_screen() as screen:
        play(app.using(QTCARDS_HOME="home", LC_ALL="C.UTF-8", **screen), scratch / "home/saves")
