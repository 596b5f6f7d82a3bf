"""A virtual environment that holds what one requirements file asks for."""

from __future__ import annotations

import os
import sys
from dataclasses import dataclass
from pathlib import Path

from .interpreter import still_fits
from .requirements import has_rival, unmet


@dataclass(frozen=True)
class Environment:
    folder: Path
    requirements: Path

    @property
    def python(self) -> Path:
        return self.folder / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")

    @property
    def unfinished_mark(self) -> Path:
        """A file that exists while an install is under way, and so also after a broken one."""
        return self.folder / "unfinished"

    @property
    def is_running(self) -> bool:
        """Whether this very interpreter is the environment's."""
        return Path(sys.executable).parent.resolve() == self.python.parent.resolve()

    @property
    def is_sound(self) -> bool:
        """Whether it can be added to, and need not be made anew."""
        return (
            os.access(self.python, os.X_OK)
            and not self.unfinished_mark.exists()
            and still_fits(self.folder, self.python, self.is_running)
            and not has_rival(self._package_folders())
        )

    @property
    def is_ready(self) -> bool:
        return self.is_sound and not unmet(self.requirements, self._package_folders())

    def _package_folders(self) -> list[Path]:
        if sys.platform == "win32":
            return [self.folder / "Lib" / "site-packages"]
        return list(self.folder.glob("lib/python*/site-packages"))


def isolated_variables() -> dict[str, str]:
    """The environment variables, less those that would let other packages in."""
    foreign = ("PYTHONPATH", "PYTHONHOME", "PIP_USER", "PIP_TARGET", "PIP_PREFIX")
    return {name: value for name, value in os.environ.items() if name not in foreign}
