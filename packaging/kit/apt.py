"""System packages on Debian and Ubuntu. Other systems are left alone."""

from __future__ import annotations

import os
import shlex
import shutil
import subprocess
import sys
from collections.abc import Iterable
from importlib.util import find_spec
from pathlib import Path

from kit.shell import run

_XCB = "cursor0 icccm4 image0 keysyms1 randr0 render-util0 render0 shape0 shm0 sync1 util1 xfixes0 xkb1"
QT_OFFSCREEN = [
    "libdbus-1-3",
    "libegl1",
    "libfontconfig1",
    "libfreetype6",
    "libgl1",
    "libglib2.0-0",
    "libx11-6",
    "libxkbcommon0",
    "libzstd1",
]
QT_ON_SCREEN = [
    *QT_OFFSCREEN,
    *(f"libxcb-{name}" for name in _XCB.split()),
    "libwayland-client0",
    "libwayland-cursor0",
    "libx11-xcb1",
    "libxcb1",
    "libxkbcommon-x11-0",
]


def for_python() -> list[str]:
    """Debian's own Python comes without the part of `venv` that installs pip."""
    return [] if find_spec("ensurepip") else [f"python3.{sys.version_info.minor}-venv"]


def for_text() -> list[str]:
    return [] if any(Path("/usr/share/fonts").rglob("*.[ot]tf")) else ["fonts-dejavu-core"]


def missing(packages: Iterable[str], listing: str) -> list[str]:
    """A package may be there under another name: libglib2.0-0t64 provides libglib2.0-0."""
    present: set[str] = set()
    for line in listing.splitlines():
        status, _, names = line.partition(" ")
        if status == "installed":
            present.update(name.split()[0] for name in names.split(",") if name.strip())
    return [package for package in packages if package not in present]


def ensure(packages: Iterable[str]) -> None:
    if sys.platform != "linux" or not (shutil.which("apt-get") and shutil.which("dpkg-query")):
        return
    query = ["dpkg-query", "--show", "--showformat=${db:Status-Status} ${Package},${Provides}\n"]
    wanted = missing(packages, subprocess.run(query, capture_output=True, text=True, check=False).stdout)
    if not wanted:
        return
    install = ["apt-get", "install", "--yes", "--no-install-recommends", *wanted]
    line = f"sudo apt-get update && sudo {shlex.join(install)}"
    if os.geteuid() and not _may_use_sudo(line):
        raise SystemExit(f"Some system packages are missing. Run this, then try again:\n  {line}")
    sudo = ["sudo"] if os.geteuid() else []
    # One unreachable third-party source fails the update, though the rest are enough.
    subprocess.run([*sudo, "apt-get", "update", "-qq"], check=False)
    run(*sudo, "env", "DEBIAN_FRONTEND=noninteractive", *install)


def _may_use_sudo(line: str) -> bool:
    if not shutil.which("sudo"):
        return False
    if not sys.stdin.isatty():
        # Nobody to ask. Build servers grant sudo without a password for just this.
        return "CI" in os.environ and not subprocess.run(["sudo", "-n", "true"], check=False).returncode
    answer = input(f"Some system packages are missing:\n  {line}\nRun this now? [Y/n] ")
    return answer.strip().lower() in ("", "y", "yes")
