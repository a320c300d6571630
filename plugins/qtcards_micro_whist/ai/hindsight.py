"""How a contract stood with both hands open."""

from __future__ import annotations

from qtcards.api import Match, TrickGame
from qtcards_micro_whist.ai import last_round, open_hands
from qtcards_micro_whist.ai.knowledge import Knowledge
from qtcards_micro_whist.rules import ROUNDS, Choice, choices, move_of, tricks_needed

SECURE = open_hands.FORCED / open_hands.SURE


def saving_choice(game: TrickGame, match: Match, choice: Choice) -> Choice | None:
    """A choice that would have forced the mover's contract, if `choice` did not."""
    prospects = _prospects(game, match, match.round.turn)
    best = max(prospects, key=prospects.__getitem__)
    return best if prospects[choice] < SECURE <= prospects[best] else None


def prospect(game: TrickGame, match: Match, seat: int) -> float:
    """How the contract of `seat` stands with both hands open; `SECURE` or more if it can be forced."""
    round = match.round
    if round.trick:
        best = max if round.turn == seat else min
        return best(_prospects(game, match, seat).values())
    need = tricks_needed(round, seat)
    if need < 0:
        return 0.0
    leader = round.turn if round.tricks else 1 - round.dealer
    known = Knowledge(game.view(match, seat))
    hands = known.mask(match.hands[leader]), known.mask(match.hands[1 - leader])
    if round.size == ROUNDS:
        for_leader, for_follower = last_round.solve(*hands)
        return last_round.can_force(for_leader if seat == leader else for_follower, need)
    row = open_hands.rows()[open_hands.key(*hands)]
    return row[need if seat == leader else open_hands.COUNTS + need] / open_hands.SURE


def _prospects(game: TrickGame, match: Match, seat: int) -> dict[Choice, float]:
    options = choices(game.view(match, match.round.turn))
    return {option: prospect(game, game.play(match, move_of(option)), seat) for option in options}
