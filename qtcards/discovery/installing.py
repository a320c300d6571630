"""Puts drop-ins into the plugins folder, and takes them out.

Only a copy that qtcards made, and that nobody has changed since, is ever deleted. Anything else is kept.
"""

from __future__ import annotations

import os
import shutil
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from qtcards.api import InputError, Text
from qtcards.discovery.contents import check_size, inspect
from qtcards.discovery.sources import ARCHIVES, Source, drop_in_source, drop_in_sources, looks_like_plugin
from qtcards.engine.guarded_game import plugin_code
from qtcards.i18n import input_error
from qtcards.storage import files
from qtcards.storage.folders import Folders
from qtcards.storage.locks import Lock
from qtcards.storage.problems import FileProblems

_not_part_of_it = shutil.ignore_patterns(".*", "__pycache__", "venv", "build", "dist", "*.egg-info")


class Installer:
    """An update works in a folder of its own, from which a later start can undo it if the process dies."""

    def __init__(self, folders: Folders, problems: FileProblems) -> None:
        self._folders, self._problems = folders, problems
        self._folder = folders.plugins

    @contextmanager
    def adding(self, path: Path) -> Iterator[Source]:
        """Replaces any drop-in of the same name, and puts that back unless the block ends well."""
        path, sources = Path(os.path.realpath(path)), drop_in_sources(self._folder)
        for source in sources:
            if os.path.realpath(source.location) == str(path):
                yield source  # Its author works in the plugins folder.
                return
        work = self._folder / f".adding-{os.urandom(8).hex()}"
        try:
            _check(path, self._folder)
            with self._finishing(work):
                (work / "old").mkdir(parents=True)
                if path.is_dir():
                    shutil.copytree(path, work / "new", ignore=_not_part_of_it)
                else:
                    shutil.copyfile(path, work / "new")
                fingerprint = _fingerprint(work / "new")
                files.write_atomically(work / "trial", os.fsencode(f"{fingerprint}/{path.name}"))
                for former in (Path(s.location) for s in sources if s.name == drop_in_source(path).name):
                    former.rename(work / "old" / former.name)
                yield drop_in_source((work / "new").rename(self._folder / path.name))
                (work / "trial").unlink()
            files.write_atomically(self._receipt(path), fingerprint.encode())
        except OSError as error:
            raise input_error("It cannot be copied: {cause}.", cause=files.cause(error)) from error

    def remove(self, path: Path) -> None:
        try:
            self._discard(path)
        except OSError as error:
            raise input_error("It cannot be removed: {cause}.", cause=files.cause(error)) from error

    def undo_interrupted(self) -> list[Source]:
        """Returns the drop-ins whose update had ended the process."""
        undone = []
        for work in list(self._folder.glob(".adding-*")):
            with suppress(OSError), self._finishing(work) as is_ours:
                if is_ours and (trial := self._trial(work)):
                    undone.append(drop_in_source(trial[1]))
        return undone

    @contextmanager
    def _finishing(self, work: Path) -> Iterator[bool]:
        """Afterwards an update that is still on trial is undone, unless another process is at it."""
        lock_file = self._folders.locks / f"{work.name}.lock"
        if not (lock := Lock(lock_file)).acquire():
            yield False
            return
        try:
            yield True
        finally:
            try:
                self._finish(work)
            finally:
                lock.release()
                lock_file.unlink(missing_ok=True)

    def _finish(self, work: Path) -> None:
        if trial := self._trial(work):
            fingerprint, target = trial
            if not (work / "new").exists() and target.exists():
                self._discard(target, fingerprint)
            (work / "new").touch()  # From here on, the target is not our copy.
            for former in list(work.glob("old/*")):
                if not os.path.lexists(self._folder / former.name):
                    former.rename(self._folder / former.name)
        for former in list(work.glob("old/*")):
            self._discard(former)
        shutil.rmtree(work, ignore_errors=True)

    def _trial(self, work: Path) -> tuple[str, Path] | None:
        if not (work / "trial").exists():
            return None
        fingerprint, _, name = os.fsdecode((work / "trial").read_bytes()).rpartition("/")
        return (fingerprint, self._folder / name) if name.strip(".") else None

    def _discard(self, path: Path, as_copied: str = "") -> None:
        if not as_copied and (receipt := self._receipt(path)).exists():
            as_copied = os.fsdecode(receipt.read_bytes())
            receipt.unlink()
        if path.is_symlink() or _fingerprint(path) != as_copied:
            place = files.set_aside(path, self._folders.data)
            self._problems.tell(
                Text(
                    "{file} may be your own work, so it is kept as {place}.", file=path.name, place=str(place)
                )
            )
        elif path.is_dir():
            shutil.rmtree(path)
        else:
            path.unlink()

    def _receipt(self, path: Path) -> Path:
        return self._folders.data / "copied" / path.name


def _fingerprint(path: Path) -> str:
    """Of the name, size and date of each file, bytecode aside."""
    inside = (file for file in path.rglob("*") if "__pycache__" not in file.relative_to(path).parts)
    found = (
        (file, file.lstat()) for file in sorted([path, *inside]) if file.is_symlink() or not file.is_dir()
    )
    facts = [(str(file.relative_to(path)), stat.st_size, stat.st_mtime_ns) for file, stat in found]
    return f"{len(facts)} {zlib.crc32(ascii(facts).encode())}"


def _check(path: Path, folder: Path) -> None:
    if not path.exists():
        raise input_error("There is no such file or folder.")
    if (
        not looks_like_plugin(path)
        or path.name.startswith((".", "__"))
        or folder.resolve().is_relative_to(path)
    ):
        raise input_error("A plugin is a .py file, a folder, a .zip or a .whl.")
    check_size(_sizes(path))
    if path.suffix.lower() in ARCHIVES or (path.is_dir() and not (path / "__init__.py").exists()):
        with plugin_code(path.name, passing=InputError):
            inspect(path)


def _sizes(path: Path) -> Iterator[int]:
    if path.is_file():
        yield path.stat().st_size
    for parent, folders, names in os.walk(path, followlinks=True):
        skipped = _not_part_of_it(parent, folders + names)
        folders[:] = set(folders) - skipped
        yield from (Path(parent, name).stat().st_size for name in {*names, *folders} - skipped)
