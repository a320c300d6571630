"""What the import contracts in pyproject.toml cannot see."""

import ast
import re
import sys
from pathlib import Path

import pytest

import qtcards.api
from support.toys import BUNDLED

ROOT = Path(__file__).parents[2]
PLUGINS = sorted((ROOT / "plugins").glob("qtcards_*"))
# The board format's own name and labels.
BOARD_FORMAT = re.compile(r"'Freecells:'|'FREECELLS?'")
# Two suits share their names with games, so those games are looked for only with a capital.
SUIT_GAMES = {"hearts": "(?-i:Hearts)", "spades": "(?-i:Spades)"}


def code_of(file):
    """Without comments and docstrings, which may name a game as an example."""
    tree = ast.parse(file.read_bytes())
    for node in ast.walk(tree):
        if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
            node.value.value = ""
    return ast.unparse(tree)


def test_the_hosts_code_names_no_game():
    names = {re.sub(r"\W+", ".{0,3}", name) for id, game in BUNDLED.items() for name in (id, game.name)}
    names = {SUIT_GAMES.get(name.lower(), name) for name in names}
    pattern = re.compile("|".join(sorted({*names, "seahaven", "whist"})), re.IGNORECASE)
    files = list((ROOT / "qtcards").rglob("*.py"))
    assert files
    texts = {file: BOARD_FORMAT.sub("", code_of(file)) for file in files}
    assert [(file, name) for file, text in texts.items() for name in pattern.findall(text)] == []


def imports(folder):
    for file in folder.rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.Import):
                yield from (alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and not node.level:
                yield from (f"{node.module}.{alias.name}" for alias in node.names)


@pytest.mark.parametrize("plugin", PLUGINS, ids=lambda plugin: plugin.name)
def test_a_plugin_imports_only_the_standard_library_itself_and_the_api(plugin):
    public = {"qtcards.api", *(f"qtcards.api.{name}" for name in qtcards.api.__all__)}
    own = {plugin.name, *sys.stdlib_module_names}
    assert {name for name in imports(plugin) if name not in public and name.split(".")[0] not in own} == set()
