"""Builds the sdist and the wheel, and proves that the wheel works away from the checkout."""

from __future__ import annotations

import json
import re
import tempfile
from pathlib import Path

from kit.environment import Environment
from kit.project import ROOT
from kit.shell import output, require, run


def build(tools: Environment, folder: Path) -> Path:
    """The wheel is made from the sdist, so a file missing from either shows."""
    output(tools.python, "-m", "build", "--quiet", "--no-isolation", "--outdir", folder, ROOT)
    return next(folder.glob("qtcards-*.whl"))


def bundled_games() -> list[str]:
    project = (ROOT / "pyproject.toml").read_text(encoding="utf-8")
    section = project.partition("[project.entry-points.qtcards]")[2].partition("\n[")[0]
    return re.findall(r"^([\w-]+) =", section, re.MULTILINE)


def check(tools: Environment) -> None:
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        wheel = build(tools, scratch / "dist")
        run(tools.python, "-m", "twine", "check", "--strict", *wheel.parent.iterdir())
        fresh = Environment(scratch / "environment")
        fresh.create()
        fresh.pip("install", "--no-compile", wheel)
        qtcards = fresh.program("qtcards")
        env = {"QTCARDS_HOME": str(scratch / "home"), "PYTHONPATH": ""}
        listed = [game["id"] for game in json.loads(output(qtcards, "list", "--json", cwd=scratch, env=env))]
        require(sorted(listed) == sorted(bundled_games()), f"the installed wheel lists {listed}")
        run(qtcards, "screenshot", listed[0], "--deal", "1", "-o", "table.png", cwd=scratch, env=env)
        require((scratch / "table.png").read_bytes().startswith(b"\x89PNG"), "the screenshot is no PNG")
        run(qtcards, "self-test", cwd=scratch, env=env)
