"""What a finished game shows beside its boards."""

import io
import re
from datetime import date

import pytest
from rich.console import Console
from support import played

from wordlekit import Game, Rules
from wordlekit.play.stats import kind_of, statistics
from wordlekit.render.play import result_panel
from wordlekit.render.theme import Theme
from wordlekit.store.saved_game import SavedGame, daily_ids

WON = played("moist", "crane", "moist")


@pytest.fixture(autouse=True)
def tenth_daily(monkeypatch):
    for module in ("real.calendar", "play.daily"):
        monkeypatch.setattr(f"wordlekit.{module}.today", lambda: date(2026, 1, 10))


def panel(saved):
    """After the ninth daily was won."""
    stats = statistics([SavedGame(WON, 5, daily=9), saved], today=10)
    if saved.puzzle is None:
        stats = stats.headed_by(kind_of(saved))
    console = Console(file=io.StringIO(), width=44)
    console.print(result_panel(saved, stats, Theme()))
    return console.file.getvalue()


@pytest.mark.parametrize(
    ("kind", "shown"),
    [
        ({}, {"█"}),
        ({"practice": True}, {"Practice"}),
        ({"daily": 10}, {"Streak 2", "Next daily", "█"}),
        ({"daily": 3, "id": daily_ids(3, "en", 1)[1]}, {"█"}),
        ({"puzzle": 1666}, {"Streak 1", "Next puzzle", "█"}),
        ({"puzzle": 1666, "practice": True}, {"Practice"}),
        ({"puzzle": 1665}, {"Streak 1", "█"}),
    ],
)
def test_only_what_concerns_the_game_is_shown(kind, shown):
    text = panel(SavedGame(WON, 5, **kind))
    assert set(re.findall(r"Streak \d|Next \w+|Practice|█", text)) == shown


@pytest.mark.parametrize(
    ("game", "scores"),
    [
        (WON, "1 2 3 4 5 6"),
        (Game(Rules(rounds=3)).given_up(), "1 2 3 X"),
        (Game(Rules(boards=4)).given_up(), "4 5 6 7 8 9 X"),
        (Game(Rules(boards=8)).given_up(), "8 9 10 11 12 13 X"),
        (played("moist", "crane", "moist", rounds=100), "2"),
        (played("moist", *["crane"] * 7, "moist", absurd=True), "8"),
    ],
)
def test_the_chart_has_the_scores_that_can_occur(game, scores):
    _heading, *bars = panel(SavedGame(game, 5)).splitlines()
    assert [bar.split()[0] for bar in bars] == scores.split()
