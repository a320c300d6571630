"""The commands that draw: the window itself, and `screenshot`."""

from __future__ import annotations

from argparse import Namespace
from pathlib import Path

from qtcards.api import InputError
from qtcards.cli.context import about, chosen_game, complain, find_game
from qtcards.cli.display import require_display, require_qt
from qtcards.discovery.library import Library
from qtcards.engine.folders import Folders
from qtcards.engine.home import Home
from qtcards.engine.hosted import Hosted
from qtcards.engine.session import Session


def resume(arguments: Namespace) -> int:
    return _run(*_prepare(arguments, resuming=True))


def play(arguments: Namespace) -> int:
    home, library = _prepare(arguments)
    game = find_game(library, arguments.game)
    if arguments.deal:
        return _run(home, library, Session.new(game, home.settings.options(game), arguments.deal))
    return _run(home, library, game)


def open_file(arguments: Namespace) -> int:
    from qtcards.engine import importing

    home, library = _prepare(arguments)
    session = None
    try:
        with about(arguments.file):
            session = importing.session_from_text(importing.read_text(arguments.file), library.games)
    except InputError as error:
        if not arguments.complain_in_window:
            raise
        home.trouble.tell(error.reason)
    return _run(home, library, session)


def screenshot(arguments: Namespace) -> None:
    game = chosen_game(arguments)
    session = Session.new(game, game.options(), arguments.deal)
    require_qt()
    from qtcards.ui.screenshot import screenshot

    arguments.output.write_bytes(screenshot(session, *arguments.size))


def _prepare(arguments: Namespace, *, resuming: bool = False) -> tuple[Home, Library]:
    home = Home()
    library = Library(home.folders, home.settings, safe_mode=arguments.safe_mode)
    # What is shown first need not wait for the others. The window loads them a moment later.
    library.scan(until=home.settings.last_game if resuming else None)
    return home, library


def _run(home: Home, library: Library, start: Session | Hosted | None = None) -> int:
    try:
        require_display()
    except InputError:
        home.trouble.send_to(complain)
        raise
    from qtcards.ui.app import run

    return run(home, library, start)


def self_test(arguments: Namespace) -> int:
    """With the user's plugins, but none of their saves or settings."""
    import json
    import tempfile

    require_qt()
    from qtcards.ui.selftest import self_test

    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        home = Home(Folders(Path(scratch), Path(scratch), Path(scratch)))
        library = Library(Folders.of_user(), home.settings, safe_mode=arguments.safe_mode)
        library.scan()
        report = self_test(home, library)
    print(json.dumps(report))
    return int(not report["ok"])
