"""Whether hints win, how long they take, and how a simple player fares on each grade of deal.

python tests/benchmarks/solver_coach.py [--hints N] [--grades N]
"""

import argparse
import random
import sys
import time
from collections import defaultdict
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))
from support.seahaven import GAME, deal, follow_hints, hint, play, simple_player_wins

TRIES = 10


def hints(count):
    """`follow_hints` fails on a loop or a hint that is not on offer."""
    winnable = [number for number in range(1, count + 1) if GAME.solve(deal(number)).verdict == "winnable"]
    lengths, times = [], []
    for number in winnable:
        moves = follow_hints(deal(number))
        lengths.append(len(moves))
        state = play(deal(number), moves[: number % 20])
        started = time.process_time()
        hint(state)
        times.append(1000 * (time.process_time() - started))
    times.sort()
    print(
        f"hints won all {len(winnable)} winnable deals, in {sum(lengths) / len(lengths):.0f} moves on average"
    )
    print(
        f"CPU ms a hint: median {times[len(times) // 2]:.1f}, 99% {times[len(times) * 99 // 100]:.0f}",
        flush=True,
    )
    for number in winnable:
        follow_hints(deal(number), cleaning=number % 2 == 0, detours=8, seed=number)
    print("and again with random detours, half of them with clean-up")


def grades(count):
    rates, spent = defaultdict(list), 0
    for number in range(1, count + 1):
        started = time.process_time()
        grade = GAME.grade(state := deal(number))
        spent += time.process_time() - started
        chance = random.Random(number)
        rates[grade].append(sum(simple_player_wins(state, chance) for _ in range(TRIES)) / TRIES)
    for grade in ("easy", "medium", "hard", None):
        found = len(rates[grade])
        print(
            f"{grade or 'lost':6} {found / count:.0%} of deals, {1000 * spent / found:.0f} ms to find one,",
            f"the simple player wins {sum(rates[grade]) / found:.1%}",
        )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hints", type=int, default=1000)
    parser.add_argument("--grades", type=int, default=3000)
    arguments = parser.parse_args()
    if arguments.grades:
        grades(arguments.grades)
    if arguments.hints:
        hints(arguments.hints)
