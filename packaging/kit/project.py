"""Where things are in the checkout, and its version."""

from __future__ import annotations

import runpy
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PACKAGING = ROOT / "packaging"
DESKTOP = ROOT / "resources" / "qtcards_resources" / "desktop"
BUILD = ROOT / "build"
DIST = ROOT / "dist"
VERSION: str = runpy.run_path(str(ROOT / "qtcards" / "__init__.py"))["__version__"]
