"""The wheel, built from a copy of the source and run away from it."""

import configparser
import shutil
import subprocess
import sys
import zipfile

import pytest

from game import __version__
from tools.smoke_test import smoke_test

from .games import ROOT
from .test_kills import BUSY_MACHINE_GRACE

BUILD = "from setuptools import build_meta; build_meta.build_wheel('dist')"
INFO = f"hexagony-{__version__}.dist-info"


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    source, packages = tmp_path_factory.mktemp("source"), tmp_path_factory.mktemp("packages")
    for name in ("game", "assets", "sounds", "tools"):
        shutil.copytree(ROOT / name, source / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "requirements.txt", "README.md", "main.py"):
        shutil.copy(ROOT / name, source)
    subprocess.run([sys.executable, "-c", BUILD], cwd=source, check=True)
    [wheel] = source.glob("dist/*.whl")
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(packages)
    return packages


def files_in(folder):
    paths = (path for path in folder.rglob("*") if "__pycache__" not in path.parts)
    return {path.relative_to(folder) for path in paths if path.is_file()}


def test_the_package_claims_one_name_and_holds_every_file(installed):
    assert {path.name for path in installed.iterdir()} == {"hexagony", INFO}
    assert files_in(installed / "hexagony") >= files_in(ROOT / "game")
    for name in ("assets", "sounds"):
        assert files_in(installed / "hexagony" / name) == files_in(ROOT / name)
    entry_points = configparser.ConfigParser()
    entry_points.read(installed / INFO / "entry_points.txt")
    assert dict(entry_points["console_scripts"]) == {"hexagony": "hexagony.cli:main"}


def test_the_package_plays_with_sound_and_saves(installed, tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(installed))
    smoke_test([sys.executable, "-m", "hexagony"], tmp_path, BUSY_MACHINE_GRACE)
