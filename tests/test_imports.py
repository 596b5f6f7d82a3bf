"""Imports run one way."""

import ast
import sys

import pytest

from .games import ROOT

MAY_IMPORT = {
    "__init__": set(),
    "rules": set(),
    "alert": set(),
    "locks": set(),
    "resources": set(),
    "desktop": {"alert", "resources"},
    "timeline": {"rules"},
    "report": {"rules"},
    "bot": {"rules", "resources"},
    "lessons": {"rules", "resources"},
    "storage": {"rules", "locks", "platformdirs"},
    "ui": {"rules", "timeline", "bot", "lessons", "storage", "alert", "desktop", "resources"}
    | {"pygame", "font_source_sans_pro"},
    "cli": {"rules", "report", "bot", "ui", "alert", "desktop"},
    "launch": {"alert", "locks", "cli"},
    "__main__": {"cli"},
}
"""Each part of the game, and what it may use beyond itself and the standard library."""


def imports_of(path):
    """The parts of the game and the outside packages that a file names, wherever it does."""
    folders = path.relative_to(ROOT / "game").parts[:-1]
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".")[0] for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and (node.level in (0, len(folders) + 1)):
            names = [node.module] if node.module else [alias.name for alias in node.names]
            yield from (name.split(".")[0] for name in names if name != "__version__")


@pytest.mark.parametrize("part", MAY_IMPORT)
def test_a_part_imports_only_what_lies_below_it(part):
    files = [*(ROOT / "game").glob(f"{part}.py"), *(ROOT / "game").glob(f"{part}/**/*.py")]
    used = {name for path in files for name in imports_of(path)}
    assert files
    assert used - sys.stdlib_module_names - {part} <= MAY_IMPORT[part]


def test_every_part_has_its_place():
    parts = {path.relative_to(ROOT / "game").parts[0] for path in (ROOT / "game").rglob("*.py")}
    assert {part.removesuffix(".py") for part in parts} == set(MAY_IMPORT)
