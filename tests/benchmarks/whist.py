"""Duplicate matches of Micro-Whist: the computer's levels against each other, and against random play.

python tests/benchmarks/whist.py [--pairs N] [--first N] [--hints | --blunders] [PLAYER:OPPONENT ...]

A pair is two matches on one deal number with the seats swapped. The margin is the player's contracts
per match less the opponent's, with its standard error. Times are the player's CPU time for a reply.
"""

import argparse
import time
from collections import defaultdict
from itertools import permutations
from random import Random
from statistics import fmean, stdev

from qtcards.api import RULES, Ask, Seed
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
HINT_PAIRINGS = "expert:beginner expert:club expert:expert"


def weighed_choices(match, seat):
    """For each real choice of the seat: the expert's worths by move, and the move."""
    for index in range(len(match.results)):
        for before, move, _ in steps(GAME, match, index):
            if before.round.turn == seat and len(choices(view := GAME.view(before, seat))) > 1:
                worths = levels.weigh(view, seed=0)
                yield {move_of(choice): worth for choice, worth in worths.items()}, move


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
    """Whether the chances that hints show come true, for a player who follows every hint."""
    level = pairing.split(":")[1]
    shown, times = [], []

    def follow_hints(view, chance):
        by_move = {move_of(choice): choice for choice in choices(view)}
        start = time.process_time()
        hint = GAME.advise(Ask(view, tuple(by_move), purpose="hint", options={"level": level}, seed=0))
        times.append(1000 * (time.process_time() - start))
        if hint.chances and len(by_move) > 1:
            shown.append((view.round.size, hint.chances[hint.move]))
        return by_move[hint.move]

    bands = defaultdict(list)
    for deal in deals:
        for seat, players in enumerate(permutations((follow_hints, PLAYERS[level]))):
            shown.clear()
            results = play_match(players, deal).results
            for size, chance in shown:
                band = "round 10" if size == ROUNDS else f"from {min(80, int(5 * chance) * 20):2}%"
                bands[band].append((chance, results[size - 1].made[seat]))
    for name, band in sorted(bands.items()):
        chance, made = map(fmean, zip(*band, strict=True))
        print(f"{level:9}{name:9}shown {chance:4.0%}, made {made:4.0%} of {len(band)} decisions")
    print(f"{level:9}ms a hint: mean {fmean(times):.0f}, max {max(times):.0f}", flush=True)


def count_blunders(pairing, deals):
    """The choices by which, as the expert sees it, the player gives away 30 points of its chance."""
    player, opponent = (PLAYERS[name] for name in pairing.split(":"))
    counts = []
    for deal in deals:
        weighed = weighed_choices(play_match((player, opponent), deal), 0)
        counts.append(sum(max(worths.values()).made - worths[move].made >= 0.3 for worths, move in weighed))
    print(f"{pairing:16}{fmean(counts):.2f} ± {stdev(counts) / len(deals) ** 0.5:.2f} blunders a match")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("pairings", nargs="*", help=f"of: {', '.join(PLAYERS)}")
    parser.add_argument("--pairs", type=int, default=100)
    parser.add_argument("--first", type=int, default=1, help="the first deal number")
    parser.add_argument(
        "--hints", action="store_true", help="follow the hints against each OPPONENT, and check their chances"
    )
    parser.add_argument("--blunders", action="store_true", help="count the player's grave mistakes")
    arguments = parser.parse_args()
    if arguments.pairs < 2:
        parser.error("--pairs needs at least 2")
    pairings = arguments.pairings or (HINT_PAIRINGS if arguments.hints else PAIRINGS).split()
    for pairing in pairings:
        if pairing.count(":") != 1 or not PLAYERS.keys() >= set(pairing.split(":")):
            parser.error(f"{pairing!r} is not PLAYER:OPPONENT; the players are {', '.join(PLAYERS)}")
        if arguments.hints and pairing.endswith(":random"):
            parser.error("--hints needs a level as the OPPONENT")
    deals = range(arguments.first, arguments.first + arguments.pairs)
    measure = check_hints if arguments.hints else count_blunders if arguments.blunders else spar
    for pairing in pairings:
        measure(pairing, deals)


if __name__ == "__main__":
    main()
