"""Where plugins come from. Nothing here runs any of a plugin's code."""

from __future__ import annotations

import sys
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

    @property
    def key(self) -> str:
        """Tells a drop-in from a bundled plugin of the same name."""
        return f"{self.kind}/{self.name}"


def entry_points(text: str) -> dict[str, str]:
    """Those of our group in an `entry_points.txt`, by name."""
    points, heading = {}, ""
    for line in map(str.strip, text.splitlines()):
        name, _, target = line.partition("=")
        if line.startswith("["):
            heading = line
        elif heading == f"[{GROUP}]" and target and not line.startswith(("#", ";")):
            points[name.strip()] = target.strip()
    return points


def installed_sources(drop_ins: Path) -> list[Source]:
    """The bundled ones first. A wheel in `drop_ins` is on the path once loaded, but is not installed."""
    packages: dict[str, list[Source]] = {}
    # Read directly, because merely importing importlib.metadata would take a tenth of the start.
    for folder in (Path(entry) for entry in sys.path if not Path(entry).is_relative_to(drop_ins)):
        with suppress(OSError):
            for file in sorted(folder.glob("*-info/entry_points.txt")):
                with suppress(OSError, ValueError):  # Any package's metadata may be damaged.
                    if points := entry_points(file.read_text(encoding="utf-8")).items():
                        package = file.parent.stem.partition("-")[0].lower().replace("_", "-")
                        kind: Kind = "bundled" if package == "qtcards" else "installed"
                        packages.setdefault(package, [Source(name, kind, to, package) for name, to in points])
    found = (source for sources in packages.values() for source in sources)
    return sorted(found, key=lambda source: (source.kind != "bundled", source.name))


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
