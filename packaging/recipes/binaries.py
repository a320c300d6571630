"""What programs and libraries need, read with objdump from ELF and Windows files alike."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from pathlib import Path

from kit.shell import output


def is_elf(file: Path) -> bool:
    with file.open("rb") as stream:
        return stream.read(4) == b"\x7fELF"


def _headers(file: Path) -> str:
    return output("objdump", "--private-headers", file, env={"LC_ALL": "C"})


def needed(file: Path) -> list[str]:
    return re.findall(r"^\s+(?:NEEDED|DLL Name:)\s+(\S+)$", _headers(file), re.MULTILINE)


def with_libraries(
    roots: Iterable[Path], folders: Iterable[Path], needs: Callable[[Path], list[str]] = needed
) -> set[Path]:
    """The roots, and all that they need from these folders. The rest is the system's to provide."""
    offered = {file.name.lower(): file for folder in folders for file in folder.iterdir()}
    found: set[Path] = set()
    waiting = list(roots)
    while waiting:
        if (file := waiting.pop()) not in found:
            found.add(file)
            waiting += (offered[name.lower()] for name in needs(file) if name.lower() in offered)
    return found


def oldest_glibc(files: Iterable[Path]) -> str:
    minors = (minor for f in files if is_elf(f) for minor in re.findall(r"\bGLIBC_2\.(\d+)", _headers(f)))
    return f"2.{max(map(int, minors))}"
