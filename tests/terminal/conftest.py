import pytest

from tests.files.folders import write_scenario


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("HIGHGROUND_HOME", str(tmp_path / "home"))
    monkeypatch.chdir(tmp_path)
    return tmp_path / "home"


@pytest.fixture
def field(tmp_path):
    """Red's a at 0,0 moves first, and blue's b stands at 5,0."""
    return write_scenario(tmp_path)
