"""What a bid counts on."""

from __future__ import annotations

from qtcards.rules.text import Text, Words
from qtcards.tricks.reasons.facts import Facts
from qtcards.tricks.reasons.winners import LIKELY, POSSIBLE, best_first, named
from qtcards.tricks.round import View, copied
from qtcards.tricks.rules import TrickRules


def bid_reason(rules: TrickRules, view: View, bid: int) -> Words:
    facts = Facts(rules, view)
    likely = best_first(facts, view.hand, LIKELY)
    reason = _for_tricks(facts, bid) if bid else _for_none(facts)
    if abs(len(likely) - bid) == 1 and len(likely) not in rules.legal_bids(view.round):
        return Text("{reason}; you may not bid {bid}", reason=reason, bid=len(likely))
    return reason


def _for_none(facts: Facts) -> Words:
    dangers = best_first(facts, facts.hand, POSSIBLE)
    if len(facts.hand) == 1:
        if dangers:
            return Text("hope that {card} is beaten", card=facts.hand[0])
        return Text("{card} is unlikely to win the trick", card=facts.hand[0])
    if dangers:
        return Text("aim to lose every trick, and shed {card} when you can", card=dangers[0])
    return Text("none of your cards is likely to win a trick")


def _for_tricks(facts: Facts, bid: int) -> Words:
    hopes = best_first(facts, facts.hand, POSSIBLE)
    if not hopes:
        return Text("your best hope of a trick is {card}", card=best_first(facts, facts.hand)[0])
    cards = named(facts, hopes[:bid])
    if len(hopes) < bid:
        return Text("count on {cards}, and hope for {n} more", cards=cards, n=bid - len(hopes))
    likely = best_first(facts, facts.hand, LIKELY)
    if (spare := likely[bid:]) and _is_exact(facts, bid):
        if len(spare) > 1:
            return Text("count on {cards}, and shed your other winners", cards=cards)
        return Text("count on {cards}, and plan to lose {card}", cards=cards, card=spare[0])
    if all(map(facts.is_unbeatable, hopes[:bid])):
        return Text("count on {cards}, which nothing can beat", cards=cards)
    return Text("count on {cards}", cards=cards) if likely else Text("hope to win with {cards}", cards=cards)


def _is_exact(facts: Facts, bid: int) -> bool:
    round = copied(facts.round)
    round.bids = [bid if seat == facts.seat else said or 0 for seat, said in enumerate(round.bids)]
    return len(facts.rules.needs(round, facts.seat)) == 1
