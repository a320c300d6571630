"""How long the lines are that hints and Show Me follow, beside those of an earlier release.

PYTHONPATH=tests python tests/benchmarks/patience_lines.py [--deals N] [--record] [NAME ...]

`patience-lines.json` has the lengths of commit 9b802fd, for the first hundred deals of each game that it
would deal as winnable. `--record` writes that file, if that commit is first on the path.
"""

import argparse
import itertools
import json
import statistics
import time
from pathlib import Path

from qtcards.thinking import solving
from support.patiences import dealt

EARLIER = Path(__file__).with_name("patience-lines.json")
NAMES = ["klondike-1", "klondike-3", "canfield", "freecell", "hearts-and-spades"]


def measure(name, deal):
    """The moves, the taps, the cards taken back from a foundation, and the CPU time of the first hint."""
    game, state = dealt(name, deal)
    start = time.process_time()
    line = solving.hint(game, state, state.options, None).line
    seconds, taken_back = time.process_time() - start, 0
    assert line, (name, deal)
    for move in line:
        before, state = state, game.play(state, move)
        taken_back += any(len(state.piles[id]) < len(before.piles[id]) for id in state.piles if id[0] == "f")
    return [len(line), line.count("s1"), taken_back, round(seconds, 3)]


def record(name, count):
    deals = (n for n in itertools.count(1) if solving.solve(*dealt(name, n), "deal").verdict == "winnable")
    return {deal: measure(name, deal) for deal in itertools.islice(deals, count)}


def compare(earlier, now):
    then, means = ([*map(statistics.mean, zip(*rows, strict=True))] for rows in (earlier, now))
    labels = ("moves", "taps", "taken back", "seconds")
    changes = (f"{label} {old:.2f} -> {new:.2f}" for label, old, new in zip(labels, then, means, strict=True))
    most_added = max(new[-1] - old[-1] for old, new in zip(earlier, now, strict=True))
    return f"{1 - means[0] / then[0]:.1%} shorter; {', '.join(changes)}; at most {most_added:.2f} s more"


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("names", nargs="*", metavar="NAME", default=NAMES)
    parser.add_argument("--deals", type=int, default=100)
    parser.add_argument("--record", action="store_true")
    args = parser.parse_args()
    if args.record:
        EARLIER.write_text(json.dumps({name: record(name, args.deals) for name in args.names}) + "\n")
        return
    for name in args.names:
        earlier = dict(itertools.islice(json.loads(EARLIER.read_text())[name].items(), args.deals))
        now = [measure(name, int(deal)) for deal in earlier]
        print(f"{name}: {compare(list(earlier.values()), now)}", flush=True)


if __name__ == "__main__":
    main()
