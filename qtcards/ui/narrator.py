"""Puts moves, and changes of the table, into words. It never names a card that the player cannot see."""

from __future__ import annotations

from qtcards.api import Carry, Offer, Table, Tap, Text, Words
from qtcards.engine.language import card_label
from qtcards.engine.moment import seen_from, visible_cards

_MOST_CARDS_NAMED = 13


def instruction(offer: Offer, table: Table) -> Words:
    names = {pile.id: pile.name for pile in table.piles}
    match offer.gesture:
        case Carry(cards, one_click=True):
            return Text("Play {card}", card=cards[0])
        case Carry(cards, to):
            return Text("Move {card} to {pile}", card=cards[0], pile=names[to])
        case Tap(pile):
            return Text("Click {pile}", pile=names[pile])
    labels = (
        (button.label for button in table.notice.buttons if button.move == offer.move) if table.notice else ()
    )
    return Text("Choose “{button}”", button=next(iter(labels), offer.move))


def changes(before: Table, after: Table) -> list[Words]:
    told: list[Words] = []
    old_seats = {seat.name: seat for seat in before.seats}
    shuffled = before.shuffles != after.shuffles or not before.piles
    if shuffled:
        told.append(Text("The cards are dealt"))
        told += [pile.caption for pile in after.piles]
    was_seen, was_in = visible_cards(before), {card: pile.id for pile in before.piles for card in pile.cards}
    for pile in after.piles:
        seen = pile.cards[seen_from(pile) :]
        arrived = tuple(card_label(card) for card in seen if shuffled or was_in.get(card) != pile.id)
        if arrived and not (shuffled and pile.owner is None) and len(arrived) <= _MOST_CARDS_NAMED:
            told.append(Text("{cards} to {pile}", cards=arrived, pile=pile.name))
        elif not (arrived or shuffled):
            told += [Text("{card} is turned up", card=card) for card in seen if card not in was_seen]
    for seat in after.seats:
        old = old_seats.get(seat.name)
        if old and seat.detail != old.detail and not shuffled:
            told.append(Text("{name}: {detail}", name=seat.name, detail=seat.detail))
    if after.notice and after.notice != before.notice:
        told.append(after.notice.text)
    if after.status != before.status:
        told.append(after.status)
    return [words for words in told if words]
