"""The lines that hints follow are short, and look like a person's."""

from itertools import pairwise

import pytest

from qtcards import api
from qtcards.api import Seed, Text
from qtcards.patience import lines
from qtcards.patience.coach import PatienceSolver
from qtcards.patience.shortening import shorter_lines
from qtcards.thinking import solving
from qtcards_freecell import FreeCell
from support.patiences import dealt, position


def cards_at_home(state):
    return sum(len(pile) for id, pile in state.piles.items() if id.startswith("f"))


def test_a_person_would_sit_through_canfield_1():
    line = solving.solve(*dealt("canfield", 1), "hint").moves
    assert 0 < line.count("s1") < 70


def test_klondike_2_takes_no_card_back_from_an_ace_pile():
    game, state = dealt("klondike-1", 2)
    line = lines.won(game, state, solving.solve(game, state, "hint").moves)
    assert all(before <= after for before, after in pairwise(map(cards_at_home, line.states)))


def test_a_needless_pass_through_the_stock_is_left_out():
    homes = {"f1": "A-J H", "f2": "A-K C", "f3": "A-K D", "f4": "A-K S"}
    game, state = position("klondike-1", s1="KH QH", **homes)
    line = lines.won(game, state, ["s1", "s1", "s1", "s1", "QH>f", "s1", "KH>f"])
    assert [shorter.moves for shorter in shorter_lines(game, line)] == [["s1", "QH>f", "s1", "KH>f"]]


@pytest.mark.parametrize("name", ["hearts-and-spades", "freecell", "klondike-3"])
def test_the_line_from_the_middle_of_a_game_is_shorter_and_holds_with_clean_up(name):
    game, state = dealt(name, 1001)
    first = solving.solve(game, state, "deal").moves
    middle = lines.replay(game, state, first[:10])[-1]
    line = PatienceSolver(game).solve(middle, "hint").moves
    assert len(line) < len(first) - 10
    assert lines.with_clean_up(game, middle, line) == list(line)


def test_no_short_cut_breaks_a_rule_of_the_games_own():
    class NoQueensInCells(FreeCell):
        def refusal(self, state, cards, source, target):
            if isinstance(target, api.Cell) and cards[0].rank == api.QUEEN:
                return Text("No queen goes in a cell")
            return super().refusal(state, cards, source, target)

    game = NoQueensInCells()
    state = game.deal(Seed(1002), {"bakers": False})
    assert lines.won(game, state, solving.solve(game, state, "hint").moves)
