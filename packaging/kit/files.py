"""Putting files in place."""

from __future__ import annotations

import shutil
from pathlib import Path
from string import Template


def emptied(folder: Path) -> Path:
    if folder.exists():
        shutil.rmtree(folder)
    folder.mkdir(parents=True)
    return folder


def write(target: Path, content: str | bytes) -> Path:
    target.parent.mkdir(parents=True, exist_ok=True)
    target.write_bytes(content.encode() if isinstance(content, str) else content)
    return target


def copy(source: Path, target: Path) -> Path:
    return write(target, source.read_bytes())


def filled(template: Path, **values: object) -> str:
    return Template(template.read_text(encoding="utf-8")).substitute(values)


def files_in(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if path.is_file())
