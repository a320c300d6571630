"""The commands that draw, as far as they go without a display."""

import socket
import struct
import sys
from pathlib import Path

import pytest

from qtcards.cli import display
from support.dropins import process, write

SAVE = Path(__file__).parents[1] / "samples/version-1/spider.json"
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")


@pytest.fixture
def headless(monkeypatch):
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET", "QT_QPA_PLATFORM"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr(display.ctypes, "CDLL", lambda name: None)


@linux_only
@pytest.mark.parametrize("command", [(), ("--safe-mode",), ("play", "spider", "--deal", 3), ("open", SAVE)])
def test_no_display_gets_a_sentence(qtcards, headless, command):
    assert "there is no display. Start qtcards from a desktop" in qtcards(*command).complaint


@linux_only
def test_a_display_that_is_gone_gets_a_sentence(qtcards, headless, monkeypatch, tmp_path):
    monkeypatch.setenv("WAYLAND_DISPLAY", str(tmp_path / "gone"))
    assert "gone does not answer" in qtcards().complaint


@linux_only
def test_a_missing_platform_library_is_named_with_its_package(qtcards, headless, monkeypatch):
    def load(name):
        raise OSError("libxcb-cursor.so.0: cannot open shared object file: No such file or directory")

    monkeypatch.setattr(display.ctypes, "CDLL", load)
    monkeypatch.setenv("QT_QPA_PLATFORM", "xcb")
    assert qtcards().complaint.endswith("sudo apt install libxcb-cursor0")


@pytest.mark.parametrize(
    ("error", "advice"),
    [
        ("libEGL.so.1: cannot open shared object file", "sudo apt install libegl1"),
        ("libdbus-1.so.3: cannot open shared object file", "sudo apt install libdbus-1-3"),
        ("DLL load failed", "--force-reinstall PySide6-Essentials"),
    ],
)
def test_qt_that_cannot_load_gets_a_sentence(tmp_path, error, advice):
    stand_in = write(tmp_path / "site", {"PySide6/__init__.py": f"raise ImportError({error!r})"})
    assert process(PYTHONPATH=str(stand_in)).complaint.endswith(advice)


def test_screenshot_needs_no_display(tmp_path):
    command = ("screenshot", "klondike", "--deal", 1, "--size", "640x400", "-o")
    assert process(*command, tmp_path / "table.png").code == 0
    picture = (tmp_path / "table.png").read_bytes()
    assert (picture[1:4], struct.unpack(">II", picture[16:24])) == (b"PNG", (640, 400))
    assert "No such file or directory" in process(*command, tmp_path / "no/table.png").complaint


@linux_only
def test_a_wayland_socket_is_taken_only_while_something_listens_on_it(qtcards, headless, monkeypatch):
    monkeypatch.setenv("WAYLAND_DISPLAY", "own")
    monkeypatch.setenv("XDG_RUNTIME_DIR", ".")
    with socket.socket(socket.AF_UNIX) as compositor:
        compositor.bind("own")
        assert "own does not answer" in qtcards().complaint
        compositor.listen()
        display.require_display()
