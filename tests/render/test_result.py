"""What a finished game shows beside its boards."""

import io
import re
from datetime import date

import pytest
from rich.console import Console
from support import played, record_of, set_today

from wordlekit import Game, Rules
from wordlekit.core.record import Origin
from wordlekit.home.home import Home
from wordlekit.journal.stats import kind_of, summaries_by_kind
from wordlekit.render.play import result_panel
from wordlekit.render.theme import Theme

WON = played("moist", "crane", "moist")


@pytest.fixture(autouse=True)
def tenth_daily(monkeypatch):
    set_today(monkeypatch, date(2026, 1, 10))


def panel(saved):
    """After the ninth daily was won."""
    kind = kind_of(saved) if saved.puzzle is None else "standard"
    stats = summaries_by_kind([record_of(WON, daily=9), saved], 10, kind)[0]
    console = Console(file=io.StringIO(), width=44)
    console.print(result_panel(saved, stats, Theme(), Home.of_user()))
    return console.file.getvalue()


@pytest.mark.parametrize(
    ("kind", "shown"),
    [
        ({}, {"Your games"}),
        ({"practice": True}, {"Practice"}),
        ({"daily": 10}, {"Streak 2", "Next daily", "Your games"}),
        ({"daily": 3, "origin": Origin.LATE_DAILY}, {"Your games"}),
        ({"puzzle": 1666}, {"Streak 1", "Next puzzle", "Your games"}),
        ({"puzzle": 1666, "practice": True}, {"Practice"}),
        ({"puzzle": 1665}, {"Streak 1", "Your games"}),
    ],
)
def test_only_what_concerns_the_game_is_shown(kind, shown):
    text = panel(record_of(WON, **kind))
    assert set(re.findall(r"Streak \d|Next \w+|Practice|Your games", text)) == shown


@pytest.mark.parametrize(
    ("game", "scores"),
    [
        (WON, "1 2 3 4 5 6 X"),  # the typical player may lose
        (Game(Rules(rounds=3)).given_up(), "1 2 3 X"),
        (Game(Rules(boards=4)).given_up(), "4 5 6 7 8 9 X"),
        (Game(Rules(boards=8)).given_up(), "8 9 10 11 12 13 X"),
        (played("moist", "crane", "moist", rounds=100), "2"),
        (played("moist", *["crane"] * 7, "moist", absurd=True), "8"),
    ],
)
def test_the_chart_has_the_scores_that_can_occur(game, scores):
    bars = [line for line in panel(record_of(game)).splitlines() if re.match(r"\s*(\d+|X) ", line)]
    assert [bar.split()[0] for bar in bars] == scores.split()
