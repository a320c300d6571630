from qtcards.api import Seed
from qtcards.testing import check_game

from qtcards_my_game import MyGameGame


def test_conforms():
    check_game(MyGameGame())


def test_the_top_card_of_a_column_may_go_to_a_cell():
    game = MyGameGame()
    state = game.deal(Seed(1), {"cells": 2})
    card = state.piles["c1"][-1]
    assert game.play(state, f"{card}>w1").piles["w1"] == (card,)
