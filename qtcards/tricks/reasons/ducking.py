"""The purposes of a seat that wants to lose this trick, or later ones."""

from __future__ import annotations

from qtcards.rules.text import Text, Words
from qtcards.tricks.reasons.facts import Play, first_fit
from qtcards.tricks.reasons.winners import LIKELY, POSSIBLE, promise


def reason(play: Play) -> Words:
    if play.leads:
        return first_fit((_sure_exit, _offer_a_ruff, _void, _likely_exit), play) or _win_now(play)
    if play.goes_ahead:
        return first_fit((_hope_to_be_overtaken,), play) or _win_now(play)
    return first_fit((any_equal, _shed_under_cover, _shed_a_discard, _void), play) or _duck(play)


def gives_up_a_trick(play: Play) -> bool:
    """Whether the card looks meant to lose: a low lead, a duck, or a good card thrown away."""
    if play.leads:
        return promise(play, play.card) < LIKELY and play.height(play.card) < 0.5
    if play.goes_ahead:
        return False
    worse = (promise(play, card) < promise(play, play.card) for card in play.others)
    return play.could_win or bool(play.cheaper) or (promise(play, play.card) >= POSSIBLE and any(worse))


def any_equal(play: Play) -> Words | None:
    return Text("your {suit} are equals, so any will do", suit=play.suit) if play.has_only_equals else None


def _win_now(play: Play) -> Words:
    """For a card that may well win now, so that the seat can lose later."""
    if play.leads and all(map(play.is_unbeatable, (play.card, *play.others))):
        return Text("whatever you lead will win the trick")
    if not play.leads and not play.could_duck and not play.threats and not play.dearer:
        return Text("you cannot duck, so use up a high card")
    exits = [card for card in play.kept if not play.is_high(card) and promise(play, card) < LIKELY]
    if exits and promise(play, low := play.lowest(exits)) < promise(play, play.card):
        return Text("get it out of the way now, and keep {card} to lose with", card=low)
    if play.above(play.card, play.threats):
        return Text("play it now, while it can still be beaten")
    if play.threats:
        return Text("play it now, while it can still be trumped")
    return Text("it is better to take a trick with it now than later")


def must_trump(play: Play) -> bool:
    """Whether a seat that cannot follow suit has to play a trump."""
    plain = [card for card in (*play.out, *play.hand) if not play.is_trump(card)]
    discards = [card for card in plain if play.suit_of(card) != play.suit_of(play.led)]
    trumps = play.trumps(play.out)
    return bool(discards and trumps) and play.bars(play.led, discards[0], beside=trumps[0])


def _sure_exit(play: Play) -> Words | None:
    if play.height(play.card) == 0:
        return Text("give up the lead: all the {suit} still out are higher", suit=play.suit)
    return None


def _offer_a_ruff(play: Play) -> Words | None:
    if ruffers := play.ruffers(play.behind):
        return Text("{name} has no {suit}, and may trump it", name=play.name(ruffers[0]), suit=play.suit)
    return None


def _void(play: Play) -> Words | None:
    # Where a void forces a trump, it is no help in losing tricks.
    forces_a_trump = play.trumps(play.kept) and must_trump(play)
    if play.makes_void and not forces_a_trump:
        return Text("it leaves you with no {suit}, so you can discard on them", suit=play.suit)
    return None


def _likely_exit(play: Play) -> Words | None:
    higher = play.above(play.card, play.out)
    if len(higher) == 1:
        return Text("lose it now, while {card} is still out", card=higher[0])
    if higher and (play.cheaper or play.height(play.card) > 0.5):
        return Text(
            "lose it now, while a higher card is still out",
            "lose it now, while {count} higher cards are still out",
            count=len(higher),
        )
    if not higher:
        return None
    return Text(
        "give up the lead: a higher card is out",
        "give up the lead: {count} higher cards are out",
        count=len(higher),
    )


def _hope_to_be_overtaken(play: Play) -> Words | None:
    if play.threats and not play.could_duck and not play.cheaper:
        return Text("you cannot duck, so play low and hope to be overtaken")
    return None


def _shed_under_cover(play: Play) -> Words | None:
    is_danger = play.cheaper or (play.height(play.card) >= 0.5 and not play.could_win and not play.dearer)
    if (play.follows and is_danger) or (play.is_trump(play.card) and not play.follows):
        return Text("shed it now, while {card} covers you", card=play.round.best)
    return None


def _shed_a_discard(play: Play) -> Words | None:
    height = play.height(play.card)
    is_highest = height > 0 and all(play.height(card) <= height for card in play.others)
    if not play.follows and (height >= 0.5 or play.cheaper or is_highest):
        return Text("throw it away now, before it can win a trick")
    return None


def _duck(play: Play) -> Words:
    if not play.follows:
        if play.could_win:
            return Text("discard rather than trump, and keep off the lead")
        return Text("it shortens your {suit}, so you can discard sooner", suit=play.suit)
    if play.could_win:
        return Text("duck under {card}, and keep off the lead", card=play.round.best)
    return Text("it goes safely under {card}", card=play.round.best)
