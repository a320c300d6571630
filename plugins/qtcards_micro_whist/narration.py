"""The sentences in which a match is told."""

from __future__ import annotations

from qtcards.api import PLAYER, Card, Outcome, Rematch, Text, Words, suit_name
from qtcards_micro_whist.match import Match
from qtcards_micro_whist.revoke import Proof
from qtcards_micro_whist.round import COMPUTER, ROUNDS, Course


def status(match: Match) -> Words:
    course = match.round.course
    event: Words
    if match.over:
        return Text("The match is over")
    if match.phase == "gather":
        event = (
            Text("You take the trick")
            if course.leaders[-1] == PLAYER
            else Text("The computer takes the trick")
        )
    elif match.phase == "scored":
        event = Text("Both hands are shown")
    elif match.turn == COMPUTER:
        event = Text("The computer's turn")
    else:
        event = Text("Your turn") if course.bidding or course.led else Text("Your lead")
    return Text("Round {n} of {rounds}. {event}", n=course.size, rounds=ROUNDS, event=event)


def standing(course: Course, seat: int) -> Words:
    if course.bid(seat) is None:
        return Text("No bid yet")
    return Text("Bid {bid}, taken {taken}", bid=course.bid(seat), taken=course.tricks(seat))


def bid_question(course: Course) -> Words:
    if not course.bids:
        return Text("You open. How many tricks will you take?")
    return Text(
        "The computer bids {bid}. How many tricks will you take?\n{rule}",
        bid=course.bids[0],
        rule=forbidden_bid(course),
    )


def forbidden_bid(course: Course) -> Words:
    return Text(
        "You cannot bid {bid}: the bids may not add up to {n}.",
        bid=course.size - course.bids[0],
        n=course.size,
    )


def duty(course: Course, legal: Card) -> Words:
    """Why only cards like `legal` may be played."""
    if course.led and legal.suit == course.led.suit:
        return Text("You must follow suit: play {suit}", suit=suit_name(legal.suit))
    return Text("You cannot follow suit, so you must trump: play {suit}", suit=suit_name(legal.suit))


def trick_story(leader: int, winner: int) -> Words:
    if leader == PLAYER:
        return Text("You led, and took it.") if winner == leader else Text("You led; the computer took it.")
    return (
        Text("The computer led, and took it.") if winner == leader else Text("The computer led; you took it.")
    )


def round_result(course: Course) -> Words:
    if course.scorer is None:
        return Text("You both missed. Nobody scores.")
    return (
        Text("You made your contract.")
        if course.scorer == PLAYER
        else Text("The computer made its contract.")
    )


def round_title(course: Course) -> Words:
    return Text(
        "Round {n}: you bid {bid} and took {taken}",
        n=course.size,
        bid=course.bid(PLAYER),
        taken=course.tricks(PLAYER),
    )


def accusation(proof: Proof) -> Words:
    answers = tuple(Text("{led} with {card}", led=play.led, card=play.card) for play in proof.suspects)
    if proof.shown:
        return Text("You answered {answers}, and then you played {card}.", answers=answers, card=proof.shown)
    return Text(
        "You answered {answers}. My cards and those on view prove that you could have followed or trumped.",
        answers=answers,
    )


def outcome(match: Match) -> Outcome:
    if match.proof:
        return Outcome(
            "lost", Text("Caught cheating. The computer has left, and the match is forfeit."), final=True
        )
    mine, theirs = match.contracts(PLAYER), match.contracts(COMPUTER)
    text = Text("Contracts: you {mine}, the computer {theirs}.", mine=mine, theirs=theirs)
    rematch = None
    if match.options["swapped"]:
        first_mine, first_theirs = int(match.options["first-mine"]), int(match.options["first-theirs"])
        text = Text(
            "{now}\nWith the other cards: you {mine}, the computer {theirs}.\n"
            "Both matches together: you {all_mine}, the computer {all_theirs}.",
            now=text,
            mine=first_mine,
            theirs=first_theirs,
            all_mine=mine + first_mine,
            all_theirs=theirs + first_theirs,
        )
    else:
        rematch = Rematch(Text("Swap Seats"), {"swapped": True, "first-mine": mine, "first-theirs": theirs})
    return Outcome("won" if mine > theirs else "lost" if mine < theirs else "drawn", text, rematch=rematch)
