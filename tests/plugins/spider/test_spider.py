from collections import Counter
from dataclasses import replace

import pytest

from qtcards.api import Ask, Carry, Patience, Seed, Tap, parse_cards
from qtcards.i18n import say
from qtcards.testing import check_game
from qtcards_spider import Spider
from qtcards_spider.rules import COLUMNS
from support.hints import follow

GAME = Spider()
KING_TO_TWO = "KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S"
ROW = " ".join(f"{rank}C" for rank in "A23456789T")


def board(down=None, **piles):
    start = GAME.deal(Seed(1), {"suits": 4})
    cards = {id: parse_cards(piles.get(id, "")) for id in start.piles}
    face_down = dict.fromkeys(cards, 0) | {"s1": len(cards["s1"])} | (down or {})
    return replace(start, piles=cards, face_down=face_down)


def hint(state):
    moves = tuple(offer.move for offer in GAME.offers(state) if not offer.idle)
    return GAME.advise(Ask(GAME.view(state, 0), moves, purpose="hint", options=state.options, seed=0))


def test_conforms():
    check_game(GAME, games=1, moves=15)


@pytest.mark.parametrize("suits", [1, 2, 4])
def test_the_deal_has_104_distinct_cards(suits):
    state = GAME.deal(Seed(5), {"suits": suits})
    cards = {card for pile in state.piles.values() for card in pile}
    assert list(Counter(card.suit for card in cards).values()) == [104 // suits] * suits
    assert [(len(state.piles[id]), state.face_down[id]) for id in COLUMNS] == [(6, 5)] * 4 + [(5, 4)] * 6


def test_the_stock_deals_five_rows():
    state = GAME.deal(Seed(5), {"suits": 2})
    for left in (5, 4, 3, 2, 1):
        assert say(GAME.table(state).status).startswith(f"{left} row")
        state = GAME.play(state, "s1")
    assert [len(state.piles[id]) for id in COLUMNS] == [11] * 4 + [10] * 6
    assert not GAME.allows(state, "s1")


def test_any_suit_builds_but_only_one_suit_moves_together():
    state = board(c1="9S 8H 7H", c2="9C", c3="TS")
    assert GAME.allows(state, "8H>c2")
    assert not GAME.allows(state, "9S>c3")


def test_no_deal_onto_an_empty_column():
    state = board(c1=KING_TO_TWO, s1=ROW)
    assert not GAME.allows(state, "s1")
    assert say(GAME.why_not(state, Tap("s1"))) == "Fill every empty column before you deal"


def test_too_few_cards_to_fill_the_columns_do_not_bar_the_deal():
    assert GAME.allows(board(c1="KS QS", s1=ROW), "s1")


def test_only_a_finished_suit_leaves_and_it_is_safe():
    state = board(c1=f"4D {KING_TO_TWO}", c2="AS", c3="AH", down={"c1": 1})
    assert "whole suit" in say(GAME.why_not(state, Carry(parse_cards("AS"), "f1")))
    assert not any(offer.safe for offer in GAME.offers(GAME.play(state, "AH>c1")))
    state = GAME.play(state, "AS>c1")
    state = GAME.play(state, next(offer.move for offer in GAME.offers(state) if offer.safe))
    assert (len(state.piles["f1"]), state.face_down["c1"]) == (13, 0)
    assert not GAME.allows(state, "AS>c5")


def test_a_double_click_prefers_the_same_suit_then_any_card():
    offers = GAME.offers(board(c2="9S", c3="9H", c4="KD 8H"))
    assert [offer.move for offer in offers if offer.move.startswith("8H")][:3] == ["8H>c3", "8H>c2", "8H>c1"]


def test_a_hint_completes_a_suit():
    advice = hint(board(c1=KING_TO_TWO, c2="KD AS", c3="2H"))
    assert (advice.move, say(advice.reason)) == ("AS>c1", "completes the suit")


def test_hints_fill_the_columns_and_then_deal():
    state = board(c1=KING_TO_TWO, s1=ROW)
    for _ in range(9):
        state = GAME.play(state, hint(state).move)
    assert hint(state).move == "s1"


def test_no_hint_shifts_a_card_to_and_fro():
    assert hint(board(c1="9S 8H", c2="9C")).move is None


def test_following_hints_wins_with_one_suit():
    assert follow(GAME, {"suits": 1}, 1) == "won"


def test_a_move_costs_one_point_and_a_suit_brings_a_hundred():
    state = GAME.play(board(c1=KING_TO_TWO, c2="AS"), "AS>c1")
    assert [GAME.table(state).score, GAME.table(GAME.play(state, "KS>f1")).score] == [499, 599]


def test_a_variant_may_still_deal_onto_an_empty_column():
    class Relaxed(Spider):
        def refusal(self, state, cards, source, target):
            return Patience.refusal(self, state, cards, source, target)

    assert Relaxed().allows(board(c1=KING_TO_TWO, s1=ROW), "s1")
