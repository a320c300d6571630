import errno
import json
import os
import random
import sqlite3
from contextlib import closing

import pytest

from qtcards.engine.codes import write_code
from qtcards.engine.importing import session_from_text
from qtcards.storage.statistics import achievements, summaries
from support.storage import entries
from support.toys import BUNDLED, Fixed, play, start, wander, won


def results(home):
    return [entry.result for entry in entries(home, "tiny")]


def test_a_game_counts_once_however_often_it_ends(launch):
    session = won()
    launch().history.enter(session)
    session.go_back(session.undo_stops(None)[-1])
    launch().history.enter(session)
    launch().history.enter(play(session.restarted(), "4S>w1 4H>w2", clean_up=True))
    assert results(launch()) == ["won"]


def test_a_game_is_given_up_only_after_a_move_and_can_still_be_won(launch):
    home, session = launch(), start(Fixed())
    session.clean_up()
    home.history.enter(session)
    assert results(home) == []
    home.history.enter(play(session, "4S>w1"))
    assert results(home) == ["abandoned"]
    home.history.enter(play(session, "4H>w2", clean_up=True))
    assert results(home) == ["won"]
    assert home.history.record(entries(home)[0]) == session.record


@pytest.mark.parametrize("write", [write_code, lambda record: json.dumps(record.document())])
def test_a_game_that_arrives_finished_does_not_count(launch, write):
    session = won()
    launch().history.enter(session_from_text(write(session.record), {"tiny": session.game}))
    assert results(launch()) == ["set aside"]


def test_results_are_filed_by_level(launch):
    launch().history.enter(wander(start(BUNDLED["klondike"], draw=3), 1))
    assert [entry.level for entry in entries(launch(), "klondike")] == ["3"]


def lines(home):
    """Each line that can be opened, as its result and its moves."""
    found = ((entry.result, home.history.record(entry).moves) for entry in entries(home))
    return sorted((result, " ".join(step.move for step in moves)) for result, moves in found)


def test_an_older_copy_neither_erases_later_moves_nor_overwrites_the_row(launch):
    home, session = launch(), play(start(Fixed()), "AH>f")
    older = json.dumps(session.record.document())
    home.history.enter(play(session, "4S>w1"))
    copy = session_from_text(older, {"tiny": session.game})
    home.history.enter(copy)
    assert lines(home) == [("abandoned", "AH>f 4S>w1")]
    home.history.enter(play(copy, "4H>w1"))
    assert lines(home) == [("abandoned", "AH>f 4S>w1"), ("set aside", "AH>f 4H>w1")]


def test_a_restarted_game_counts_once_it_is_given_up_even_without_another_move(launch):
    home, session = launch(), play(start(Fixed()), "AH>f")
    home.history.enter(session, "interrupted")
    assert lines(home) == [("set aside", "AH>f")]
    home.history.enter(session.restarted())
    assert lines(home) == [("abandoned", "AH>f")]


def test_giving_up_can_be_taken_back_but_a_result_cannot(launch):
    home = launch()
    for session in (play(start(Fixed()), "AH>f"), won()):
        home.history.enter(session)
        home.history.enter(session, "taken back")
    assert results(home) == ["won", "set aside"]


def test_a_demonstration_is_no_win_but_playing_it_again_alone_is(launch):
    home, session = launch(), start(Fixed())
    for move in ("4S>w1", "4H>w2"):
        session.play(move, clean_up=True, shown=True)
    home.history.enter(session)
    assert (session.record.result, results(home)) == ("won", ["abandoned"])
    session.go_back(0)
    home.history.enter(play(session, "4S>w1 4H>w2", clean_up=True))
    assert results(home) == ["won"]


