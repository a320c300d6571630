"""The speaker against a PulseAudio of the test's own, with a sink that plays nothing."""

import shutil
import subprocess
import tempfile
from pathlib import Path

import miniaudio
import pytest

from qtcards.flow.events import Banner
from qtcards.ui.widgets import speaker

needs_pulseaudio = pytest.mark.skipif(not shutil.which("pulseaudio"), reason="needs PulseAudio")


class Server:
    def __init__(self, socket):
        self.socket, self.process = socket, None

    def start(self, qtbot):
        modules = ["-L", "module-null-sink", "-L", f"module-native-protocol-unix socket={self.socket}"]
        command = ["pulseaudio", "-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no", *modules]
        self.process = subprocess.Popen(command, stderr=subprocess.DEVNULL)
        qtbot.waitUntil(lambda: "null" in self.listed("sinks"), timeout=30_000)

    def stop(self):
        if self.process:
            self.process.terminate()
            self.process.wait()

    def listed(self, things):
        return subprocess.run(["pactl", "list", things], capture_output=True, text=True).stdout

    def is_playing(self):
        return "Corked: no" in self.listed("sink-inputs")


@pytest.fixture
def server(monkeypatch):
    with tempfile.TemporaryDirectory() as folder:  # A socket's path must be short.
        for name in ("HOME", "XDG_RUNTIME_DIR", "XDG_CONFIG_HOME"):
            monkeypatch.setenv(name, folder)
        monkeypatch.setenv("PULSE_SERVER", f"unix:{folder}/socket")
        monkeypatch.setenv("DBUS_SESSION_BUS_ADDRESS", "disabled:")
        monkeypatch.setenv("LC_ALL", "C")
        monkeypatch.setattr(miniaudio, "Backend", [miniaudio.Backend.PULSEAUDIO])
        monkeypatch.setattr(speaker, "_FIRST_RETRY_SECONDS", 0)
        server = Server(Path(folder, "socket"))
        yield server
        server.stop()


@needs_pulseaudio
@pytest.mark.slow
def test_many_bursts_of_sound_leave_no_connections_behind(server, qtbot, monkeypatch):
    server.start(qtbot)
    own = speaker.Speaker()
    assert own.play_until_quiet("card")  # The null sink takes two seconds to notice its first client.
    connections = server.listed("clients").count('"qtcards"')
    monkeypatch.setattr(speaker, "_RUNNING_SECONDS", 0.2)
    assert [own.play_until_quiet("card") for _ in range(70)] == [True] * 70
    assert server.listed("clients").count('"qtcards"') == connections > 0
    assert not server.is_playing()


@needs_pulseaudio
@pytest.mark.slow
def test_sound_comes_back_when_the_server_starts_or_restarts(server, qtbot):
    own = speaker.Speaker()
    with qtbot.waitSignal(own.fell_silent, timeout=30_000):
        own.play("card")
    for _ in range(2):
        server.start(qtbot)
        own.play("card")
        qtbot.waitUntil(server.is_playing, timeout=30_000)
        qtbot.waitUntil(lambda: not server.is_playing(), timeout=30_000)
        server.stop()
    with qtbot.waitSignal(own.fell_silent, timeout=30_000):
        own.play("card")


def test_a_missing_device_is_announced_once_and_looked_for_again(launch, monkeypatch):
    attempts, banners = [], []
    monkeypatch.setattr(speaker, "_FIRST_RETRY_SECONDS", 0)
    monkeypatch.setattr(speaker.Speaker, "play_until_quiet", lambda _, name: attempts.append(name))
    app = launch(sound=True)
    app.flow.events.listeners.append(lambda event: isinstance(event, Banner) and banners.append(event.text))
    app.deal("hearts-and-spades", 1)
    app.click("9C", "c8")
    app.wait(lambda: len(attempts) >= 2 and any(banners))
    assert list(filter(None, banners)) == [
        "There is no sound device to play on. qtcards will try again later."
    ]
