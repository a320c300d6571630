"""A finished round, step by step with the cards open. Each choice is judged on what the player could know."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, pairwise
from statistics import fmean
from typing import NamedTuple

from qtcards.rules.cards import Card
from qtcards.rules.figures import percent
from qtcards.rules.game import Game
from qtcards.rules.moves import PLAYER
from qtcards.rules.text import Text, Words
from qtcards.rules.thinking import Advice, Ask, Frame
from qtcards.tricks import words
from qtcards.tricks.match import Match, choice_of
from qtcards.tricks.rules import TrickRules, bid_made
from qtcards.tricks.table import table

_TELLING_DROP = 0.05
"""A smaller fall in the chance is not worth a remark."""


class _Step(NamedTuple):
    number: int
    """The moves of the match before this one."""
    before: Match
    move: str
    after: Match
    advice: Advice | None
    """The hint that the player would have got."""


def frames(game: Game[Match], rules: TrickRules, match: Match, index: int) -> list[Frame]:
    """The deal, then a frame for each pass, bid, card and claim."""
    steps = list(_steps(game, match, index))
    found = [
        _own_frame(rules, step, step.advice, chance) if step.advice else _other_frame(rules, step, chance)
        for step, chance in zip(steps, _chances(rules, steps), strict=True)
    ]
    costs = [step.advice.costs.get(step.move, 0) if step.advice else 0 for step in steps]
    last = steps[-1].after
    if any(costs):
        worst = costs.index(max(costs))
        found[worst] = replace(found[worst], mark="worst")
        verdict = Text("The worst mistake: {step}.", step=found[worst].title)
    elif index < len(match.results) and _went_well(rules, last, match.results[index].points):
        verdict = Text("No choice of yours was clearly wrong.")
    else:
        verdict = _blame_luck(found)
    summary: Words = verdict
    if index < len(match.results):
        result = match.results[index]
        told = words.round_result(last.round, result.made[PLAYER], result.points[PLAYER])
        summary = Text("{first} {second}", first=told, second=verdict)
    start = table(rules, steps[0].before, open_hands=True)
    return [Frame(Text("The deal"), start, summary, resume=steps[0].number), *found]


def _steps(game: Game[Match], match: Match, index: int) -> Iterator[_Step]:
    options = match.round.options
    before = game.deal(match.seed, options)
    for number, move in enumerate(chain.from_iterable(match.moves[: index + 1])):
        after = game.play(before, move)
        if len(before.moves) == index + 1 and (choice_of(move) is not None or move in ("claim", "blind")):
            advice = None
            if game.turn(before) == PLAYER:
                moves = tuple(offer.move for offer in game.offers(before) if not offer.foul)
                advice = game.advise(
                    Ask(game.view(before, PLAYER), moves, purpose="hint", options=options, seed=0)
                )
            yield _Step(number, before, move, after, advice)
        before = after


def _chances(rules: TrickRules, steps: list[_Step]) -> list[float | None]:
    """After each step. It is estimated at the player's turns, and stands until the next or a decided bid."""
    chances: list[float | None] = []
    chance = None
    for step, following in zip(steps, [*steps[1:], None], strict=True):
        if step.advice:
            chance = step.advice.chances.get(step.move, chance)
        elif following and following.advice:
            chance = following.advice.chances.get(following.advice.move or "", chance)
        made = bid_made(rules, step.after.round, PLAYER)
        chances.append(chance if made is None else float(made))
    return chances


def _went_well(rules: TrickRules, last: Match, points: tuple[int, ...]) -> bool:
    if (made := bid_made(rules, last.round, PLAYER)) is not None:
        return made
    return points[PLAYER] < fmean(points) if rules.lowest_wins else points[PLAYER] > fmean(points)


def _blame_luck(found: list[Frame]) -> Text:
    """Marks the step at which the chance fell most."""
    known = [(place, frame.chance) for place, frame in enumerate(found) if frame.chance is not None]
    drops = [(was - now, place, was, now) for (_, was), (place, now) in pairwise(known)]
    drop, place, was, now = max(drops, default=(0, 0, 0, 0))
    if drop < _TELLING_DROP:
        best = max((chance for _, chance in known), default=0)
        return Text(
            "No choice of yours was clearly wrong: your chance never rose above {best}.", best=percent(best)
        )
    values = {"was": percent(was), "now": percent(now)}
    remark = Text("Bad luck. Here your chance fell from {was} to {now}.", **values)
    found[place] = replace(found[place], mark="luck", comment=remark)
    return Text(
        "No choice of yours was clearly wrong. Your chance fell most, from {was} to {now}, here: {step}.",
        step=found[place].title,
        **values,
    )


def _other_frame(rules: TrickRules, step: _Step, chance: float | None) -> Frame:
    who, choice = words.name(rules, step.before.round.turn), choice_of(step.move)
    if isinstance(choice, Card):
        title = Text("{name} plays {card}", name=who, card=choice)
    elif isinstance(choice, int):
        title = Text("{name} bids {bid}", name=who, bid=words.bid_name(rules, choice))
    elif step.move == "blind":
        title = Text("{name} bids blind", name=who)
    else:
        title = Text("{name} passes {cards}", name=who, cards=choice)
    after = step.after
    comment = words.trick_result(rules, after.round.winner) if after.phase == "gather" else ""
    return Frame(title, table(rules, after, open_hands=True), comment, chance=chance, resume=step.number + 1)


def _own_frame(rules: TrickRules, step: _Step, advice: Advice, chance: float | None) -> Frame:
    """Playing on from it takes the choice back. The cards that were not played show their chances."""
    shown, choice = table(rules, step.after, open_hands=True), choice_of(step.move)
    others = {choice_of(move): odds for move, odds in advice.chances.items() if move != step.move}
    badges = {card: percent(odds) for card, odds in others.items() if isinstance(card, Card)}
    if isinstance(choice, Card):
        title = Text("You play {card}", card=choice)
    elif isinstance(choice, int):
        title = Text("You bid {bid}", bid=words.bid_name(rules, choice))
    elif choice:
        title = Text("You pass {cards}", cards=choice)
    else:
        title = Text("You claim the rest") if step.move == "claim" else Text("You bid blind")
    return Frame(
        title,
        replace(shown, badges={**shown.badges, **badges}),
        _comment(rules, step.move, advice) if choice is not None else "",
        mark="mistake" if step.move in advice.costs else None,
        chance=chance,
        resume=step.number,
    )


def _comment(rules: TrickRules, move: str, advice: Advice) -> Words:
    if move == advice.move:
        return Text("As the hint would have it: {reason}.", reason=advice.reason)
    choice = choice_of(advice.move or "")
    better = Text("a bid of {bid}", bid=words.bid_name(rules, choice)) if isinstance(choice, int) else choice
    if move not in advice.costs:
        return Text("The hint would have been {better}: {reason}.", better=better, reason=advice.reason)
    own, best = advice.chances.get(move, 0), advice.chances.get(advice.move or "", 0)
    if best - own >= _TELLING_DROP:
        price = Text(
            "Your chance would have been {its} instead of {yours}.", its=percent(best), yours=percent(own)
        )
    else:
        points = max(1, round(advice.costs[move]))
        price = Text("It cost about {count} point.", "It cost about {count} points.", count=points)
    return Text(
        "A mistake. On what you could know, the better choice was {better}: {reason}. {price}",
        better=better,
        reason=advice.reason,
        price=price,
    )
