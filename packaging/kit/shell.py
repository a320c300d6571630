"""Running other programs. A failure ends the script with one line that names it."""

from __future__ import annotations

import os
import shlex
import subprocess
from collections.abc import Mapping
from pathlib import Path

Word = str | Path


def run(*command: Word, cwd: Path | None = None, env: Mapping[str, str] | None = None) -> None:
    _call(command, cwd, env, None)


def output(*command: Word, cwd: Path | None = None, env: Mapping[str, str] | None = None) -> str:
    return _call(command, cwd, env, subprocess.PIPE).decode(errors="replace").replace("\r\n", "\n")


def _call(
    command: tuple[Word, ...], cwd: Path | None, env: Mapping[str, str] | None, out: int | None
) -> bytes:
    words = [str(word) for word in command]
    try:
        done = subprocess.run(words, cwd=cwd, env={**os.environ, **(env or {})}, stdout=out, check=False)
    except OSError as error:
        raise SystemExit(f"Cannot run {words[0]}: {error.strerror}") from error
    if done.returncode:
        said = (done.stdout or b"").decode(errors="replace")
        raise SystemExit(f"{said}Failed with status {done.returncode}: {shlex.join(words)}")
    return done.stdout or b""


def step(title: str) -> None:
    print(f"== {title}", flush=True)


def require(condition: object, complaint: str) -> None:
    if not condition:
        raise SystemExit(f"Failed: {complaint}")
