"""Where plugins come from. Nothing here runs any of a plugin's code."""

from __future__ import annotations

from contextlib import suppress
from pathlib import Path
from typing import Literal, NamedTuple, TypeAlias

GROUP = "qtcards"
ARCHIVES = (".zip", ".whl")
Kind: TypeAlias = Literal["bundled", "installed", "drop-in"]


class Source(NamedTuple):
    name: str
    kind: Kind
    location: str
    """An entry point's `module` or `module:object`, or the path of a drop-in."""
    package: str = ""
    """The distribution that declares the entry point."""
    version: str = ""
    overriding: bool = False
    """It goes before an installed copy of itself, as when it is checked."""

    @property
    def key(self) -> str:
        """Tells a drop-in from a bundled plugin of the same name."""
        return f"{self.kind}/{self.name}"


def drop_in_source(path: Path) -> Source:
    # A wheel's file name carries its version, which must not make an upgrade look like another plugin.
    stem = path.stem.split("-")[0] if path.suffix.lower() == ".whl" else path.stem
    return Source(path.name if path.is_dir() else stem, "drop-in", str(path))


def looks_like_plugin(path: Path) -> bool:
    return path.suffix.lower() in (".py", *ARCHIVES) or path.is_dir()


def drop_in_sources(folder: Path) -> list[Source]:
    with suppress(OSError):
        paths = (path for path in sorted(folder.iterdir()) if not path.name.startswith((".", "__")))
        return [drop_in_source(path) for path in paths if looks_like_plugin(path)]
    return []
