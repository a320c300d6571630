"""Finds the messages of a package. `python tests/support/messages.py FOLDER` lists them as JSON."""

import ast
import json
import sys
from pathlib import Path


def messages(folder):
    """Every `Text("...")` and `tr("...")` in the folder: the message and its plural, or None."""
    found = {}
    for file in sorted(Path(folder).rglob("*.py")):
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.Call) and getattr(node.func, "id", None) in ("Text", "tr"):
                forms = [arg.value for arg in node.args if isinstance(arg, ast.Constant)]
                if forms:
                    found[forms[0]] = forms[1] if len(forms) > 1 else None
    return found


if __name__ == "__main__":
    blank = {one: [one, many] if many else one for one, many in messages(sys.argv[1]).items()}
    print(json.dumps(blank, ensure_ascii=False, indent=1))
