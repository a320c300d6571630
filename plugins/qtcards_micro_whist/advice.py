"""The computer's moves, and hints for the player."""

from __future__ import annotations

from qtcards.api import Advice, Ask, Text
from qtcards_micro_whist.ai import levels
from qtcards_micro_whist.ai.search import Worth
from qtcards_micro_whist.match import move_of
from qtcards_micro_whist.round import Choice, View

SAME = 0.005
"""Chances closer than this are shown as the same percentage."""


def advise(ask: Ask) -> Advice:
    view: View = ask.view
    if "open" in ask.moves:
        return Advice("open", Text("with one card each, the opener scores far more often"))
    if ask.purpose == "play":
        return Advice(move_of(levels.choose(view, str(ask.options["level"]), ask.seed)))
    choice, worths = levels.choose(view, "expert", ask.seed), levels.weigh(view, ask.seed)
    chances = {move_of(option): min(1.0, worth.made) for option, worth in worths.items()}
    return Advice(move_of(choice), _reason(view, choice, worths), chances=chances)


def _reason(view: View, choice: Choice, worths: dict[Choice, Worth]) -> Text:
    course, made = view.course, worths[choice].made
    if len(worths) == 1:
        return Text("you have no other choice")
    if not course.bidding and not 0 <= course.needs(view.seat) <= len(view.hand):
        if not 0 <= course.needs(1 - view.seat) <= len(view.hand):
            return Text("neither contract can be made any more")
        return Text("your contract is gone, so spoil the computer's")
    if made < max(worth.made for worth in worths.values()) - SAME:
        if worths[choice].value < max(worths.values()).value - SAME:
            # Rounds 1 and 2 are played from the equilibrium, not from these estimates.
            return Text("it holds up best against perfect play")
        return Text("it gives up a little for a better chance of spoiling the computer's contract")
    if made < SAME:
        return Text("your contract looks lost, so spoil the computer's")
    return Text("it gives the best chance of making your contract")
