"""The quick searches of games like FreeCell, against a search through every move."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from qtcards import api
from qtcards.api import ALTERNATE_COLOURS, IN_SUIT, Seed
from qtcards.patience import coach
from qtcards.patience.lines import won
from qtcards.patience.solver.building import Building
from qtcards.patience.solver.exhausting import exhaust
from qtcards.patience.solver.open_cells import OpenCells
from qtcards.patience.solver.parking import Parking
from qtcards.patience.solver.search import Search
from support.patiences import dealt
from support.small_games import cells, columns, homes, small, spread, wander


def tight(ranks, cell_count, width, build, base=api.OneByOne, **how):
    stacks = [*cells(cell_count), *homes(ranks), *columns(width, build, **how)]
    return small(stacks, spread(width, 4 * ranks // width), ranks, base=base)


GAMES = {
    "one cell": tight(5, 1, 4, ALTERNATE_COLOURS),
    "two cells": tight(5, 2, 3, ALTERNATE_COLOURS),
    "in suit": tight(5, 2, 3, IN_SUIT),
}


def can_win(game, state):
    return Search(Building(game, state, short_cuts=False)).run(10**6) != "lost"


@pytest.mark.parametrize("name", GAMES)
@settings(max_examples=40)
@given(st.integers(1, 10**6), st.lists(st.integers(0, 99), max_size=6))
def test_only_a_lost_position_is_proved_lost(name, deal, picks):
    game = GAMES[name]
    state = wander(game, game.deal(Seed(deal), {}), picks)
    ending, _ = exhaust(OpenCells(game, state), 10**6)
    assert not (ending == "lost" and can_win(game, state))


@pytest.mark.parametrize("name", GAMES)
def test_most_lost_deals_are_proved_lost(name):
    game = GAMES[name]
    lost = [state for n in range(1, 21) if not can_win(game, state := game.deal(Seed(n), {}))]
    assert sum(exhaust(OpenCells(game, state), 10**6)[0] == "lost" for state in lost) > len(lost) / 2


def test_a_proof_that_is_cut_short_says_nothing():
    position = OpenCells(*dealt("freecell", 781948))
    assert (exhaust(position, 500)[0], exhaust(position, 5000)[0]) == ("unknown", "lost")


def test_a_proof_stops_where_it_finds_room():
    assert exhaust(OpenCells(*dealt("freecell", 3)), 10**6)[0] == "room"


def test_single_moves_prove_nothing_where_runs_move_freely():
    game = tight(5, 1, 3, ALTERNATE_COLOURS, api.Patience)
    assert {exhaust(OpenCells(game, game.deal(Seed(n), {})), 10**6)[0] for n in range(1, 21)} == {"unknown"}


@pytest.mark.parametrize("name", ["freecell", "bakers", "eight-off"])
@pytest.mark.parametrize("greedy", [True, False])
def test_the_game_takes_a_line_that_starts_in_mid_game(name, greedy):
    game, state = dealt(name, 3)
    for move in coach.solve(game, state).moves[:25]:
        state = game.play(state, move)
    model = Parking(OpenCells(game, state))
    model.greedy = greedy
    search = Search(model)
    search.dive()
    assert search.run(20_000) == "winnable"
    assert won(game, state, search.line())


def test_the_live_verdict_decides_the_famously_hard_deal_617():
    assert coach.solve(*dealt("freecell", 617), "quick").verdict == "winnable"
