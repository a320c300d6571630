"""`qtcards solve` beside Freecell Solver on the same deals, one core each; then the slowest deals.

python tests/benchmarks/solver.py [--deals N] [--survey N]      (Linux; needs freecell-solver-bin)
"""

import argparse
import json
import math
import resource
import subprocess
import sys
import time
from collections import Counter

from qtcards.api import Seed
from qtcards_hearts_and_spades import HeartsAndSpades

GAME = HeartsAndSpades()
PEER = ["fc-solve", "-l", "as", "-g", "seahaven"]
WON = "Foundations: H-K C-K D-K S-K\nFreecells:\n" + ":\n" * 10
ROUND = 3000


def timed(command, text=""):
    """CPU seconds and output."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    output = subprocess.run(command, input=text, capture_output=True, text=True, check=False).stdout
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime, output


def race(count):
    ours = peer = start = disagreements = 0
    # Taking turns evens out the load on the machine, and charges qtcards for a start each round.
    for first in range(1, count + 1, ROUND):
        deals = f"{first}-{min(first + ROUND - 1, count)}"
        command = [sys.executable, "-m", "qtcards", "solve", "hearts-and-spades", "--json", "--deal", deals]
        seconds, output = timed(command)
        ours += seconds
        for answer in map(json.loads, output.splitlines()):
            seconds, output = timed(PEER, GAME.write_board(GAME.deal(Seed(answer["deal"]), {})))
            peer += seconds
            start += timed(PEER, WON)[0]
            disagreements += ("This game is solveable" in output) != (answer["verdict"] == "winnable")
    print(f"deals 1-{count}, CPU ms a deal: qtcards {1000 * ours / count:.2f}")
    print(f"fc-solve {1000 * peer / count:.2f}, of which process start {1000 * start / count:.2f}")
    print(f"ratio {peer / ours:.1f}, or {(peer - start) / ours:.1f} without fc-solve's start")
    print(f"{disagreements} verdicts differ")


def survey(count):
    times, verdicts = [], Counter()
    for number in range(1, count + 1):
        started = time.process_time()
        verdicts[GAME.solve(GAME.deal(Seed(number), {})).verdict] += 1
        times.append((1000 * (time.process_time() - started), number))
        if number in (32_000, count):
            times.sort()
            share = verdicts["winnable"] / number
            margin = 1.96 * math.sqrt(share * (1 - share) / number)
            peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
            print(f"deals 1-{number}: {dict(verdicts)}, winnable {share:.2%} ± {margin:.2%}")
            print(f"  CPU ms: median {times[number // 2][0]:.1f}, 99% {times[number * 99 // 100][0]:.1f}")
            print(f"  worst {times[-1][0]:.0f} (deal {times[-1][1]}), peak {peak:.0f} MiB", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=3000)
    parser.add_argument("--survey", type=int, default=0)
    arguments = parser.parse_args()
    if arguments.deals:
        race(arguments.deals)
    survey(arguments.survey)
