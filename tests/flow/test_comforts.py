"""Pause, further hints, finishing and sounds."""

from types import SimpleNamespace

import pytest

from qtcards.api import PLAYER
from qtcards.engine.codes import write_code
from qtcards.flow.events import Ended, Hinted
from qtcards.storage.results import Selection
from qtcards.thinking import solving
from qtcards.ui.window.sounds import Sounds
from support import boards
from support.storage import entries


def test_a_pause_stops_the_clock_and_the_computer(player):
    turns = player.deal("micro-whist", 1, level="beginner").flow.turns
    turns.attend(True)
    player.play("open bid0")
    turns.pause(True)
    player.scheduler.time += 60
    player.settle()
    assert (player.moves, turns.clock.seconds) == (["open", "bid0"], 0)
    turns.pause(False)
    player.settle()
    assert player.session.now.turn == PLAYER and 0 < turns.clock.seconds < 60


def test_a_finished_game_is_not_announced_again_at_the_next_start(launch):
    first = launch()
    first.flow.open_text(boards.ONLY_CLEAN_UP)
    first.settle()
    first.flow.close()
    second = launch()
    second.flow.resume_last()
    second.settle()
    assert (first.emitted(Ended), second.record.result, second.emitted(Ended)) == ([Ended("over")], "won", [])


@pytest.mark.parametrize(("game", "opening"), [("freecell", ""), ("micro-whist", "open")])
def test_asking_again_gives_the_next_best_hint_and_then_the_best_again(launch, game, opening):
    player = launch(live_verdict=False).deal(game, 1).play(opening)
    hints = []
    while len(hints) == len(set(hints)):
        player.flow.coach.hint()
        player.think()
        hints.append(player.emitted(Hinted)[-1].offer.move)
    assert len(hints) > 2 and hints[-1] == hints[0]
    assert player.told("remark")[-2].startswith("Next best. ")


def test_finish_plays_through_the_stock_in_one_undo_step(launch):
    player = launch(live_verdict=False, clean_up=False).deal("klondike", 3, draw=1)
    with player.session.game.calling() as game:
        line = iter(solving.solve(game, player.session.now.state, "deal").moves)
    finisher = player.flow.coach.finisher
    while not finisher.line:
        player.play(next(line))
        player.thinker.cancel(player.flow.coach)  # The search for dead ends is slow, and not the subject.
        player.think()
    before = player.moves
    assert "s1" in finisher.line
    finisher.finish()
    code = write_code(player.record)
    assert (player.record.result, player.record.assisted) == ("won", False)
    assert not finisher.can_finish
    player.flow.turns.undo()
    assert player.moves == before
    player.flow.open_text(code)
    assert player.record.result == "won"


def test_a_reset_keeps_a_copy_and_a_finished_save_does_not_come_back(player):
    history = player.files.history
    player.deal("freecell", 1).play(player.session.now.choices[0]).deal("freecell", 2)
    player.flow.open_text(boards.ONLY_CLEAN_UP)
    copy = history.reset(Selection(["hearts-and-spades"]))
    player.deal("hearts-and-spades", 1)
    assert [entry.game for entry in entries(player.files)] == ["freecell"]
    copy.replace(player.files.folders.data / "statistics.sqlite")
    assert [entry.game for entry in entries(player.files)] == ["freecell", "hearts-and-spades"]


@pytest.mark.parametrize("sound", [False, True])
def test_what_sounds_if_sound_is_on(launch, sound):
    player, played = launch(sound=sound), []
    Sounds(player.flow).speaker = SimpleNamespace(play=played.append)
    player.deal("micro-whist", 1, level="beginner").play("open bid0").settle()
    player.flow.turns.explain(player.session.now.offers[0].gesture)
    player.flow.open_text(boards.ONLY_CLEAN_UP)
    player.settle()
    assert played == ["deal", "card", "card", "turn", "refusal", "deal", "win"] * sound
