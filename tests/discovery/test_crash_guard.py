"""Plugins that hang or kill the process while they load."""

import signal
import subprocess
import sys
import time
from contextlib import contextmanager

import pytest

from qtcards.discovery import crash_guard
from qtcards.discovery.library import Library
from qtcards.storage.user_files import UserFiles
from support.dropins import process, source, write

HANGS = "import time; print('hanging', flush=True); time.sleep(60)"
LIST = """import sys
from qtcards.cli import main
from qtcards.discovery import crash_guard
crash_guard.HUNG_AFTER_SECONDS = float(sys.argv[1])
main(["list"])"""


@contextmanager
def hanging_copy(home_folder, *, hung_after=5):
    write(home_folder / "plugins/stuck.py", HANGS)
    command = [sys.executable, "-c", LIST, str(hung_after)]
    with subprocess.Popen(command, stderr=subprocess.PIPE) as copy:
        try:
            assert copy.stderr.readline().strip() == b"hanging"
            yield copy
        finally:
            copy.kill()


def test_a_plugin_that_kills_the_process_is_skipped_until_reloaded(home_folder):
    write(home_folder / "plugins", {"fatal.py": "import os; os._exit(9)", "good.py": source("good")})
    assert process("list", "--safe-mode").code == 0
    assert process("list").code == 9
    for _ in range(2):
        run = process("list")
        assert (run.code, "good" in run.out) == (0, True)
        assert "“fatal” failed: It hung or ended the app" in run.err
    write(home_folder / "plugins/fatal.py", source("mended"))
    home = UserFiles()
    library = Library(home.folders, home.settings)
    library.set_enabled(next(plugin for plugin in library.scan() if plugin.error), True)
    assert "mended" in library.games


def test_a_plugin_that_hung_is_skipped_and_can_be_removed(home_folder):
    with hanging_copy(home_folder):
        pass
    assert "“stuck” failed: It hung" in process("list").err
    assert process("plugins", "remove", "stuck").code == 0
    assert process("list").err == ""


def test_a_copy_that_is_still_loading_is_given_time(home_folder, qtbot):
    notes = home_folder / "locks"
    with hanging_copy(home_folder, hung_after=1.5):
        assert crash_guard.stalled(notes) == []
        qtbot.waitUntil(lambda: any(notes.glob("*.hung")), timeout=60_000)
        assert crash_guard.stalled(notes) == ["drop-in/stuck"]


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
def test_the_time_for_which_a_loading_copy_is_stopped_does_not_count(home_folder):
    notes = home_folder / "locks"
    with hanging_copy(home_folder, hung_after=1.5) as copy:
        copy.send_signal(signal.SIGSTOP)
        time.sleep(2)
        assert crash_guard.stalled(notes) == []
        copy.send_signal(signal.SIGCONT)
        copy.terminate()
        copy.wait(60)
    assert crash_guard.stalled(notes) == []
