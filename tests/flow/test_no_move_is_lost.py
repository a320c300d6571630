"""The rule at the top of `storage/saves.py`, under any order of commands, windows and failing writes."""

import errno
import json
import os
import shutil
import sqlite3
import tempfile
from contextlib import ExitStack
from dataclasses import replace
from itertools import count
from pathlib import Path
from unittest import mock

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from qtcards.engine.codes import write_code
from qtcards.engine.record import Record
from qtcards.storage import files
from qtcards.storage.folders import Folders
from qtcards.storage.user_files import UserFiles
from support.flow import Player
from support.storage import entries
from support.toys import Fixed, Tiny, host

GAMES = {
    id: host(type(id, (base,), {"info": replace(base.info, id=id)})())
    for id, base in (("a", Tiny), ("b", Fixed))
}
WINDOW = st.integers(0, 1)
FAILURES = {
    "saves": ("saves",),
    "statistics": ("sqlite",),
    "history": ("sqlite", "waiting"),
    "all": ("sqlite", "waiting", "saves"),
}


def line_of(record):
    return record.uid, tuple(record.moves)


def continues(longer, line):
    return longer[0] == line[0] and longer[1][: len(line[1])] == line[1]


class Playing(RuleBasedStateMachine):
    """The model is the set of lines that were ever in a save file, less those undone and played over."""

    @initialize()
    def start(self):
        self.root, self.patches = Path(tempfile.mkdtemp()), ExitStack()
        self.folders, self.failing = Folders(self.root, self.root, self.root), ()
        self.saved, self.copies = set(), []
        write, connect = files.write_document, sqlite3.connect

        def write_document(path, document):
            if path.parent.name in self.failing:
                raise OSError(errno.ENOSPC, "No space left on device")
            write(path, document)
            if path.parent.name == "saves" and (record := Record.parse(path.read_text())).begun:
                self.saved.add(line_of(record))

        def connect_read_only(path, *more, **named):
            if "sqlite" in self.failing and path:
                return connect(f"{path.as_uri()}?mode=ro", *more, **named, uri=True)
            return connect(path, *more, **named)

        self.patches.enter_context(mock.patch.object(files, "write_document", write_document))
        self.patches.enter_context(mock.patch.object(sqlite3, "connect", connect_read_only))
        self.patches.enter_context(mock.patch.object(os, "fsync"))
        self.patches.enter_context(mock.patch("qtcards.discovery.library.Library.scan"))
        self.patches.enter_context(mock.patch("qtcards.flow.dealer.random_number", count(1).__next__))
        self.windows = [self.open_window(), self.open_window()]

    def teardown(self):
        if hasattr(self, "windows"):
            for player in self.windows:
                player.flow.close()
            self.patches.close()
            shutil.rmtree(self.root)

    def open_window(self):
        player = Player(self.folders, deals="any", live_verdict=False)
        player.games.update(GAMES)
        player.flow.open(GAMES["a"])
        return player

    @rule(window=WINDOW, picks=st.lists(st.integers(0, 9), min_size=1, max_size=3))
    def play(self, window, picks):
        player = self.windows[window]
        for pick in picks:
            if offers := player.session.now.offers:
                if player.session.can_redo:
                    undone, kept = (
                        line_of(player.record),
                        (player.record.uid, tuple(player.record.moves[: player.record.at])),
                    )
                    self.saved = {
                        kept if continues(undone, line) and continues(line, kept) else line
                        for line in self.saved
                    }
                player.play(offers[pick % len(offers)].move)

    @rule(window=WINDOW, command=st.sampled_from(["undo", "restart", "new", "bring back", "a", "b"]))
    def command(self, window, command):
        flow = self.windows[window].flow
        if command in GAMES:
            flow.open(GAMES[command])
        else:
            new = lambda: flow.dealer.new_game(flow.game)  # noqa: E731
            {"undo": flow.turns.undo, "restart": flow.restart, "new": new, "bring back": flow.bring_back}[
                command
            ]()

    @rule(window=WINDOW)
    def save_as_and_copy(self, window):
        record = self.windows[window].record
        self.copies += [json.dumps(record.document()), write_code(record)]

    @rule(window=WINDOW, pick=st.integers(0, 99))
    def open_or_paste(self, window, pick):
        if self.copies:
            self.windows[window].flow.open_text(self.copies[pick % len(self.copies)])

    @rule(window=WINDOW, killed=st.booleans())
    def start_again(self, window, killed):
        flow = self.windows[window].flow
        flow.turns.slot.release() if killed else flow.close()
        self.windows[window] = self.open_window()

    @rule(what=st.sampled_from([(), *FAILURES.values()]))
    def let_writes_fail(self, what):
        self.failing = what

    def in_save_files(self):
        return [Record.parse(path.read_text()) for path in self.folders.saves.glob("*.json")]

    @invariant()
    def every_saved_line_can_be_reached_even_after_a_kill(self):
        failing, self.failing = self.failing, ()
        with tempfile.TemporaryDirectory() as name:
            copy = shutil.copytree(self.root, Path(name, "copy"))
            home = UserFiles(Folders(copy, copy, copy))
            found = entries(home)
            records = (*self.in_save_files(), *map(home.history.record, found))
            reachable = set(map(line_of, records))
        self.failing = failing
        assert [line for line in self.saved if not any(continues(other, line) for other in reachable)] == []
        counted = [entry.uid for entry in found if entry.counts]
        assert len(counted) == len(set(counted))


TestPlaying = Playing.TestCase
TestPlaying.settings = settings(max_examples=40, stateful_step_count=25)
