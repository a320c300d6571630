"""The table of a match, and of a single round with both hands open."""

from __future__ import annotations

from dataclasses import replace

from qtcards.api import (
    PLAYER,
    Button,
    Card,
    Cards,
    Notice,
    Pile,
    Seat,
    Sheet,
    Table,
    Text,
    Topic,
    Words,
    sorted_hand,
    suit_name,
)
from qtcards_micro_whist import narration
from qtcards_micro_whist.character import reaction
from qtcards_micro_whist.match import MATS, Match
from qtcards_micro_whist.revoke import Proof
from qtcards_micro_whist.round import COMPUTER, ROUNDS, SEATS, Course, Round

WIDTH, HEIGHT = 11, 4
HAND_LEFT, HAND_SPAN = 2.2, 6.3
MIDDLE = HAND_LEFT + (HAND_SPAN - 1) / 2
SHEET_LEFT = 8.7
# By seat: the player below, the computer above.
HAND_Y, MAT_Y, PLATE_Y = (3.0, 0.0), (1.97, 1.03), (3.42, 0.0)
NAMES = (Text("You"), Text("Computer"))
HAND_NAMES = (Text("your hand"), Text("the computer's hand"))
MAT_NAMES = (Text("your side of the mat"), Text("the computer's side of the mat"))
TRICK_NAMES = (Text("your tricks"), Text("the computer's tricks"))


def match_table(match: Match) -> Table:
    course = match.round.course
    table = round_table(match.round, gathered=match.phase != "gather")
    if match.proof:
        table = _with_proof(table, match.proof, match.round)
    elif match.phase == "scored":
        table = _with_hands_shown(table, match.round)
    you, computer = (replace(plate, active=match.turn == seat) for seat, plate in enumerate(table.seats))
    mood, remark = reaction(match)
    return replace(
        table,
        seats=(you, replace(computer, mood=mood, says=remark, leaves=match.proof is not None)),
        status=narration.status(match),
        notice=_notice(match),
        sheet=_sheet(match),
        aside=_last_trick(course),
        shuffles=course.size,
    )


