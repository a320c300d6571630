"""Duplicate matches of Micro-Whist: the computer's levels against each other, and against random play.

python tests/benchmarks/whist.py [--pairs N] [--first N] [--hints | --blunders] [PLAYER:OPPONENT ...]

A pair is two matches on one deal number with the seats swapped. The margin is the player's contracts
per match less the opponent's, with its standard error. Times are the player's CPU time for a reply.
"""

import argparse
import time
from collections import defaultdict
from random import Random
from statistics import fmean, stdev

from qtcards.api import RULES, Seed
from qtcards_micro_whist import MicroWhist
from qtcards_micro_whist.ai import levels
from qtcards_micro_whist.review import steps
from qtcards_micro_whist.rules import ROUNDS, choices, move_of

GAME = MicroWhist()


def at_level(level):
    return lambda view, chance: levels.choose(view, level, chance.getrandbits(32))


PLAYERS = {level: at_level(level) for level in ("beginner", "club", "expert")}
PLAYERS["random"] = lambda view, chance: chance.choice(choices(view))
PAIRINGS = "beginner:random club:beginner expert:club"


def weighed_choices(match, seat):
    """For each real choice of the seat: the expert's worths by move, the move, and the round's result."""
    for index, result in enumerate(match.results):
        for before, move, _ in steps(GAME, match, index):
            if before.round.turn == seat and len(choices(view := GAME.view(before, seat))) > 1:
                worths = levels.weigh(view, seed=0)
                yield {move_of(choice): worth for choice, worth in worths.items()}, move, result


def play_match(players, deal):
    """The finished match. Seat 0 opens the first round."""
    state = GAME.play(GAME.deal(Seed(deal), {"swapped": False, "honour": False}), "open")
    chances = [Random(f"{deal} {seat}") for seat in (0, 1)]
    while len(state.results) < ROUNDS:
        if (seat := GAME.turn(state)) == RULES:
            move = GAME.offers(state)[0].move
        else:
            move = move_of(players[seat](GAME.view(state, seat), chances[seat]))
        assert GAME.allows(state, move)
        state = GAME.play(state, move)
    return state


def duplicate(player, opponent, deal):
    """Both matches of a pair, each with the player's seat."""
    return (play_match((player, opponent), deal), 0), (play_match((opponent, player), deal), 1)


def spar(pairing, deals):
    player, opponent = (PLAYERS[name] for name in pairing.split(":"))
    times = []

    def timed(view, chance):
        start = time.process_time()
        choice = player(view, chance)
        times.append(1000 * (time.process_time() - start))
        return choice

    margins = [
        fmean(match.totals[seat] - match.totals[1 - seat] for match, seat in pair)
        for pair in (duplicate(timed, opponent, deal) for deal in deals)
    ]
    times.sort()
    print(
        f"{pairing:16}{fmean(margins):+6.2f} ± {stdev(margins) / len(deals) ** 0.5:.2f}   "
        f"ms: mean {fmean(times):.1f}, p99 {times[len(times) * 99 // 100]:.0f}, max {times[-1]:.0f}",
        flush=True,
    )


def check_hints(pairing, deals):
    """Whether the chances that hints show come true."""
    player, opponent = (PLAYERS[name] for name in pairing.split(":"))
    bands = defaultdict(list)
    for deal in deals:
        for match, seat in duplicate(player, opponent, deal):
            for worths, move, result in weighed_choices(match, seat):
                chance = worths[move].made
                bands[min(4, int(5 * chance))].append((chance, result.made[seat]))
    for _, band in sorted(bands.items()):
        shown, made = map(fmean, zip(*band, strict=True))
        print(f"{pairing:16}shown {shown:4.0%}, made {made:4.0%} of {len(band)} decisions")


def count_blunders(pairing, deals):
    """The choices by which, as the expert sees it, the player gives away 30 points of its chance."""
    player, opponent = (PLAYERS[name] for name in pairing.split(":"))
    counts = []
    for deal in deals:
        weighed = weighed_choices(play_match((player, opponent), deal), 0)
        counts.append(
            sum(max(worths.values()).made - worths[move].made >= 0.3 for worths, move, _ in weighed)
        )
    print(f"{pairing:16}{fmean(counts):.2f} ± {stdev(counts) / len(deals) ** 0.5:.2f} blunders a match")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("pairings", nargs="*", default=PAIRINGS.split(), help=f"of: {', '.join(PLAYERS)}")
    parser.add_argument("--pairs", type=int, default=100)
    parser.add_argument("--first", type=int, default=1, help="the first deal number")
    parser.add_argument("--hints", action="store_true", help="compare the hints' chances with the results")
    parser.add_argument("--blunders", action="store_true", help="count the player's grave mistakes")
    arguments = parser.parse_args()
    if arguments.pairs < 2:
        parser.error("--pairs needs at least 2")
    for pairing in arguments.pairings:
        if pairing.count(":") != 1 or not PLAYERS.keys() >= set(pairing.split(":")):
            parser.error(f"{pairing!r} is not PLAYER:OPPONENT; the players are {', '.join(PLAYERS)}")
    deals = range(arguments.first, arguments.first + arguments.pairs)
    measure = check_hints if arguments.hints else count_blunders if arguments.blunders else spar
    for pairing in arguments.pairings:
        measure(pairing, deals)


if __name__ == "__main__":
    main()
