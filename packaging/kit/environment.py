"""Virtual environments that are filled once, and again only when what they need has changed."""

from __future__ import annotations

import hashlib
import os
import sys
from dataclasses import dataclass
from pathlib import Path

from kit.shell import Word, run, step


@dataclass(frozen=True)
class Environment:
    folder: Path

    def program(self, name: str) -> Path:
        return self.folder / f"Scripts/{name}.exe" if os.name == "nt" else self.folder / "bin" / name

    @property
    def python(self) -> Path:
        return self.program("python")

    def create(self) -> None:
        run(sys.executable, "-m", "venv", "--clear", self.folder)

    def pip(self, *arguments: Word) -> None:
        run(self.python, "-m", "pip", "--quiet", "--disable-pip-version-check", *arguments)

    def provide(self, *requirements: str, depends_on: Path | None = None) -> None:
        # The folder is part of it because an environment that was moved no longer works.
        state = hashlib.sha256(
            repr((self.folder, depends_on and depends_on.read_bytes())).encode()
        ).hexdigest()
        wish, stamp = f"{state} {requirements!a}", self.folder / "installed.txt"
        lines = stamp.read_text().splitlines() if stamp.exists() and self.python.exists() else []
        if wish in lines:
            return
        step(f"Setting up {self.folder}")
        if not self._works():
            self.create()
        self.pip("install", *requirements)
        stamp.write_text("\n".join([*(line for line in lines if line.startswith(state)), wish]))

    def _works(self) -> bool:
        pip = self.program("pip")
        return self.python.exists() and pip.exists() and os.fsencode(self.folder) in pip.read_bytes()
