"""The purposes of a seat in a game without bids, where cards carry penalties.

A *heavy* card counts more than the others, as the queen of spades does in Hearts, and a *bonus* counts less
than nothing. To *sweep* is to take every penalty, in a game that rewards it.
"""

from __future__ import annotations

from qtcards.rules.text import Text, Words
from qtcards.tricks.reasons import ducking
from qtcards.tricks.reasons.facts import Play, Purpose, first_fit

_SWEEP_IN_SIGHT = 2
"""The tricks with penalties that a seat must have taken before its sweep is worth a word."""


def reason(play: Play) -> Words:
    purposes = _LEADS if play.leads else _OVERTAKES if play.goes_ahead else _LOSERS
    return first_fit((_nothing_left, _sweep, _stop_a_sweep, *purposes), play) or ducking.reason(play)


def _nothing_left(play: Play) -> Words | None:
    left = (*play.round.trick, *play.hand, *play.out)
    if any(play.round.points) and not any(map(play.points, left)):
        return Text("no points are left, so any card will do")
    return None


def _is_sweeping(play: Play, seat: int) -> bool:
    tricks = [trick.cards for trick in play.round.tricks if trick.winner == seat]
    count = sum(any(play.points(card) > 0 for card in cards) for cards in tricks)
    in_sight = count >= _SWEEP_IN_SIGHT or play.heaviest(play.round.won(seat))
    return bool(in_sight) and play.may_sweep(seat)


def _sweep(play: Play) -> Words | None:
    strong = [card for card in play.hand if play.height(card) >= 0.7]
    if 2 * len(strong) <= len(play.hand):
        return None
    takes_points = play.goes_ahead and play.trick_points > 0 and play.is_high(play.card)
    by_choice = play.could_duck or play.leads
    if not (_is_sweeping(play, play.seat) or (takes_points and by_choice and play.may_sweep(play.seat))):
        return None
    if play.goes_ahead and not play.above(play.card, play.threats):
        return Text("go for all the points: nobody else has taken any")
    if not play.goes_ahead and play.trick_points <= 0 and play.height(play.card) < 0.5:
        return Text("throw a loser, and keep your high cards to take all the points")
    return None


def _stop_a_sweep(play: Play) -> Words | None:
    sweeper = next((seat for seat in play.rivals if _is_sweeping(play, seat)), None)
    if sweeper is None:
        return None
    name = play.name(sweeper)
    has_penalty = any(play.points(card) > 0 for card in (*play.round.trick, play.card))
    if play.goes_ahead:
        if has_penalty and (play.cheaper or not play.above(play.card, play.threats)):
            return Text("go for these points, so that {name} cannot take them all", name=name)
    elif play.round.winner != sweeper:
        if play.points(play.card) > 0 and not play.possible[sweeper].intersection(play.threats):
            return Text("put points elsewhere, so that {name} cannot take them all", name=name)
    elif stoppers := [card for card in play.others if play.points(card) > 0 and play.height(card) >= 0.7]:
        stopper = play.highest(stoppers)
        if stopper != play.heaviest(stoppers) and play.points(play.card) <= 0:
            return Text("keep {card}, in case {name} goes for all the points", card=stopper, name=name)
    return None


# Leads


def _go_for_a_bonus(play: Play) -> Words | None:
    if play.trick_points < 0 and not play.threats:
        return Text(
            "it wins the bonus of {count} point",
            "it wins the bonus of {count} points",
            count=-play.trick_points,
        )
    if play.trick_points < 0:
        return Text(
            "try for the bonus of {count} point",
            "try for the bonus of {count} points",
            count=-play.trick_points,
        )
    bonuses = [card for card in play.below(play.card, play.out) if play.points(card) < 0]
    if bonuses and play.behind and (play.leads or play.follows):
        return Text("it may catch {card}, which is a bonus", card=bonuses[0])
    return None


def _flush_out(play: Play) -> Words | None:
    heavy = play.heaviest(play.above(play.card, play.out))
    if heavy and not play.above(heavy, play.kept):
        return Text("it helps to flush out {card}, and is too low to catch it", card=heavy)
    return None


def _lead_points_away(play: Play) -> Words | None:
    points = play.points(play.card)
    if points > 0 and play.height(play.card) == 0:
        return Text("all the {suit} still out are higher, so the points go to another player", suit=play.suit)
    return None


