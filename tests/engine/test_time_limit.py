import functools
import gc
import time

import pytest

from qtcards.engine import time_limit
from qtcards.engine.guarded_game import PluginError
from support.toys import Fixed, play, start


@pytest.fixture(autouse=True)
def limit(monkeypatch):
    monkeypatch.setattr(time_limit, "TICK_SECONDS", 0.01)
    gc.collect()  # Or the limit might strike inside a finalizer of what another test left behind.
    with time_limit.limited(rules=0.2):
        yield


def loop():
    while True:
        pass


def swallow():
    while True:
        try:
            time.sleep(1)
        except Exception:
            continue


@pytest.mark.parametrize("hang", [loop, lambda: time.sleep(600), swallow])
def test_a_hung_call_is_stopped_and_named_and_the_game_is_kept(hang):
    class Hangs(Fixed):
        def play(self, state, move):
            return hang() if move == "4S>w1" else super().play(state, move)

    session = play(start(Hangs()), "AH>f")
    with pytest.raises(PluginError, match=r"“toy” failed: play\(\) did not finish"):
        play(session, "4S>w1")
    assert play(session, "4S>w2").record.at == 2


def test_a_slow_look_at_the_stack_is_not_charged_to_the_game(monkeypatch):
    class Brief(Fixed):
        def related(self, state, card):
            return time.sleep(0.004)

    look = time_limit._outermost_game_call
    monkeypatch.setattr(time_limit, "_outermost_game_call", lambda frame: time.sleep(0.03) or look(frame))
    with start(Brief()).game.calling() as game:
        assert [game.related(None, None) for _ in range(20)] == [None] * 20


def test_neither_many_short_calls_nor_a_thinking_one_is_stopped():
    class Slow(Fixed):
        def related(self, state, card):
            return time.sleep(0.004)

        def advise(self, ask):
            return time.sleep(0.3)

    with start(Slow()).game.calling() as game:
        assert [game.related(None, None) for _ in range(80)] + [game.advise(None)] == [None] * 81


def unnamed(method):
    return lambda *arguments: method(*arguments)


@pytest.mark.parametrize("decorator", [functools.cache, unnamed])
def test_a_decorated_or_mixed_in_method_has_the_limit_of_its_name(decorator):
    class Mixin:
        @decorator
        def advise(this, ask):
            return time.sleep(0.3)

    class Hangs:
        @functools.cache  # noqa: B019
        def related(this, state, card):
            loop()

    guarded = start(type("Mixed", (Mixin, Hangs, Fixed), {})()).game
    with guarded.calling() as game:
        assert game.advise(None) is None
    with pytest.raises(PluginError, match=r"related\(\) did not finish"), guarded.calling() as game:
        game.related(None, None)


@pytest.mark.parametrize(("share", "seconds"), [(1, 1), (0.25, 0.25), (0.05, 0.05), (0, 1), (2, 1)])
def test_computing_is_charged_its_processor_time_and_waiting_every_tick(monkeypatch, share, seconds):
    readings = (tick * share * time_limit.TICK_SECONDS for tick in range(101))
    monkeypatch.setattr(time, "process_time", lambda: next(readings))
    stopwatch = time_limit.Stopwatch()
    for _ in range(100):
        stopwatch.tick()
    assert stopwatch.seconds == pytest.approx(seconds)
