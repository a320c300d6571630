"""The plugins that are installed as packages."""

from __future__ import annotations

import sys
from contextlib import suppress
from pathlib import Path

from qtcards.discovery.sources import GROUP, Kind, Source
from qtcards.storage import caches


def installed_sources(drop_ins: Path, cache: Path | None = None) -> list[Source]:
    """The bundled ones first. A wheel in `drop_ins` is on the path once loaded, but is not installed.

    The `cache` file answers until a package with entry points comes, goes or changes.
    """
    places = [place for place in sys.path if not Path(place).is_relative_to(drop_ins)]
    if not cache:
        return _declared(places)
    dates = tuple(date for place in places for date in _dates(Path(place)))
    if (rows := caches.load(cache).get(dates)) is None:
        rows = [tuple(source) for source in _declared(places)]
        caches.save(cache, {dates: rows})
    return [Source(*row) for row in rows]


def _dates(place: Path) -> list[tuple[str, int, int]]:
    """Of an archive, or of the files in which the packages of a folder declare their entry points."""
    with suppress(OSError):
        files = [place] if place.is_file() else sorted(place.glob("*-[iI][nN][fF][oO]/entry_points.txt"))
        return [(str(file), (stat := file.stat()).st_mtime_ns, stat.st_size) for file in files]
    return []


def _declared(places: list[str]) -> list[Source]:
    from importlib import metadata  # Late, for a quick start.

    packages: dict[str, list[Source]] = {}
    for found in metadata.distributions(path=places):
        with suppress(Exception):  # Any package's metadata may be damaged, in any way.
            if points := found.entry_points.select(group=GROUP):
                facts = (
                    found.metadata.json if found.read_text("METADATA") or found.read_text("PKG-INFO") else {}
                )
                package = str(facts.get("name", min(points.names))).lower().replace("_", "-")
                kind: Kind = "bundled" if package == "qtcards" else "installed"
                own = [Source(p.name, kind, p.value, package, str(facts.get("version", ""))) for p in points]
                packages.setdefault(package, own)
    sources = (source for sources in packages.values() for source in sources)
    return sorted(sources, key=lambda source: (source.kind != "bundled", source.name))
