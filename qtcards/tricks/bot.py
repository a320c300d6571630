"""The bot protocol: one complete request in, one of its legal choices out."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from itertools import combinations
from typing import Any

from qtcards.rules.cards import Card, Cards, Seed
from qtcards.rules.info import Options
from qtcards.rules.text import InputError, Text
from qtcards.tricks import search
from qtcards.tricks.round import Choice, Deal, View, new_round
from qtcards.tricks.rules import TrickRules, is_bidding, place_bid, place_card


def reply(rules: TrickRules, request: Mapping[str, Any], options: Options, seed: int) -> int | str:
    view = _Reader(rules, request, options).view()
    round, effort = view.round, search.effort_of(options)
    passing = round.passes and not view.received
    choices: Sequence[Choice] = view.hand if passing else rules.legal_cards(round, view.hand)
    if not passing and is_bidding(rules, round):
        choices = rules.legal_bids(round)
    # A referee may be stricter than the rules, and then its word holds.
    legal, allowed = request.get("legal"), {repr(_spelled(choice)): choice for choice in choices}
    if not isinstance(legal, list) or not legal or not allowed.keys() >= set(map(repr, legal)):
        raise InputError(Text('"legal" must list some of: {choices}', choices=tuple(map(_spelled, choices))))
    choices = [choice for spelling, choice in allowed.items() if spelling in map(repr, legal)]
    if not passing:
        return _spelled(search.decide(rules, view, choices, effort, seed).choice)
    # A pass is asked for card by card. The whole pass is chosen each time, around the cards that are gone.
    gone, hand = view.passed, view.hand + view.passed
    whole = view._replace(
        hand=hand, unseen=tuple(card for card in view.unseen if card not in gone), passed=()
    )
    free = [card for card in view.hand if card in choices]
    passes = [gone + rest for rest in combinations(free, min(len(free), round.passes - len(gone)))]
    best = search.decide(rules, whole, passes, effort, seed).choice
    assert isinstance(best, tuple)
    return str(best[len(gone)])


def _spelled(choice: Choice) -> int | str:
    return choice if isinstance(choice, int) else str(choice)


class _Reader:
    """Rebuilds a round from a request. What the request leaves out is as in the game's first deal."""

    def __init__(self, rules: TrickRules, request: Mapping[str, Any], options: Options) -> None:
        self._rules, self._request, self._options = rules, request, options
        first = self._first = rules.deal_round(Seed(1), options, ())
        cards = [*(card for hand in first.hands for card in hand), *first.pack, *filter(None, [first.turned])]
        self._deck = {str(card): card for card in sorted(cards)}

    def view(self) -> View:
        rules, round = self._rules, new_round(self._deal(), self._options, ())
        seat = self._number("seat", 0, round.seats - 1)
        hand, passed, received = self._cards("hand"), self._cards("passed", []), self._cards("received", [])
        bids, played = self._request.get("bids", []), self._played(round.seats)
        passing = bool(round.passes and not received)
        named = [*hand, *(card for _, card in played), *filter(None, [round.turned])]
        for card in (*named, *passed):
            if named.count(card) + (card not in named or card in hand) * passed.count(card) > 1:
                raise InputError(Text("{code} appears more than once", code=str(card)))
        if not (len(passed) < round.passes if passing else len(passed) == len(received) == round.passes):
            raise InputError(Text('"passed" and "received" do not fit "pass"'))
        for bid in bids if isinstance(bids, list) else [None]:
            if (
                passing
                or not is_bidding(rules, round)
                or type(bid) is not int
                or bid not in rules.legal_bids(round)
            ):
                raise InputError(Text('"bids" must list legal bids, in the order spoken'))
            place_bid(round, bid)
        if passing or not is_bidding(rules, round):
            round.turn = played[0][0] if played else seat
        for who, card in played:
            if passing or is_bidding(rules, round) or not round.left or who != round.turn:
                raise InputError(Text("{code} is played out of turn", code=str(card)))
            place_card(rules, round, card)
        if round.turn != seat or not round.left:
            raise InputError(Text("it is not the bot's turn"))
        if len(hand) != (count := round.left - passing * len(passed)):
            raise InputError(
                Text('"hand" must hold {count} card', '"hand" must hold {count} cards', count=count)
            )
        unseen = tuple(card for card in self._deck.values() if card not in named)
        return View(round, seat, hand, unseen, passed, received)

    def _deal(self) -> Deal:
        """Only its terms count: the cards are dealt in any order."""
        first, cards = self._first, list(self._deck.values())
        turned = self._card(self._request.get("turned"), "turned") if first.turned else None
        cards = [card for card in cards if card != turned]
        seats = len(first.hands) if first.sides else self._number("seats", 2, 7, len(first.hands))
        size = self._number("tricks", 1, len(cards) // seats, len(first.hands[0]))
        directions = {"none": 0, "left": 1, "across": seats // 2, "right": seats - 1}
        direction = self._request.get("pass", "none")
        if not isinstance(direction, str) or direction not in directions:
            raise InputError(Text('"pass" must be one of: {choices}', choices=tuple(directions)))
        return Deal(
            [tuple(cards[seat * size : (seat + 1) * size]) for seat in range(seats)],
            pack=tuple(cards[seats * size :]),
            turned=turned,
            trump=first.trump,
            dealer=self._number("dealer", 0, seats - 1, seats - 1),
            sides=first.sides,
            passes=first.passes,
            pass_to=directions[direction],
        )

    def _number(self, key: str, lowest: int, highest: int, default: int | None = None) -> int:
        value = self._request.get(key, default)
        if type(value) is not int or not lowest <= value <= highest:
            raise InputError(
                Text(
                    "{field} must be a whole number from {low} to {high}",
                    field=f'"{key}"',
                    low=lowest,
                    high=highest,
                )
            )
        return value

    def _card(self, code: object, key: str) -> Card:
        if not isinstance(code, str) or code not in self._deck:
            raise InputError(Text('{field} must hold cards of this game, such as "TH"', field=f'"{key}"'))
        return self._deck[code]

    def _cards(self, key: str, default: object = None) -> Cards:
        codes = self._request.get(key, default)
        return tuple(self._card(code, key) for code in (codes if isinstance(codes, list) else [None]))

    def _played(self, seats: int) -> list[tuple[int, Card]]:
        plays = self._request.get("played")
        if not isinstance(plays, list) or not all(
            isinstance(play, list) and len(play) == 2 and type(play[0]) is int and 0 <= play[0] < seats
            for play in plays
        ):
            raise InputError(Text('"played" must list pairs of a seat and a card'))
        return [(seat, self._card(code, "played")) for seat, code in plays]
