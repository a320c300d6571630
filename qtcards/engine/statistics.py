"""Results of past games, in SQLite. A game's uid is its key, so it is counted once."""

from __future__ import annotations

import json
import os
import re
import time
from collections.abc import Sequence
from contextlib import closing
from itertools import groupby
from typing import Any, NamedTuple

from qtcards.api import Text
from qtcards.engine import files
from qtcards.engine.folders import Folders
from qtcards.engine.record import Record
from qtcards.engine.session import Session
from qtcards.engine.trouble import Trouble

VERSION = 1
_SCHEMA = f"""
    BEGIN IMMEDIATE;
    CREATE TABLE IF NOT EXISTS games (
        uid TEXT PRIMARY KEY, game TEXT NOT NULL, level TEXT NOT NULL, result TEXT NOT NULL,
        assisted INTEGER NOT NULL, seconds REAL NOT NULL, moves INTEGER NOT NULL, deal INTEGER,
        ended REAL NOT NULL, save TEXT NOT NULL
    );
    PRAGMA user_version = {VERSION};
    COMMIT;
"""
# The first real result stands. Only a game that was given up can still get another.
_ENTER = """
    INSERT OR REPLACE INTO games SELECT ?, ?, ?, ?, ?, ?, ?, ?, ?, ?
    WHERE NOT EXISTS (SELECT 1 FROM games WHERE uid = ? AND result != 'abandoned')
"""
# SQLite raises one kind of error for a full or locked disk, and for these signs of a damaged file.
_DAMAGE = re.compile("no such (table|column)|has [0-9]+ columns|not decode|unsupported file format")


class Entry(NamedTuple):
    uid: str
    level: str
    result: str
    """Won, lost, drawn or abandoned."""
    assisted: bool
    seconds: float
    moves: int
    deal: int | None
    ended: float


_COLUMN_TYPES: tuple[Any, ...] = (str, str, str, int, float, int, int | None, float)


class Summary(NamedTuple):
    played: int
    won: int
    streak: int
    longest_streak: int
    best_seconds: float | None
    fewest_moves: int | None

    @classmethod
    def of(cls, entries: Sequence[Entry]) -> Summary:
        wins = [entry for entry in entries if entry.result == "won"]
        runs = [0] + [won * len(list(run)) for won, run in groupby(e.result == "won" for e in entries)]
        best_seconds = min((win.seconds for win in wins), default=None)
        fewest_moves = min((win.moves for win in wins), default=None)
        return cls(len(entries), len(wins), runs[-1], max(runs), best_seconds, fewest_moves)


def _level(session: Session) -> str:
    if option := session.game.level_option:
        return str(session.record.options[option.key])
    return session.record.picked if session.game.has_solver else ""


class Statistics:
    def __init__(self, folders: Folders, trouble: Trouble) -> None:
        self._path = folders.data / "statistics.sqlite"
        self._trouble = trouble

    def enter(self, session: Session) -> None:
        """Count a game that has ended, or that the player gives up after making a move."""
        record = session.record
        if record.counts and (record.begun or record.result):
            what = (record.uid, record.game, _level(session), record.result or "abandoned", record.assisted)
            how = (record.seconds, record.player_moves, record.deal, time.time())
            self._run(_ENTER, *what, *how, json.dumps(record.document()), record.uid)

    def entries(self, game_id: str) -> list[Entry]:
        """Oldest first."""
        query = f"SELECT {', '.join(Entry._fields)} FROM games WHERE game = ? ORDER BY rowid"
        rows = self._run(query, game_id) if os.path.lexists(self._path) else []
        return [Entry(*row) for row in rows if all(map(isinstance, row, _COLUMN_TYPES))]

    def record(self, uid: str) -> Record:
        rows = self._run("SELECT save FROM games WHERE uid = ?", uid)
        return Record.parse(rows[0][0] if rows else "")

    def _run(self, statement: str, *values: object) -> list[Any]:
        import sqlite3

        for _ in range(2):  # The second time in a new file.
            if not self._trouble.may_overwrite(self._path):
                break
            try:
                self._path.parent.mkdir(parents=True, exist_ok=True)
                with closing(sqlite3.connect(self._path, isolation_level=None)) as database:
                    version = database.execute("PRAGMA user_version").fetchone()[0]
                    if version == 0:
                        database.executescript(_SCHEMA)
                    if version <= VERSION:
                        return database.execute(statement, values).fetchall()
                self._trouble.keep(self._path, files.newer_version().reason)
            except (sqlite3.DatabaseError, UnicodeDecodeError, OSError) as error:
                if isinstance(error, sqlite3.OperationalError | OSError) and not _DAMAGE.search(str(error)):
                    self._trouble.cannot_write(self._path, str(error))
                    break
                self._trouble.keep(self._path, Text("It is damaged."))
        return []
