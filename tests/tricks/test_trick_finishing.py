"""A round in which nothing can change any more."""

from dataclasses import replace
from random import Random

import pytest

from qtcards.api import PLAYER, parse_cards
from qtcards.i18n import say
from qtcards.testing.leaks import with_cards_swapped
from qtcards_micro_whist.game import MicroWhist
from qtcards_oh_hell import OhHell
from qtcards_trick_games.hearts import Hearts
from qtcards_trick_games.spades import Spades
from support.tricks import Plain, Tens, moves, played, position, random_states

NO_POINTS_LEFT = "2C 3C 2D / AC 4C 3D / 5C 6C 4D / 7C 8C 5D"
NO_PACK = {"passes": 0, "pack": ()}


def test_hearts_can_be_finished_once_the_points_are_gone():
    game, match = position(Hearts, NO_POINTS_LEFT, terms=NO_PACK)
    notice = game.table(match).notice
    assert (say(notice.text), notice.buttons[0].move) == ("Nothing can change any more.", "finish")
    assert played(game, match, "finish").results[0].points == (0, 0, 0, 0)
    assert "finish" not in moves(*position(Hearts, NO_POINTS_LEFT.replace("5D", "5H"), terms=NO_PACK))


def test_it_is_offered_when_another_seat_is_known_to_hold_nothing_but_trumps():
    hands = "2C 3C 2D / 2S 3S 4S / 5C 6C 4D / 7C 8C 5D"
    game, match = position(Spades, hands, "bid1 bid1 bid1 bid1 2C 2S 5C 7C", {"pack": ()})
    assert played(game, match, "3S 4D 5D finish").results[0].taken == (0, 3, 0, 0)
    # Before a card has fallen, the spades may be anywhere.
    assert "finish" not in moves(*position(Spades, hands, "bid1 bid1 bid1 bid1", {"pack": ()}))


@pytest.mark.parametrize(("scoring", "offered"), [("exact", True), ("tricks", False), ("penalty", False)])
def test_lost_bids_settle_a_round_only_where_tricks_score_nothing(scoring, offered):
    hands, line = "AS 2C 3C / 2S 4C 5C / 3S 6C 7C", "bid0 bid3 bid3 AS 2S 3S"
    assert ("finish" in moves(*position(OhHell, hands, line, {"turned": "9H"}, scoring=scoring))) == offered


def test_a_score_that_the_kit_knows_nothing_of_is_never_taken_for_settled():
    class LastTrick(Hearts):
        def score(self, round):
            return [5 * (round.tricks[-1].winner == seat) for seat in range(4)]

    assert "finish" not in moves(*position(LastTrick, NO_POINTS_LEFT, terms=NO_PACK))
    assert "finish" not in moves(*position(Plain, NO_POINTS_LEFT))


class CountedTens(Tens):
    scores_by_count = True


@pytest.mark.parametrize(
    ("game", "options", "deals"),
    [
        (Hearts(), {"jack": True, "target": 50}, 6),
        (Spades(), {"target": 200}, 25),
        (OhHell(), {"scoring": "exact", "seats": 3, "rounds": 7}, 6),
        (MicroWhist(), {}, 5),
        (CountedTens(), {}, 60),
    ],
    ids=["hearts", "spades", "oh-hell", "micro-whist", "tens"],
)
def test_no_play_changes_a_finished_round_and_no_hidden_card_decides_the_offer(game, options, deals):
    chance, offered = Random(1), 0
    for match in (state for deal in range(deals) for state in random_states(game, deal, **options)):
        if match.phase != "play" or game.turn(match) != PLAYER or "finish" not in moves(game, match):
            continue
        offered += 1
        result = game.play(match, "finish").results[-1]
        for _ in range(5):
            end = match
            while end.phase != "scored":
                end = game.play(end, chance.choice([move for move in moves(game, end) if move != "finish"]))
            assert (end.results[-1].points, end.results[-1].made) == (result.points, result.made)
        hands, pack = with_cards_swapped((match.hands, match.pack), game.view(match, PLAYER).unseen, chance)
        assert "finish" in moves(game, replace(match, hands=hands, pack=pack))
    assert offered


def test_under_the_honour_system_a_finish_neither_revokes_nor_hides_a_revoke():
    hands, terms = (
        "AS TH KC QC / KS AH TC JC",
        {"turned": "TD", "pack": parse_cards("AD KD QD JD KH QH JH AC TS")},
    )
    bids = "open bid0 bid0 AS KS"
    game, honest = position(MicroWhist, hands, f"{bids} TH AH TC", terms, honour=True)
    finished = played(game, honest, "finish")
    assert finished.phase == "scored"
    assert not any("revoke" in say(frame.comment) for frame in game.review(finished, 0))
    hands = "AS TH KC QC JS / KS AH TC JC QS"
    game, cheat = position(MicroWhist, hands, f"{bids} TH AH QS KC TC", terms, honour=True)
    assert played(game, cheat, "finish").phase == "caught"
