"""One choice of the player's, held against the hint. Every figure is one that the hint gives at the table."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from qtcards.rules.cards import Card
from qtcards.rules.figures import figures_of, percent, rough_number, roughly
from qtcards.rules.review import Loss
from qtcards.rules.text import Text, Words
from qtcards.rules.thinking import Advice
from qtcards.tricks import words
from qtcards.tricks.match import choice_of
from qtcards.tricks.rules import TrickRules

_TELLING_PERCENT = 5
"""A smaller difference between two chances does not explain a mistake."""


class Judgement(NamedTuple):
    comment: Words
    cost: Words = ""
    loss: Loss | None = None
    """Only a mistake has one."""


class _Price(NamedTuple):
    figure: Words
    sentence: Words


def judged(rules: TrickRules, move: str, advice: Advice) -> Judgement:
    if advice.move is None:
        return Judgement(advice.reason)
    figures = figures_of(advice)
    if move == advice.move:
        return Judgement(Text("As the hint would have it: {reason}.", reason=advice.reason), "✓")
    hint = {"better": _named(rules, advice.move), "reason": advice.reason}
    price = _price(rules, move, advice.move, advice)
    if price and move in advice.costs:
        comment = Text(
            "A mistake. On what you could know, the better choice was {better}: {reason}. {price}",
            price=price.sentence,
            **hint,
        )
        chances = advice.match_chances
        match_lost = chances[advice.move] - chances[move] if {move, advice.move} <= chances.keys() else 0
        return Judgement(comment, price.figure, Loss(max(0, match_lost), advice.costs[move]))
    comment = Text("The hint would have been {better}: {reason}.", **hint)
    if price:
        return Judgement(Text("{first} {second}", first=comment, second=price.sentence), price.figure)
    if move not in figures:
        return Judgement(
            Text("{first} {second}", first=comment, second=Text("It did not weigh your choice."))
        )
    if figures[move] == figures.get(advice.move):
        return Judgement(Text("About even with the hint, which was {better}: {reason}.", **hint), "≈")
    return Judgement(comment)  # The move has the better figure, which the hint's reason explains.


def badges(move: str, advice: Advice) -> dict[Card, Words]:
    """The figures of the cards that were not played, unless none had any chance."""
    figures = figures_of(advice)
    if all(one == percent(0) for one in figures.values()):
        return {}
    others = {choice_of(other): figure for other, figure in figures.items() if other != move}
    return {card: figure for card, figure in others.items() if isinstance(card, Card)}


def _named(rules: TrickRules, move: str) -> object:
    choice = choice_of(move)
    if isinstance(choice, int):
        return Text("a bid of {bid}", bid=words.bid_name(rules, choice))
    return choice or Text("a claim")


def _price(rules: TrickRules, move: str, best: str, advice: Advice) -> _Price | None:
    """What the move gave away. For a mistake the match counts first, and for a lesser slip the round."""
    in_points = _points_price(rules, move, best, advice)
    in_match = _match_price(move, best, advice, least=_TELLING_PERCENT)
    if move not in advice.costs:
        return _chance_price(move, best, advice, least=1) or in_points or in_match
    in_round = _chance_price(move, best, advice, least=_TELLING_PERCENT) or in_points
    if price := in_match or in_round or _match_price(move, best, advice, least=1):
        return price
    count = max(1, round(advice.costs[move]))
    sentence = Text("It cost about {count} point.", "It cost about {count} points.", count=count)
    return _Price(_signed(count if rules.lowest_wins else -count), sentence)


def _match_price(move: str, best: str, advice: Advice, *, least: int) -> _Price | None:
    if (gap := _percent_short(advice.match_chances, move, best)) < least:
        return None
    its, yours = percent(advice.match_chances[best]), percent(advice.match_chances[move])
    sentence = Text(
        "Your chance of winning the match would have been {its} instead of {yours}.", its=its, yours=yours
    )
    return _Price(Text("−{n}%", n=gap), sentence)


def _chance_price(move: str, best: str, advice: Advice, *, least: int) -> _Price | None:
    if (gap := _percent_short(advice.chances, move, best)) < least:
        return None
    its, yours = percent(advice.chances[best]), percent(advice.chances[move])
    sentence = Text("Your chance would have been {its} instead of {yours}.", its=its, yours=yours)
    return _Price(Text("−{n}%", n=gap), sentence)


def _points_price(rules: TrickRules, move: str, best: str, advice: Advice) -> _Price | None:
    if not {move, best} <= advice.points.keys():
        return None
    more = roughly(advice.points[move]) - roughly(advice.points[best])
    is_worse = more > 0 if rules.lowest_wins else more < 0
    its, yours = rough_number(advice.points[best]), rough_number(advice.points[move])
    sentence = Text("Your expected points would have been {its} instead of {yours}.", its=its, yours=yours)
    return _Price(_signed(more), sentence) if is_worse else None


def _percent_short(chances: Mapping[str, float], move: str, best: str) -> int:
    """The difference between the two percentages as they are shown."""
    return round(100 * chances[best]) - round(100 * chances[move]) if {move, best} <= chances.keys() else 0


def _signed(points: float) -> Text:
    return Text("{n} pt", n=f"+{rough_number(points)}" if points > 0 else rough_number(points))
