"""The computer's face and remarks. They follow from public events only, so they give nothing away."""

from __future__ import annotations

from typing import Literal

from qtcards.api import PLAYER, Match, Text, Words
from qtcards_micro_whist.rules import COMPUTER, ROUNDS

Mood = Literal["calm", "thinking", "pleased", "glum", "angry"]

GREETINGS = (
    Text("I deal, but I never look."),
    Text("Ten rounds. Shall we?"),
    Text("Twenty cards, and no excuses."),
)
MADE = (
    Text("Just as I counted."),
    Text("That one is mine."),
    Text("To the very trick."),
    Text("I do like a tidy round."),
    Text("My circuits thank you."),
)
BEATEN = (
    Text("Well played."),
    Text("I did not see that coming."),
    Text("Neatly done."),
    Text("I shall remember that."),
    Text("You counted better than I did."),
)
BOTH_MISSED = (
    Text("Let us not speak of this one."),
    Text("If I go down, so do you."),
    Text("Nothing for either of us."),
)
BID_NONE = (Text("They are all yours."), Text("I want none of them."))
BID_ALL = (Text("I will take the lot."), Text("Every one, if you please."))
TRUMPED = (Text("Was that a trump? It was."), Text("Ouch."))


def reaction(match: Match) -> tuple[Mood, Words]:
    if match.phase == "caught":
        return "angry", Text("Cheat! I do not play with cheats!")
    if match.phase == "ask":
        return "calm", _one_of(GREETINGS, match)
    return _to_the_score(match) if match.phase == "scored" else _to_the_play(match)


def _to_the_score(match: Match) -> tuple[Mood, Words]:
    if len(match.results) == ROUNDS:
        lead = match.totals[COMPUTER] - match.totals[PLAYER]
        if lead > 0:
            return "pleased", Text("A pleasure. Another?")
        return ("glum", Text("The better player won.")) if lead else ("calm", Text("Honours even."))
    made = match.results[-1].made
    if made[COMPUTER]:
        return "pleased", _one_of(MADE, match)
    return ("glum", _one_of(BEATEN, match)) if made[PLAYER] else ("calm", _one_of(BOTH_MISSED, match))


def _to_the_play(match: Match) -> tuple[Mood, Words]:
    round = match.round
    if match.phase == "gather":
        leader, (led, reply), winner = round.tricks[-1]
        was_trumped = leader == COMPUTER and winner == PLAYER and led.suit != reply.suit
        # Said in every round, the remark would grow tiresome.
        if was_trumped and round.size % 3 == 0:
            return "glum", _one_of(TRUMPED, match)
    elif round.turn == COMPUTER:
        return "thinking", ""
    elif not round.plays() and round.size > 2 and round.bids[COMPUTER] in (0, round.size):
        return "calm", _one_of(BID_ALL if round.bids[COMPUTER] else BID_NONE, match)
    return "calm", ""


def _one_of(remarks: tuple[Text, ...], match: Match) -> Text:
    return remarks[(match.seed.number + match.round.size) % len(remarks)]
