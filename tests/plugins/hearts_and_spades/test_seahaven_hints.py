import pytest

from qtcards.api import Card, Text
from support.seahaven import GAME, deal, endgame, follow_hints, hint


@pytest.mark.parametrize("number", [1, 2, 3])
@pytest.mark.parametrize(("cleaning", "detours"), [(False, 0), (False, 10), (True, 10)])
def test_hints_win_and_never_loop(number, cleaning, detours):
    assert follow_hints(deal(number), cleaning=cleaning, detours=detours, seed=number)


def test_a_hint_names_the_card_that_it_frees():
    found = hint(endgame(c1="QC KC"))
    assert (found.line[0], found.reason) == ("KC>c2", Text("frees {card}", card=Card.parse("QC")))


def test_a_run_moves_as_one():
    assert hint(endgame(c1="TC KC QC JC")).line[0] == "KC>c2"


def test_a_cell_is_emptied_only_when_it_is_needed():
    roomy = endgame(c1="9C QC JC TC", c2="KC", c3="JH KH", w1="QH")
    assert hint(roomy).line[0] in ("QC>c2", "KH>c4")


def test_clean_up_comes_first():
    assert hint(endgame(c1="QC KC", w1="KH")).line[0] == "KH>f"


def test_a_lost_board_has_no_hint():
    state = deal(next(n for n in range(1, 100) if GAME.solve(deal(n)).verdict == "lost"))
    assert hint(state)[:2] == ("lost", ())
