from qtcards.api import Seed
from qtcards.testing import check_game

from qtcards_my_tricks import MyTricksGame


def test_conforms():
    check_game(MyTricksGame())


def test_everyone_gets_five_cards():
    deal = MyTricksGame().deal_round(Seed(1), {}, ())
    assert [len(hand) for hand in deal.hands] == [5, 5, 5]
