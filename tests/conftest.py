import pytest

from .homes import Windows


@pytest.fixture
def windows(tmp_path):
    windows = Windows(tmp_path / "home")
    yield windows
    windows.close()
