"""The rules of partnership Spades."""

from __future__ import annotations

from collections.abc import Sequence

from qtcards.api import (
    PLAYER,
    Card,
    Deal,
    Options,
    Result,
    Round,
    ScoreLine,
    Seed,
    Text,
    TrickGame,
    Words,
    deck,
    playable,
)
from qtcards_trick_games.spades import exchange, heuristics
from qtcards_trick_games.spades.about import INFO

NIL, BAGS_PENALTY, BEHIND_FOR_BLIND = 100, 100, 100
CARDS_EXCHANGED = 2
_NIL_RISK = 30
"""Real rivals break more nils than those of a play-out do. Self-play gave the number."""


def contract(record: Round | Result, side: int, options: Options) -> tuple[int, int]:
    """What the side wins or loses by its bids, and the bags that it takes."""
    bid = (record.bids[side] or 0) + (record.bids[side + 2] or 0)
    over = record.taken[side] + record.taken[side + 2] - bid
    nil_bags = 0
    if not options.get("nil-counts", True):
        nil_bags = sum(record.taken[seat] for seat in (side, side + 2) if record.bids[seat] == 0)
    return (10 * bid, over) if over >= nil_bags else (-10 * bid, nil_bags)


def bags_after(results: Sequence[Result], side: int, options: Options) -> int:
    """Those that count towards the next penalty."""
    if not options.get("bags", True):
        return 0
    return sum([contract(result, side, options)[1] for result in results]) % 10


def bags_held(round: Round, side: int) -> int:
    return bags_after(round.earlier, side, round.options)


def bag_penalty(round: Round, side: int, bags: int) -> int:
    if not bags or not round.options.get("bags", True):
        return 0
    return -BAGS_PENALTY * ((bags_held(round, side) + bags) // 10)


def nil_points(round: Round, seat: int) -> int:
    stake = 2 * NIL if round.blind[seat] else NIL
    return -stake if round.taken[seat] else stake


def nil_news(round: Round, seat: int, names: Sequence[Words]) -> Text:
    if seat == PLAYER:
        return Text("You lost your nil.") if round.taken[seat] else Text("You made your nil.")
    if round.taken[seat]:
        return Text("{name} lost a nil.", name=names[seat - 1])
    return Text("{name} made a nil.", name=names[seat - 1])


def nil_line(round: Round, seat: int, names: Sequence[Words]) -> ScoreLine:
    if round.taken[seat]:
        label, counter = Text("Blind nil lost") if round.blind[seat] else Text("Nil lost"), "nils-lost"
    else:
        label, counter = Text("Blind nil made") if round.blind[seat] else Text("Nil made"), "nils-made"
    return ScoreLine(seat, label, nil_points(round, seat), news=nil_news(round, seat, names), counter=counter)


def lowest_bid(round: Round) -> int:
    """Apart from nil. The second of two partners must bring their bids up to the minimum."""
    first = round.bids[round.turn - 2]
    return 1 if first is None else max(1, int(round.options.get("minimum", 0)) - first)


class Spades(TrickGame):
    info = INFO
    zero_bid = Text("Nil")
    scores_by_count = True
    quick_card = staticmethod(heuristics.choose_card)
    quick_pass = staticmethod(exchange.passing_order)

    def deal_round(self, seed: Seed, options: Options, earlier: Sequence[Result]) -> Deal:
        cards = seed.shuffled(deck(), len(earlier))
        return Deal([cards[seat::4] for seat in range(4)], trump="S", sides=2)

    def legal_bids(self, round: Round) -> Sequence[int]:
        return [0, *range(lowest_bid(round), 14 - (round.bids[round.turn - 2] or 0))]

    def blind_bid(self, round: Round, seat: int) -> int | None:
        behind = sum(result.points[1 - seat % 2] - result.points[seat % 2] for result in round.earlier)
        return 0 if round.options["blind"] and behind >= BEHIND_FOR_BLIND else None

    def blind_exchange(self, round: Round) -> int:
        return CARDS_EXCHANGED if round.options.get("exchange") else 0

    def needs(self, round: Round, seat: int) -> range:
        if round.bids[seat] == 0:
            return range(-round.taken[seat], 1 - round.taken[seat])
        if round.bids[seat - 2] == 0 and not round.options.get("nil-counts", True):
            return range((round.bids[seat] or 0) - round.taken[seat], round.size + 1)
        return super().needs(round, seat)

    def legal_cards(self, round: Round, hand: Sequence[Card]) -> Sequence[Card]:
        if round.trick or len(round.unplayed["S"]) < 13:
            return playable(hand, round.trick)
        return [card for card in hand if card.suit != "S"] or hand

    def restriction(self, round: Round) -> Words:
        if None in round.bids and lowest_bid(round) > 1:
            return Text(
                "A side must bid from {least} to 13, unless you bid nil", least=round.options["minimum"]
            )
        if None in round.bids:
            return Text("A side may not bid more than 13")
        return Text("No spade may be led before one has fallen")

    def score(self, round: Round) -> Sequence[int]:
        points = [0, 0]
        for side in (0, 1):
            for_bids, bags = contract(round, side, round.options)
            points[side] = for_bids + bags + bag_penalty(round, side, bags)
            for seat in (side, side + 2):
                if round.bids[seat] == 0:
                    points[side] += nil_points(round, seat)
        return points

    def score_lines(self, round: Round) -> Sequence[ScoreLine]:
        bids, overtricks, penalties = [], [], []
        for side in (0, 1):
            for_bids, bags = contract(round, side, round.options)
            if for_bids:
                bids.append(ScoreLine(side, Text("Bid made") if for_bids > 0 else Text("Bid lost"), for_bids))
            if bags:
                overtricks.append(ScoreLine(side, Text("Bags"), bags, counter="bags", count=bags))
            if penalty := bag_penalty(round, side, bags):
                penalties.append(ScoreLine(side, Text("Ten bags"), penalty))
        nils = [nil_line(round, seat, self.names) for seat in range(4) if round.bids[seat] == 0]
        return bids + nils + overtricks + penalties

    def match_target(self, round: Round) -> int:
        return int(round.options["target"])

    def sheet_note(self, options: Options, results: Sequence[Result], side: int) -> Words:
        if not options.get("bags", True):
            return ""
        return Text("{count} bag", "{count} bags", count=bags_after(results, side, options))

    def estimate(self, round: Round, hand: Sequence[Card]) -> float:
        """A weak hand is forced up to the minimum, and not down to nil."""
        tricks = heuristics.likely_bid(round, hand)
        return max(tricks, lowest_bid(round)) if tricks else 0

    def outlook(self, round: Round) -> Sequence[float]:
        points = self.score(round)
        return [points[side] - _NIL_RISK * round.bids[side::2].count(0) for side in (0, 1)]

    def match_over(self, round: Round, totals: Sequence[int]) -> bool:
        return max(map(abs, totals)) >= int(round.options["target"]) and totals[0] != totals[1]
