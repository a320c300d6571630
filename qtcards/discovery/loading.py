"""Imports one plugin's modules, and forgets them again."""

from __future__ import annotations

import importlib
import importlib.util
import re
import sys
from collections.abc import Collection
from contextlib import suppress
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path

from qtcards.discovery.module_spaces import ModuleSpace, contents_of, lone_module, top_module
from qtcards.discovery.sources import GROUP, Source
from qtcards.engine.guarded_game import GuardedGame, PluginError
from qtcards.i18n import input_error

_AT_START = frozenset(sys.modules)
"""An entry point into one of these must not make us forget it."""


class Plugin:
    """One entry point or drop-in. Once `Registry` has loaded it, it has `games` or an `error`."""

    def __init__(self, source: Source) -> None:
        self.source, self.name = source, source.name
        self.games: list[GuardedGame] = []
        self.error: PluginError | None = None
        self.top_modules: list[str] = []
        self.version = source.version
        self._space: ModuleSpace | None = None

    def enter(self) -> None:
        """Before any of its code runs."""
        if self._space:
            self._space.enter()

    def forget_modules(self, still_needed: Collection[str]) -> None:
        """So that the next import reads them afresh."""
        self.enter()
        tops = set(self.top_modules).difference(() if self._space else still_needed)
        named = (name for name in sys.modules if name.partition(".")[0] in tops)
        for name in self._space.loaded() if self._space else list(named):
            # Bytecode is dated to the second, which would hide a quick edit.
            with suppress(OSError, TypeError, AttributeError):
                Path(getattr(sys.modules.pop(name).__spec__, "cached", "")).unlink()
        if self._space:
            self._space.close()
        self.top_modules, self._space = [], None

    def import_modules(self) -> list[object]:
        """Returns the modules or objects that hold its hooks."""
        if self.source.kind != "drop-in":
            if self.source.kind == "installed" and (top := top_module(self.source.location)) not in _AT_START:
                self.top_modules.append(top)
            return [_resolve(self.source.location)]
        if spec := lone_module(self.source):
            return [self._import_lone(spec)]
        importlib.invalidate_caches()
        found = contents_of(self.source)
        self.version, self._space = (
            found.version,
            ModuleSpace.of(found.search_path, overriding=self.source.overriding),
        )
        self.enter()
        for top in set(map(top_module, found.targets)):
            self._claim(top)
        return [_resolve(target) for target in found.targets]

    def _import_lone(self, spec: ModuleSpec) -> object:
        self._claim(spec.name)
        if spec.name not in sys.modules:  # Or else a variant of its game has imported it already.
            assert spec.loader
            sys.modules[spec.name] = importlib.util.module_from_spec(spec)
            spec.loader.exec_module(sys.modules[spec.name])
        self.version = str(getattr(sys.modules[spec.name], "__version__", ""))
        return sys.modules[spec.name]

    def _claim(self, module: str) -> None:
        if module in sys.stdlib_module_names:
            raise input_error("It is named like Python's standard module “{name}”. Rename it.", name=module)
        installed = None if self.source.overriding else PathFinder.find_spec(module)
        taken = sys.modules[module].__spec__ if module in sys.modules else installed
        if taken and taken.origin and not Path(taken.origin).is_relative_to(self.source.location):
            raise input_error(
                "The module name “{name}” is already used by {other}.", name=module, other=taken.origin
            )
        self.top_modules.append(module)


def _resolve(target: str) -> object:
    # Unlike in an entry point, a drop-in's module may be called my-game.
    if re.fullmatch(r"[\w.-]+", target):
        return importlib.import_module(target)
    from importlib.metadata import EntryPoint  # Late, for a quick start.

    return EntryPoint("", target.strip(), GROUP).load()
