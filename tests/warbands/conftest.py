import pytest


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    monkeypatch.setenv("HIGHGROUND_HOME", str(folder := tmp_path_factory.mktemp("home")))
    return folder
