import os
import sys
from pathlib import Path

import pytest

from kit import apt
from kit.environment import Environment
from kit.shell import output

LISTING = """installed libglib2.0-0t64,libglib2.0-0 (= 2.80.0), other
installed libegl1,
config-files libgl1,
"""


def test_a_package_counts_under_the_name_it_provides_but_not_once_removed():
    assert apt.missing(["libglib2.0-0", "libegl1", "libgl1", "libzstd1"], LISTING) == ["libgl1", "libzstd1"]


@pytest.mark.skipif(sys.platform != "linux", reason="apt")
def test_without_the_right_to_install_the_exact_line_is_printed(tmp_path, monkeypatch):
    for name, script in {"dpkg-query": "echo 'installed libegl1,'", "apt-get": "exit 1"}.items():
        (tmp_path / name).write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / name).chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(os, "geteuid", lambda: 1000)
    apt.ensure(["libegl1"])
    with pytest.raises(SystemExit, match=r"sudo apt-get install --yes --no-install-recommends libgl1$"):
        apt.ensure(["libegl1", "libgl1"])


def test_an_environment_is_filled_again_only_when_the_project_changes(tmp_path):
    installs = []

    class Recording(Environment):
        def create(self):
            self.python.parent.mkdir(parents=True, exist_ok=True)
            self.python.touch()

        def pip(self, *arguments):
            installs.append(arguments)

    project, environment = tmp_path / "pyproject.toml", Recording(tmp_path / "venv")
    counts = []
    for text, extras in [("a", ""), ("a", ""), ("a", "[dev]"), ("a", ""), ("b", ""), ("a", "")]:
        project.write_text(text)
        environment.provide(f"project{extras}", depends_on=project)
        counts.append(len(installs))
    assert counts == [1, 1, 2, 2, 3, 4]


def test_a_failing_program_is_named_with_what_it_said():
    with pytest.raises(SystemExit, match=r"(?s)last words.*status 3"):
        output(Path(sys.executable), "-c", "print('last', 'words'); raise SystemExit(3)")
