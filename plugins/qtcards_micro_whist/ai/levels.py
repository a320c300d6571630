"""The three opponents: what each believes about the other hand, and what it chooses."""

from __future__ import annotations

from collections.abc import Callable
from math import fsum
from random import Random

from qtcards.api import Card, View
from qtcards_micro_whist.ai import beginner, last_round, small_rounds
from qtcards_micro_whist.ai.belief import Belief, read_hand, thinned
from qtcards_micro_whist.ai.knowledge import Knowledge
from qtcards_micro_whist.ai.search import Search, Worth
from qtcards_micro_whist.rules import ROUNDS, Choice, choices, is_bidding, spoken_bids

CLUB_HANDS = 3
"""How many hands the club player samples before it decides."""
CLUB_CHECK_HANDS, BLUNDER = 60, 0.2
"""Against so many hands it rules out the choices that give away this much of its chance, or half of it."""
BID_HANDS, PLAY_HANDS = 600, 160
"""How many the expert searches."""
EXPERT_WORK = 60_000
"""What the expert may spend on looking beyond the present trick; see `Search`."""
OPENING_STAKE = 1.4
"""Opening a round is worth about 0.2 contracts. An opener gives that up unless it scores, so its
contract is worth 1 + 2 × 0.2 to both players."""
TIE = 1e-9


def choose(view: View, level: str, seed: int) -> Choice:
    legal = choices(view)
    return legal[0] if len(legal) == 1 else _LEVELS[level](view, _chance(view, seed))


def weigh(view: View, seed: int) -> dict[Choice, Worth]:
    """What the expert makes of every legal choice."""
    return _weigh(view, _chance(view, seed))


def stakes(view: View) -> tuple[float, float]:
    """What the seat gains by making its contract, and what it loses by conceding one."""
    return (1.0, OPENING_STAKE) if view.round.dealer == view.seat else (OPENING_STAKE, 1.0)


def believe(view: View, level: str, seed: int) -> dict[Card, float]:
    """For each card that the seat cannot see, the chance that it is in the other hand."""
    known, unseen = Knowledge(view), view.unseen
    if level == "beginner" or known.size == ROUNDS:
        held = known.size - len(known.their_plays)
        return {card: held / len(unseen) for card in unseen}
    belief = read_hand(known, _chance(view, seed)) if level == "expert" else _uniform_belief(known)
    total = fsum(weight for _, weight in belief)
    return {
        card: fsum(weight for hand, weight in belief if hand & known.bit[card]) / total for card in unseen
    }


def _chance(view: View, seed: int) -> Random:
    """Luck that is repeatable, yet different for each question."""
    played = tuple(card for _, card in view.round.plays())
    return Random(f"{seed} {view.round.turned} {sorted(view.hand)} {spoken_bids(view.round)} {played}")


def _expert(view: View, chance: Random) -> Choice:
    if view.round.size in small_rounds.SIZES:
        strategy = small_rounds.strategy(view)
        return chance.choices(list(strategy), list(strategy.values()))[0]
    return _best(_weigh(view, chance), chance)


def _weigh(view: View, chance: Random) -> dict[Choice, Worth]:
    if view.round.size == ROUNDS:
        return last_round.worths(view)
    known = Knowledge(view)
    belief = thinned(read_hand(known, chance), BID_HANDS if is_bidding(view.round) else PLAY_HANDS, chance)
    return _worths(view, known, belief, Search(*stakes(view), EXPERT_WORK))


def _club(view: View, chance: Random) -> Choice:
    """Counts the cards, but samples few hands. It heeds the other's bid and play only to avoid a blunder."""
    if view.round.size == ROUNDS:
        # It plays for its own contract, and does not think of spoiling the other.
        hopes = {choice: worth.made for choice, worth in last_round.worths(view).items()}
        if is_bidding(view.round) and not any(hopes.values()):
            hopes = last_round.hopes(view, chance.getrandbits(32))
        return _best({choice: Worth(hope, hope) for choice, hope in hopes.items()}, chance)
    known = Knowledge(view)
    belief = _uniform_belief(known)
    sampled = _worths(view, known, chance.sample(belief, min(CLUB_HANDS, len(belief))), Search())
    checked = _worths(view, known, thinned(read_hand(known, chance), CLUB_CHECK_HANDS, chance), Search())
    best = max(checked.values()).made
    sound = [choice for choice in checked if checked[choice].made >= max(best - BLUNDER, best / 2)]
    shuffled = chance.sample(sound, len(sound))
    return max(
        shuffled, key=lambda one: (round(sampled[one].made, 1), checked[one].made > best - BLUNDER / 2)
    )


def _uniform_belief(known: Knowledge) -> Belief:
    return [(hand, 1.0) for hand in known.their_hands()]


def _worths(view: View, known: Knowledge, belief: Belief, search: Search) -> dict[Choice, Worth]:
    worths = search.bids(known, belief) if is_bidding(view.round) else search.cards(known, belief)
    return {one: worths[known.bit[one] if isinstance(one, Card) else one] for one in choices(view)}


def _best(worths: dict[Choice, Worth], chance: Random) -> Choice:
    """Equal choices are left to chance: a habit, such as the lower of touching cards, could be read."""
    top = max(worth.value for worth in worths.values())
    return chance.choice([choice for choice, worth in worths.items() if worth.value > top - TIE])


_LEVELS: dict[str, Callable[[View, Random], Choice]] = {
    "beginner": beginner.choose,
    "club": _club,
    "expert": _expert,
}
