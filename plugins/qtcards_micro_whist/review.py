"""A finished round, step by step with both hands open."""

from __future__ import annotations

from dataclasses import replace

from qtcards.api import PLAYER, Card, Frame, Pile, Text, Words, sorted_hand
from qtcards_micro_whist import narration
from qtcards_micro_whist.ai import levels
from qtcards_micro_whist.ai.analysis import Verdict, analyse
from qtcards_micro_whist.layout import HAND_Y, SHEET_LEFT, WIDTH, hand_pile, round_table
from qtcards_micro_whist.round import COMPUTER, SEATS, Choice, Round

UNSEEN_Y = 1.5


def frames(round: Round, level: str) -> list[Frame]:
    verdicts = analyse(round, PLAYER)
    steps = round.steps()
    halfway = 2 * (round.course.size // 2)
    found = [Frame(Text("The deal"), round_table(steps[0][0], open_hands=True), _summary(round, verdicts))]
    for index, (before, choice) in enumerate(steps):
        after = before.after(choice)
        course, verdict = after.course, verdicts.get(index)
        table = round_table(after, gathered=not course.played, open_hands=True)
        title = _title(before.course.to_move, choice)
        if verdict:
            found.append(Frame(title, table, _comment(verdict), mark=verdict.kind))
        else:
            found.append(Frame(title, table, narration.round_result(course) if course.over else ""))
        if not course.bidding and len(course.played) in (0, halfway) and not course.over:
            found.append(_belief(after, level))
    return found


def _summary(round: Round, verdicts: dict[int, Verdict]) -> Words:
    if round.course.scorer == PLAYER:
        return narration.round_result(round.course)
    if verdicts:
        return Text("You missed your contract. The decisions that cost it are marked.")
    return Text("You missed your contract, but no single decision cost it.")


def _title(seat: int, choice: Choice) -> Words:
    if isinstance(choice, Card):
        if seat == PLAYER:
            return Text("You play {card}", card=choice)
        return Text("The computer plays {card}", card=choice)
    return (
        Text("You bid {bid}", bid=choice) if seat == PLAYER else Text("The computer bids {bid}", bid=choice)
    )


def _comment(verdict: Verdict) -> Words:
    better = verdict.better
    values = {
        "better": better if isinstance(better, Card) else Text("a bid of {bid}", bid=better),
        "its": _percent(verdict.better_chance),
        "yours": _percent(verdict.chance),
    }
    if verdict.kind == "mistake":
        return Text(
            "A mistake. On what you could know, {better} was better: your chance of making the contract "
            "would have been {its} instead of {yours}.",
            **values,
        )
    return Text(
        "Bad luck. As the cards lay, {better} would have kept your contract within reach. On what you "
        "could know, its chance was {its} and that of your choice {yours}.",
        **values,
    )


def _belief(round: Round, level: str) -> Frame:
    course = round.course
    chances = levels.believe(round.view(COMPUTER), level, seed=0)
    unseen = sorted_hand(round.rest, course.trump)
    table, top = round_table(round), HAND_Y[COMPUTER]
    piles = (
        *(hand_pile(seat, sorted_hand(round.hand(seat), course.trump)) for seat in SEATS),
        Pile("pack", Text("the pack"), unseen, 0, UNSEEN_Y, fan="hand", span=WIDTH, slot=None),
        *(replace(pile, x=SHEET_LEFT, y=top) for pile in table.piles if pile.id == "trump"),
        Pile(
            "played",
            Text("the cards played"),
            course.played,
            WIDTH - 1,
            top,
            face_down=len(course.played),
            slot=None,
        ),
    )
    badges = {card: _percent(chance) for card, chance in chances.items()}
    return Frame(
        Text("What the computer believed"),
        replace(table, piles=piles, badges=badges),
        Text(
            "Each card that the computer could not see shows how likely it thought you were to hold it. "
            "Yours are in the bottom row; any above them were left in the pack."
        ),
    )


def _percent(chance: float) -> Text:
    return Text("{percent}%", percent=round(100 * chance))
