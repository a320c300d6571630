"""The computer's moves, and hints with their figures."""

from __future__ import annotations

from qtcards.players.levels import effort_of
from qtcards.rules.cards import Card
from qtcards.rules.text import Text
from qtcards.rules.thinking import Advice, Ask
from qtcards.tricks import player
from qtcards.tricks.match import choice_of, move_of
from qtcards.tricks.reasons import bid_reason, card_reason, pass_reason
from qtcards.tricks.round import View
from qtcards.tricks.rules import TrickRules


def advise(rules: TrickRules, ask: Ask) -> Advice:
    view: View = ask.view
    if "look" in ask.moves:
        return Advice("look", Text("a bid made blind is a gamble"))
    choices = [choice for move in ask.moves if (choice := choice_of(move)) is not None]
    if ask.purpose == "play":
        return Advice(move_of(player.choose(rules, view, choices, effort_of(ask.options), ask.seed)))
    choice, prospects, sure = player.hint(rules, view, choices, ask.seed)
    if isinstance(choice, Card):
        reason = card_reason(rules, view, choice)
        reason = Text("{reason}, which makes sure of your bid", reason=reason) if sure else reason
    elif isinstance(choice, int):
        reason = bid_reason(rules, view, prospects[choice].chance)
    else:
        reason = pass_reason(view, choice)
    # Passes show no chances. Elsewhere a higher one than that of the advice needs explaining.
    likeliest = max(prospect.chance for prospect in prospects.values())
    if isinstance(choice, Card | int) and round(100 * likeliest) > round(100 * prospects[choice].chance):
        reason = Text("{reason}; a choice with a higher chance scores worse on average", reason=reason)
    return Advice(
        move_of(choice),
        reason if len(choices) > 1 else Text("you have no other choice"),
        chances={move_of(other): prospect.chance for other, prospect in prospects.items()},
        costs={move_of(other): prospect.cost for other, prospect in prospects.items() if prospect.cost},
    )
