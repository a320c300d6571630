"""The card decks that are installed: ours, KDE's and Aisleriot's."""

from __future__ import annotations

from collections import Counter
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QStandardPaths

from qtcards.api import InputError
from qtcards.i18n import tr
from qtcards.ui.table.art.decks import DEFAULT, kde_entry


def available_decks() -> dict[str, str]:
    """Each deck's name, by the key that the settings store."""
    found = {}
    for folder in map(
        Path, QStandardPaths.standardLocations(QStandardPaths.StandardLocation.GenericDataLocation)
    ):
        for index in folder.glob("carddecks/*/index.desktop"):
            with suppress(InputError):
                found[str(index)] = kde_entry(index).get("name", index.parent.name)
        for file in folder.glob("aisleriot/cards/*.svg*"):
            found[str(file)] = file.stem.replace("_", " ").replace("-", " ").title()
    ours = {DEFAULT: tr("Classic"), "four-colour": tr("Four colours")}
    # Namesakes are told apart by their source, and failing that by their files.
    for detail in (lambda key: "KDE" if key.endswith(".desktop") else "GNOME", _file_of, str):
        uses = Counter([*ours.values(), *found.values()])
        found = {
            key: f"{name.partition(' (')[0]} ({detail(key)})" if uses[name] > 1 else name
            for key, name in found.items()
        }
    return ours | dict(sorted(found.items(), key=lambda item: item[1]))


def _file_of(key: str) -> str:
    return Path(key).parent.name if key.endswith(".desktop") else Path(key).name
