"""The `qtcards` command. Each command's module is imported only when it runs, so most never load Qt."""

from __future__ import annotations

import os
import sys
from collections.abc import Sequence
from pathlib import Path
from pkgutil import resolve_name

from qtcards.api import InputError
from qtcards.cli.arguments import parse
from qtcards.cli.context import complain
from qtcards.engine.hosted import PluginError
from qtcards.thinker.wire import THINK_FLAG


def main(argv: Sequence[str] | None = None) -> int:
    if argv is None:
        argv = sys.argv[1:]
        _leave_working_folder_off_the_path()
    if list(argv) == [THINK_FLAG]:
        from qtcards.thinker.worker import serve

        serve()
    for stream in (sys.stdout, sys.stderr):
        if reconfigure := getattr(stream, "reconfigure", None):
            reconfigure(errors="backslashreplace")
    try:
        arguments = parse(argv)
        code = resolve_name(f"qtcards.cli.{arguments.run}")(arguments) or 0
        if sys.stdout:
            sys.stdout.flush()
        return int(code)
    except (InputError, PluginError) as error:
        complain(error.reason)
    except BrokenPipeError:
        # The reader has seen enough. Python would complain again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except OSError as error:
        complain(f"{error.filename}: {error.strerror}" if error.filename else str(error))
    except KeyboardInterrupt:
        return 130
    return 2


def _leave_working_folder_off_the_path() -> None:
    """`python -m` puts it first, where a plugin's source would hide the copy in the plugins folder."""
    if sys.argv[0].endswith("__main__.py") and sys.path[:1] == [str(Path.cwd())]:
        del sys.path[0]
