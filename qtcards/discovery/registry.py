"""The one pluggy manager. Each plugin's hook is called by itself, so that one that raises harms no other."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from functools import partial
from typing import Any

import pluggy

from qtcards.api import Game, hookspecs
from qtcards.discovery.crash_guard import CallNote
from qtcards.discovery.loading import Plugin
from qtcards.engine.guarded_game import GuardedGame, PluginError, plugin_code
from qtcards.i18n import LANGUAGES, input_error

Answers = list[list[Game[Any]]]


class Registry:
    """The plugins that are loaded. A game belongs to the plugin that first came up with it."""

    def __init__(self) -> None:
        self.manager = pluggy.PluginManager("qtcards")
        self.manager.add_hookspecs(hookspecs)
        self.call_note: CallNote | None = None
        self._holders: dict[Plugin, list[object]] = {}
        self._own_games: dict[Plugin, dict[int, GuardedGame]] = {}
        self._answers: dict[Plugin, Answers] = {}

    @property
    def loaded(self) -> list[Plugin]:
        return list(self._holders)

    @property
    def wrappers(self) -> list[Plugin]:
        """Innermost first."""
        hooks = self.manager.hook.qtcards_games.get_hookimpls()
        owners = {id(holder): plugin for plugin, holders in self._holders.items() for holder in holders}
        return list(dict.fromkeys(owners[id(one.plugin)] for one in hooks if one.wrapper or one.hookwrapper))

    def load(self, plugin: Plugin) -> None:
        try:
            with plugin_code(plugin.name):
                self._register(plugin)
                if plugin not in self.wrappers:
                    self._answers[plugin] = self._call(plugin, [])
                    if not any(self._answers[plugin]):
                        raise input_error(
                            "It offers no game. Is qtcards_games() there, and marked @hookimpl?"
                        )
                    plugin.games = list(self._own_games[plugin].values())
        except PluginError as error:
            self.unload(plugin, error)

    def unload(self, plugin: Plugin, error: PluginError | None = None) -> None:
        for holder in self._holders.pop(plugin, []):
            if self.manager.is_registered(holder):
                self.manager.unregister(holder)
        self._answers.pop(plugin, None)
        self._own_games.pop(plugin, None)
        plugin.forget_modules(still_needed={top for other in self._holders for top in other.top_modules})
        plugin.games, plugin.error = [], error

    def apply_wrappers(
        self, watching: Callable[[Plugin], AbstractContextManager[object]] = nullcontext
    ) -> None:
        """Once all plugins are loaded, so that each wrapper sees every game."""
        answers = [games for own in self._answers.values() for games in own]
        for wrapper in self.wrappers:
            with watching(wrapper):
                try:
                    with plugin_code(wrapper.name):
                        answers = self._call(wrapper, answers)
                except PluginError as error:
                    self.unload(wrapper, error)
        for plugin, own in self._own_games.items():
            plugin.games = [own[id(game)] for games in answers for game in games if id(game) in own]

    def _register(self, plugin: Plugin) -> None:
        registered = self._holders[plugin] = []
        # One module may pass on another's hook, which must still be called only once.
        holders = {getattr(holder, "qtcards_games", holder): holder for holder in plugin.import_modules()}
        for holder in holders.values():
            if self.manager.is_registered(holder):
                raise input_error("It is installed twice.")
            registered.append(holder)
            self.manager.register(holder, f"{plugin.source.location} {plugin.name} {len(registered)}")
        self.manager.check_pending()

    def _call(self, plugin: Plugin, earlier: Answers) -> Answers:
        """This plugin's hooks alone, with the `earlier` answers standing in for the other plugins'."""
        plugin.enter()
        others = [holder for other, held in self._holders.items() if other is not plugin for holder in held]
        hook = self.manager.subset_hook_caller("qtcards_games", others)
        stand_ins = [lambda games=games: list(games) for games in reversed(earlier)]
        answers = [list(games) for games in hook.call_extra(stand_ins, {})]
        known = {id(game) for games in earlier for game in games}
        brought = (game for games in answers for game in games if id(game) not in known)
        self._own_games[plugin] = {id(game): self._guard(game, plugin) for game in brought}
        return answers

    def _guard(self, game: Game[Any], plugin: Plugin) -> GuardedGame:
        guarded = GuardedGame(game, plugin.name, is_bundled=plugin.source.kind == "bundled")
        if not guarded.is_bundled:
            # The launcher needs its words, and none of its code may run later unless it is opened.
            for language in LANGUAGES if guarded.abilities.has_own_catalogue else ():
                guarded.fetch_catalogue(language)
            guarded.surroundings = partial(self._round_a_call, plugin)
        return guarded

    @contextmanager
    def _round_a_call(self, plugin: Plugin) -> Iterator[None]:
        plugin.enter()
        with self.call_note.naming(plugin.name) if self.call_note else nullcontext():
            yield
