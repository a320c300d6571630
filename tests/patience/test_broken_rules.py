"""Breaks each rule that can lead to "lost", in a copy of the source, and demands that a test fails."""

import os
import shutil
import subprocess
import sys

import pytest

from support.broken_rules import EDITS, KIT, ROOT, SEAHAVEN, named_rules

GUARDS = {
    KIT: "tests/patience/test_proofs.py",
    SEAHAVEN: "tests/plugins/hearts_and_spades/test_seahaven_proofs.py",
}


def test_each_named_rule_has_a_way_to_break_it():
    assert named_rules() - {(edit.file, edit.function) for edit in EDITS} == set()


def test_each_edit_still_fits_its_rule():
    for edit in EDITS:
        assert compile(edit.applied(), edit.file, "exec")


def run_guard(folder, guard):
    """The exit code of pytest, with the copy ahead of the installed source."""
    paths = os.pathsep.join(map(str, (folder, folder / "plugins")))
    env = os.environ | {
        "PYTHONPATH": paths,
        "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1",
        "PYTHONDONTWRITEBYTECODE": "1",
    }
    command = [sys.executable, "-m", "pytest", "-xq", "--noconftest", "-p", "no:cacheprovider", ROOT / guard]
    return subprocess.run(command, cwd=folder, env=env, check=False).returncode


@pytest.fixture(scope="module")
def copy(tmp_path_factory):
    folder = tmp_path_factory.mktemp("source")
    for package in ("qtcards", SEAHAVEN):
        shutil.copytree(ROOT / package, folder / package)
    assert [run_guard(folder, guard) for guard in GUARDS.values()] == [pytest.ExitCode.OK] * 2
    return folder


@pytest.mark.slow
@pytest.mark.parametrize("edit", EDITS, ids=lambda edit: edit.function)
def test_a_broken_rule_fails_a_test(copy, edit):
    file = copy / edit.file
    file.write_text(edit.applied(), "utf-8")
    try:
        ending = run_guard(copy, GUARDS[KIT if edit.file.startswith(KIT) else SEAHAVEN])
    finally:
        shutil.copy(ROOT / edit.file, file)
    assert ending == pytest.ExitCode.TESTS_FAILED
