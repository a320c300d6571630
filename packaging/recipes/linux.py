"""The folder that both Linux installers hold: a private Python, the packages, and a script to start them."""

from __future__ import annotations

from functools import cache
from pathlib import Path

from kit.files import copy, emptied, files_in, write
from kit.project import BUILD, PACKAGING, PYTHON
from kit.shell import run, step
from recipes import conda, notices, packages, standard_library
from recipes.binaries import is_elf, with_libraries


@cache
def application() -> Path:
    prefix = conda.fetch("linux-64")
    step("Assembling the application for Linux")
    folder = emptied(BUILD / "linux")
    interpreter, library = prefix / f"bin/python{PYTHON}", prefix / f"lib/python{PYTHON}"
    extensions = standard_library.extensions(library / "lib-dynload", ".so")
    binaries = with_libraries([interpreter, *extensions], [prefix / "lib"])
    for file in binaries:
        run("strip", "--strip-unneeded", copy(file, folder / file.relative_to(prefix)))
    # Under this name a list of processes shows qtcards.
    program = (folder / interpreter.relative_to(prefix)).rename(folder / "bin/qtcards")
    # A ._pth file fixes sys.path, and makes Python ignore PYTHONPATH, PYTHONHOME and the user's packages.
    write(program.with_suffix("._pth"), f"../lib/python.zip\n../lib/python{PYTHON}/lib-dynload\n../site\n")
    standard_library.pack(library, folder / "lib/python.zip")

    site = folder / "site"
    packages.install(site, "linux")
    standard_library.compile_all(site)
    run("strip", "--strip-unneeded", *filter(is_elf, files_in(site)))
    licences = conda.licences(prefix, binaries)
    write(folder / notices.FILE, notices.text("site/PySide6/Qt/lib", site.glob("*.dist-info"), licences))

    script = copy(PACKAGING / "linux/qtcards.sh", folder / "qtcards")
    run("chmod", "-R", "u=rwX,go=rX", folder)
    run("chmod", "755", program, script)
    return folder
