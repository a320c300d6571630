from collections import Counter
from dataclasses import replace

import pytest

from qtcards.api import Ask, Seed, Tap, deck, parse_cards
from qtcards.i18n import say
from qtcards.testing import check_game
from qtcards.thinking import solving
from qtcards_klondike import Klondike
from support.hints import follow

GAME = Klondike()


def board(draw=1, passes=0, redeals=0, down=None, **piles):
    start = GAME.deal(Seed(1), {"draw": draw, "passes": passes})
    cards = {id: parse_cards(piles.get(id, "")) for id in start.piles}
    face_down = dict.fromkeys(cards, 0) | {"s1": len(cards["s1"])} | (down or {})
    return replace(start, piles=cards, face_down=face_down, redeals=redeals)


def offer(state, move):
    return next(offer for offer in GAME.offers(state) if offer.move == move)


def hint(state):
    moves = tuple(offer.move for offer in GAME.offers(state) if not offer.idle)
    return GAME.advise(Ask(GAME.view(state, 0), moves, purpose="hint", options=state.options, seed=0))


def test_conforms():
    check_game(GAME, games=1, moves=40)


def test_the_deal_shows_one_card_of_each_column():
    state = GAME.deal(Seed(7), {"draw": 1, "passes": 0})
    columns = [(len(state.piles[f"c{n}"]), state.face_down[f"c{n}"]) for n in range(1, 8)]
    assert columns == [(n, n - 1) for n in range(1, 8)]
    assert len(state.piles["s1"]) == state.face_down["s1"] == 24


@pytest.mark.parametrize(("draw", "taps"), [(1, 24), (3, 8)])
def test_three_passes_in_the_same_order_and_no_more(draw, taps):
    state, shown = GAME.deal(Seed(7), {"draw": draw, "passes": 3}), []
    while GAME.allows(state, "s1"):
        state = GAME.play(state, "s1")
        shown += state.piles["t1"][-1:]
    assert shown == shown[:taps] * 3
    assert say(GAME.why_not(state, Tap("s1"))) == "No redeal is left"
    assert say(GAME.table(state).status) == "Pass 3 of 3"
    assert GAME.table(state).piles[0].slot == ""


def test_the_passes_give_way_to_the_result():
    state = GAME.deal(Seed(7), {"draw": 1, "passes": 3})
    assert not GAME.table(replace(state, piles=dict.fromkeys(state.piles, ()), face_down=Counter())).status


def test_a_card_comes_back_from_an_ace_pile_and_only_a_king_starts_a_column():
    state = board(f1="AH 2H 3H", c1="4S", c2="QD", t1="KC")
    assert [GAME.allows(state, move) for move in ("3H>c1", "KC>c7", "QD>c7")] == [True, True, False]


@pytest.mark.parametrize(
    ("state", "safe"),
    [
        (board(1, t1="9C AH", s1="5D"), True),
        (board(3, t1="9C AH", s1="5D"), False),
        (board(3, t1="9C AH"), True),
        (board(3, passes=3, redeals=2, t1="9C AH", s1="5D"), True),
        (board(3, c1="AH", s1="5D"), True),
    ],
)
def test_clean_up_leaves_the_waste_alone_if_that_would_shift_the_next_pass(state, safe):
    assert offer(state, "AH>f").safe == safe


@pytest.mark.parametrize(
    ("clubs", "diamonds", "safe"),
    [("AC 2C 3C 4C", "AD 2D", True), ("AC 2C 3C", "AD 2D", False), ("AC 2C 3C 4C", "AD", False)],
)
def test_clean_up_keeps_a_card_that_lower_ones_may_need(clubs, diamonds, safe):
    state = board(c1="5H", f1="AH 2H 3H 4H", f2=clubs, f3=diamonds, f4="AS 2S 3S 4S")
    rest = tuple(card for card in deck() if not any(card in pile for pile in state.piles.values()))
    assert offer(replace(state, piles={**state.piles, "c2": rest}), "5H>f").safe == safe


def scores(state, moves, scoring="standard"):
    state, found = replace(state, options={**state.options, "scoring": scoring}), []
    for move in moves.split():
        state = GAME.play(state, move)
        found.append(GAME.table(state).score)
    return found


def test_standard_scoring():
    state = board(c1="9C AH", c2="3S", t1="KD 2H 8D", down={"c1": 1})
    assert scores(state, "AH>f 8D>c1 2H>f 2H>c2 s1") == [15, 20, 30, 15, 0]
    assert scores(replace(board(3, t1="KD"), earned=50), "s1 s1") == [30, 30]


def test_vegas_scoring_and_none():
    state = GAME.deal(Seed(3), {"draw": 1, "passes": 0})
    line = " ".join(solving.solve(GAME, state).moves)
    vegas = scores(state, line, "vegas")
    assert (vegas[0] in (-52, -47), vegas[-1]) == (True, 208)
    assert set(scores(state, line, "none")) == {None}


def test_one_pass_has_no_redeal():
    assert not GAME.allows(board(passes=1, t1="9C"), "s1")


def test_a_hint_turns_a_card_where_most_are_hidden():
    advice = hint(board(c1="2C 8H", c2="3C 4C 8D", c3="9S", down={"c1": 1, "c2": 2}))
    assert (advice.move, say(advice.reason)) == ("8D>c3", "turns up a hidden card")


def test_a_hint_brings_a_card_back_to_turn_another():
    advice = hint(board(f1="AH 2H 3H 4H", c1="5S", c2="KD 3C", down={"c2": 1}))
    assert advice.move == "4H>c1"
    assert say(advice.reason) == "Makes a place for the three of clubs, on the way to a hidden card"


def test_a_hint_makes_room_for_the_next_pass_before_the_redeal():
    state = board(f1="AH 2H 3H 4H", c1="5S", t1="3C 9D")
    assert hint(state).move == "4H>c1"
    assert hint(GAME.play(state, "4H>c1")).move == "s1"


def test_no_hint_shifts_a_run_to_and_fro():
    assert hint(board(c1="9S 8H", c2="9C", t1="2D")).move is None


def test_following_hints_comes_to_an_end_and_can_win():
    kinds = [{"draw": 1, "passes": 0}, {"draw": 3, "passes": 0}, {"draw": 1, "passes": 3}]
    ends = {follow(GAME, options, deal) for deal, options in enumerate(kinds, 2)}
    assert ends == {"won", "stopped"}
