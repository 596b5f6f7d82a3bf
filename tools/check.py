"""Run every check: style, types, layers and tests. Any arguments go to pytest.

The checks run in `.venv-dev`, where the checkers are first installed if need be.
"""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
_FOLDER = ".venv-dev"
_QUICK_CHECKS = (
    ["ruff", "check"],
    ["ruff", "format", "--check"],
    ["mypy", "--strict"],
    ["lint-imports", "--no-logo", "--no-cache"],
)
_WITHOUT_A_MODULE = {
    "lint-imports": ["-c", "from importlinter.cli import lint_imports_command as run; run()"]
}


def main(pytest_arguments: list[str]) -> int:
    sys.path[0] = str(ROOT)  # run as a script, Python looks in tools/ instead
    from game.system.environment import run_in

    os.environ["PIP_COMPILE"] = "0"  # most of what is installed is never imported
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # the rest is, by many processes
    if Path(sys.prefix).name == _FOLDER:
        return _check(pytest_arguments)
    return run_in(ROOT / _FOLDER, ROOT / "requirements-dev.txt", [__file__, *pytest_arguments])


def _check(pytest_arguments: list[str]) -> int:
    """Run the tests and the quick checks side by side, print the results, and return a status."""
    workers = f"--numprocesses={(os.cpu_count() or 1) + 1}"  # some tests mostly wait, as for music
    tests = ["pytest", "--quiet", workers, "--dist=worksteal", *pytest_arguments]
    with ThreadPoolExecutor(max_workers=1) as beside:
        results = beside.map(_run_quietly, _QUICK_CHECKS)
        print("==", *tests, flush=True)
        failed = ["pytest"] if subprocess.call(_command(tests), cwd=ROOT) else []
        for check, result in zip(_QUICK_CHECKS, results, strict=True):
            print("==", *check, flush=True)
            sys.stdout.buffer.write(result.stdout)
            if result.returncode:
                failed.append(" ".join(word for word in check if not word.startswith("-")))
    print(f"Failed: {', '.join(failed)}." if failed else "Every check passed.")
    return 1 if failed else 0


def _command(check: list[str]) -> list[str]:
    return [sys.executable, *_WITHOUT_A_MODULE.get(check[0], ["-m", check[0]]), *check[1:]]


def _run_quietly(check: list[str]) -> "subprocess.CompletedProcess[bytes]":
    return subprocess.run(
        _command(check), cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
    )


if __name__ == "__main__":
    if sys.version_info < (3, 10):  # noqa: UP036
        sys.exit("The checks need Python 3.10 or later.")
    sys.exit(main(sys.argv[1:]))
