import shutil
import zipfile

import pytest

from support.dropins import process, python


@pytest.fixture
def project(qtcards, tmp_path):
    assert qtcards("new-plugin", "my-game").code == 0
    return tmp_path / "my-game"


@pytest.fixture
def wheel(project):
    assert python("-m", "hatchling", "build", "-t", "wheel", cwd=project).code == 0
    return next(project.glob("dist/*.whl"))


def source_of_my_game(**how):
    return {line.split()[0]: line.split()[-1] for line in process("list", **how).out.splitlines()}.get(
        "my-game"
    )


def test_the_project_passes_its_own_tests_with_the_conformance_checks(project):
    run = python("-m", "pytest", "-q", cwd=project, PYTEST_DISABLE_PLUGIN_AUTOLOAD="1")
    assert (run.code, "2 passed" in run.out) == (0, True)


def test_it_works_dropped_in_as_folder_zip_and_wheel(project, wheel):
    archive = shutil.make_archive(project, "zip", project.parent, project.name)
    for path in (".", archive, wheel):
        assert process("plugins", "add", path, cwd=project).code == 0
        assert source_of_my_game() == "drop-in"
        assert process("plugins", "remove", "my-game").code == 0


def test_it_works_installed(wheel, tmp_path):
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(tmp_path / "site")
    assert source_of_my_game(PYTHONPATH=str(tmp_path / "site")) == "installed"
