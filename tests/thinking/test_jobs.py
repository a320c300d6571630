import pytest

from qtcards.api import Advice, Ask, Seed, Solution
from qtcards.engine.validation import Fault
from qtcards.thinking import jobs, reviewing, solving
from support.toys import Tiny


def answering(**answers):
    return type("Stub", (Tiny,), {name: lambda *_, a=answer: a for name, answer in answers.items()})()


def ask(purpose):
    return Ask(None, ("a", "b"), purpose=purpose, options={}, seed=0)


@pytest.mark.parametrize(
    "advice", ["a", Advice("z"), Advice(None), Advice("a", 1), Advice("a", chances={"a": 50, "z": 0})]
)
def test_faulty_advice(advice):
    with pytest.raises(Fault):
        jobs.advise(answering(advise=advice), ask("play"))


def test_a_hint_may_pass():
    assert jobs.advise(answering(advise=Advice(None)), ask("hint")).move is None


@pytest.mark.parametrize("solution", [True, Solution("yes"), Solution("winnable", (1,))])
def test_faulty_solutions(solution):
    with pytest.raises(Fault):
        solving.solve(answering(solve=solution), None)


@pytest.mark.parametrize("frames", [[], ["a frame"]])
def test_faulty_reviews(frames):
    with pytest.raises(Fault):
        reviewing.review(answering(review=frames), None, 0, {})


def test_a_line_that_does_not_replay_is_never_shown():
    game = answering(solve=Solution("winnable", ("AH>f",)))
    assert solving.judge(game, game.deal(Seed(1), {"hidden": False}), None) == solving.Judgement("unknown")
