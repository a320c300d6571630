"""The `qtcards` command."""

from __future__ import annotations

import os
import sys
import threading
from collections.abc import Sequence
from contextlib import suppress

from qtcards.cli.dispatch import dispatch


def main(argv: Sequence[str] | None = None) -> int:
    """Without `argv`, the process is ours alone."""
    if argv is None:
        # `python -m` puts the working folder first, where a plugin's source would hide the installed copy.
        if sys.argv[0].endswith("__main__.py") and sys.path[:1] == [os.getcwd()]:  # noqa: PTH109
            del sys.path[0]
        _keep_output_to_ourselves()
    code = dispatch(sys.argv[1:] if argv is None else argv)
    if argv is None and any(not thread.daemon for thread in threading.enumerate()[1:]):
        for stream in filter(None, (sys.stdout, sys.stderr)):
            stream.flush()
        os._exit(code)  # Python would wait for a plugin's thread, perhaps for ever.
    return code


def _keep_output_to_ourselves() -> None:
    """What a plugin's C code or child process prints goes to standard error, where it spoils no JSON."""
    with suppress(OSError, ValueError):
        # A Windows console takes Unicode only through the first descriptor, and no script reads a console.
        if (first := sys.__stdout__) and first is sys.stdout and not first.isatty():
            own = os.fdopen(os.dup(1), "w", encoding=first.encoding)
            own.reconfigure(line_buffering=first.write_through)
            os.dup2(2, 1)
            sys.stdout = own
