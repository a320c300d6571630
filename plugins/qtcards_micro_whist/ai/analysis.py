"""Which decisions of a finished round cost a contract, and whether the player could have known."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from qtcards_micro_whist.ai import last_round, levels, open_hands
from qtcards_micro_whist.ai.knowledge import Knowledge
from qtcards_micro_whist.round import ROUNDS, Choice, Round

CLEARLY_BETTER = 0.1
"""The gain in the chance of making the contract that a player should have seen."""
SECURE = open_hands.FORCED / open_hands.SURE


@dataclass(frozen=True)
class Verdict:
    kind: Literal["mistake", "luck"]
    better: Choice
    chance: float
    """Of making the contract with the choice made, given what the player could know."""
    better_chance: float


def analyse(round: Round, seat: int) -> dict[int, Verdict]:
    """Verdicts by the index of the decision in `round.steps()`. A contract that was made needs none."""
    if round.course.scorer == seat:
        return {}
    verdicts = {
        index: _judge(before, choice)
        for index, (before, choice) in enumerate(round.steps())
        if before.course.to_move == seat
    }
    return {index: verdict for index, verdict in verdicts.items() if verdict}


def _judge(round: Round, choice: Choice) -> Verdict | None:
    seat = round.course.to_move
    view = round.view(seat)
    hindsight = {option: prospect(round.after(option), seat) for option in view.choices()}
    helpful = [option for option in hindsight if hindsight[option] > hindsight[choice]]
    if hindsight[choice] >= SECURE or not helpful:
        return None

    worths = levels.weigh(view, seed=0)
    value, made = worths[choice]
    evident = [o for o in helpful if worths[o].made >= made + CLEARLY_BETTER and worths[o].value > value]
    winning = [option for option in helpful if hindsight[option] >= SECURE]
    if not evident and not winning:
        return None
    better = max(evident or winning, key=worths.__getitem__)
    return Verdict("mistake" if evident else "luck", better, made, worths[better].made)


def prospect(round: Round, seat: int) -> float:
    """How the contract of `seat` stands with both hands open; `SECURE` or more if it can be forced."""
    course = round.course
    view = round.view(course.to_move)
    if course.led:
        best = max if view.seat == seat else min
        return best(prospect(round.after(card), seat) for card in view.choices())
    leader, need = course.leaders[-1], course.needs(seat)
    if need < 0:
        return 0.0
    known = Knowledge(view)
    hands = known.mask(round.hand(leader)), known.mask(round.hand(1 - leader))
    if course.size == ROUNDS:
        return last_round.solve(*hands)[seat != leader] >> need & 1
    row = open_hands.rows()[open_hands.key(*hands)]
    return row[open_hands.COUNTS * (seat != leader) + need] / open_hands.SURE
