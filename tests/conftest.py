import os
import signal

import pytest

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"


@pytest.fixture(autouse=True, scope="session")
def _no_real_home(tmp_path_factory):
    """No test reads or writes the folder of whoever runs it."""
    os.environ["HIGHGROUND_HOME"] = str(tmp_path_factory.mktemp("home"))


@pytest.fixture(autouse=True)
def _answers_at_once(monkeypatch):
    """Or a busy machine would decide in which frame the window shows an outlook, or a new turn."""
    monkeypatch.setattr("game.ui.app._LONG_CHANGE", 60)
    monkeypatch.setattr("game.ui.battle.lookout._PATIENCE", 60)


@pytest.fixture(autouse=True, scope="session")
def _hears_interrupts():
    """A shell's background job ignores Ctrl+C, and so would the commands that tests start and interrupt."""
    signal.signal(signal.SIGINT, signal.default_int_handler)
