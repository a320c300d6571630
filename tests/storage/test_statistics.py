import sqlite3
from contextlib import closing
from dataclasses import replace
from datetime import date

import pytest

from qtcards import api
from qtcards.engine.importing import session_from_text
from qtcards.engine.record import Step
from qtcards.storage.results import Selection, Way
from qtcards.storage.statistics import (
    achievements,
    balance_of,
    level_of,
    results_over_time,
    summaries,
    summaries_with_total,
)
from support.cases import case
from support.toys import BUNDLED, Tiny, host, start

TINY = host(Tiny())


@pytest.fixture
def history(launch):
    return launch().history


@pytest.fixture
def count(history):
    """Enters a game with these figures, which its made-up moves do not lead to."""

    def enter(result="won", game=TINY, moves=1, options=(), **figures):
        session = start(game, **dict(options))
        steps = [Step("s1", "player")] * moves
        session.record = replace(session.record, result=result, moves=steps, at=moves, **figures)
        history.enter(session)
        return session.record

    return enter


def rows(history, game=TINY):
    return history.read(lambda results: summaries(results, game))


def level(game, picked="any", **options):
    return level_of(Way.of(replace(start(game, **options).record, picked=picked)), game)


def test_the_figures_of_a_row(history, count):
    assert rows(history) == []
    for n, result in enumerate(["won", "won", None, "lost", "won"]):
        count(result, seconds=50 - n, moves=9 + n)
    [row] = rows(history)
    assert (row.name, row.tally[:4], row.streaks) == ("Any deal", (5, 3, 46, 9), (1, 2))


def test_the_mean_score_leaves_out_games_without_one(history, count):
    for score in (3, None, -4):
        count(score=score)
    assert rows(history)[0].tally.mean_score == -0.5


def test_giving_up_improves_neither_a_mean_nor_a_best_score(history, count):
    count("lost", BUNDLED["hearts"], score=76, standing=[3, 0, 0])
    count(None, BUNDLED["hearts"], score=0)
    [row] = rows(history, BUNDLED["hearts"])
    assert (row.tally.played, row.tally.mean_score, row.tally.mean_place, row.best_score) == (2, 76, 3, 76)


@pytest.mark.parametrize(
    ("game", "best"),
    [
        *((id, 5) for id in ("golf", "hearts")),
        *((id, 20) for id in ("klondike", "spider", "pyramid", "tripeaks")),
        *((id, 20) for id in ("spades", "oh-hell", "micro-whist")),
    ],
)
def test_the_best_score_is_the_lowest_where_low_is_good(history, count, game, best):
    for score in (5, 20, 9):
        count("lost", BUNDLED[game], score=score)
    [row] = rows(history, BUNDLED[game])
    assert (row.best_score, row.balance) == (best, None)


def test_a_game_that_does_not_say_which_score_is_good_has_no_best(history, count):
    count(score=3)
    assert rows(history)[0].best_score is None


def test_the_balance_runs_over_every_vegas_game_and_giving_up_spares_no_loss(history, count):
    klondike, vegas = BUNDLED["klondike"], {"scoring": "vegas"}
    count("won", klondike, score=500)
    count("won", klondike, options=vegas, score=208)
    count(None, klondike, options=vegas | {"draw": 3}, score=-47, assisted=True)
    last = count(None, klondike, options=vegas, score=-12, stuck=True)
    assert history.read(lambda results: balance_of(results, klondike)) == 149
    assert history.read(lambda results: achievements(results, last, klondike)).balance == 149


def test_a_hint_before_giving_up_does_not_protect_the_streak(history, count):
    count(), count(), count(None, assisted=True)
    alone, helped = rows(history)
    assert (alone.tally.played, alone.streaks, helped.tally.played) == (2, (0, 2), 1)


def test_an_assisted_win_neither_adds_to_a_rows_streak_nor_ends_it(history, count):
    count(), count(assisted=True), count()
    assert [row.streaks.current for row in rows(history)] == [2, 1]


def test_an_ending_has_one_streak_over_all_levels_with_help_or_without(history, count):
    count("lost"), count(picked="hard"), count(assisted=True)
    last = count(options={"hidden": True})
    assert history.read(lambda results: achievements(results, last, TINY)).streak == 3


