"""Gives each drop-in its own top-level modules, and lets one drop-in import another.

Python has one table of modules. Where two drop-ins each have a `helpers`, the table is given the right one
just before that drop-in's code runs, so that plain imports, late imports and pickles all find it.
"""

from __future__ import annotations

import importlib.util
import os
import pkgutil
import re
import sys
from collections.abc import Iterator, Sequence
from contextlib import suppress
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING, ClassVar

from qtcards.discovery.sources import Source

if TYPE_CHECKING:
    from qtcards.discovery.contents import Contents


def contents_of(source: Source) -> Contents:
    from qtcards.discovery.contents import inspect  # Late, for a quick start.

    return inspect(Path(source.location))


class ModuleSpace:
    """The modules in the folder or archive of one drop-in."""

    _open: ClassVar[list[ModuleSpace]] = []

    def __init__(self, folder: str, *, overriding: bool) -> None:
        """It comes last on the path, so that nothing in it can hide another module, unless `overriding`."""
        self._folder = folder
        self._put_away: dict[str, ModuleType] = {}
        sys.path_importer_cache.pop(folder, None)
        self._names = {module.name for module in pkgutil.iter_modules([folder])}
        if folder not in sys.path:
            sys.path.insert(0 if overriding else len(sys.path), folder)
        self._open.append(self)

    @classmethod
    def of(cls, folder: str, *, overriding: bool = False) -> ModuleSpace:
        """It is open already if another drop-in has imported from it."""
        known = (space for space in cls._open if space._folder == folder and folder in sys.path)
        return next(known, None) or cls(folder, overriding=overriding)

    def enter(self) -> None:
        for other in self._open:
            if other is not self and (shared := self._names & other._names) and other._folder in sys.path:
                other._put_away |= {name: sys.modules.pop(name) for name in other.loaded(shared)}
                if self._folder in sys.path[(place := sys.path.index(other._folder)) + 1 :]:
                    sys.path.remove(self._folder)
                    sys.path.insert(place, self._folder)
        while self._put_away:
            sys.modules.update([self._put_away.popitem()])

    def close(self) -> None:
        self._open.remove(self)
        if self._folder in sys.path:
            sys.path.remove(self._folder)

    def loaded(self, tops: set[str] | None = None) -> list[str]:
        """The names of its modules that are in Python's table."""

        def is_own(top: str) -> bool:
            file = getattr(sys.modules.get(top), "__dict__", {}).get("__file__")
            start = f"{self._folder}{os.sep}{top}"
            return isinstance(file, str) and file.startswith((f"{start}.", f"{start}{os.sep}"))

        own = set(filter(is_own, self._names if tops is None else tops))
        return [name for name in sys.modules if name.partition(".")[0] in own] if own else []


class _DropInFinder:
    """Python's last resort: a module of another drop-in, which need not have been loaded yet."""

    sources: Sequence[Source] = ()

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        return next(self._specs(name), None) if path is None else None

    def _specs(self, name: str) -> Iterator[ModuleSpec]:
        for source in self.sources:
            if spec := lone_module(source):
                yield from [spec] * (spec.name == name)
                continue
            with suppress(Exception):  # Its fault is reported when its own turn comes.
                found = contents_of(source)
                if name in map(top_module, found.targets):
                    ModuleSpace.of(found.search_path).enter()
                    spec = PathFinder.find_spec(name, [found.search_path])
            yield from filter(None, [spec])


_finder = _DropInFinder()


def allow_imports_from(sources: Sequence[Source]) -> None:
    _finder.sources = [source for source in sources if source.kind == "drop-in"]
    if _finder.sources and _finder not in sys.meta_path:
        sys.meta_path.append(_finder)


def lone_module(source: Source) -> ModuleSpec | None:
    """Of a drop-in that is one file or one package."""
    path = Path(source.location)
    file, name = path / "__init__.py" if path.is_dir() else path, re.sub(r"\W", "_", source.name)
    if file.suffix.lower() == ".py" and file.exists():
        return importlib.util.spec_from_file_location(name, file, loader=SourceFileLoader(name, str(file)))
    return None


def top_module(target: str) -> str:
    return re.split(r"[.:\[\s]", target.strip())[0]
