"""Runs every check: style, types, layers and tests. Any arguments go to pytest.

On a machine that lacks the checkers, it first installs them in `.venv-dev`.
"""

import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
_WITHOUT_A_MODULE = {
    "lint-imports": ["-c", "from importlinter.cli import lint_imports_command as run; run()"]
}


def main(pytest_arguments: list[str]) -> int:
    sys.path[0] = str(ROOT)  # run as a script, Python looks in tools/ instead
    from game.system.launch import run_with

    return run_with(
        ROOT / ".venv-dev",
        ROOT / "requirements-dev.txt",
        [__file__, *pytest_arguments],
        lambda: _check(pytest_arguments),
    )


def _check(pytest_arguments: list[str]) -> int:
    checks = (
        ["ruff", "check"],
        ["ruff", "format", "--check"],
        ["mypy", "--strict"],
        ["lint-imports", "--no-logo", "--no-cache"],
        ["pytest", "--quiet", "--numprocesses=logical", "--dist=worksteal", *pytest_arguments],
    )
    failed = []
    for check in checks:
        print("==", *check, flush=True)
        program = _WITHOUT_A_MODULE.get(check[0], ["-m", check[0]])
        if subprocess.call([sys.executable, *program, *check[1:]], cwd=ROOT):
            failed.append(" ".join(word for word in check if not word.startswith("-")))
    print(f"Failed: {', '.join(failed)}." if failed else "Every check passed.")
    return 1 if failed else 0


if __name__ == "__main__":
    if sys.version_info < (3, 10):  # noqa: UP036
        sys.exit("The checks need Python 3.10 or later.")
    sys.exit(main(sys.argv[1:]))
