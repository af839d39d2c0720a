"""Pages that have only a line to show."""

import pytest
from screens import drive

from wordlekit import GameRecord, Journal
from wordlekit.core.rules import Mode
from wordlekit.play.setup import Setup
from wordlekit.tui.batch import BatchPage
from wordlekit.tui.real_puzzle import FetchPage
from wordlekit.tui.stats import StatsPage


@pytest.mark.parametrize(
    ("page", "text"),
    [
        (StatsPage, "No finished game"),
        (lambda: FetchPage(3000, Mode.NORMAL), "Fetching"),
        (lambda: BatchPage(Setup()), "has played"),
    ],
)
def test_a_lone_message_stands_in_the_middle(page, text, monkeypatch):
    # The work is never begun, so the message stays.
    monkeypatch.setattr(FetchPage, "on_mount", lambda self: None)
    monkeypatch.setattr(BatchPage, "_start", lambda self: None)

    async def script(player):
        await player.see(text)
        (line,) = (line for line in player.screen.splitlines() if text in line)
        left_margin = len(line) - len(line.lstrip())
        right_margin = len(line) - len(line.rstrip())
        assert abs(left_margin - right_margin) <= 1

    drive(script, page)


def test_the_statistics_open_on_real_games_if_there_are_no_others(late_in_2026):
    Journal().add(GameRecord(puzzle=1700, score=3))

    async def script(player):
        await player.see("Statistics: the real puzzle")

    drive(script, StatsPage)
