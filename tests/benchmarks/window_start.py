"""Start time, memory and idle CPU, beside a bare PySide6 window and KPat.

Needs X11 with a window manager, xprop and xdotool, and KPat needs a session bus. For example:
    xvfb-run -s "-screen 0 1920x1200x24" dbus-run-session \\
        sh -c "openbox & python tests/benchmarks/window_start.py"

Arguments: the number of rounds, and then perhaps the Python of another installation, to time beside this one.
"""

import compileall
import os
import random
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

QTCARDS = [sys.executable, "-m", "qtcards"]
WATCH = """
import os, sys, time

def watch_first_frame():
    from PySide6.QtCore import QEvent, QObject, QTimer
    from PySide6.QtWidgets import QApplication

    class Watcher(QObject):
        def eventFilter(self, watched, event):
            if event.type() == QEvent.Type.Paint:
                QTimer.singleShot(0, lambda: (print(time.process_time(), flush=True), os._exit(0)))
            return False

    def watch_and_run(*_):
        for window in QApplication.topLevelWidgets():
            window.installEventFilter(Watcher(window))
        return run()

    run, QApplication.exec = QApplication.exec, watch_and_run
"""
# Qt must not be imported any sooner than qtcards itself does it.
WATCHED = (
    WATCH
    + """
class Hook:
    def find_spec(name, *_):
        if name == "qtcards.ui.app":
            watch_first_frame()

sys.meta_path.insert(0, Hook)
from qtcards.cli import main
"""
)
SIZES = (("1240", "820"), ("1920", "1080"))
KPAT = shutil.which("kpat") or shutil.which("kpat", path="/usr/games")
BARE = """
from PySide6.QtWidgets import QApplication, QGraphicsScene, QGraphicsView

app, scene = QApplication([]), QGraphicsScene()
view = QGraphicsView(scene)
view.resize(1240, 820)
view.show()
app.exec()
"""
VARIANT = """
from dataclasses import replace
from qtcards.api import hookimpl
from qtcards_hearts_and_spades import HeartsAndSpades

class Variant(HeartsAndSpades):
    info = replace(HeartsAndSpades.info, id="variant-{n}", name="Variant {n}")
    cells = 5

@hookimpl
def qtcards_games():
    return [Variant()]
"""


@contextmanager
def running(command, home, **extra):
    """In the same empty desktop for everyone, and with bytecode cached as after an install."""
    home.mkdir(exist_ok=True)
    env = {**os.environ, **{f"XDG_{kind}_HOME": str(home) for kind in ("CONFIG", "DATA", "CACHE")}, **extra}
    for name in ("PYTHONDONTWRITEBYTECODE", "QTCARDS_HOME"):
        env.pop(name, None)
    with subprocess.Popen(
        command, cwd=home, env=env, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
    ) as process:
        yield process
        process.terminate()


class Start(NamedTuple):
    seconds: float
    cpu_seconds: float
    """A busy machine disturbs this less."""


def until_painted(command, home):
    start = time.perf_counter()
    with running(command, home) as process:
        cpu_seconds = float(process.stdout.readline())
        seconds = time.perf_counter() - start
        process.wait()
    return Start(seconds, cpu_seconds)


def until_mapped(command, home):
    """KPat cannot say when it has painted, so it is timed only to the moment that its window exists."""
    with running(["xprop", "-spy", "-root", "_NET_CLIENT_LIST"], home) as spy:
        before, start = spy.stdout.readline(), time.perf_counter()
        with running(command, home) as process:
            while len(spy.stdout.readline()) <= len(before):
                pass
            return Start(time.perf_counter() - start, cpu_seconds([process.pid]))


def slowdown(times, usual_times):
    """The machine's speed drifts, so each start is compared with the usual one of its own round."""
    losses = [seconds / usual - 1 for seconds, usual in zip(times, usual_times, strict=True)]
    return f"{statistics.median(losses):+.1%} ± {statistics.stdev(losses) / len(losses) ** 0.5:.1%}"


def cpu_seconds(pids):
    files = (file for pid in pids for file in Path(f"/proc/{pid}").glob("task/*/schedstat"))
    return sum(int(file.read_text().split()[0]) for file in files) / 1e9


def resident(pid):
    return int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 2**20


