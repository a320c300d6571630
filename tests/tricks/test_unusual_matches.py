"""The computer imagines the rest of a match, and must ask the rules nothing that real play would not."""

from dataclasses import replace

import pytest

from qtcards.api import Card, Deal, Info, Seed, TrickGame, deck
from qtcards.players import levels
from support.tricks import advice, moves


class Small(TrickGame):
    info = Info("small", "Small", "Take tricks.", kind="tricks")

    def deal_round(self, seed, options, earlier, size=3):
        cards = seed.shuffled(deck(range(1, 6)), len(earlier))
        return Deal(
            [cards[seat * size : (seat + 1) * size] for seat in range(3)], pack=cards[3 * size :], rounds=2
        )

    def score(self, round):
        return round.taken


class BidsOnlyInRoundTwo(Small):
    def legal_bids(self, round):
        return range(round.size + 1) if round.earlier else ()

    def score(self, round):
        if not round.earlier:
            return round.taken
        return [-abs(bid - taken) for bid, taken in zip(round.bids, round.taken, strict=True)]


class OneCardSetAside(Small):
    def deal_round(self, seed, options, earlier):
        cards = seed.shuffled(deck(range(1, 4), "CHS"), len(earlier))
        return Deal([cards[seat::3] for seat in range(3)], pack=(Card(2, "D"),), rounds=2)

    def first_leader(self, round, hands):
        return next(seat for seat, hand in enumerate(hands) if Card(2, "C") in hand)


class EndsWithOneCard(Small):
    def deal_round(self, seed, options, earlier):
        return replace(super().deal_round(seed, options, earlier, 3 - len(earlier)), rounds=None)

    def match_over(self, round, totals):
        return round.size == 1

    def score(self, round):
        return [taken * (1, 2, 3)[len(round.earlier)] for taken in round.taken]


class EndsByTheLastTrick(Small):
    lowest_wins = True

    def card_points(self, round, card):
        return int(card.suit == "H")

    def quick_card(self, round, hand, legal):
        return legal[-1]

    def score(self, round):
        return round.points

    def match_over(self, round, totals):
        return round.tricks[round.size - 1].winner == 0 or len(round.earlier) > 1


class TrumpsFromAStepOfItsOwn(Small):
    def deal(self, seed, options):
        return self._with_trumps(super().deal(seed, options))

    def play(self, state, move):
        return self._with_trumps(super().play(state, move))

    def _with_trumps(self, match):
        return replace(match, round=replace(match.round, trump="H"))

    def score(self, round):
        return [taken * {"H": 2}[round.trump] for taken in round.taken]


@pytest.mark.parametrize(
    "kind",
    [BidsOnlyInRoundTwo, OneCardSetAside, EndsWithOneCard, EndsByTheLastTrick, TrumpsFromAStepOfItsOwn],
)
def test_the_computer_plays_the_match_to_its_end(kind, monkeypatch):
    monkeypatch.setitem(levels.LEVELS, "strong", levels.Effort(0, 2, 2, caution=0))
    game = kind()
    for deal in range(1, 4):
        match = game.deal(Seed(deal), {})
        while not game.outcome(match):
            is_a_choice = game.turn(match) >= 0
            match = game.play(match, advice(game, match).move if is_a_choice else moves(game, match)[0])
        assert all(sum(result.taken) for result in match.results)
