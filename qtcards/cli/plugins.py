"""`plugins`: listing, adding, removing and switching them."""

from __future__ import annotations

from argparse import Namespace
from pathlib import Path

from qtcards.api import InputError
from qtcards.cli.context import about, complain, one_line, open_library
from qtcards.discovery.library import Library
from qtcards.discovery.loading import Plugin
from qtcards.engine.guarded_game import PluginError
from qtcards.engine.identity import RESERVED_IDS
from qtcards.i18n import say
from qtcards.storage.folders import Folders


def path(arguments: Namespace) -> None:
    folder = Folders.of_user().plugins
    folder.mkdir(parents=True, exist_ok=True)
    print(folder)


def list_plugins(arguments: Namespace) -> None:
    library = open_library(arguments)
    for plugin in library.plugins:
        idle = "skipped in safe mode" if library.is_enabled(plugin) else "disabled"
        state = f"failed: {say(plugin.error.cause)}" if plugin.error else _game_ids(plugin) or idle
        print(one_line(f"{plugin.name:20} {plugin.source.kind:10} {plugin.version or '-':8} {state}"))


def add(arguments: Namespace) -> None:
    if arguments.safe_mode:
        raise InputError("plugins cannot be added in safe mode")
    try:
        with about(arguments.path):
            plugin = (library := open_library(arguments)).add(arguments.path)
    except PluginError as error:
        raise InputError(f"{error} (`qtcards check` shows where)") from error
    for id, words in library.shared_ids().items():
        if library.games[id] in plugin.games:
            complain(words)
    print(one_line(f"Added {plugin.name}, with {_game_ids(plugin)}."))


def remove(arguments: Namespace) -> None:
    library, plugin = _named(arguments)
    library.remove(plugin)
    print(one_line(f"Removed {plugin.name}. Its saves and statistics are kept."))


def disable(arguments: Namespace) -> None:
    library, plugin = _named(arguments)
    library.set_enabled(plugin, False)
    print(one_line(f"Disabled {plugin.name}. Its saves and statistics are kept."))


def enable(arguments: Namespace) -> None:
    """This is also `reload`: either reads the plugin afresh, even one that once hung."""
    if arguments.safe_mode:
        raise InputError("plugins cannot be enabled in safe mode")
    _, named = _named(arguments)
    library = open_library(arguments, until="")
    library.switch_on(named.source)
    [plugin] = [plugin for plugin in library.plugins if plugin.source == named.source]
    if plugin.error:
        raise plugin.error
    print(one_line(f"Enabled {plugin.name}, with {_game_ids(plugin)}."))


def _named(arguments: Namespace) -> tuple[Library, Plugin]:
    """A drop-in that hangs must be within reach, so at first none is run. Another's goes before ours."""
    library, name = open_library(Namespace(safe_mode=True)), arguments.name
    named = [p for p in library.plugins if name in (p.name, Path(p.source.location).name)]
    if all(plugin.source.kind == "bundled" and plugin.name not in RESERVED_IDS for plugin in named):
        library = open_library(arguments)
        named = [plugin for plugin in library.plugins if library.find(name) in plugin.games]
        named = named or [plugin for plugin in library.plugins if plugin.name == name]
    if not named:
        raise InputError(f"there is no plugin {name!r}; see `qtcards plugins list`")
    return library, named[-1]


def _game_ids(plugin: Plugin) -> str:
    return ", ".join(game.id for game in plugin.games)
