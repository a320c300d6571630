import pytest

from qtcards.api import Advice, Card, Text
from qtcards_hearts_and_spades.coach import layout_of
from qtcards_hearts_and_spades.solver.lines import spell, tidy
from qtcards_hearts_and_spades.solver.search import search
from support.seahaven import GAME, advice, deal, follow_hints, position


@pytest.mark.parametrize("number", [1, 2, 3])
@pytest.mark.parametrize(("cleaning", "detours"), [(False, 0), (False, 10), (True, 10)])
def test_hints_win_and_never_loop(number, cleaning, detours):
    assert follow_hints(deal(number), cleaning=cleaning, detours=detours, seed=number)


def wins(state, moves):
    for move in moves:
        if not GAME.allows(state, move):
            return False
        state = GAME.play(state, move)
    return bool(GAME.outcome(state))


@pytest.mark.parametrize("number", [1, 2, 3, 4])
def test_no_move_of_a_tidy_line_can_be_left_out(number):
    layout = layout_of(state := deal(number))
    moves = tidy(layout, spell(layout, search(layout).steps).moves).notation
    assert wins(state, moves)
    assert not any(wins(state, moves[:index] + moves[index + 1 :]) for index in range(len(moves)))


def test_a_hint_names_the_card_that_it_frees():
    assert advice(position(c1="QC KC")) == Advice("KC>c2", Text("frees {card}", card=Card.parse("QC")))


def test_a_run_moves_as_one():
    assert advice(position(c1="TC KC QC JC")).move == "KC>c2"


def test_a_cell_is_emptied_only_when_it_is_needed():
    roomy = position(c1="9C QC JC TC", c2="KC", c3="JH KH", w1="QH")
    assert advice(roomy).move in ("QC>c2", "KH>c4")


def test_clean_up_comes_first():
    assert advice(position(c1="QC KC", w1="KH")).move == "KH>f"


def test_a_lost_board_has_no_hint():
    state = deal(next(n for n in range(1, 100) if GAME.solve(deal(n)).verdict == "lost"))
    assert advice(state) == Advice(None)
