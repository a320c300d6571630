"""The gettext catalogues: one `.po` file for each language holds the host's and the bundled games' words."""

from __future__ import annotations

import ast
import json
import sys
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import IO, Any

from babel.messages import Catalog, mofile, pofile
from babel.messages.extract import extract

ROOT = Path(__file__).resolve().parents[1]
FOLDER = ROOT / "resources/qtcards_resources/locale"
TEMPLATE = FOLDER / "qtcards.pot"
_MARKERS = ("Text", "tr", "input_error")
_NOTE = "# Translators: "


def extracted() -> Catalog:
    """Every message in the source, with the files that hold it."""
    catalogue = Catalog(project="qtcards", fuzzy=False)
    for file in sorted([*ROOT.glob("qtcards/**/*.py"), *ROOT.glob("plugins/**/*.py")]):
        with file.open("rb") as source:
            for _, message, notes, _ in extract(_texts, source):  # type: ignore[arg-type]
                place = (file.relative_to(ROOT).as_posix(), 0)
                catalogue.add(message, locations=[place], auto_comments=notes)
    return catalogue


def update(new_languages: Collection[str] = ()) -> None:
    """Bring the template and each language up to date with the source."""
    template = extracted()
    write(TEMPLATE, template)
    for language in {*new_languages, *(file.stem for file in FOLDER.glob("*.po"))}:
        file = FOLDER / f"{language}.po"
        catalogue = read(file) if file.exists() else Catalog(language, project="qtcards", fuzzy=False)
        catalogue.update(template, no_fuzzy_matching=True, update_creation_date=False)
        write(file, catalogue)


def build() -> None:
    """Compile the host's words. A bundled game gets its own as JSON, just as any plugin has them."""
    for file in FOLDER.glob("*.po"):
        catalogue = read(file)
        done = [m for m in catalogue if m.id and not m.fuzzy and m.string and all(m.string)]
        for package in _game_packages():
            top = package.relative_to(ROOT / "plugins").parts[0]
            own = (m for m in done if any(at.startswith(f"plugins/{top}/") for at, _ in m.locations))
            share = {m.id[0] if m.pluralizable else m.id: m.string for m in own}
            (package / "locale").mkdir(exist_ok=True)
            (package / f"locale/{file.stem}.json").write_text(json.dumps(share))
        for message in done:
            if {at.partition("/")[0] for at, _ in message.locations} == {"plugins"}:
                del catalogue[message.id]
        with file.with_suffix(".mo").open("wb") as compiled:
            mofile.write_mo(compiled, catalogue)


def _game_packages() -> set[Path]:
    """A game looks for its words in the package that offers it, however deep that lies."""
    return {file.parent for file in ROOT.glob("plugins/**/*.py") if b"def qtcards_games" in file.read_bytes()}


def read(file: Path) -> Catalog:
    with file.open("rb") as source:
        return pofile.read_po(source, None if file == TEMPLATE else file.stem, abort_invalid=True)


def write(file: Path, catalogue: Catalog) -> None:
    # No dates and no stand-ins for names, so that the file changes only when its messages do.
    catalogue.header_comment = "# The words of qtcards and its bundled games."
    kept = ("Project-Id-Version", "Language", "Plural-Forms", "MIME-Version", "Content-")
    header = [line for line in catalogue.mime_headers if line[0].startswith(kept) and "Team" not in line[0]]
    with file.open("wb") as target:
        lines = "".join(f'"{name}: {value.removesuffix(" VERSION").strip()}\\n"\n' for name, value in header)
        target.write(f'{catalogue.header_comment}\nmsgid ""\nmsgstr ""\n{lines}\n'.encode())
        pofile.write_po(
            target,
            catalogue,
            0,
            omit_header=True,
            sort_output=True,
            ignore_obsolete=True,
            include_lineno=False,
        )


def _texts(source: IO[bytes], *_: Any, **__: Any) -> Iterator[tuple[int, str, Any, list[str]]]:
    """Each call of a marker. Babel's own reader misses one inside another, and an optional plural."""
    text = source.read().decode()
    lines = text.splitlines()
    for call in (node for node in ast.walk(ast.parse(text)) if isinstance(node, ast.Call)):
        forms = tuple(argument.value for argument in call.args if isinstance(argument, ast.Constant))
        if forms and getattr(call.func, "id", getattr(call.func, "attr", "")) in _MARKERS:
            above = lines[call.lineno - 2].strip()
            notes = [above.removeprefix(_NOTE)] if above.startswith(_NOTE) else []
            yield call.lineno, "ngettext" if len(forms) > 1 else "gettext", forms, notes


if __name__ == "__main__":
    if sys.argv[1:2] == ["update"]:
        update(sys.argv[2:])
    build()