def test_a_reader_neither_blocks_nor_loses_a_result(launch, told, home_folder, monkeypatch):
    home, waits, connect = launch(), [], sqlite3.connect
    home.history.enter(won())
    with closing(connect(home_folder / "statistics.sqlite", isolation_level=None)) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT * FROM games").fetchall()
        with monkeypatch.context() as patch:
            patch.setattr(
                sqlite3, "connect", lambda path, **how: waits.append(how["timeout"]) or connect(path, **how)
            )
            assert home.history.enter(play(start(Fixed()), "AH>f"))
        assert (waits, home.history.is_behind) == ([0], True)
        assert results(launch()) == ["won", "abandoned"]
    assert launch().history.catch_up()
    assert (results(home), home.history.is_behind, told) == (["won", "abandoned"], False, [])


def test_what_cannot_be_written_anywhere_is_kept_in_memory_and_retried(
    launch, told, home_folder, monkeypatch
):
    def full(*_, **__):
        raise OSError(errno.ENOSPC, "No space left on device")

    home = launch()
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        patch.setattr("pathlib.Path.mkdir", full)
        assert not home.history.enter(won())
        assert results(home) == ["won"]
    assert home.history.catch_up()
    assert (results(launch()), len(told)) == (["won"], 1)


@pytest.mark.parametrize(
    "edit", ["ended = 1e19", "ended = 'x'", "seconds = 1e999", "seconds = -1", "save = '?'", "save = '[]'"]
)
def test_a_hand_edited_value_costs_only_itself(launch, home_folder, edit):
    session = won()
    launch().history.enter(session)
    altered(f"UPDATE games SET {edit}")(home_folder / "statistics.sqlite")
    launch().history.enter(session)
    [entry] = [entry for entry in entries(launch()) if entry.counts]
    [row] = launch().history.read(lambda results: summaries(results, session.game))
    assert (row.tally.won, entry.date is None, row.tally.best_seconds is None) == (
        1,
        "ended" in edit,
        "seconds" in edit,
    )


def altered(statement):
    def alter(path):
        with closing(sqlite3.connect(path, isolation_level=None)) as database:
            database.execute(statement)

    return alter


@pytest.mark.parametrize(
    ("spoil", "reason"),
    [
        (altered("PRAGMA user_version = 2"), "newer version"),
        (altered("DROP TABLE games"), "damaged"),
        (lambda path: path.write_bytes(b"not a database" * 99), "damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:5000]), "damaged"),
    ],
)
def test_an_unusable_database_is_reported_and_kept(launch, told, home_folder, spoil, reason):
    launch().history.enter(won())
    spoil(path := home_folder / "statistics.sqlite")
    spoilt = path.read_bytes()
    launch().history.enter(won())
    [message] = told
    assert reason in message
    assert [file.read_bytes() for file in (home_folder / "kept").iterdir()] == [spoilt]
    assert results(launch()) == ["won"]


def test_flipped_bytes_never_raise(launch, home_folder):
    launch().history.enter(won())
    path, chance = home_folder / "statistics.sqlite", random.Random(1)
    sound, game = path.read_bytes(), won().game
    used = [index for index, byte in enumerate(sound) if byte]
    for _ in range(150):
        data = bytearray(sound)
        data[chance.choice(used)] = chance.randrange(256)
        path.write_bytes(data)
        rows = launch().history.read(lambda results: summaries(results, game))
        assert sum(row.tally.played for row in rows) <= 1


def test_reading_touches_no_save_and_makes_no_copy(launch, monkeypatch):
    """This is what keeps an ending quick in a long history."""
    home, session, connect, read = launch(), won(), sqlite3.connect, set()
    home.history.enter(session)

    def watched(path, **how):
        assert path.name == "statistics.sqlite"
        database = connect(path, **how)
        database.set_authorizer(lambda _, table, *__: read.add(table) or sqlite3.SQLITE_OK)
        return database

    monkeypatch.setattr(sqlite3, "connect", watched)
    home.history.read(lambda results: summaries(results, session.game))
    assert home.history.read(lambda results: achievements(results, session.record, session.game)).streak == 1
    assert "results" in read and "games" not in read
