"""A real window on a virtual X screen, played with a real pointer."""

from __future__ import annotations

import json
import os
import re
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from kit import apt
from kit.files import copy
from kit.shell import output, require, run, step
from proofs.app import App


@contextmanager
def virtual_screen() -> Iterator[dict[str, str]]:
    """Yields the environment of a program that is to use it."""
    apt.ensure(["xdotool", "xvfb"])
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1600x1000x24", "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            number = server.stdout and server.stdout.readline().strip()
            require(number, "Xvfb did not start")
            yield {"DISPLAY": f":{number}", "QT_QPA_PLATFORM": "xcb"}
        finally:
            server.terminate()


def play(app: App, saves: Path) -> None:
    """Right-clicks across the table until a move is saved, quits by key, and opens that save as a file."""
    step("Playing in a real window")
    command = [*app.command, "play", "hearts-and-spades", "--deal", "1"]
    with subprocess.Popen(command, cwd=app.folder, env={**os.environ, **app.env}) as game:
        try:
            search = ("search", "--sync", "--onlyvisible", "--name", "Spades")
            window = output("timeout", "60", "xdotool", *search, env=app.env).split()[0]
            for x, y in _points(output("xdotool", "getwindowgeometry", window, env=app.env)):
                run("xdotool", "mousemove", "--window", window, str(x), str(y), "click", "3", env=app.env)
                time.sleep(0.1)
                if any(json.loads(save.read_bytes())["moves"] for save in saves.glob("*.json")):
                    break
            run("xdotool", "windowfocus", "--sync", window, "key", "ctrl+q", env=app.env)
            require(game.wait(30) == 0, "Ctrl+Q did not end it cleanly")
        finally:
            game.kill()
    save = copy(next(saves.glob("hearts-and-spades.*")), app.folder / "played.qtcards")
    require(json.loads(app("replay", save.name, "--json"))["moves"], "no click made a move")
    app.paints("open", save.name)


def _points(geometry: str) -> list[tuple[int, int]]:
    width, height = map(int, re.findall(r"Geometry: (\d+)x(\d+)", geometry)[0])
    return [(width * x // 24, height * y // 20) for y in range(14, 6, -1) for x in range(1, 24, 2)]
