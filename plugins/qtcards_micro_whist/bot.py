"""Puts a request of Micro-Whist's bot protocol into the kit's form. The kit checks what is left."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from qtcards.api import PLAYER, Card, InputError, Text, trick_winner
from qtcards_micro_whist.rules import COMPUTER, DECK, ROUNDS

FIELDS = ("round", "trump", "turned", "hand", "opener", "bids", "played", "legal")
CARDS = {str(card): card for card in DECK}


def for_the_kit(request: Mapping[str, Any]) -> dict[str, Any]:
    for field in FIELDS:
        if field not in request:
            raise InputError(Text("the request has no {field}", field=f'"{field}"'))
    size, trump = request["round"], request["trump"]
    if type(size) is not int or not 1 <= size <= ROUNDS:
        raise InputError(Text('"round" must be a whole number from 1 to 10'))
    if size == ROUNDS and (request["turned"], trump) != (None, None):
        raise InputError(Text('"trump" and "turned" must be null in round 10'))
    if size < ROUNDS and trump != _card(request["turned"], "turned").suit:
        raise InputError(Text('"trump" must be the suit of "turned"'))
    if not isinstance(request["opener"], bool):
        raise InputError(Text('"opener" must be true or false'))
    opener = COMPUTER if request["opener"] else PLAYER
    # The kit lets any seat lead to the first trick, but here it is the opener.
    has_both_bids = isinstance(request["bids"], list) and len(request["bids"]) == 2
    if has_both_bids and request["played"] == [] and opener != COMPUTER:
        raise InputError(Text("it is not the bot's turn"))
    played = _with_seats(request["played"], opener, trump)
    unchanged = {field: request[field] for field in ("turned", "hand", "bids", "legal")}
    return {"seat": COMPUTER, "dealer": 1 - opener, "tricks": size, "played": played, **unchanged}


def _with_seats(codes: object, leader: int, trump: str | None) -> list[list[int | str]]:
    cards = [_card(code, "played") for code in (codes if isinstance(codes, list) else [None])]
    played: list[list[int | str]] = []
    for start in range(0, len(cards), 2):
        trick, seats = cards[start : start + 2], (leader, 1 - leader)
        played += [[seat, str(card)] for seat, card in zip(seats, trick, strict=False)]
        leader = seats[trick_winner(trick, trump)]
    return played


def _card(code: object, field: str) -> Card:
    if not isinstance(code, str) or code not in CARDS:
        raise InputError(Text('{field} must hold cards of this game, such as "TH"', field=f'"{field}"'))
    return CARDS[code]
