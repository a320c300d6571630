"""The computer's moves, and hints for the player."""

from __future__ import annotations

from qtcards.api import Advice, Ask, InputError, Text, View
from qtcards_micro_whist.ai import last_round, levels
from qtcards_micro_whist.ai.search import Worth
from qtcards_micro_whist.rules import ROUNDS, Choice, choices, is_bidding, move_of, tricks_needed

SAME = 0.005
"""Chances closer than this are shown as the same percentage."""
CLEARLY_BETTER = 0.1
"""The gain in the chance of making the contract that a player should have seen."""


def advise(ask: Ask) -> Advice:
    if "open" in ask.moves:
        return Advice("open", Text("with one card each, the opener scores far more often"))
    view: View = ask.view
    legal = choices(view)
    # Only a referee can offer fewer moves than the rules, and the expert's tables assume them all.
    if not set(ask.moves).issuperset(map(move_of, legal)):
        raise InputError(Text('"legal" must list exactly: {choices}', choices=tuple(map(str, legal))))
    if ask.purpose == "play":
        return Advice(move_of(levels.choose(view, str(ask.options["level"]), ask.seed)))
    return _hint(view, ask.seed)


def _hint(view: View, seed: int) -> Advice:
    choice = levels.choose(view, "expert", seed)
    worths = levels.weigh(view, seed)
    reason = _reason(view, choice, worths)
    best = worths[choice]
    costs = {
        move_of(option): best.value - worth.value
        for option, worth in worths.items()
        if worth.value < best.value and worth.made <= best.made - CLEARLY_BETTER
    }
    chances = {option: min(1.0, worth.made) for option, worth in worths.items()}
    if view.round.size == ROUNDS:
        chances = last_round.chances(view, seed)
        equals = [option for option in worths if worths[option].value > best.value - 2 * last_round.TRAP]
        hopeful = max(equals, key=chances.__getitem__)
        if not best.made and chances[hopeful] and len(worths) > 1:
            choice = hopeful
            reason = Text("nothing can force your contract, and this is your best hope if the computer slips")
    by_move = {move_of(option): chance for option, chance in chances.items()}
    return Advice(move_of(choice), reason, chances=by_move, costs=costs)


def _reason(view: View, choice: Choice, worths: dict[Choice, Worth]) -> Text:
    round, made = view.round, worths[choice].made
    if len(worths) == 1:
        return Text("you have no other choice")
    if not is_bidding(round) and not 0 <= tricks_needed(round, view.seat) <= len(view.hand):
        if not 0 <= tricks_needed(round, 1 - view.seat) <= len(view.hand):
            return Text("neither contract can be made any more")
        return Text("your contract is gone, so spoil the computer's")
    if made < max(worth.made for worth in worths.values()) - SAME:
        if worths[choice].value < max(worths.values()).value - SAME:
            # Rounds 1 and 2 are played from the equilibrium, not from these estimates.
            return Text("it holds up best against perfect play")
        return Text("it gives up a little for a better chance of spoiling the computer's contract")
    if made < SAME and is_bidding(round):
        return Text("no bid can be forced, and this one does most to spoil the computer's")
    if made < SAME:
        return Text("your contract looks lost, so spoil the computer's")
    return Text("it gives the best chance of making your contract")
