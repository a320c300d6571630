"""What an ending and the statistics cost with a long history, beside reading every save once.

python tests/benchmarks/long_history.py [GAMES ...]

All the games are of one kind, which is the worst case. Each figure comes from a fresh process, on Linux.
"""

import json
import os
import resource
import sqlite3
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

from qtcards.engine.guarded_game import GuardedGame
from qtcards.engine.session import Session
from qtcards.storage import statistics
from qtcards.storage.results import Selection
from qtcards.storage.user_files import UserFiles
from qtcards.thinking import solving
from qtcards_freecell import FreeCell

GAME = GuardedGame(FreeCell(), "freecell")


def won_game():
    session = Session.new(GAME, GAME.options(), 1)
    for move in solving.solve(FreeCell(), session.now.state).moves:
        session.play(move, clean_up=False)
    return session


def write_history(path, games):
    """As releases before 1.2 wrote it, so the first use has to add the narrow table."""
    save = json.dumps(won_game().record.document())
    columns = "uid TEXT PRIMARY KEY, game, level, result, assisted, seconds, moves, deal, ended, save"
    rows = (
        (
            f"{n:032x}",
            "freecell",
            "any",
            "won" if n % 5 else "lost",
            0,
            99.0,
            90,
            n + 1,
            1.6e9 + 900 * n,
            save,
        )
        for n in range(games)
    )
    with closing(sqlite3.connect(path)) as database, database:
        database.execute(f"CREATE TABLE games ({columns})")
        database.execute("PRAGMA user_version = 1")
        database.executemany("INSERT INTO games VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", rows)


def ending(history, session):
    history.enter(session)
    assert history.read(lambda results: statistics.achievements(results, session.record, GAME))


def statistics_window(history, _):
    def fill(results):
        results.by_day(Selection(["freecell"]))
        results.latest(Selection(["freecell"]), 1000)
        return statistics.summaries(results, GAME)

    assert history.read(fill)


def every_save(*_):
    with closing(sqlite3.connect(Path(os.environ["QTCARDS_HOME"], "statistics.sqlite"))) as database:
        assert database.execute("SELECT * FROM games").fetchall()


STEPS = {
    "the first ending after an upgrade": ending,
    "an ending": ending,
    "the statistics": statistics_window,
    "reading every save": every_save,
}


def measure(step):
    history, session = UserFiles().history, won_game()
    start = time.process_time()
    STEPS[step](history, session)
    seconds, memory = time.process_time() - start, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    print(f"  {step}: {seconds:.3f} s of CPU, {memory / 1024:.0f} MiB")


def main(sizes):
    for games in sizes:
        print(f"{games} games", flush=True)
        with tempfile.TemporaryDirectory() as home:
            write_history(Path(home, "statistics.sqlite"), games)
            for step in STEPS:
                subprocess.run(
                    [sys.executable, __file__, step], env={**os.environ, "QTCARDS_HOME": home}, check=True
                )


if __name__ == "__main__":
    if sys.argv[1:] and sys.argv[1] in STEPS:
        measure(sys.argv[1])
    else:
        main(map(int, sys.argv[1:] or [100, 100_000]))
