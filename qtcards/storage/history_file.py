"""Writing the history's SQLite file. `games` has one result for each game, and `lines` its other lines.

A result that has been counted stands. The one exception is a game given up, which can be taken back at once,
or played to its end later.
"""

from __future__ import annotations

import json
from collections.abc import Mapping
from contextlib import suppress
from sqlite3 import Connection
from typing import Literal, NamedTuple, TypeAlias

from qtcards.api import InputError
from qtcards.engine.record import Record
from qtcards.storage import results
from qtcards.storage.results import GIVEN_UP, SET_ASIDE, Selection

VERSION = 1

Reason: TypeAlias = Literal["ended", "interrupted", "taken back"]
"""A game has `ended` once it is over or given up. One that is `interrupted` goes on along another line.
One that is `taken back` was given up by mistake."""

_COLUMNS = """game TEXT NOT NULL, level TEXT NOT NULL, result TEXT NOT NULL, assisted INTEGER NOT NULL,
    seconds REAL NOT NULL, moves INTEGER NOT NULL, deal INTEGER, ended REAL NOT NULL, save TEXT NOT NULL"""


class Arrival(NamedTuple):
    """A line of play on its way into the file."""

    reason: Reason
    level: str
    ended: float
    save: str
    since: float = 0
    """Taking back leaves a game alone that was given up before this time."""


class _Line(NamedTuple):
    record: Record
    level: str
    ended: float


def prepare(database: Connection) -> None:
    if version(database) == 0:
        database.execute(f"CREATE TABLE IF NOT EXISTS games (uid TEXT PRIMARY KEY, {_COLUMNS})")
        database.execute(f"PRAGMA user_version = {VERSION}")
    database.execute(f"CREATE TABLE IF NOT EXISTS lines (uid TEXT NOT NULL, {_COLUMNS})")
    if not results.is_prepared(database):
        results.prepare(database)


def version(database: Connection) -> int:
    return int(database.execute("PRAGMA user_version").fetchone()[0])


def reset(database: Connection, selection: Selection) -> None:
    """A result stays in its row, unseen, so that a finished save cannot enter it a second time."""
    lines = results.Results(database).set_aside(selection)
    database.executemany("DELETE FROM lines WHERE uid = ?", [[line.uid] for line in lines])
    condition, values = selection.as_sql()
    selected = f"SELECT uid FROM results WHERE {condition}"
    database.execute(f"UPDATE games SET result = 'reset' WHERE uid IN ({selected})", values)


def correct(database: Connection, checked: Mapping[str, Record | None]) -> None:
    """Note each game's counters, and whether it had no move left when it was given up.

    None stands for a game that cannot be replayed.
    """
    for uid, record in checked.items():
        if record and _result(record) == "lost":
            change = "result = 'lost', save = json_set(save, '$.stuck', json('true'), '$.score', :score)"
        else:
            change = "save = json_set(save, '$.stuck', json('false'))"
        values = {"uid": uid, "score": record and record.score}
        database.execute(f"UPDATE games SET {change} WHERE uid = :uid AND result = '{GIVEN_UP}'", values)
        counters = json.dumps(record.counters if record else {})
        change = "save = json_set(save, '$.counters', json(?))"
        database.execute(f"UPDATE games SET {change} WHERE uid = ?", (counters, uid))


def enter(database: Connection, arrival: Arrival) -> None:
    """Every line stays within reach, as its game's result or beside it, unless a longer one includes it."""
    new = _Line(Record.parse(arrival.save), arrival.level, arrival.ended)
    uid = new.record.uid
    others = _lines(database, "lines", uid)
    lines = [*others, *_lines(database, "games", uid), new]
    if arrival.reason == "taken back":
        query = "DELETE FROM games WHERE uid = ? AND result = ? AND ended >= ?"
        database.execute(query, (uid, GIVEN_UP, arrival.since))
    elif arrival.reason == "ended" and new.record.counts:
        _count(database, lines)
    if new.record.assisted:
        # The result stands, but whoever plays on in a game given up must not be rid of the help they had.
        change = "save = json_set(save, '$.assisted', json('true'))"
        query = f"UPDATE games SET {change} WHERE uid = ? AND result = ? AND json_valid(save)"
        database.execute(query, (uid, GIVEN_UP))

    for line in others:
        database.execute("DELETE FROM lines WHERE uid = ? AND ended = ?", (uid, line.ended))
    kept = [line.record for line in _lines(database, "games", uid)]
    for line in sorted(lines, key=lambda line: -len(line.record.moves)):
        if _is_played(line.record) and not any(longer.includes(line.record) for longer in kept):
            kept.append(line.record)
            _insert(database, "lines", SET_ASIDE, line)


def _count(database: Connection, lines: list[_Line]) -> None:
    """The last of the lines has ended. If it was only just restarted, an earlier one counts in its place."""
    new = lines[-1]
    last = next((line for line in reversed(lines) if _is_played(line.record)), None)
    if not last:
        return
    if not last.record.stuck:  # Help that came after its end takes nothing from it.
        last.record.assisted |= new.record.assisted
    result = _result(last.record)
    counted = database.execute("SELECT result FROM games WHERE uid = ?", [new.record.uid]).fetchone()
    if counted is None or (counted[0] == GIVEN_UP and result != GIVEN_UP):
        _insert(database, "games", result, last._replace(ended=new.ended))


def _is_played(record: Record) -> bool:
    return record.begun or bool(record.result)


def _result(record: Record) -> str:
    """A demonstration is no win."""
    if record.demonstrated:
        return GIVEN_UP
    return record.result or ("lost" if record.stuck else GIVEN_UP)


def _lines(database: Connection, table: str, uid: str) -> list[_Line]:
    query, lines = f"SELECT save, level, ended FROM {table} WHERE uid = ? ORDER BY ended", []
    for save, level, ended in database.execute(query, [uid]).fetchall():
        with suppress(InputError):
            lines.append(_Line(Record.parse(str(save)), level, ended))
    return lines


def _insert(database: Connection, table: str, result: str, line: _Line) -> None:
    record = line.record
    what = (record.uid, record.game, line.level, result, record.assisted)
    how = (record.seconds, record.player_moves, record.deal, line.ended, json.dumps(record.document()))
    database.execute(f"INSERT OR REPLACE INTO {table} VALUES ({', '.join('?' * 10)})", (*what, *how))
