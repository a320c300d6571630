"""All the plugins, and the games that they bring."""

from __future__ import annotations

from contextlib import AbstractContextManager
from pathlib import Path

from qtcards.api import Text
from qtcards.discovery import crash_guard
from qtcards.discovery.entry_points import installed_sources
from qtcards.discovery.installing import Installer
from qtcards.discovery.loading import Plugin
from qtcards.discovery.module_spaces import allow_imports_from
from qtcards.discovery.registry import Registry
from qtcards.discovery.sources import Source, drop_in_sources
from qtcards.engine.guarded_game import GuardedGame, PluginError
from qtcards.i18n import input_error
from qtcards.storage.folders import Folders
from qtcards.storage.settings import Settings

_ASIDE = "-bundled"


class Library:
    """Decides which plugins run, and adds, removes and switches them."""

    def __init__(
        self, folders: Folders, settings: Settings, *, safe_mode: bool = False, cached: bool = False
    ) -> None:
        """If `cached`, it keeps the list of installed plugins on disk, for a quicker start."""
        self._cache = folders.cache / "entry-points" if cached else None
        self.folder = folders.plugins
        self.safe_mode = safe_mode
        self.is_partial = False
        """The last scan stopped early."""
        self.plugins: list[Plugin] = []
        self.games: dict[str, GuardedGame] = {}
        """By id, in the launcher's order."""
        self._notes, self._settings = folders.locks, settings
        self._registry, self._installer = Registry(), Installer(folders, settings.problems)
        undone = self._installer.undo_interrupted()
        for key in set(crash_guard.stalled(self._notes)) - {source.key for source in undone}:
            settings.set_plugin_switch(key, "stalled")
        if settings.switches_lost:
            self._switch_off_others()

    def watch_calls(self) -> list[str]:
        """From now on note each call into another's game. Returns the plugins that an earlier run died in."""
        self._registry.call_note = crash_guard.CallNote(self._notes)
        return crash_guard.died_in_a_call(self._notes)

    def importable(self) -> tuple[Source, ...]:
        """The drop-ins that may run, and so may be imported by a variant of their games."""
        sources = () if self.safe_mode else drop_in_sources(self.folder)
        return tuple(source for source in sources if self._settings.plugin_switch(source.key) == "on")

    def scan(self, *, until: str | None = None) -> list[Plugin]:
        """Load what is new and drop what is gone. Returns the new plugins.

        It stops early at the game `until`; if that is empty, after the bundled games, which fill a launcher.
        """
        sources = self._sources()
        for plugin in [plugin for plugin in self.plugins if plugin.source not in sources]:
            self._forget(plugin)
        known, fresh = {plugin.source for plugin in self.plugins}, []
        self.is_partial = False
        until = until and until.removesuffix(_ASIDE)
        # A bundled plugin is named after its game.
        for source in sorted(sources, key=lambda source: (source.kind, source.name) != ("bundled", until)):
            found = [game for plugin in self.plugins for game in plugin.games if game.info.id == until]
            may_claim_id = source.kind != "bundled" and all(game.gives_way for game in found)
            if (found and not may_claim_id) or (until == "" and source.kind != "bundled"):
                self.is_partial = True
            elif source not in known:
                fresh.append(Plugin(source))
                self.plugins.append(fresh[-1])
                self._load(fresh[-1])
        self._list_games()
        return fresh

    def find(self, id: str) -> GuardedGame | None:
        """A bundled game answers to the id that it has when it gives way, whether it now does or not."""
        bundled = (game for game in self.games.values() if game.gives_way and game.info.id + _ASIDE == id)
        return self.games.get(id) or next(bundled, None)

    def shared_ids(self) -> dict[str, Text]:
        """Each id that a bundled game has left to another plugin, with words that say so."""
        return {
            game.info.id: Text(
                "qtcards has a game “{id}” too. The plugin “{plugin}” keeps that id, with its saves and "
                "statistics. To play the bundled game, choose “{name}”, whose id is “{other}”.",
                id=game.info.id,
                plugin=self.games[game.info.id].plugin,
                name=game.name,
                other=game.id,
            )
            for game in self.games.values()
            if game.id != game.info.id
        }

    def has_other_plugins(self) -> bool:
        return any(source.kind != "bundled" for source in self._sources())

    def is_out_of_date(self) -> bool:
        return {plugin.source for plugin in self.plugins} != set(self._sources())

    def _sources(self) -> list[Source]:
        return installed_sources(self.folder, self._cache) + drop_in_sources(self.folder)

    def sources_for(self, game: GuardedGame) -> tuple[Source, ...]:
        """What another process must load to have the same game: with a wrapper about, that is everything."""
        needed = (p for p in self._registry.loaded if game in p.games or self._registry.wrappers)
        return tuple(plugin.source for plugin in needed)

    def is_enabled(self, plugin: Plugin) -> bool:
        return self._settings.plugin_switch(plugin.source.key) != "off"

    def set_enabled(self, plugin: Plugin, enabled: bool) -> None:
        """Enabling a plugin reads it afresh, so this is also how to reload one."""
        self._settings.set_plugin_switch(plugin.source.key, "on" if enabled else "off")
        self._forget(plugin, keeping_its_place=True)
        self._load(plugin)
        self.scan()

    def switch_on(self, source: Source) -> None:
        """For one that may not have been scanned yet."""
        self._settings.set_plugin_switch(source.key, "on")
        for plugin in [plugin for plugin in self.plugins if plugin.source == source]:
            self._forget(plugin)
        self.scan()

    def add(self, path: Path) -> Plugin:
        """Copy a plugin into the folder and load it. One that fails is not kept, nor does it replace any."""
        try:
            with self._installer.adding(path) as source:
                for former in [plugin for plugin in self.plugins if plugin.source.key == source.key]:
                    self._forget(former)
                added = Plugin(source)
                self.plugins.append(added)
                self._load(added, "on")
                self._list_games()
                if error := added.error:
                    self._forget(added)
                    raise error
            self._settings.set_plugin_switch(source.key, "on")
            return added
        finally:
            self.scan()

    def remove(self, plugin: Plugin) -> None:
        """Its saves and statistics stay."""
        if plugin.source.kind == "bundled":
            raise input_error(
                "“{name}” is part of qtcards. It can be disabled, but not removed.", name=plugin.name
            )
        if plugin.source.kind == "installed":
            raise input_error(
                "“{name}” was installed with pip. To remove it: pip uninstall {package}",
                name=plugin.name,
                package=plugin.source.package,
            )
        self._forget(plugin)
        try:
            self._installer.remove(Path(plugin.source.location))
            self._settings.set_plugin_switch(plugin.source.key, "on")
        finally:
            self.scan()

    def _switch_off_others(self) -> None:
        others = [source for source in self._sources() if source.kind != "bundled"]
        for source in others:
            self._settings.set_plugin_switch(source.key, "off")
        self._settings.switches_lost = False
        if others:
            self._settings.problems.tell(
                Text(
                    "The settings no longer tell which plugins were off, so these are off until you "
                    "enable them under Edit > Plugins: {names}",
                    names=tuple(source.name for source in others),
                )
            )

    def _load(self, plugin: Plugin, switch: str = "") -> None:
        switch = switch or self._settings.plugin_switch(plugin.source.key)
        if plugin.source.kind == "bundled":
            if switch != "off" or self.safe_mode:
                self._registry.load(plugin)
        elif switch == "stalled":
            cause = Text("It hung or ended the app while loading, so it is skipped. Reload it to try again.")
            self._registry.unload(plugin, PluginError(plugin.name, cause))
        elif switch == "on" and not self.safe_mode:
            allow_imports_from(self.importable())
            with self._watching(plugin):
                self._registry.load(plugin)

    def _watching(self, plugin: Plugin) -> AbstractContextManager[None]:
        return crash_guard.loading(self._notes, plugin.source.key)

    def _forget(self, plugin: Plugin, *, keeping_its_place: bool = False) -> None:
        """Variants of its games go with it, so that the next scan builds them on its new code."""
        modules = set(plugin.top_modules)
        self._registry.unload(plugin)
        if not keeping_its_place and plugin in self.plugins:
            self.plugins.remove(plugin)
        for other in list(self.plugins):
            bases = {kind.__module__.partition(".")[0] for game in other.games for kind in game.classes}
            may_need_it = other.error and isinstance(other.error.__cause__, ModuleNotFoundError)
            if other is not plugin and (may_need_it or bases & modules - set(other.top_modules)):
                self._forget(other)

    def _list_games(self) -> None:
        """Of two plugins that want one id, the one loaded first keeps it, unless that one gives way."""
        self._registry.apply_wrappers(self._watching)
        ranked: dict[str, tuple[bool, int, str, GuardedGame]] = {}
        for plugin in sorted(
            self._registry.loaded, key=lambda p: (p.source.gives_way, p.source.kind != "bundled")
        ):
            own = dict(ranked)
            for game in plugin.games:
                game.id = game.info.id + _ASIDE * (game.gives_way and game.info.id in own)
                if game.id in own:
                    other = own[game.id][-1].plugin
                    cause = Text("The game id “{id}” is already taken by “{other}”.", id=game.id, other=other)
                    self._registry.unload(plugin, PluginError(plugin.name, cause))
                own[game.id] = (plugin.source.kind != "bundled", game.info.order, game.id, game)
            ranked = ranked if plugin.error else own
        self.games = {id: game for _, _, id, game in sorted(ranked.values())}
