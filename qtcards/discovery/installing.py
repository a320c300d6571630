"""Puts drop-ins into the plugins folder, and takes them out."""

from __future__ import annotations

import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from qtcards.api import InputError, Text
from qtcards.discovery.contents import check_size, inspect
from qtcards.discovery.sources import ARCHIVES, Source, drop_in_source, drop_in_sources, looks_like_plugin
from qtcards.engine.files import cause
from qtcards.engine.hosted import blaming

_not_part_of_it = shutil.ignore_patterns(".*", "__pycache__", "venv", "build", "dist", "*.egg-info")


@contextmanager
def installed_copy(path: Path, folder: Path) -> Iterator[Source]:
    """Replaces any drop-in of the same name, and puts that back if the block raises."""
    try:
        path = path.resolve()
        _check(path, folder)
        folder.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=".adding-", dir=folder) as scratch:
            copy, target = Path(scratch, "new"), folder / path.name
            if path.is_dir():
                shutil.copytree(path, copy, ignore=_not_part_of_it)
            else:
                shutil.copyfile(path, copy)
            name = drop_in_source(path).name
            formers = [Path(source.location) for source in drop_in_sources(folder) if source.name == name]
            backups = {former: former.rename(Path(scratch, f"old-{former.name}")) for former in formers}
            try:
                yield drop_in_source(copy.rename(target))
            except BaseException:
                delete(target)
                for former, backup in backups.items():
                    backup.rename(former)
                raise
    except OSError as error:
        raise InputError(Text("It cannot be copied: {cause}.", cause=cause(error))) from error


def delete(path: Path) -> None:
    try:
        if path.is_dir() and not path.is_symlink():
            shutil.rmtree(path)
        else:
            path.unlink(missing_ok=True)
    except OSError as error:
        raise InputError(Text("It cannot be removed: {cause}.", cause=cause(error))) from error


def _check(path: Path, folder: Path) -> None:
    if not path.exists():
        raise InputError(Text("There is no such file or folder."))
    if (
        not looks_like_plugin(path)
        or path.name.startswith((".", "__"))
        or folder.resolve().is_relative_to(path)
    ):
        raise InputError(Text("A plugin is a .py file, a folder, a .zip or a .whl."))
    check_size(_sizes(path))
    if path.suffix.lower() in ARCHIVES or (path.is_dir() and not (path / "__init__.py").exists()):
        with blaming(path.name, passing=InputError):
            inspect(path)


def _sizes(path: Path) -> Iterator[int]:
    if path.is_file():
        yield path.stat().st_size
    for parent, folders, names in os.walk(path, followlinks=True):
        skipped = _not_part_of_it(parent, folders + names)
        folders[:] = set(folders) - skipped
        yield from (Path(parent, name).stat().st_size for name in {*names, *folders} - skipped)
