"""Looks inside a drop-in for the modules to import, without running them."""

from __future__ import annotations

import re
import sys
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path, PurePosixPath, PureWindowsPath
from typing import NamedTuple, TypeAlias

from qtcards.discovery.sources import GROUP
from qtcards.engine import documents
from qtcards.i18n import input_error
from qtcards.storage import files

SIZE_LIMIT = 50 * documents.MIB
FILE_LIMIT = 5000
Folder: TypeAlias = Path | zipfile.Path


class Contents(NamedTuple):
    search_path: str
    """The folder, or place in an archive, that holds the top-level modules."""
    targets: tuple[str, ...]
    """Each a `module` or `module:object`."""
    version: str = ""


def inspect(path: Path) -> Contents:
    """For a folder that is not itself a package, or an archive."""
    with _opened(path) as root:
        inside = ""
        while len(entries := _entries(root)) == 1 and entries[0].is_dir() and not _is_package(entries[0]):
            root, inside = entries[0], f"{inside}/{entries[0].name}"
        targets, version = _declared(root)
        if (root / "src").is_dir():
            root, inside = root / "src", f"{inside}/src"
        targets = targets or tuple(_modules_with_hook(root))
    if not targets:
        raise input_error("It holds no module that defines qtcards_games().")
    return Contents(str(path / inside.lstrip("/")), targets, version)


def check_size(sizes: Iterator[int]) -> None:
    total = 0
    for count, size in enumerate(sizes, 1):
        total += size
        if total > SIZE_LIMIT or count > FILE_LIMIT:
            raise input_error(
                "Unpacked, it is over the limit of {size} MiB or {count} file.",
                "Unpacked, it is over the limit of {size} MiB or {count} files.",
                size=SIZE_LIMIT // documents.MIB,
                count=FILE_LIMIT,
            )


@contextmanager
def _opened(path: Path) -> Iterator[Folder]:
    """Archives are imported in place and never unpacked, so they write nothing."""
    if path.is_dir():
        yield path
        return
    try:
        archive = zipfile.ZipFile(path)
    except zipfile.BadZipFile as error:
        raise input_error("It is not a readable zip archive.") from error
    with archive:
        check_size(member.file_size for member in archive.infolist())
        for name in archive.namelist():
            if PureWindowsPath(name).anchor or ".." in PureWindowsPath(name).parts:
                raise input_error("It holds a path that leads outside it: {name}", name=name)
            if PurePosixPath(name).suffix in (".so", ".pyd"):
                raise input_error("It holds compiled code ({name}). Install it with pip instead.", name=name)
        yield zipfile.Path(archive)


def _entries(folder: Folder) -> list[Folder]:
    entries: Iterator[Folder] = folder.iterdir()
    return sorted((e for e in entries if not e.name.startswith((".", "__MACOSX"))), key=lambda e: e.name)


def _is_package(folder: Folder) -> bool:
    return (folder / "__init__.py").exists()


def _text(file: Folder) -> str:
    return files.decode(file.read_bytes())


def _declared(root: Folder) -> tuple[tuple[str, ...], str]:
    """The entry points and version that a wheel or a project declares."""
    from importlib.metadata import PathDistribution  # Late, for a quick start.

    for entry in _entries(root):
        if entry.name.endswith(".dist-info") and (entry / "entry_points.txt").exists():
            points = PathDistribution(entry).entry_points.select(group=GROUP)
            version = entry.name.removesuffix(".dist-info").partition("-")[2]
            return tuple(point.value for point in points), version
    if (root / "pyproject.toml").exists():
        if sys.version_info >= (3, 11):
            import tomllib  # Late, for a quick start.
        else:
            import tomli as tomllib
        project = tomllib.loads(_text(root / "pyproject.toml")).get("project", {})
        return tuple(project.get("entry-points", {}).get(GROUP, {}).values()), str(project.get("version", ""))
    return (), ""


def _modules_with_hook(root: Folder) -> Iterator[str]:
    for entry in _entries(root):
        file = entry / "__init__.py" if entry.is_dir() else entry
        is_test = re.match(r"tests?\b|test_|conftest", entry.name)
        if file.name.endswith(".py") and not is_test and file.exists() and "qtcards_games" in _text(file):
            yield entry.name.removesuffix(".py")