def _make_a_void(play: Play) -> Words | None:
    if play.makes_void and (heavy := play.heaviest(play.kept)):
        return Text(
            "it leaves you with no {suit}, so you can throw {card} on them", suit=play.suit, card=heavy
        )
    return None


def _shed_early(play: Play) -> Words | None:
    enough_out = len(play.like(play.card, play.out)) >= 2 * len(play.behind)
    is_safe = enough_out and not play.void_behind(play.behind) and play.trick_points <= 0
    if is_safe and play.height(play.card) > 0.5 and not play.heaviest(play.below(play.card, play.out)):
        return Text("shed a high card now, while the others are likely to follow suit")
    return None


_LEADS: tuple[Purpose, ...] = (_go_for_a_bonus, _flush_out, _lead_points_away, _make_a_void, _shed_early)

# Cards that go ahead


def _keep_a_heavy_card_back(play: Play) -> Words | None:
    heavy = play.heaviest(play.others)
    if heavy and play.would_go_ahead(heavy) and play.points(play.card) < play.points(heavy):
        return Text("it keeps {card} out of a trick that you may win", card=heavy)
    return None


def _win_a_clean_trick(play: Play) -> Words | None:
    penalties = [card for card in play.out if play.points(card) > 0]
    if play.trick_points or not penalties or play.dearer:
        return None
    if not play.behind:
        return Text("the trick holds no points, so it is a safe time to shed a high card")
    harmless = [
        card for card in play.out if not play.points(card) and card not in play.like(play.led, play.out)
    ]
    if harmless and all(play.bars(play.led, card, beside=harmless[0]) for card in penalties):
        return Text("points are barred from this trick, so shed a high card")
    return None


def _stay_below_a_heavy_card(play: Play) -> Words | None:
    heavy = play.heaviest(play.above(play.card, play.threats))
    if heavy and play.above(heavy, play.others):
        return Text("it stays below {card}, which may yet be played", card=heavy)
    return None


def _take_a_few(play: Play) -> Words | None:
    if play.could_duck and play.trick_points > 0 and not play.threats:
        return Text(
            "take {count} point now, rather than more with this card later",
            "take {count} points now, rather than more with this card later",
            count=play.trick_points,
        )
    return None


_OVERTAKES: tuple[Purpose, ...] = (
    _go_for_a_bonus,
    _win_a_clean_trick,
    _keep_a_heavy_card_back,
    _stay_below_a_heavy_card,
    _shed_early,
    _take_a_few,
)

# Cards that stay behind


def _unload_a_heavy_card(play: Play) -> Words | None:
    if not play.heaviest([play.card]):
        return None
    points = play.points(play.card)
    if play.follows:
        return Text(
            "get rid of its point, while {card} covers you",
            "get rid of its {count} points, while {card} covers you",
            count=points,
            card=play.round.best,
        )
    return Text(
        "get rid of its point while you can", "get rid of its {count} points while you can", count=points
    )


def _shed_a_catcher(play: Play) -> Words | None:
    if heavy := play.heaviest(play.below(play.card, play.out)):
        return Text("shed it now, before it catches {card}", card=heavy)
    return None


def _unload_a_point(play: Play) -> Words | None:
    if play.follows or (points := play.points(play.card)) <= 0:
        return None
    if play.height(play.card) >= 0.5:
        return Text(
            "it gives away a point, and is too high to keep",
            "it gives away {count} points, and is too high to keep",
            count=points,
        )
    return Text("give away a point while you can", "give away {count} points while you can", count=points)


def _dodge_points(play: Play) -> Words | None:
    if play.could_win and play.trick_points > 0 and not play.cheaper:
        return Text(
            "duck under {card}, and leave the point to another player",
            "duck under {card}, and leave the {count} points to another player",
            card=play.round.best,
            count=play.trick_points,
        )
    return None


def _discard_to_a_void(play: Play) -> Words | None:
    return None if play.follows else _make_a_void(play)


_LOSERS: tuple[Purpose, ...] = (
    _unload_a_heavy_card,
    _shed_a_catcher,
    _unload_a_point,
    _dodge_points,
    _discard_to_a_void,
)
