"""A new, private Wine that is enough like Windows 10 for Qt."""

from __future__ import annotations

import os
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from kit import apt
from kit.files import write
from kit.shell import output, run, step
from proofs.screen import virtual_screen

# Qt links to these in Windows' ICU, which Wine lacks. They serve encodings that qtcards never asks Qt for.
_ICU_FUNCTIONS = """
UCNV_FROM_U_CALLBACK_SUBSTITUTE UCNV_TO_U_CALLBACK_SUBSTITUTE ucnv_cbFromUWriteUChars ucnv_cbToUWriteUChars
ucnv_close ucnv_countAvailable ucnv_fromUCountPending ucnv_fromUnicode ucnv_getAvailableName
ucnv_getFromUCallBack ucnv_getMaxCharSize ucnv_getName ucnv_getStandardName ucnv_getToUCallBack ucnv_open
ucnv_reset ucnv_setFromUCallBack ucnv_setToUCallBack ucnv_toUCountPending ucnv_toUnicode
"""


@contextmanager
def wine(prefix: Path) -> Iterator[dict[str, str]]:
    """Yields the environment for `wine`."""
    apt.ensure(["gcc-mingw-w64-x86-64-win32", "wine", "wine64", *apt.for_text()])
    prefix.mkdir()
    with virtual_screen() as screen:
        no_downloads = "mscoree,mshtml,winemenubuilder.exe="
        env = {**screen, "WINEPREFIX": str(prefix), "WINEDEBUG": "-all", "WINEDLLOVERRIDES": no_downloads}
        step(f"Starting {output('wine', '--version', env=env).strip()}")
        # Kept running, because services that start with a command would hold that command's pipes open.
        run("wineserver", "--persistent", env=env)
        try:
            run("wine", "wineboot", "--init", env=env)
            run("wine", "winecfg", "-v", "win10", env=env)
            _supply_icu(prefix / "drive_c/windows/system32/icuuc.dll")
            yield env
        finally:
            subprocess.run(["wineserver", "--kill"], env={**os.environ, **env}, check=False)


def _supply_icu(library: Path) -> None:
    """Each function aborts, so the test fails if one is needed after all."""
    if not library.exists():
        exports = "".join(f"{name} = msvcrt.abort\n" for name in _ICU_FUNCTIONS.split())
        definition = write(library.with_suffix(".def"), f"EXPORTS\n{exports}")
        run("x86_64-w64-mingw32-gcc", "-shared", definition, "-o", library)
