"""The kit's computer player and its hints."""

from dataclasses import replace
from itertools import islice
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from qtcards.api import Card
from qtcards.i18n import say
from qtcards.players import levels
from qtcards.tricks.inference import guesses
from qtcards.tricks.proofs import sure_cards
from qtcards_oh_hell import OhHell
from qtcards_trick_games.hearts import Hearts
from qtcards_trick_games.spades import Spades
from support.tricks import LEVELS, Plain, Tens, advice, moves, played, position, random_states

HEARTS_ARE_TRUMPS = {"turned": "9H"}
quick = settings(max_examples=30, derandomize=True, deadline=None, database=None)


def guessed(game, match, count):
    return list(islice(guesses(game, game.view(match, game.turn(match)), Random(0)), count))


@quick
@given(st.sampled_from([Hearts(), Spades(), OhHell(), Tens()]), st.integers(1, 1000), st.integers(4, 70))
def test_a_guessed_deal_would_have_allowed_every_card_played(game, deal, length):
    states = [match for match in islice(random_states(game, deal), length) if not match.results]
    states = [match for match in states if match.phase == "play"]
    for hands in guessed(game, states[-1], 3) if states else ():
        now, seat = states[-1], game.turn(states[-1])
        assert list(map(len, hands)) == list(map(len, now.hands))
        assert set(hands[seat]) == set(now.hands[seat])
        assert len(set().union(*hands)) == sum(map(len, hands))
        plays = now.round.plays()
        dealt = [(*hand, *(card for who, card in plays if who == s)) for s, hand in enumerate(hands)]
        replayed = played(game, replace(states[0], hands=tuple(dealt)), " ".join(str(c) for _, c in plays))
        assert replayed.round == now.round
        if now.passed:
            receiver = (seat + now.round.pass_to) % now.round.seats
            assert set(now.passed[seat]) <= set(dealt[receiver])


def test_guesses_give_the_trumps_to_the_high_bidder():
    game, match = position(OhHell, "2D 3D 4D / 5D 6D 7D / 2C 3C 4C", "bid3 bid0", HEARTS_ARE_TRUMPS)
    deals = guessed(game, match, 200)
    high, low = (sum(card.suit == "H" for hands in deals for card in hands[seat]) for seat in (0, 1))
    assert high > 2 * low


def test_guesses_seldom_give_the_queen_of_spades_to_a_seat_that_did_not_shed_her():
    hands = "2C AS 2D 3D 4D / 3C 3S 5D 6D 7D / 4C 4S 8D 9D TD / 5C 5S QS JD QD"
    game, match = position(Hearts, hands, "2C 3C 4C 5C 5S AS 3S 4S", {"passes": 0, "pack": ()})
    deals = guessed(game, match, 200)
    *spurned, led = (sum(Card.parse("QS") in hands[seat] for hands in deals) for seat in (1, 2, 3))
    assert led > 2 * max(spurned)


def test_a_bid_is_judged_by_the_bids_that_came_before_it():
    asked = set()

    class Listening(OhHell):
        def estimate(self, round, hand):
            asked.add((round.turn, *round.bids))
            return 1

    guessed(*position(Listening, "2D 3D / 5D 6D / 2C 3C", "bid2 bid0", HEARTS_ARE_TRUMPS), 1)
    assert asked == {(0, None, None, None), (1, 2, None, None)}


@pytest.mark.parametrize("level", LEVELS)
def test_no_decision_depends_on_a_hidden_card(level):
    one = position(Plain, "KS 7H 9D / AS 2C 3C / 4C 5C 6C", level=level)
    _, other_cards = position(Plain, "KS 7H 9D / AH KH AD / QS JS TS", level=level)
    other = one[0], other_cards
    assert advice(*one) == advice(*other)
    assert advice(*one, "hint") == advice(*other, "hint")
    assert any(advice(*one, "hint") != advice(*other, "hint", seed=seed) for seed in range(1, 9))


@pytest.mark.parametrize("level", LEVELS)
def test_with_rules_alone_it_wins_a_trick_cheaply_and_plays_for_its_side(level):
    game, match = position(Plain, "KS 2D / 5S 3D / AS 2S", "KS 5S", level=level)
    assert advice(game, match).move == "AS"
    hands = "2S 2D / KS 3D / 5S 4D / AS 3S"
    game, match = position(Plain, hands, "2S KS 5S", {"trump": "S"}, level=level, partners=True)
    assert advice(game, match).move == "3S"


def test_a_sure_card_keeps_the_bid_whatever_anybody_plays():
    game, proved = OhHell(), 0

    def holds(match, seat):
        if match.phase == "gather":
            return holds(game.play(match, "gather"), seat)
        if match.phase == "scored":
            return match.results[-1].made[seat]
        later = (holds(game.play(match, move), seat) for move in moves(game, match))
        return (any if game.turn(match) == seat else all)(later)

    for deal in range(40):
        for match in random_states(game, deal, seats=2 + deal % 3, rounds=7):
            if match.phase == "play" and 1 < match.round.left <= 3:
                view = game.view(match, seat := game.turn(match))
                for card in sure_cards(game, view, game.legal_cards(match.round, view.hand)):
                    proved += 1
                    assert holds(game.play(match, str(card)), seat)
    assert proved > 10


def test_a_hint_shows_a_higher_chance_than_its_own_only_where_it_says_why(monkeypatch):
    monkeypatch.setattr(levels, "HINT", levels.Effort(0, 24, 24, caution=0.5))
    game, explained = Spades(), set()
    for match in islice(random_states(game, 1), 8):
        hint = advice(game, match, "hint")
        figures = hint.chances or hint.points
        outdone = max(figures.values()) > figures[hint.move]
        assert outdone == ("a better figure" in say(hint.reason) or "win the match" in say(hint.reason))
        explained.add(outdone)
    assert explained == {False, True}


def test_a_hint_gives_the_chance_of_every_choice():
    hint = advice(*position(OhHell, "AH KH / 2C 3C / 4C 5C", "", HEARTS_ARE_TRUMPS, level="casual"), "hint")
    assert (hint.move, hint.chances) == ("bid2", {"bid0": 0, "bid1": 0, "bid2": 1})
    assert say(hint.reason) == "count on the ace of hearts and the king of hearts, which nothing can beat"
