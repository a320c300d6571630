"""Every trick that makes the window start sooner. Each stays only while it gains 5% or more.

Without it, the first frame of a resumed game takes longer by (`tests/benchmarks/start_tricks.py`, ± 1):
- 6%: no import hook of PySide's (below);
- 14%: what PySide and `dataclasses` compile is kept on disk (below);
- 5%: so are the installed packages' entry points;
- 15%: late imports, each marked as such: dialogs, the other commands, and all that only they need;
- 20%: the last table's cards come from a file of raw pixels (`Sprites`), as the launcher's pictures do;
- 7%: the plugins after the last game's wait for the first frame (`Library.scan`).

Two measures gain only 2 to 4%, and are there for memory: the icons come from files of raw pixels (1.5 MiB),
and the table and the launcher make their own viewports (1 MiB).
"""

import builtins
import dataclasses
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import MAGIC_NUMBER, source_hash
from pathlib import Path
from types import CodeType
from typing import Any

from qtcards.storage import caches
from qtcards.storage.folders import Folders

_plain_compile = compile


class _Bytecode:
    """PySide and `dataclasses` compile the same text at every start. This keeps the result on disk."""

    def __init__(self) -> None:
        self._file: Path | None = None
        self._kept: dict[bytes, CodeType] = {}
        self._has_grown = False

    def open(self, file: Path) -> None:
        self._file, self._kept = file, caches.load(file)
        vars(dataclasses)["exec"] = self._exec

    def close(self) -> None:
        vars(dataclasses).pop("exec", None)
        if self._file and self._has_grown:
            caches.save(self._file, self._kept)
        self._file, self._kept = None, {}

    def compile(self, source: Any, filename: str, *arguments: Any, **keywords: Any) -> Any:
        if isinstance(source, bytes) and str(filename).startswith("shibokensupport/"):
            return self._compiled(source, filename)
        return _plain_compile(source, filename, *arguments, **keywords)

    def _exec(self, source: Any, *arguments: Any, **keywords: Any) -> None:
        code = self._compiled(source.encode(), "<string>") if isinstance(source, str) else source
        exec(code, *arguments, **keywords)

    def _compiled(self, source: bytes, filename: str) -> CodeType:
        key = source_hash(filename.encode() + source)
        if key not in self._kept:
            self._kept[key], self._has_grown = _plain_compile(source, filename, "exec"), True
        return self._kept[key]


_bytecode = _Bytecode()


def before_imports() -> None:
    _bytecode.open(Folders.of_user().cache / f"bytecode-{MAGIC_NUMBER.hex()}")


def after_start() -> None:
    _bytecode.close()


@contextmanager
def importing_qt() -> Iterator[None]:
    """PySide's import hook serves `from __feature__`, which we do not use, and reads each module's source."""
    plain_import = builtins.__import__
    vars(builtins)["compile"] = _bytecode.compile
    try:
        yield
    finally:
        builtins.__import__, builtins.compile = plain_import, _plain_compile
