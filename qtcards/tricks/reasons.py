"""What a bid, a pass or a card is for, in words."""

from __future__ import annotations

from qtcards.rules.cards import SUITS, Card, Cards, suit_name
from qtcards.rules.text import Text, Words
from qtcards.tricks import words
from qtcards.tricks.proofs import sure_tricks
from qtcards.tricks.round import View, seats_behind
from qtcards.tricks.rules import TrickRules, bid_made


def bid_reason(rules: TrickRules, view: View, chance: float) -> Words:
    odds = Text(
        "you should make it about {count} time in 100",
        "you should make it about {count} times in 100",
        count=round(100 * chance),
    )
    if count := sure_tricks(rules, view):
        return Text(
            "{count} trick is sure, and {odds}", "{count} tricks are sure, and {odds}", count=count, odds=odds
        )
    return odds


def pass_reason(view: View, cards: Cards) -> Words:
    kept = {card.suit for card in view.hand if card not in cards}
    for suit in SUITS:
        if suit not in kept and any(card.suit == suit for card in cards):
            return Text("it leaves you with no {suit}", suit=suit_name(suit))
    return Text("the rest of your hand does best without them")


def card_reason(rules: TrickRules, view: View, card: Card) -> Words:
    round = view.round
    if round.trick and not rules.beats(round, card, round.best):
        return _losing_reason(rules, view, card)
    if round.trick and round.winner in round.side(view.seat) and _must_lose(rules, view, round.winner):
        return Text(
            "{name} must take no trick, so you cover {card}",
            name=words.name(rules, round.winner),
            card=round.best,
        )
    if round.trick and card.suit != round.trick[0].suit:
        return Text("you have no {suit}, so you can trump", suit=suit_name(round.trick[0].suit))
    if rules.lowest_wins and None in round.bids:
        return _penalty_reason(rules, view, card)
    if len(round.trick) == round.seats - 1:
        return Text("it beats {card}, and nobody plays after you", card=round.best)
    higher = sum(other.suit == card.suit and rules.beats(round, other, card) for other in view.unseen)
    strength = (
        Text("only {count} higher card is out", "{count} higher cards are out", count=higher)
        if higher
        else Text("{card} is high now", card=card)
    )
    for seat in seats_behind(round):
        if card.suit in round.voids[seat]:
            void = Text("{name} has no {suit}", name=words.name(rules, seat), suit=suit_name(card.suit))
            return Text("{first}, and {second}", first=strength, second=void)
    return strength


def _penalty_reason(rules: TrickRules, view: View, card: Card) -> Words:
    """For a lead, or a card that goes ahead, where tricks are a danger and a high card is no asset."""
    round = view.round
    if round.trick and all(
        rules.beats(round, one, round.best) for one in rules.legal_cards(round, view.hand)
    ):
        return Text("you cannot stay under {card}", card=round.best)
    points = [rules.card_points(round, one) for one in (*round.trick, card)]
    is_last = len(round.trick) == round.seats - 1
    if is_last and sum(points) <= 0 and any(rules.card_points(round, one) for one in view.unseen):
        return Text("the trick holds no penalty, and nobody plays after you")
    out = [other for other in view.unseen if other.suit == card.suit]
    higher = sum(rules.beats(round, other, card) for other in out)
    if is_last or not higher:
        return Text("it is better to take a trick with it now than later")
    if higher == len(out):
        return Text("no lower card of its suit is out")
    return Text("only {count} higher card is out", "{count} higher cards are out", count=higher)


def _losing_reason(rules: TrickRules, view: View, card: Card) -> Words:
    round = view.round
    holder, points = words.name(rules, round.winner), rules.card_points(round, card)
    if round.winner in round.side(view.seat):
        return Text("{name} is ahead already, with {card}", name=holder, card=round.best)
    if points and (points > 0) == rules.lowest_wins:
        return Text("it gets rid of {count} point", "it gets rid of {count} points", count=abs(points))
    if sum(other.suit == card.suit for other in view.hand) == 1 and round.left > 2:
        return Text("it leaves you with no {suit}", suit=suit_name(card.suit))
    if not any(rules.beats(round, other, round.best) for other in rules.legal_cards(round, view.hand)):
        return Text("you cannot beat {card}", card=round.best)
    if _must_lose(rules, view, view.seat):
        return Text("it stays under {card}, and you want no more tricks", card=round.best)
    return Text("it stays under {card}", card=round.best)


def _must_lose(rules: TrickRules, view: View, seat: int) -> bool:
    round = view.round
    open_bid = None not in round.bids and bid_made(rules, round, seat) is None
    return open_bid and 1 not in rules.needs(round, seat) and 0 in rules.needs(round, seat)
