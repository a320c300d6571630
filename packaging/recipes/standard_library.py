"""The whole standard library, since a drop-in may import any of it."""

from __future__ import annotations

import shutil
import tempfile
import zipfile
from pathlib import Path

from kit.files import files_in
from kit.shell import run
from recipes import conda

# readline is under the GPL; the others serve Python's own tests.
_UNWANTED_EXTENSIONS = ("readline", "_test", "_ctypes_test", "_xxtest", "xx")
_UNWANTED = ("test", "idle_test", "site-packages", "__pycache__", "lib-dynload", "config-*")


def extensions(folder: Path, suffix: str) -> list[Path]:
    return [file for file in folder.glob(f"*{suffix}") if not file.name.startswith(_UNWANTED_EXTENSIONS)]


def compile_all(folder: Path, *options: str) -> None:
    """Bytecode is the same on every system, so the Linux Python compiles it for Windows too."""
    python = conda.fetch("linux-64") / "bin/python3"
    # Installers do not keep the files' dates, by which bytecode is usually judged.
    by_hash = "--invalidation-mode=checked-hash"
    run(python, "-I", "-m", "compileall", "-q", "-f", by_hash, "-s", folder, *options, folder)


def pack(source: Path, archive: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(shutil.copytree(source, f"{scratch}/lib", ignore=shutil.ignore_patterns(*_UNWANTED)))
        compile_all(folder, "-b")
        archive.parent.mkdir(parents=True, exist_ok=True)
        # Stored: it then loads faster, and the installer compresses it better.
        with zipfile.ZipFile(archive, "w", zipfile.ZIP_STORED) as packed:
            for file in files_in(folder):
                if file.suffix == ".pyc":
                    packed.write(file, file.relative_to(folder))
