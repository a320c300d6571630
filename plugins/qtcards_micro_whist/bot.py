"""The bot protocol: one complete request in, one of its legal choices out."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from qtcards.api import Card, Cards, InputError, Text
from qtcards_micro_whist.ai import levels
from qtcards_micro_whist.round import COMPUTER, DECK, ROUNDS, Choice, Course, View

FIELDS = ("round", "trump", "turned", "hand", "opener", "bids", "played", "legal")
CARDS = {str(card): card for card in DECK}


def reply(request: Mapping[str, Any], level: str, seed: int) -> int | str:
    return _spelled(levels.choose(read_request(request), level, seed))


def read_request(request: Mapping[str, Any]) -> View:
    """The other player's revokes are let pass, as under the honour system; the bot's own are not."""
    for field in FIELDS:
        if field not in request:
            raise InputError(Text("the request has no {field}", field=_quoted(field)))
    view = View(_course(request), COMPUTER, _cards(request, "hand"))
    _check_position(view)
    legal, expected = request["legal"], [_spelled(choice) for choice in view.choices()]
    if not isinstance(legal, list) or sorted(map(repr, legal)) != sorted(map(repr, expected)):
        raise InputError(Text('"legal" must list exactly: {choices}', choices=tuple(expected)))
    return view


def _course(request: Mapping[str, Any]) -> Course:
    size, turned, bids = request["round"], request["turned"], request["bids"]
    if not _is_number(size, 1, ROUNDS):
        raise InputError(Text('"round" must be a whole number from 1 to 10'))
    if size == ROUNDS and (turned, request["trump"]) != (None, None):
        raise InputError(Text('"trump" and "turned" must be null in round 10'))
    if size < ROUNDS and not _is_card(turned):
        raise InputError(Text('"turned" must be one of the 20 cards, such as "TH"'))
    if size < ROUNDS and request["trump"] != CARDS[turned].suit:
        raise InputError(Text('"trump" must be the suit of "turned"'))
    if not isinstance(request["opener"], bool):
        raise InputError(Text('"opener" must be true or false'))
    if not isinstance(bids, list) or len(bids) > 2 or not all(_is_number(bid, 0, size) for bid in bids):
        raise InputError(Text('"bids" must list at most two whole numbers from 0 to {n}', n=size))
    opener = COMPUTER if request["opener"] else 1 - COMPUTER
    course = Course(size, CARDS.get(turned), opener, tuple(bids), _cards(request, "played"))
    if not course.bidding and sum(bids) == size:
        raise InputError(Text("the bids may not add up to {n}", n=size))
    if course.bidding and course.played:
        raise InputError(Text("no card can be played before both bids stand"))
    return course


def _check_position(view: View) -> None:
    course = view.course
    named = (course.turned, *view.hand, *course.played)
    for card in named:
        if named.count(card) > 1:
            raise InputError(Text("{code} appears more than once", code=str(card)))
    if len(course.played) >= 2 * course.size:
        raise InputError(Text("the round is over: every card has been played"))
    if course.to_move != view.seat:
        raise InputError(Text("it is not the bot's turn"))
    own = [play for play in course.plays if play.seat == view.seat]
    if len(view.hand) != (count := course.size - len(own)):
        raise InputError(Text('"hand" must hold {count} card', '"hand" must hold {count} cards', count=count))
    for play in reversed(own):
        view = replace(view, hand=(*view.hand, play.card))
        if play.card not in course.legal_cards(view.hand, play.led):
            raise InputError(Text("with this hand the bot could not have played {code}", code=str(play.card)))


def _cards(request: Mapping[str, Any], field: str) -> Cards:
    codes = request[field]
    if not isinstance(codes, list) or len(codes) > len(DECK) or not all(map(_is_card, codes)):
        raise InputError(Text('{field} must list some of the 20 cards, such as "TH"', field=_quoted(field)))
    return tuple(CARDS[code] for code in codes)


def _is_card(value: object) -> bool:
    return isinstance(value, str) and value in CARDS


def _is_number(value: object, lowest: int, highest: int) -> bool:
    return type(value) is int and lowest <= value <= highest


def _quoted(field: str) -> str:
    return f'"{field}"'


def _spelled(choice: Choice) -> int | str:
    return str(choice) if isinstance(choice, Card) else choice
