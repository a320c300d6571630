import pytest

from qtcards.api import Card, Carry, parse_cards
from support.seahaven import GAME, deal, play, position, useful_moves

FULL_CELLS = {"w1": "2D", "w2": "4D", "w3": "6D", "w4": "8D"}


@pytest.mark.parametrize("number", [1, 32_000, 2**31 - 1])
def test_a_deal_has_ten_columns_of_five_and_two_filled_cells(number):
    piles = deal(number).piles
    assert [len(piles[f"c{n}"]) for n in range(1, 11)] == [5] * 10
    assert [len(piles[f"w{n}"]) for n in range(1, 5)] == [0, 1, 1, 0]
    assert len({card for pile in piles.values() for card in pile}) == 52


@pytest.mark.parametrize(
    ("number", "first_column"),
    [
        (1, "JD 9S JS 4D 6D"),
        (617, "7D QD 6S 4D 4S"),
        (32000, "QD 7C 5H TD 6H"),
        (2147483647, "9S TD KD 2D 5C"),
    ],
)
def test_deal_numbers(number, first_column):
    assert deal(number).piles["c1"] == parse_cards(first_column)


@pytest.mark.parametrize(
    ("piles", "move"),
    [
        ({"c1": "5H"}, "5H>w3"),
        ({"c1": "5H", "c2": "6H"}, "5H>c2"),
        ({"w1": "5H", "c2": "6H"}, "5H>c2"),
        ({"c1": "2C KH"}, "KH>c2"),
        ({"w1": "AS"}, "AS>f"),
        ({"c1": "2H", "f1": "AH"}, "2H>f"),
        ({"c1": "5H 4H 3H", "c2": "6H", "w1": "2D", "w2": "4D"}, "5H>c2"),
    ],
)
def test_allowed(piles, move):
    assert move in useful_moves(position(**piles))


@pytest.mark.parametrize(
    ("piles", "cards", "to", "reason"),
    [
        ({"c1": "5H", "w1": "2D"}, "5H", "w1", "taken"),
        ({"c1": "5H 4H"}, "5H 4H", "w1", "one card at a time"),
        ({"c1": "5H", "c2": "6D"}, "5H", "c2", "next higher card of its suit"),
        ({"c1": "5H", "c2": "7H"}, "5H", "c2", "next higher card of its suit"),
        ({"c1": "QH"}, "QH", "c2", "Only a king"),
        ({"c1": "5H 4D", "c2": "6H"}, "5H 4D", "c2", "covered"),
        ({"c1": "2H"}, "2H", "f1", "starts with the ace"),
        ({"c1": "3H", "f1": "AH"}, "3H", "f1", "rising order"),
        ({"c1": "2H", "f1": "AH"}, "AH", "c1", "Nothing comes back"),
        ({"c1": "5H 4H", "c2": "6H", **FULL_CELLS}, "5H 4H", "c2", "free cell"),
    ],
)
def test_refused_with_the_reason(piles, cards, to, reason):
    state, attempt = position(**piles), Carry(parse_cards(cards), to)
    assert attempt not in [offer.gesture for offer in GAME.offers(state)]
    assert reason in GAME.why_not(state, attempt).message


@pytest.mark.parametrize(("piles", "move"), [({"w1": "5H"}, "5H>w2"), ({"c1": "KH QH"}, "KH>c2")])
def test_moves_that_change_nothing_are_allowed_but_idle(piles, move):
    assert GAME.allows(position(**piles), move)
    assert move not in useful_moves(position(**piles))


def test_clean_up_takes_every_card_that_can_go_home():
    state = position(c1="2H", w1="AS", f1="AH", c2="3H 3S")
    assert {offer.move for offer in GAME.offers(state) if offer.safe} == {"2H>f", "AS>f"}


def test_the_last_card_wins():
    state = position(c1="2H", f1="AH")
    assert GAME.outcome(state) is None
    assert GAME.outcome(play(state, ["2H>f"])).result == "won"


@pytest.mark.parametrize(("card", "marked"), [("5H", "6H 4H"), ("AS", "2S"), ("KC", "QC")])
def test_pointing_marks_parent_and_child(card, marked):
    assert tuple(GAME.related(deal(1), Card.parse(card))) == parse_cards(marked)
