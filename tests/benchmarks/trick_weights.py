"""Fits the weights of the Hearts and Oh Hell heuristics by self-play, and rewrites weights.json.

python tests/benchmarks/trick_weights.py GAME [--hands N] [--seed N] [--rate R] [--afresh] [--out FILE]

At each decision of a hand, every candidate is played out on the true deal by the heuristics as they
stand. The weights then move so that a softmax over the candidates favours those that scored better.
"""

import argparse
import json
import math
from collections import defaultdict
from dataclasses import replace
from pathlib import Path
from random import Random

from qtcards.api import Deal, ace_high, deck
from qtcards.tricks.payoffs import Appraiser
from qtcards.tricks.play_outs import play_out, quick_bid, with_other_passes
from qtcards.tricks.round import View, new_round
from qtcards.tricks.rules import is_bidding, place_bid, place_card
from qtcards_oh_hell import OhHell
from qtcards_oh_hell import features as oh_hell
from qtcards_trick_games.hearts import Hearts, heuristics
from qtcards_trick_games.hearts import features as hearts

HANDS_A_STEP = 20
STRAY = 0.05
"""The share of moves made at random, so that odd positions are learnt too."""
SOFTNESS = 0.05
"""In points. It keeps the weights of nearly equal choices from running apart."""


class Fitter:
    """A candidate's `terms` list (weight, amount), where a weight is named by a key and a column."""

    def __init__(self, chance, rate):
        self.game, self.chance, self.rate = self.Game(), chance, rate
        self.options = {option.key: option.default for option in self.game.info.options}
        self.weights, self.slopes, self.squares = self.features.weights(), [], defaultdict(float)

    def play_hand(self):
        game, deal, self.luck = self.game, self.deal(), [self.chance.random() for _ in range(14)]
        round, hands = new_round(deal, self.options, ()), [sorted(hand, key=ace_high) for hand in deal.hands]
        hands = self.before_play(round, hands)
        round.turn = game.first_leader(round, hands)
        while round.left:
            hand = hands[round.turn]
            legal = game.legal_cards(round, hand)
            if len(legal) > 1:
                self.compare(round, hands, round.turn, self.candidates(round, hand, legal))
            stray = len(legal) == 1 or self.chance.random() < STRAY
            card = self.chance.choice(legal) if stray else game.quick_card(round, hand, legal)
            hand.remove(card)
            place_card(game, round, card)

    def result(self, round, hands, seat, choice):
        view = View(replace(round, stands_alone=True), seat, (), ())
        return Appraiser(self.game, view).payoff(play_out(self.game, view, hands, self.luck, choice)).value

    def compare(self, round, hands, seat, candidates):
        if len(candidates) < 2:
            return
        worths = [math.fsum(self.weight(name) * amount for name, amount in terms) for _, terms in candidates]
        odds = [math.exp(worth - max(worths)) for worth in worths]
        results = [
            self.result(round, hands, seat, choice) - SOFTNESS * worth
            for (choice, _), worth in zip(candidates, worths, strict=True)
        ]
        mean = math.fsum(odd * result for odd, result in zip(odds, results, strict=True)) / math.fsum(odds)
        slopes = defaultdict(float)
        for (_, terms), odd, result in zip(candidates, odds, results, strict=True):
            for name, amount in terms:
                slopes[name] += odd / math.fsum(odds) * (result - mean) * amount
        self.slopes += [(name, slope, 1) for name, slope in slopes.items()]

    def step(self):
        """AdaGrad: a weight moves the less, the more it has been pulled about."""
        for name, slope, scale in self.slopes:
            self.squares[name] += slope * slope
            self.shift(name, scale * self.rate * slope / math.sqrt(self.squares[name] + 100))
        self.slopes.clear()
        self.forget()


