"""How well a bot protects its partner's nil, breaks a rival's, and stops a moon.

python tests/benchmarks/nils_and_moons.py TASK --player "qtcards bot GAME" [--deals N] [--first N]

    protect  Spades: seat 0 bids nil on a weak hand, and the player is its partner
    break    Spades: the same, and the player holds both rival seats
    stop     Hearts: seat 0 has a very high hand and plays for nothing but the moon; the player holds the rest

The other seats are this checkout's: club players in Spades, and a strong one in Hearts. Nobody passes, and
nobody is told a score. The player was tuned on deals from 100,001 up.
"""

import argparse
from dataclasses import replace
from itertools import count, islice
from statistics import fmean

from sparring import Command

from qtcards.api import RULES, Ask, Seed, ace_high
from qtcards.tricks.match import choice_of, move_of
from qtcards_trick_games.hearts import Hearts
from qtcards_trick_games.spades import Spades


class Shooter(Hearts):
    def deal_round(self, seed, options, earlier):
        return replace(super().deal_round(seed, options, earlier), pass_to=0)

    def outlook(self, round):
        """Each point that it takes before a rival has one is a step towards the moon."""
        taken = 0
        for trick in round.tricks:
            points = sum(self.card_points(round, card) for card in trick.cards)
            if points and trick.winner:
                break
            taken += points
        return [-100 if taken == 26 else -taken, 0, 0, 0]


def is_high(game, match):
    return sum(map(ace_high, match.hands[0])) >= 128


def is_weak(game, match):
    return game.estimate(match.round, match.hands[0]) < 1.5


TASKS = {
    "protect": (Spades(), "club", is_weak, {2}, "nils made"),
    "break": (Spades(), "club", is_weak, {1, 3}, "nils made"),
    "stop": (Shooter(), "strong", is_high, {1, 2, 3}, "moons shot"),
}


def request(view, moves):
    round = view.round
    return {
        "seat": view.seat,
        "dealer": round.dealer,
        "hand": [str(card) for card in view.hand],
        "bids": [bid for bid in round.bids if bid is not None],
        "played": [[seat, str(card)] for seat, card in round.plays()],
        "legal": [choice_of(move) if move.startswith("bid") else move for move in moves],
    }


def has_failed(round):
    return round.taken[0] if round.bids[0] == 0 else any(round.points[1:])


def succeeds(game, match, player, seats):
    """Whether seat 0 makes its nil, or shoots the moon."""
    match = game.play(match, "bid0") if match.phase == "bid" else match
    while not (match.results or has_failed(match.round)):
        seat, moves = game.turn(match), tuple(offer.move for offer in game.offers(match))
        moves = tuple(move for move in moves if move == "gather" or choice_of(move) is not None)
        move = moves[0]
        if seat in seats and len(moves) > 1:
            reply = player(request(game.view(match, seat), moves))
            move = move_of(reply) if isinstance(reply, int) else reply
        elif seat != RULES and len(moves) > 1:
            view = game.view(replace(match, round=replace(match.round, stands_alone=True)), seat)
            move = game.advise(Ask(view, moves, purpose="play", options=match.round.options, seed=1)).move
        match = game.play(match, move)
    return not has_failed(match.round)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("task", choices=TASKS)
    parser.add_argument("--player", type=Command, required=True)
    parser.add_argument("--deals", type=int, default=200)
    parser.add_argument("--first", type=int, default=1)
    arguments = parser.parse_args()
    game, level, is_suitable, seats, counted = TASKS[arguments.task]
    options = {option.key: option.default for option in game.info.options} | {"level": level}
    matches = (game.deal(Seed(number), options) for number in count(arguments.first))
    suitable = islice((match for match in matches if is_suitable(game, match)), arguments.deals)
    successes = [succeeds(game, match, arguments.player, seats) for match in suitable]
    share = fmean(successes)
    error = (share * (1 - share) / len(successes)) ** 0.5
    print(f"{arguments.task}: {counted} in {share:.1%} ± {error:.1%} of {len(successes)} hands")


if __name__ == "__main__":
    main()
