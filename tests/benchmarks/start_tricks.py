"""What each trick of qtcards/cli/startup.py gains: the first frame of a resumed game, with that trick undone.

Needs the same desktop as window_start.py. Argument: the number of rounds.
"""

import random
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from window_start import QTCARDS, WATCHED, running, slowdown, until_painted

BEFORE_THE_WINDOW = """
from qtcards.cli import window
run_window = window._run

def undo_and_run(*arguments):
    window.require_display()
    window.require_display = lambda: None
    {}
    return run_window(*arguments)

window._run = undo_and_run
"""
BEFORE_IMPORTS = """
from qtcards.cli import startup
startup.before_imports()
startup.before_imports = lambda: None
"""
WITHOUT_PIXEL_FILES = (
    "import types, qtcards.ui.app, qtcards.ui.{} as user; "
    "user.pixel_files = types.SimpleNamespace(load=lambda *_: dict(), save=lambda *_: None)"
)
EARLY = ("cached bytecode",)
UNDONE = {
    "nothing": "",
    "no import hook": """
import builtins, contextlib, qtcards.cli.startup as s
importing_qt = s.importing_qt

@contextlib.contextmanager
def keeping_the_hook():
    with importing_qt():
        yield
        hook = builtins.__import__
    builtins.__import__ = hook

s.importing_qt = keeping_the_hook
""",
    "cached bytecode": "import qtcards.cli.startup as s; s._Bytecode.open = lambda *_: None\n",
    "cached entry points": "import qtcards.discovery.library as l; find = l.installed_sources; "
    "l.installed_sources = lambda folder, _: find(folder)\n",
    "late imports": BEFORE_THE_WINDOW.format(
        "import pkgutil, sqlite3, logging.handlers, qtcards.testing, qtcards.patience.coach; "
        "import PySide6.QtSvg, qtcards.ui.table.art.felt_picture; "
        "import qtcards.ui.app, qtcards.ui.launcher.page, qtcards.ui.dialogs as d; "
        "[getattr(d, module.name) for module in pkgutil.iter_modules(d.__path__)]"
    ),
    "cached cards": BEFORE_THE_WINDOW.format(WITHOUT_PIXEL_FILES.format("table.art.sprites")),
    "cached icons": BEFORE_THE_WINDOW.format(WITHOUT_PIXEL_FILES.format("widgets.icons")),
    "own viewports": BEFORE_THE_WINDOW.format(
        "import qtcards.ui.app, qtcards.ui.table.view as v; v.TableView.setViewport = lambda *_: None"
    ),
    "only the last game's plugin": "from qtcards.discovery.library import Library as L; scan = L.scan; "
    "L.scan = lambda library, until=None: scan(library)\n",
}


def main(home, rounds=21):
    with running([*QTCARDS, "play", "hearts-and-spades", "--deal", "1"], home):
        time.sleep(8)
        subprocess.run(["xdotool", "key", "ctrl+q", "sleep", "2"], check=True)  # Quitting fills the cache.
    chance, times = random.Random(1), {name: [] for name in UNDONE}
    for _ in range(int(rounds)):
        for name in chance.sample(list(UNDONE), len(UNDONE)):
            # Undoing a trick imports modules, so the tricks that come before any import are called here.
            first, rest = (UNDONE[name], "") if name in EARLY else ("", UNDONE[name])
            code = f"{WATCHED}{first}{BEFORE_IMPORTS}{rest}main()"
            times[name].append(until_painted([sys.executable, "-c", code], home))
    base = times.pop("nothing")
    print(f"with every trick: {statistics.median(base):.3f} s")
    for name, seconds in times.items():
        print(f"without {name!r}: {slowdown(seconds, base)}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        main(Path(folder), *sys.argv[1:])
