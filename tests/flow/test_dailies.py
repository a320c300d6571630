import shutil
from datetime import date, timedelta
from itertools import combinations
from pathlib import Path

import pytest

from qtcards.api import Seed, Solution
from qtcards.engine.dailies import candidate, daily_key, known_deal
from qtcards.flow.events import Banner
from qtcards.storage.statistics import daily_streak
from qtcards.thinking import solving
from support.storage import entries
from support.toys import BUNDLED, Tiny, host

DAY, NEXT_DAY = date(2026, 3, 1), date(2026, 3, 2)
PATIENCES = [id for id, game in BUNDLED.items() if game.info.kind == "patience"]
RELEASED = Path(__file__).parents[1] / "samples/release-1.1/home"


@pytest.mark.parametrize("day", [DAY, date(1999, 12, 31), date(2100, 1, 1)])
def test_no_two_games_share_a_days_deal(day):
    assert all(a != b for a, b in combinations([known_deal(game, day) for game in BUNDLED.values()], 2))


@pytest.mark.parametrize("id", BUNDLED)
def test_a_bundled_games_deal_needs_no_solver(player, id):
    player.thinker.ask = lambda *_, **__: None
    player.flow.open_daily(player.games[id], DAY)
    assert (player.record.deal, player.record.day) == (known_deal(BUNDLED[id], DAY), "2026-03-01")


@pytest.mark.parametrize(
    ("id", "day", "deal"),
    [
        ("hearts-and-spades", "2026-12-25", 851902735),
        ("hearts-and-spades", "2027-01-01", 523902365),
        ("hearts-and-spades", "2028-02-29", 1261012121),
        ("hearts", "2027-01-01", 1747980416),
        ("klondike", "2027-01-01", 1073597977),
        ("klondike", "2031-01-01", 1073597977),
    ],
)
def test_a_days_deal_never_changes(id, day, deal):
    assert known_deal(BUNDLED[id], date.fromisoformat(day)) == deal


def verdicts(id, days):
    with BUNDLED[id].calling() as game:
        deals = (game.deal(Seed(known_deal(BUNDLED[id], day)), BUNDLED[id].options()) for day in days)
        return {solving.solve(game, deal).verdict for deal in deals}


@pytest.mark.parametrize("id", PATIENCES)
def test_a_listed_deal_is_winnable(id):
    assert verdicts(id, [date(2027, 1, 1)]) == {"winnable"}


@pytest.mark.slow
@pytest.mark.parametrize("id", PATIENCES)
def test_no_listed_deal_of_a_year_is_lost(id):
    assert "lost" not in verdicts(id, [date(2027, 1, 1) + timedelta(days) for days in range(365)])


class Picky(Tiny):
    def solve(self, state):
        return Solution("winnable" if state.piles["c1"][0].rank == 1 else "lost")


def test_a_plugins_deal_does_not_depend_on_the_clock(launch):
    def deal(suspended):
        player = launch()
        player.flow.dealer.daily_game(host(Picky()), NEXT_DAY)
        while player.flow.dealer.is_searching:
            player.scheduler.time += suspended
            player.thinker.answer_next()
        return player.record.deal, player.record.picked

    assert deal(suspended=30) == deal(suspended=0) != (candidate(daily_key("tiny", NEXT_DAY), 0), "daily")


def test_a_daily_deal_gives_up_no_game_and_each_can_be_resumed(launch):
    first = launch().deal("golf", 1).play("s1")
    first.flow.open_daily(first.games["golf"], DAY)
    assert first.emitted(Banner)[-1].text == "Your other game is waiting."
    first.play("s1 s1").flow.open_daily(first.games["golf"], NEXT_DAY)
    first.play("s1 s1 s1").flow.open_daily(first.games["golf"], DAY)
    first.flow.close()
    second = launch()
    golf, seen = second.games["golf"], []
    for command in (
        second.flow.resume_last,
        lambda: second.flow.open(golf),
        lambda: second.flow.open_daily(golf, NEXT_DAY),
        second.flow.resume_other,
    ):
        command()
        seen.append((second.record.day, len(second.moves)))
    assert seen == [("2026-03-01", 2), (None, 1), ("2026-03-02", 3), (None, 1)]
    assert entries(second.files) == []


def test_new_on_a_daily_goes_back_to_the_game_that_waits(launch):
    player = launch(deals="any").deal("golf", 1).play("s1")
    player.flow.open_daily(player.games["golf"], DAY)
    player.play("s1").flow.new_game()
    assert (player.record.deal, player.moves, entries(player.files)) == (1, ["s1"], [])


def test_a_chosen_deal_takes_the_place_of_the_game_that_waits_and_not_of_the_daily(launch):
    player = launch().deal("golf", 1).play("s1")
    player.flow.open_daily(player.games["golf"], DAY)
    player.play("s1").deal("golf", 2)
    assert [(entry.deal, entry.result) for entry in entries(player.files)] == [(1, "abandoned")]


def test_a_daily_with_no_move_left_counts_once_it_leaves_the_table(player):
    player.flow.open_daily(player.games["golf"], DAY)
    player.play_until(lambda: player.session.now.stuck)
    player.flow.leave()
    assert [(entry.day, entry.result) for entry in entries(player.files)] == [(DAY, "lost")]


def test_a_match_whose_first_hand_is_replayed_is_not_given_up_for_a_daily(player):
    player.deal("hearts", 1).play_until(lambda: player.record.begun)
    player.flow.replay_hand()
    player.flow.open_daily(player.games["hearts"], DAY)
    assert [entry for entry in entries(player.files) if entry.counts] == []


def test_a_daily_that_is_given_up_counts_for_its_day(launch):
    player = launch(deals="any")
    player.flow.open_daily(player.games["golf"], DAY)
    player.play("s1").flow.new_game()
    days = [entry.day for entry in entries(player.files)]
    assert [daily_streak(days, date(2026, 3, day)) for day in (1, 2, 3)] == [1, 1, 0]


def test_days_that_are_only_opened_leave_no_saves_behind(player):
    for day in range(1, 9):
        player.flow.open_daily(player.games["golf"], date(2026, 1, day))
    assert len(list(player.files.folders.saves.iterdir())) == 1


def test_days_played_with_an_earlier_release_reopen_with_their_cards(launch, home_folder):
    shutil.copytree(RELEASED, home_folder)
    player = launch()
    player.flow.open_daily(player.games["pyramid"], date(2026, 12, 24))
    assert (player.record.deal, player.record.day, player.moves) == (416159819, "2026-12-24", [])
    player.flow.open_daily(player.games["klondike"], date(2026, 12, 25))
    assert (player.record.deal, player.moves[-1]) == (851902735, "s1")
