"""Installs what installer.py left in dist/, and runs the smoke test on it.

python3 packaging/prove.py deb         in a clean Debian root, with upgrade and removal; needs root
python3 packaging/prove.py portable    unpacked into a folder with spaces and accents in its name
python3 packaging/prove.py windows     under Wine, or on a Windows that has never had qtcards
python3 packaging/prove.py macos       from the mounted disk image
python3 packaging/prove.py pip         the wheel, the sdist and this checkout's git URL
python3 packaging/prove.py start       the portable archive's start time beside a pip install's
"""

import importlib
import sys
import tempfile
from pathlib import Path

from kit.shell import step

KINDS = ("deb", "portable", "windows", "macos", "pip", "start")


def main(kinds: list[str]) -> int:
    if not kinds or not set(kinds) <= set(KINDS):
        print(__doc__)
        return 0 if kinds in (["-h"], ["--help"]) else 2
    for kind in kinds:
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
            importlib.import_module(f"proofs.{kind}").prove(Path(scratch))
        step(f"{kind}: passed")
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
