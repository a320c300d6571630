"""How many deals are won by following the hints blindly, beside the API's default hint.

python tests/benchmarks/patience_hints.py [--deals N] [--first N] [NAME ...]
"""

import argparse
import math
import time

from qtcards.api import Ask, Patience, Seed
from qtcards_freecell import FreeCell
from qtcards_klondike import Klondike
from qtcards_spider import Spider

CASES = {
    "freecell": (FreeCell(), {"bakers": False}),
    "bakers": (FreeCell(), {"bakers": True}),
    "klondike-1": (Klondike(), {"draw": 1, "passes": 0}),
    "klondike-3": (Klondike(), {"draw": 3, "passes": 0}),
    "spider-1": (Spider(), {"suits": 1}),
    "spider-2": (Spider(), {"suits": 2}),
    "spider-4": (Spider(), {"suits": 4}),
}


def follow(game, advise, options, deal, times):
    """How the deal ends: "won", "stopped", or "looped" if a position comes back."""
    state, seen = game.deal(Seed(deal), options), set()
    while not game.outcome(state):
        position = (*state.piles.values(), *state.face_down.values())
        if position in seen:
            return "looped"
        seen.add(position)
        moves = tuple(offer.move for offer in game.offers(state) if not offer.idle)
        if not moves:
            return "stopped"
        start = time.process_time()
        advice = advise(game, Ask(game.view(state, 0), moves, purpose="hint", options=options, seed=0))
        times.append(1000 * (time.process_time() - start))
        if advice.move is None:
            return "stopped"
        state = game.play(state, advice.move)
    return "won"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(CASES))
    parser.add_argument("--deals", type=int, default=100)
    parser.add_argument("--first", type=int, default=1)
    args = parser.parse_args()
    deals = range(args.first, args.first + args.deals)
    for name in args.names or CASES:
        game, options = CASES[name]
        times = []
        ends = [follow(game, type(game).advise, options, deal, times) for deal in deals]
        default = [follow(game, Patience.advise, options, deal, []) for deal in deals]
        share = ends.count("won") / len(deals)
        print(
            f"{name}: won {share:.0%} ± {math.sqrt(share * (1 - share) / len(deals)):.0%} of {len(deals)},"
            f" looped {ends.count('looped')} (default hint: won {default.count('won')},"
            f" looped {default.count('looped')}); {len(times) / len(deals):.0f} hints a deal,"
            f" mean {sum(times) / len(times):.0f} ms, slowest {max(times):.0f} ms of CPU",
            flush=True,
        )


if __name__ == "__main__":
    main()
