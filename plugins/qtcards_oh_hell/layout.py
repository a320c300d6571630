"""The table: opponents along the top in playing order, the player below, the score sheet on the right."""

from __future__ import annotations

from itertools import zip_longest
from typing import Literal

from qtcards.api import PLAYER, Button, Cards, Notice, Pile, Seat, Sheet, Table, Text, Words, suit_name
from qtcards_oh_hell import narration
from qtcards_oh_hell.match import Match, sizes
from qtcards_oh_hell.round import Result, Round, Trick

WIDTH, HEIGHT = 11.6, 4.55
PLAY_WIDTH, SHEET_LEFT = 8.6, 8.7
HAND_LEFT, HAND_SPAN = 2.2, 6.3
THEIR_HAND_Y, THEIR_MAT_Y, MY_MAT_Y, MY_HAND_Y = 0.55, 1.55, 2.55, 3.55
PACK_Y = 2.7
"""Below the mat's row and half under the pack, the turned card is not taken for a played one."""


def table(match: Match) -> Table:
    round = match.round
    complete = match.phase == "gather"
    shown = round.by_seat(round.tricks[-1] if complete else Trick(round.leader, round.lying))
    gathered = round.tricks[:-1] if complete else round.tricks
    trumps = Text("Trumps: {suit}", suit=suit_name(round.trump))
    piles = [
        Pile("pack", Text("the pack"), match.pack, 0.85, PACK_Y, face_down=len(match.pack), slot=None),
        Pile("trump", Text("trumps"), (round.turned,), 0.25, PACK_Y, caption=trumps),
    ]
    for seat in range(round.seats):
        mat = (shown[seat],) if seat in shown else ()
        won = tuple(card for trick in gathered if round.winner(trick) == seat for card in trick.cards)
        piles += _my_piles(match, mat, won) if seat == PLAYER else _their_piles(match, seat, mat, won)
    return Table(
        WIDTH,
        HEIGHT,
        tuple(piles),
        status=narration.status(match),
        seats=tuple(_plate(match, seat) for seat in range(round.seats)),
        notice=_notice(match),
        sheet=_sheet(match),
        badges={shown[round.leader]: Text("wins")} if complete else {},
        aside=narration.last_trick(round),
        shuffles=len(match.earlier),
    )


def _my_piles(match: Match, mat: Cards, won: Cards) -> list[Pile]:
    hand, middle = match.hands[PLAYER], (PLAY_WIDTH - 1) / 2
    return [
        Pile(
            "hand0",
            Text("your hand"),
            hand,
            HAND_LEFT,
            MY_HAND_Y,
            fan="hand",
            span=HAND_SPAN,
            owner=PLAYER,
            slot=None,
        ),
        Pile("mat0", Text("your place on the mat"), mat, middle, MY_MAT_Y, slot=_mat_slot(match)),
        Pile("tricks0", Text("your tricks"), won, PLAY_WIDTH - 1.1, MY_MAT_Y, face_down=len(won), slot=None),
    ]


def _their_piles(match: Match, seat: int, mat: Cards, won: Cards) -> list[Pile]:
    name, (left, width) = narration.name(seat), _place(match.round, seat)
    span = width - 1
    hand_name, mat_name = Text("{name}'s hand", name=name), Text("{name}'s place on the mat", name=name)
    tricks_name = Text("{name}'s tricks", name=name)
    return [
        Pile(
            f"hand{seat}",
            hand_name,
            match.hands[seat],
            left,
            THEIR_HAND_Y,
            fan="hand",
            span=span,
            owner=seat,
            slot=None,
        ),
        Pile(f"mat{seat}", mat_name, mat, left + span / 2, THEIR_MAT_Y, slot=_mat_slot(match)),
        Pile(f"tricks{seat}", tricks_name, won, left + span, THEIR_HAND_Y, face_down=len(won), slot=None),
    ]


def _place(round: Round, seat: int) -> tuple[float, float]:
    """The left edge and the width of an opponent's hand and tricks."""
    room = PLAY_WIDTH / (round.seats - 1)
    width = min(2.6, room)
    return room * (seat - 0.5) - width / 2, width


def _mat_slot(match: Match) -> str | None:
    return None if match.round.bidding or match.phase == "scored" else ""


def _plate(match: Match, seat: int) -> Seat:
    round = match.round
    name, detail, active = narration.name(seat), narration.standing(round, seat), match.turn == seat
    if seat == PLAYER:
        return Seat(name, 0, HEIGHT - 0.55, detail=detail, active=active)
    return Seat(name, _place(round, seat)[0], 0, detail=detail, active=active, mood=_mood(match, seat))


def _mood(match: Match, seat: int) -> Literal["calm", "thinking", "pleased", "glum"]:
    """Drawn from what everyone can see, so that a face gives no card away."""
    round = match.round
    if match.turn == seat:
        return "thinking"
    needed = round.result(seat).needed
    if round.over and not needed:
        return "pleased"
    return "calm" if 0 <= needed <= round.size - len(round.tricks) else "glum"


def _notice(match: Match) -> Notice | None:
    round = match.round
    buttons: tuple[Button, ...]
    if match.phase == "scored":
        text = narration.round_result(round)
        buttons = () if match.over else (Button("next", Text("Next round")),)
    elif round.bidding and match.turn == PLAYER:
        text = narration.bid_question(round)
        buttons = tuple(Button(f"bid{bid}", str(bid)) for bid in range(round.size + 1))
    else:
        return None
    return Notice(text, HAND_LEFT, THEIR_MAT_Y + 0.05, HAND_SPAN, 1.85, buttons)


def _sheet(match: Match) -> Sheet:
    seats, finished = range(match.round.seats), match.finished_rounds
    rows: list[tuple[Words, ...]] = [("", *(narration.name(seat) for seat in seats))]
    for size, line in zip_longest(sizes(match.options), finished):
        rows.append((str(size), *(_entry(line[seat]) if line else "" for seat in seats)))
    rows.append((Text("Total"), *map(str, match.totals())))
    return Sheet(tuple(rows), SHEET_LEFT, 0, WIDTH - SHEET_LEFT, HEIGHT, current=len(match.earlier) + 1)


def _entry(result: Result) -> str:
    return str(result.score) if result.needed else f"{result.score} ✓"
