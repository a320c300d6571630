"""The rule at the top of `storage/history_file.py`, under any order of looking, undoing and replacing."""

import json
import os
import shutil
import tempfile
from contextlib import ExitStack
from datetime import date
from pathlib import Path
from unittest import mock

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from qtcards import api
from qtcards.engine.session import Session
from qtcards.storage.folders import Folders
from support.flow import Player
from support.storage import entries
from support.toys import host


class Steps(api.Game):
    """Three choices, of which each may win, lose, or leave no move."""

    info = api.Info("steps", "Steps", "", kind="other")

    def deal(self, seed, options):
        return ""

    def offers(self, state):
        return [] if state.endswith("stop") else [api.Offer(move) for move in ("on", "win", "lose", "stop")]

    def play(self, state, move):
        return f"{state} {move}"

    def outcome(self, state):
        result = {"win": "won", "lose": "lost"}.get(state.rpartition(" ")[2])
        return result and api.Outcome(result)

    def table(self, state):
        return api.Table(1, 1, (api.Pile("p", "a pile", (), 0, 0),), score=len(state))


GAME = host(Steps())


class Counting(RuleBasedStateMachine):
    @initialize()
    def start(self):
        self.root, self.patches = Path(tempfile.mkdtemp()), ExitStack()
        self.patches.enter_context(mock.patch.object(os, "fsync"))
        self.patches.enter_context(mock.patch("qtcards.discovery.library.Library.scan"))
        self.counted, self.copies = {}, []
        self.played_to_an_end = set()
        self.open_window()
        for moves in ("on", "win", "on on", "stop", "win"):
            self.player.play(moves).flow.dealer.new_game(GAME)
        self.player.flow.close()
        self.open_window()

    def teardown(self):
        if hasattr(self, "player"):
            self.player.flow.close()
            self.patches.close()
            shutil.rmtree(self.root)

    def open_window(self):
        self.player = Player(Folders(self.root, self.root, self.root))
        self.player.games["steps"] = GAME
        self.player.flow.open(GAME)
        self.just_given_up = None

    def results(self):
        return {entry.uid: entry for entry in entries(self.player.files) if entry.counts}

    def replacing(self, command):
        uid = self.player.record.uid
        command()
        if uid not in self.counted and self.player.flow.replaced:
            self.just_given_up = self.player.flow.replaced.record.uid

    def giving_nothing_up(self, command):
        """Only a game with no move left may be counted, as it leaves the table."""
        before, record = self.results(), self.player.record
        command()
        after = self.results()
        if record.stuck:
            before.pop(record.uid, None)
            after.pop(record.uid, None)
        assert after == before

    @rule(move=st.sampled_from(["on", "on", "win", "lose", "stop"]))
    def play(self, move):
        self.player.flow.turns.attend(True)
        self.player.scheduler.time += 1
        if self.player.session.now.offer(move):
            self.player.play(move)
            if move != "on":
                self.played_to_an_end.add(self.player.record.uid)

    @rule(command=st.sampled_from(["undo", "redo", "note_assistance"]))
    def step(self, command):
        getattr(self.player.flow.turns, command)()

    @rule(restart=st.booleans())
    def new_game_or_restart(self, restart):
        flow = self.player.flow
        self.replacing(flow.restart if restart else flow.new_game)

    @rule()
    def bring_back(self):
        """It undoes the New that gave a game up, and no earlier one."""
        replaced = self.player.flow.replaced
        self.replacing(self.player.flow.bring_back)
        if replaced and replaced.record.uid == self.just_given_up:
            self.counted.pop(self.just_given_up, None)

    @rule(pick=st.integers(0, 99))
    def look(self, pick):
        found = entries(self.player.files)
        record = self.player.files.history.record(found[pick % len(found)])
        self.giving_nothing_up(lambda: self.player.flow.look_at(Session(GAME, record)))

    @rule(day=st.integers(1, 2))
    def open_a_daily_deal(self, day):
        self.giving_nothing_up(lambda: self.player.flow.open_daily(GAME, date(2026, 1, day)))

    @rule()
    def replay_from_the_start(self):
        self.replacing(self.player.flow.replay_hand)

    @rule()
    def resume_the_other_game(self):
        self.player.flow.resume_other()

    @rule(pick=st.integers(0, 99))
    def save_as_and_open_a_copy(self, pick):
        self.copies.append(json.dumps(self.player.record.document()))
        self.replacing(lambda: self.player.flow.open_text(self.copies[pick % len(self.copies)]))

    @rule()
    def start_again(self):
        self.player.flow.close()
        self.open_window()

    @invariant()
    def what_was_counted_stands_in_its_order(self):
        now = self.results()
        finished = {
            uid
            for uid, entry in self.counted.items()
            if entry.result == "abandoned" and uid in self.played_to_an_end and uid in now
            if now[uid].result != "abandoned"
        }
        standing = [entry for uid, entry in self.counted.items() if uid not in finished]
        assert list(now.values())[: len(standing)] == standing
        self.counted = now


TestCounting = Counting.TestCase
TestCounting.settings = settings(max_examples=40, stateful_step_count=25)
