"""Runs a command and words its failure. Its module is imported only now, so most never load Qt."""

from __future__ import annotations

import os
import sys
from collections.abc import Sequence
from importlib import import_module

from qtcards.api import InputError
from qtcards.cli.arguments import parse
from qtcards.cli.context import complain
from qtcards.engine.hosted import PluginError
from qtcards.thinker import THINK_FLAG


def dispatch(argv: Sequence[str]) -> int:
    if list(argv) == [THINK_FLAG]:
        from qtcards.thinker.worker import serve

        serve()
    for stream in (sys.stdout, sys.stderr):
        if reconfigure := getattr(stream, "reconfigure", None):
            reconfigure(errors="backslashreplace")
    try:
        arguments = parse(argv)
        module, function = arguments.run.split(":")
        code = getattr(import_module(f"qtcards.cli.{module}"), function)(arguments) or 0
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