class HeartsFitter(Fitter):
    features = hearts

    class Game(Hearts):
        outlook = Hearts.score  # With the moon at its full price, the heuristics learn to stop it.

    def deal(self):
        cards = tuple(self.chance.sample(deck(), 52))
        return Deal([cards[seat::4] for seat in range(4)], passes=3, pass_to=self.chance.randrange(4))

    def before_play(self, round, hands):
        """Learns one card of one seat's pass."""
        if not round.passes:
            return hands
        seat = self.chance.randrange(4)
        own = list(self.game.quick_pass(round, hands[seat])[:3])
        gone = own[: self.chance.randrange(3)]
        others = with_other_passes(self.game, View(round, seat, (), ()), hands)
        kept = [card for card in hands[seat] if card not in gone]
        candidates = [
            (self.completed([*gone, card], hands[seat]), self.terms(traits))
            for card, traits in hearts.passes(kept, 3 - len(gone)).items()
        ]
        self.compare(round, others, seat, candidates)
        return with_other_passes(self.game, View(round, -1, (), ()), hands)

    def completed(self, gone, hand):
        while len(gone) < 3:
            options = hearts.passes([card for card in hand if card not in gone], 3 - len(gone))
            gone.append(max(options, key=lambda card: hearts.score(options[card])))
        return tuple(gone)

    def candidates(self, round, hand, legal):
        if heuristics.duty(round, hand, legal, round.points):
            return []
        plays = hearts.plays(round, hand, legal, round.points)
        return [(card, self.terms(traits)) for card, traits in plays.items()]

    def terms(self, traits):
        return [(hearts.key(trait), 1) for trait in traits]

    def weight(self, name):
        return self.weights.get(name, 0)

    def shift(self, name, change):
        self.weights[name] = self.weight(name) + change

    def forget(self):
        hearts.weight.cache_clear()

    def rounded(self):
        return {name: round(weight, 2) for name, weight in self.weights.items() if round(weight, 2)}


class OhHellFitter(Fitter):
    Game, features = OhHell, oh_hell

    def deal(self):
        seats = self.chance.choice([4, self.chance.randint(3, 7)])
        size, cards = self.chance.randint(1, min(10, 51 // seats)), tuple(self.chance.sample(deck(), 52))
        hands = [cards[1 + seat * size : 1 + (seat + 1) * size] for seat in range(seats)]
        return Deal(hands, turned=cards[0], pack=cards[1 + seats * size :])

    def before_play(self, round, hands):
        """Moves each estimate towards the better of the two bids that are nearest to it."""
        while is_bidding(self.game, round):
            seat, hand = round.turn, hands[round.turn]
            situation, count, features = oh_hell.bid(round, hand)
            terms = self.terms(oh_hell.bid_traits(*situation), features)
            wish = count + math.fsum(self.weight(name) * amount for name, amount in terms)
            bids = sorted(self.game.legal_bids(round), key=lambda bid: abs(bid - wish))[:2]
            if len(bids) == 2:
                near, far = bids
                share = 1 / (1 + math.exp(3 * ((near - wish) ** 2 - (far - wish) ** 2)))
                gain = self.result(round, hands, seat, near) - self.result(round, hands, seat, far)
                slope = share * (1 - share) * gain * (near - far)
                self.slopes += [(name, slope * amount, 0.04) for name, amount in terms]
            stray = self.chance.random() < 2 * STRAY
            place_bid(round, bids[-1] if stray else quick_bid(self.game, round, hand))
        return hands

    def candidates(self, round, hand, legal):
        own, table, features = oh_hell.plays(round, hand, legal)
        traits = oh_hell.own_traits(*own) + oh_hell.table_traits(*table)
        return [(card, self.terms(traits, amounts)) for card, amounts in zip(legal, features, strict=True)]

    def terms(self, traits, features):
        for trait in traits:
            self.weights.setdefault(trait, [0.0] * len(features))
        return [((trait, column), amount) for trait in traits for column, amount in enumerate(features)]

    def weight(self, name):
        return self.weights[name[0]][name[1]]

    def shift(self, name, change):
        self.weights[name[0]][name[1]] += change

    def forget(self):
        oh_hell.row.cache_clear()

    def rounded(self):
        return {trait: [round(weight, 3) for weight in row] for trait, row in self.weights.items()}


def main():
    fitters = {"hearts": HeartsFitter, "oh-hell": OhHellFitter}
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("game", choices=fitters)
    parser.add_argument("--hands", type=int, default=100_000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rate", type=float, help="by default 0.4 afresh, and else 0.05")
    parser.add_argument("--afresh", action="store_true", help="start from no weights")
    parser.add_argument("--out", type=Path, help="where to write, instead of the game's weights.json")
    arguments = parser.parse_args()
    rate = arguments.rate or (0.4 if arguments.afresh else 0.05)
    fitter = fitters[arguments.game](Random(arguments.seed), rate)
    if arguments.afresh:
        fitter.weights.clear()
    for hand in range(1, arguments.hands + 1):
        fitter.play_hand()
        if hand % HANDS_A_STEP == 0:
            fitter.step()
    lines = [
        f'"{name}":{json.dumps(value).replace(" ", "")}' for name, value in sorted(fitter.rounded().items())
    ]
    file = arguments.out or Path(fitter.features.__file__).with_name("weights.json")
    file.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")


if __name__ == "__main__":
    main()