def first_start(command, home):
    """Resident MiB with empty caches. Quitting fills them, and leaves a game to resume."""
    with running(command, home) as process:
        time.sleep(8)
        size = resident(process.pid)
        subprocess.run(["xdotool", "key", "ctrl+q", "sleep", "2"], check=True)
    return size


def at_rest(command, home):
    """CPU milliseconds in five idle seconds; then resident MiB, own and of children, at both window sizes."""
    with running(command, home) as process:
        time.sleep(8)
        stats = {int(f.parent.name): f.read_text() for f in Path("/proc").glob("[0-9]*/stat") if f.exists()}
        children = [
            pid for pid, stat in stats.items() if int(stat.rpartition(")")[2].split()[1]) == process.pid
        ]
        before = cpu_seconds([process.pid, *children])
        time.sleep(5)
        idle, sizes = 1000 * (cpu_seconds([process.pid, *children]) - before), []
        for size in SIZES:
            subprocess.run(
                ["xdotool", "getactivewindow", "windowmove", "0", "0", "windowsize", *size], check=True
            )
            time.sleep(4)  # The launcher draws its pictures for the new size first.
            sizes.append(resident(process.pid))
        return idle, *sizes, sum(map(resident, children))


def main(scratch, rounds=41, other=None):
    for folder in ("qtcards", "plugins", "resources"):
        compileall.compile_dir(Path(__file__).parents[2] / folder, quiet=1)
    launcher, table, crowded = (scratch / name for name in ("launcher", "table", "crowded"))
    (crowded / "qtcards/plugins").mkdir(parents=True)
    for n in range(34):
        (crowded / f"qtcards/plugins/variant_{n}.py").write_text(VARIANT.format(n=n))
    bare, kpat = [sys.executable, "-c", BARE], [KPAT, "--gametype", "freecell"]
    resting = {
        "bare PySide6 window": (bare, scratch),
        "qtcards, launcher": (QTCARDS, launcher),
        "qtcards, launcher with 50 games": (QTCARDS, crowded),
        "qtcards, Hearts & Spades": ([*QTCARDS, "play", "hearts-and-spades", "--deal", "1"], table),
    }
    if other:
        resting["the other, launcher"] = ([other, *QTCARDS[1:]], scratch / "other-launcher")
        resting["the other, Hearts & Spades"] = (
            [other, *resting["qtcards, Hearts & Spades"][0][1:]],
            scratch / "other",
        )
    timed = {
        name: (until_painted, [python, "-c", WATCHED + "main()"], home)
        for name, ([python, *_], home) in resting.items()
    }
    timed["bare PySide6 window"] = (
        until_painted,
        [sys.executable, "-c", f"{WATCH}watch_first_frame(){BARE}"],
        scratch,
    )
    if KPAT:
        resting["KPat, FreeCell"], timed["KPat, FreeCell"] = (kpat, scratch), (until_mapped, kpat, scratch)
    first = {name: first_start(*how) for name, how in resting.items()}
    rest = {
        name: at_rest(command[: command.index("play")] if "play" in command else command, home)
        for name, (command, home) in resting.items()
    }
    chance = random.Random(1)  # Whatever ran before a start affects it, so the order varies.
    times, cpu_times = {name: [] for name in timed}, {name: [] for name in timed}
    for _ in range(int(rounds)):
        for name, (measure, command, home) in chance.sample(list(timed.items()), len(timed)):
            time.sleep(0.2)
            start = measure(command, home)
            times[name].append(start.seconds)
            cpu_times[name].append(start.cpu_seconds)
    base = statistics.median(times["bare PySide6 window"])
    print(f"{'':32} start s  x bare  CPU s  MiB  MiB at 1920x1080  thinker MiB  idle ms in 5 s  first MiB")
    for name, (idle, own, large, children) in rest.items():
        median = statistics.median(times[name])
        memory = f"{own:5.1f} {large:16.1f} {children:12.0f}"
        starting = f"{median:7.3f} {median / base:7.2f} {statistics.median(cpu_times[name]):6.3f}"
        print(f"{name:32} {starting} {memory} {idle:10.1f} {first[name]:14.1f}")
    for what in ("launcher", "Hearts & Spades") if other else ():
        ours, theirs = f"qtcards, {what}", f"the other, {what}"
        print(f"{what}, beside the other: {slowdown(times[ours], times[theirs])}")
        print(f"  in CPU time: {slowdown(cpu_times[ours], cpu_times[theirs])}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        main(Path(folder), *sys.argv[1:])
