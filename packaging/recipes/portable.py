"""The archive for any Linux."""

from __future__ import annotations

import shutil
from pathlib import Path

from kit.files import emptied, files_in, filled, write
from kit.project import BUILD, PACKAGING, VERSION, artefact
from kit.shell import run, step
from recipes import linux
from recipes.binaries import oldest_glibc


def build() -> Path:
    folder = emptied(BUILD / "portable") / f"qtcards-{VERSION}"
    shutil.copytree(linux.application(), folder)
    glibc = oldest_glibc(files_in(folder))
    write(folder / "README.txt", filled(PACKAGING / "linux/README.txt", version=VERSION, glibc=glibc))
    step(f"Packing the archive, which needs glibc {glibc}")
    archive = artefact("portable")
    neutral = ("--owner=0", "--group=0", "--numeric-owner", "--mode=go=rX", "--sort=name")
    run("tar", "--create", "--xz", *neutral, "--file", archive, folder.name, cwd=folder.parent)
    return archive
