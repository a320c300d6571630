"""The computer's moves, and hints for the player."""

from __future__ import annotations

from qtcards.api import Advice, Ask, InputError, Text, TrickRules, View
from qtcards_micro_whist.ai import levels
from qtcards_micro_whist.hints import hint
from qtcards_micro_whist.rules import choices, move_of


def advise(rules: TrickRules, ask: Ask) -> Advice:
    if "open" in ask.moves:
        return Advice("open", Text("with one card each, the opener scores far more often"))
    view: View = ask.view
    legal = choices(view)
    # Only a referee can offer fewer moves than the rules, and the expert's tables assume them all.
    if not set(ask.moves).issuperset(map(move_of, legal)):
        raise InputError(Text('"legal" must list exactly: {choices}', choices=tuple(map(str, legal))))
    if ask.purpose == "play":
        return Advice(move_of(levels.choose(view, str(ask.options["level"]), ask.seed)))
    return hint(rules, view, str(ask.options["level"]), ask.seed)
