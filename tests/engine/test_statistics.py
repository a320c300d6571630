import json
import random
import sqlite3
from contextlib import closing

import pytest

from qtcards.engine.codes import write_code
from qtcards.engine.importing import session_from_text
from qtcards.engine.statistics import Entry, Summary
from support.toys import BUNDLED, Fixed, play, start, wander, won


def results(home):
    return [entry.result for entry in home.statistics.entries("tiny")]


def test_a_game_counts_once_however_often_it_ends(launch):
    session = won()
    launch().statistics.enter(session)
    session.go_back(session.undo_stops(None)[-1])
    launch().statistics.enter(session)
    launch().statistics.enter(play(session.restarted(), "4S>w1 4H>w2", clean_up=True))
    assert results(launch()) == ["won"]


def test_a_game_is_given_up_only_after_a_move_and_can_still_be_won(launch):
    home, session = launch(), start(Fixed())
    session.clean_up()
    home.statistics.enter(session)
    assert results(home) == []
    home.statistics.enter(play(session, "4S>w1"))
    assert results(home) == ["abandoned"]
    home.statistics.enter(play(session, "4H>w2", clean_up=True))
    assert results(home) == ["won"]
    assert home.statistics.record(session.record.uid) == session.record


@pytest.mark.parametrize("write", [write_code, lambda record: json.dumps(record.document())])
def test_a_game_that_arrives_finished_does_not_count(launch, write):
    session = won()
    launch().statistics.enter(session_from_text(write(session.record), {"tiny": session.game}))
    assert results(launch()) == []


def test_results_are_filed_by_level(launch):
    launch().statistics.enter(wander(start(BUNDLED["klondike"], draw=3), 1))
    assert [entry.level for entry in launch().statistics.entries("klondike")] == ["3"]


def test_summary():
    outcomes = ["won", "won", "abandoned", "lost", "won"]
    entries = [Entry("", "", result, False, 50 - n, 9 + n, 1, 0) for n, result in enumerate(outcomes)]
    assert Summary.of(entries) == (5, 3, 1, 2, 46, 9)
    assert Summary.of([]) == (0, 0, 0, 0, None, None)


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
    launch().statistics.enter(won())
    spoil(path := home_folder / "statistics.sqlite")
    spoilt = path.read_bytes()
    launch().statistics.enter(won())
    [message] = told
    assert reason in message
    assert [file.read_bytes() for file in (home_folder / "kept").iterdir()] == [spoilt]
    assert results(launch()) == ["won"]


def test_flipped_bytes_never_raise(launch, home_folder):
    launch().statistics.enter(won())
    path, chance = home_folder / "statistics.sqlite", random.Random(1)
    sound = path.read_bytes()
    used = [index for index, byte in enumerate(sound) if byte]
    for _ in range(150):
        data = bytearray(sound)
        data[chance.choice(used)] = chance.randrange(256)
        path.write_bytes(data)
        assert Summary.of(launch().statistics.entries("tiny")).played <= 1
