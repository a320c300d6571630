"""Runs a command and words its failure."""

from __future__ import annotations

import os
import sys
from argparse import Namespace
from collections.abc import Sequence

from qtcards.api import InputError
from qtcards.cli import window
from qtcards.cli.context import complain
from qtcards.engine.guarded_game import PluginError


def dispatch(argv: Sequence[str]) -> int:
    for stream in (sys.stdout, sys.stderr):
        if reconfigure := getattr(stream, "reconfigure", None):
            reconfigure(errors="backslashreplace")
    try:
        arguments = _parsed(argv)
        code = arguments.run(arguments) or 0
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


def _parsed(argv: Sequence[str]) -> Namespace:
    if not argv:
        return Namespace(run=window.resume, safe_mode=False)
    from qtcards.cli.arguments import parse  # Late, for a quick start.

    return parse(argv)
