"""The match in words."""

from __future__ import annotations

from qtcards.api import PLAYER, Outcome, Text, Topic, Words, suit_name
from qtcards_oh_hell.match import Match
from qtcards_oh_hell.round import Round

_OPPONENTS = ("Mia", "Ben", "Cleo", "Dan")


def name(seat: int) -> Words:
    return Text("You") if seat == PLAYER else _OPPONENTS[seat - 1]


def standing(round: Round, seat: int) -> Words:
    bid = round.bid(seat)
    if bid is None:
        return Text("Dealer") if seat == round.dealer else ""
    if round.bidding:
        return Text("Bid {bid}", bid=bid)
    return Text("Took {tricks} of {bid}", tricks=round.taken(seat), bid=bid)


def status(match: Match) -> Words:
    round = match.round
    if match.phase == "gather":
        return _trick_result(round)
    if match.phase == "scored" or round.bidding:
        return Text("Round {n} of {rounds}", n=len(match.earlier) + 1, rounds=match.options["rounds"])
    return Text(
        "The bids add up to {sum}, for {count} trick",
        "The bids add up to {sum}, for {count} tricks",
        sum=sum(round.bids),
        count=round.size,
    )


def bid_question(round: Round) -> Words:
    if round.forbidden_bid is not None:
        return Text("How many tricks will you take? {hook}.", hook=hook(round))
    if round.bids:
        return Text(
            "How many tricks will you take? Bid so far: {sum} of {size}.",
            sum=sum(round.bids),
            size=round.size,
        )
    return Text("How many tricks will you take? You bid first, and you lead.")


def hook(round: Round) -> Words:
    return Text(
        "As the dealer you may not bid {bid}: the bids must not add up to {size}",
        bid=round.forbidden_bid,
        size=round.size,
    )


def duty(round: Round) -> Words:
    return Text("You must follow suit: play {suit}", suit=suit_name(round.lying[0].suit))


def round_result(round: Round) -> Words:
    bid, tricks = result = round.result(PLAYER)
    if bid == tricks:
        return Text("You made your bid of {bid}. Points: {score}.", bid=bid, score=result.score)
    return Text(
        "You bid {bid} but took {tricks}. Points: {score}.", bid=bid, tricks=tricks, score=result.score
    )


def last_trick(round: Round) -> Topic | None:
    if not round.tricks:
        return None
    trick = round.tricks[-1]
    order = tuple(name(seat) for seat in round.by_seat(trick))
    story = Text("In the order played: {names}. {result}.", names=order, result=_trick_result(round))
    return Topic(Text("Last trick"), story, trick.cards)


def outcome(match: Match) -> Outcome:
    totals = match.totals()
    rival = max(range(1, len(totals)), key=totals.__getitem__)
    mine, theirs, who = totals[PLAYER], totals[rival], name(rival)
    if mine > theirs:
        return Outcome(
            "won",
            Text("You win with {mine} points; {name} has {theirs}.", mine=mine, name=who, theirs=theirs),
        )
    if mine < theirs:
        return Outcome(
            "lost",
            Text("{name} wins with {theirs} points; you have {mine}.", mine=mine, name=who, theirs=theirs),
        )
    return Outcome("drawn", Text("You share first place with {name}, on {mine} points.", mine=mine, name=who))


def _trick_result(round: Round) -> Words:
    if round.leader == PLAYER:
        return Text("You take the trick")
    return Text("{name} takes the trick", name=name(round.leader))
