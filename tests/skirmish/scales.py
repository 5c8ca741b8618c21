"""Strengths that a test chooses, so that it does not depend on how any ruleset is tuned."""

from types import SimpleNamespace


def weigh_by(monkeypatch, strength):
    careers = SimpleNamespace(strength=strength)
    monkeypatch.setattr("game.play.skirmishing.fairness.careers_of", lambda rules: careers)


def by_name(profile):
    """From 40 to 239, and unlike for nearly all."""
    return 40 + sum(profile.name.encode()) * 37 % 200
