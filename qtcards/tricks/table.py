"""The table of a match: hands, the trick, plates, the question of the moment and the score sheet."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal

from qtcards.rules.cards import Card, Cards, suit_name
from qtcards.rules.moves import PLAYER
from qtcards.rules.table import Button, Notice, Pile, Recap, Seat, SeatMark, Sheet, Table
from qtcards.rules.text import Text, Words
from qtcards.tricks import words
from qtcards.tricks.match import Match, claim, is_over, turn, view
from qtcards.tricks.rules import TrickRules, bid_made, tricks_over_bids
from qtcards.tricks.seating import Box, Chair, seating

_LEAST_ROWS = 7
"""So that the sheet of a match without a fixed length does not start as a scrap."""


def table(rules: TrickRules, match: Match, *, open_hands: bool = False) -> Table:
    """With `open_hands` it is a table to look at: it has no question, and no sheet."""
    round = match.round
    # Without bids, a game that has no trumps in this round is taken never to have any.
    trumps = bool(round.trump or round.turned or match.pack) or match.phase == "bid" or None not in round.bids
    places = seating(round.seats, round.sides, round.size, trumps=trumps, open_hands=open_hands)
    lying = _lying(match)
    gathered = len(round.tricks) - (match.phase == "gather")
    piles = _trump_piles(match, places.trumps) if trumps else []
    for seat, chair in enumerate(places.chairs):
        won = tuple(card for trick in round.tricks[:gathered] if trick.winner == seat for card in trick.cards)
        mat = tuple(card for who, card in lying if who == seat)
        piles += _seat_piles(rules, match, seat, chair, mat, won, open_hands=open_hands)
    counts_cards = any(rules.card_points(round, card) for pile in piles for card in pile.cards)
    recap = Recap(words.tricks_so_far(rules, round, gathered), *places.recap)
    return Table(
        places.width,
        places.height,
        tuple(piles),
        status=words.status(rules, match),
        seats=tuple(
            _plate(rules, match, s, chair.plate, counts_cards) for s, chair in enumerate(places.chairs)
        ),
        notice=None if open_hands else _notice(rules, match, places.middle),
        sheet=None if open_hands else _sheet(rules, match, places.sheet),
        badges=_badges(match, [card for _, card in lying]),
        shuffles=len(round.earlier),
        score=match.totals[PLAYER],
        recap=None if open_hands or not gathered else recap,
    )


def _lying(match: Match) -> list[tuple[int, Card]]:
    """The trick on the mat, which stays there until it is gathered."""
    count = match.round.seats if match.phase == "gather" else len(match.round.trick)
    return match.round.plays()[-count:] if count else []


def _trump_piles(match: Match, box: Box) -> list[Pile]:
    round, pack = match.round, match.pack
    x = box.x + (box.width - 1) / 2
    caption = Text("Trumps: {suit}", suit=suit_name(round.trump)) if round.trump else Text("No trumps")
    turned = (round.turned,) if round.turned else ()
    # A turned card lies half on the pack; an empty place would be hidden by it.
    shift = 0.3 if turned else 0.52
    trump_x = x - shift if turned or pack else x
    return [
        Pile("pack", Text("the pack"), pack, x + shift, box.y, face_down=len(pack), slot=None),
        Pile("trump", Text("trumps"), turned, trump_x, box.y, slot=round.trump or "", caption=caption),
    ]


def _seat_piles(
    rules: TrickRules, match: Match, seat: int, chair: Chair, mat: Cards, won: Cards, *, open_hands: bool
) -> list[Pile]:
    if seat == PLAYER:
        names = Text("your hand"), Text("your place on the mat"), Text("your tricks")
    else:
        who = words.name(rules, seat)
        names = (
            Text("{name}'s hand", name=who),
            Text("{name}'s place on the mat", name=who),
            Text("{name}'s tricks", name=who),
        )
    hand, box = match.hands[seat], chair.hand
    passed = match.passed[seat] if match.phase == "pass" and seat < len(match.passed) else ()
    return [
        Pile(
            f"hand{seat}",
            names[0],
            hand,
            box.x,
            box.y,
            fan=chair.fan,
            span=box.width if chair.fan == "hand" else box.height,
            face_down=len(hand) if match.face_down and seat == PLAYER and not open_hands else 0,
            owner=None if open_hands else seat,
            slot=None,
        ),
        Pile(
            f"mat{seat}",
            names[1],
            mat or passed,
            *chair.mat[:2],
            face_down=len(passed),
            slot="" if match.phase in ("play", "gather") else None,
        ),
        Pile(f"tricks{seat}", names[2], won, *chair.tricks[:2], face_down=len(won), slot=None),
    ]


def _plate(rules: TrickRules, match: Match, seat: int, place: Box, counts_cards: bool) -> Seat:
    """The mood follows from what everyone can see, so that a face gives no card away."""
    round, active = match.round, turn(match) == seat
    made = bid_made(rules, round, seat)
    marks: list[SeatMark] = ["dealer"] if seat == round.dealer else []
    if seat in round.side(PLAYER)[1:]:
        marks.append("partner")
    if made is not None:
        marks.append("made" if made else "lost")
    mood: Literal["calm", "thinking", "pleased", "glum"] = "calm"
    if active:
        mood = "thinking"
    elif made is not None:
        mood = "pleased" if made else "glum"
    elif match.phase == "gather" and round.winner == seat:
        points = sum(rules.card_points(round, card) for card in round.tricks[-1].cards)
        if points:
            mood = "glum" if (points > 0) == rules.lowest_wins else "pleased"
    return Seat(
        words.name(rules, seat),
        place.x,
        place.y,
        detail=words.plate_detail(rules, match, seat, counts_cards=counts_cards),
        active=active,
        mood=None if seat == PLAYER else mood,
        face=seat,
        marks=tuple(marks),
    )


def _badges(match: Match, lying: Sequence[Card]) -> dict[Card, Words]:
    round, badges = match.round, dict[Card, Words]()
    if match.passed and len(match.hands[PLAYER]) >= round.size:
        badges |= dict.fromkeys(view(match, PLAYER).received, Text("new"))
    if lying:
        badges[lying[0]] = Text("led")
    if match.phase == "gather":
        badges[round.best] = Text("wins")
    elif len(lying) > 1:
        badges[round.best] = Text("led, ahead") if round.best == lying[0] else Text("ahead")
    return badges


def _notice(rules: TrickRules, match: Match, middle: Box) -> Notice | None:
    round = match.round
    text: Words
    if match.phase == "scored":
        result = match.results[-1]
        text = words.round_result(round, result.made[PLAYER], result.points[PLAYER])
        buttons = [Button("next", Text("Next round"))]
        if is_over(rules, match):
            text, buttons = words.outcome(rules, match).text, []
    elif turn(match) != PLAYER:
        return None
    elif match.phase in ("pass", "exchange"):
        text, buttons = words.pass_question(rules, round), [Button("pass", Text("Pass cards"))]
    elif match.phase == "bid" and match.face_down:
        blind = Text("Bid {bid} blind", bid=words.bid_name(rules, rules.blind_bid(round, PLAYER) or 0))
        text = Text("You may bid before you look at your cards.")
        buttons = [Button("look", Text("See my cards")), Button("blind", blind)]
    elif match.phase == "bid":
        text = words.bid_question(rules, round)
        bids = sorted({*range(round.size + 1), *rules.legal_bids(round)})
        buttons = [Button(f"bid{bid}", words.bid_name(rules, bid)) for bid in bids]
    elif claim(rules, match):
        text, buttons = Text("The rest of the tricks are yours."), [Button("claim", Text("Claim the rest"))]
    else:
        return None
    return Notice(text, *middle, tuple(buttons))


def _sheet(rules: TrickRules, match: Match, box: Box) -> Sheet:
    round, sides = match.round, range(match.round.sides)
    rows: list[tuple[Words, ...]] = [("", *(words.side_name(rules, round, side) for side in sides))]
    for number, result in enumerate(match.results, 1):
        rows.append((str(number), *(rules.sheet_entry(result, side) for side in sides)))
    if match.phase != "scored":
        rows.append((str(len(rows)), *(tricks_over_bids(round, round.side(side)) for side in sides)))
    current = len(rows) - 1
    blank = range(len(rows), (round.rounds or _LEAST_ROWS) + 1)
    rows += [(str(number) if round.rounds else "", *[""] * round.sides) for number in blank]
    rows.append((Text("Total"), *map(str, match.totals)))
    return Sheet(tuple(rows), *box, current=current)
