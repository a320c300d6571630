"""An installed qtcards, however it is started."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from kit.project import artefact
from kit.shell import Word, output, require


@dataclass(frozen=True)
class App:
    command: Sequence[Word]
    folder: Path
    """Where it runs. Files are named relative to this, which holds in a chroot and under Wine too."""
    env: Mapping[str, str] = field(default_factory=dict)

    def __call__(self, *arguments: Word) -> str:
        return output(*self.command, *arguments, cwd=self.folder, env=self.env)

    def using(self, **env: str) -> App:
        return replace(self, env={**self.env, **env})

    def paints(self, *arguments: Word) -> None:
        said = self.using(QTCARDS_QUIT_WHEN_PAINTED="1")(*arguments)
        require("painted" in said, f"the window did not paint for {arguments}")


def built(kind: str) -> Path:
    require(artefact(kind).exists(), f"build it first: python3 packaging/installer.py {kind}")
    return artefact(kind)