def round_table(round: Round, *, gathered: bool = True, open_hands: bool = False) -> Table:
    """`gathered` tells whether a trick that is complete has left the mat."""
    course = round.course
    on_mat = 1 if course.led else 0 if gathered else 2
    plays = course.plays
    taken, lying = plays[: len(plays) - on_mat], plays[len(plays) - on_mat :]
    trumps = Text("Trumps: {suit}", suit=suit_name(course.trump)) if course.trump else Text("No trumps")
    piles = [
        Pile("pack", Text("the pack"), round.rest, 0, 1.5, face_down=len(round.rest), slot=None),
        Pile("trump", Text("trumps"), (course.turned,) if course.turned else (), 1, 1.5, caption=trumps),
    ]
    for seat in (COMPUTER, PLAYER):
        mat = tuple(play.card for play in lying if play.seat == seat)
        won = tuple(play.card for i, play in enumerate(taken) if course.leaders[i // 2 + 1] == seat)
        slot, y = None if course.bidding or (course.over and gathered) else "", MAT_Y[seat]
        piles += [
            hand_pile(seat, sorted_hand(round.hand(seat), course.trump), owner=None if open_hands else seat),
            Pile(MATS[seat], MAT_NAMES[seat], mat, MIDDLE, y, slot=slot),
            Pile(
                f"tricks{seat}",
                TRICK_NAMES[seat],
                won,
                6.7,
                y,
                fan="right",
                span=1.8,
                face_down=len(won),
                slot=None,
            ),
        ]
    winner = {play.card: Text("wins") for play in lying if on_mat == 2 and play.seat == course.leaders[-1]}
    plates = tuple(Seat(NAMES[s], 0, PLATE_Y[s], detail=narration.standing(course, s)) for s in SEATS)
    return Table(WIDTH, HEIGHT, tuple(piles), seats=plates, badges=winner)


def hand_pile(seat: int, cards: Cards, owner: int | None = None) -> Pile:
    name, y = HAND_NAMES[seat], HAND_Y[seat]
    return Pile(f"hand{seat}", name, cards, HAND_LEFT, y, fan="hand", span=HAND_SPAN, owner=owner, slot=None)


def _with_piles(table: Table, *piles: Pile) -> Table:
    """Put `piles` on the table, taking their cards from wherever they lay."""
    moved = {card for pile in piles for card in pile.cards}
    by_id = {}
    for pile in table.piles:
        cards = tuple(card for card in pile.cards if card not in moved)
        by_id[pile.id] = replace(pile, cards=cards, face_down=min(pile.face_down, len(cards)))
    return replace(table, piles=tuple((by_id | {pile.id: pile for pile in piles}).values()))


def _with_hands_shown(table: Table, round: Round) -> Table:
    return _with_piles(table, *(hand_pile(s, sorted_hand(round.dealt[s], round.course.trump)) for s in SEATS))


def _with_proof(table: Table, proof: Proof, round: Round) -> Table:
    badges: dict[Card, Words] = {}
    for play in proof.suspects:
        assert play.led, "a lead is always legal"
        badges |= {play.led: Text("led"), play.card: Text("played")}
    if proof.shown:
        badges[proof.shown] = Text("held")
    evidence = Pile("proof", Text("the proof"), tuple(badges), HAND_LEFT, 1.1, fan="hand", span=HAND_SPAN)
    lying = tuple(
        card for pile in table.piles if pile.id in MATS for card in pile.cards if card not in badges
    )
    taken = tuple(card for card in round.course.played if card not in (*badges, *lying))
    thrown = replace(hand_pile(COMPUTER, round.hand(COMPUTER) + lying), fan="thrown")
    pack = replace(table.piles[0], cards=round.rest + taken, face_down=len(round.rest + taken))
    table = _with_piles(table, replace(evidence, slot=None), thrown, pack)
    return replace(table, piles=tuple(pile for pile in table.piles if pile.id not in MATS), badges=badges)


def _notice(match: Match) -> Notice | None:
    course = match.round.course
    if match.proof:
        return Notice(narration.accusation(match.proof), HAND_LEFT, 2.1, HAND_SPAN, 0.85)
    buttons: tuple[Button, ...]
    if match.phase == "ask":
        text: Words = Text("Do you want to open?")
        buttons = (Button("open", Text("I open")), Button("pass", Text("Computer opens")))
    elif match.phase == "scored":
        text = narration.round_result(course)
        buttons = () if match.over else (Button("next", Text("Next round")),)
    elif course.bidding and match.turn == PLAYER:
        text = narration.bid_question(course)
        buttons = tuple(Button(f"bid{bid}", str(bid)) for bid in range(course.size + 1))
    else:
        return None
    return Notice(text, HAND_LEFT, 1.05, HAND_SPAN, 1.85, buttons)


def _sheet(match: Match) -> Sheet:
    def entry(course: Course, seat: int) -> str:
        if course.bid(seat) is None:
            return ""
        return f"{course.tricks(seat)} / {course.bid(seat)}" + (" ✓" if course.scorer == seat else "")

    courses = [round.course for round in (*match.earlier, match.round)]
    rows: list[tuple[Words, ...]] = [("", *NAMES), ("", *[Text("took / bid")] * 2)]
    rows += [(str(course.size), *(entry(course, seat) for seat in SEATS)) for course in courses]
    rows += [(str(size), "", "") for size in range(len(courses) + 1, ROUNDS + 1)]
    rows.append((Text("Total"), *(str(match.contracts(seat)) for seat in SEATS)))
    return Sheet(tuple(rows), SHEET_LEFT, 0, WIDTH - SHEET_LEFT, HEIGHT, current=len(courses) + 1)


def _last_trick(course: Course) -> Topic | None:
    done = len(course.played) // 2
    if not done:
        return None
    led, reply = course.played[2 * done - 2 : 2 * done]
    return Topic(
        Text("Last trick"), narration.trick_story(course.leaders[-2], course.leaders[-1]), (led, reply)
    )