def test_bakers_game_is_not_counted_as_freecell(history, count):
    count(game=BUNDLED["freecell"])
    history.enter(session_from_text(case("bakers-one-move.qtcards"), BUNDLED))
    assert [
        (row.name, *row.tally[:2], row.streaks.current) for row in rows(history, BUNDLED["freecell"])
    ] == [
        ("Any deal", 1, 1, 1),
        ("Any deal, Baker's Game: build in suit", 1, 0, 0),
    ]


def test_each_option_that_changes_the_game_is_named_in_words_that_stand_alone():
    assert level(BUNDLED["golf"], "hard") == "Hard deal, On a king: A queen"
    assert level(BUNDLED["oh-hell"]) == "Opponents: Strong"
    words = level(BUNDLED["oh-hell"], seats=3, hook=False)
    assert words.startswith("Opponents: Strong, Players: ") and words.endswith(": no")


def test_a_yes_or_no_level_is_named_where_it_is_not_the_default():
    info = replace(Tiny.info, options=(api.Option("hidden", "Hidden", True, level=True),))
    game = host(type("Levelled", (Tiny,), {"info": info})())
    assert [level(game, hidden=value) for value in (False, True)] == ["Any deal, Hidden: no", "Any deal"]


@pytest.mark.parametrize("id", [id for id, game in BUNDLED.items() if game.info.kind == "patience"])
def test_easy_and_hard_deals_have_rows_of_their_own(history, count, id):
    count("won", BUNDLED[id], picked="easy")
    count("lost", BUNDLED[id], picked="hard")
    assert [(row.name[:9], row.tally.won) for row in rows(history, BUNDLED[id])] == [
        ("Easy deal", 1),
        ("Hard deal", 0),
    ]


def test_a_win_tells_its_streak_and_records_but_a_first_win_sets_none(history, count):
    golf = BUNDLED["golf"]
    games = [
        count("won", golf, seconds=50, moves=9, score=-1),
        count("won", golf, seconds=40, moves=12, score=0),
        count("lost", golf, score=3),
        count("won", golf, seconds=60, moves=8, score=-2),
    ]
    told = history.read(lambda results: [achievements(results, record, golf) for record in games])
    assert [(one.streak, one.best_score, golf.say(tuple(one.records))) for one in told] == [
        (1, -1, ""),
        (2, -1, "Best time, Longest streak"),
        (0, -1, ""),
        (1, -2, "Best score, Fewest moves"),
    ]


def test_a_second_ending_of_a_counted_game_achieves_nothing(history, count):
    lost = count(None, stuck=True)
    won = replace(lost, result="won", stuck=False)
    assert history.read(lambda results: achievements(results, won, TINY)) is None


def test_results_over_time_are_grouped_so_that_the_first_game_fits(history, count):
    count(), count("lost")
    assert history.read(lambda results: results.by_day(Selection())) == {date.today(): (1, 2)}
    by_day = {date(2026, 3, 1): (1, 1), date(2026, 3, 5): (0, 1), date(2026, 3, 6): (1, 1)}
    assert results_over_time(by_day, date(2026, 3, 6), 3) == (2, [(1, 1), (0, 0), (1, 2)])


def test_counters_add_up_by_level_and_over_all(history, count):
    class Counting(Tiny):
        info = replace(Tiny.info, counters={"moons": "Moons", "nils-made": "Nils"})

    game = host(Counting())
    count(game=game, counters={"moons": 2, "nils-made": 1})
    count("lost", game=game, counters={"moons": 1, "unknown": 9})
    count(game=game, counters={"moons": 4}, assisted=True)
    found = history.read(lambda results: summaries_with_total(results, game))
    assert [list(row.counters.values()) for row in found] == [[3, 1], [4, 0], [7, 1]]


def test_a_narrow_table_that_lacks_a_column_is_made_anew(history, count, home_folder):
    count()
    with closing(sqlite3.connect(home_folder / "statistics.sqlite")) as database, database:
        database.execute("DROP TABLE results")
        database.execute("CREATE TABLE results (uid)")
    count("lost")
    assert [row.tally[:2] for row in rows(history)] == [(2, 1)]
