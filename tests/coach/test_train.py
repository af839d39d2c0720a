"""`wordle train` in a pipe, in a terminal and on the full screen."""

import signal

import pytest
from screens import both_sizes, drive
from support import Terminal, refusal, wordle

from wordlekit import Journal
from wordlekit.coach.rounds import Round, RoundOptions
from wordlekit.journal.drills import DrillKind
from wordlekit.tui.train import TrainScreen

SECOND_GUESSES = "train", "--kind", "second", "--seed", 1


@pytest.mark.slow
def test_a_round_in_a_pipe_and_its_move_to_another_folder():
    typed = "xxxxx\n:what\nfuzzy\n:skip\n:show\n"
    result = wordle(*SECOND_GUESSES, stdin=typed)
    assert "XXXXX is not in the word list" in result.stderr
    assert "no such command" in result.stderr
    for text in "Miss. FUZZY costs", "Play ", "4/10", "passed 0 of 2", "skipped 1", "2 positions":
        assert text in result.stdout
    export = wordle("games", "export").stdout
    moved = wordle("games", "import", "-", stdin=export, env={"WORDLE_HOME": "other"})
    assert "2 drills" in moved.stdout


def test_a_newcomer_who_asks_for_mistakes_is_shown_the_way():
    assert "No mistake of yours" in wordle("train", "--kind", "mistakes").stdout


@pytest.mark.parametrize("options", [("--opener", "xxxxx"), ("-n", 0), ("--kind", "all")])
def test_bad_options_are_refused(options):
    assert refusal("train", *options)


@pytest.mark.parametrize("plain", [[], ["--plain"]], ids=["screen", "lines"])
@pytest.mark.slow
def test_an_answer_survives_a_kill(plain):
    with Terminal(*SECOND_GUESSES, *plain) as terminal:
        terminal.see("Find a strong guess")
        terminal.send("fuzzy\r")
        terminal.see("FUZZY costs")
        terminal.process.kill(signal.SIGKILL)
    assert len(Journal().cards()) == 1


def test_ctrl_c_ends_a_round_by_lines():
    with Terminal(*SECOND_GUESSES, "--plain") as terminal:
        terminal.see("Your guess")
        terminal.send("\x03\r")  # until readline listens, only a further key wakes it
        assert terminal.status() == 130


@both_sizes
@pytest.mark.slow
def test_a_round_on_the_screen(size):
    async def script(player):
        await player.see("Find a strong guess")
        await player.guess("xxxxx")
        await player.see("not in the word list")
        await player.pilot.press("ctrl+u")
        await player.guess(player.app.screen.exercise.choices[0].word)
        await player.see("Pass")
        await player.pilot.press("enter")
        await player.see("2/3")
        await player.see("skip")
        await player.pilot.press("right")
        await player.see("3/3")
        await player.see("skip")
        await player.pilot.press("tab")
        await player.see("Expected guesses")
        assert player.shows_the_whole_board()
        await player.pilot.press("enter")
        await player.see("You passed 1 of 2")
        await player.see("Due tomorrow: 1 position")
        await player.pilot.press("ctrl+n")
        await player.see("1/3")

    drive(
        script,
        lambda: TrainScreen(Round(RoundOptions(DrillKind.SECOND, size=3, seed=1), Journal())),
        size,
    )


def test_the_screen_needs_no_arguments_and_explains_what_passes():
    async def script(player):
        await player.see("1/10")
        await player.pilot.press("?")
        await player.see("no mistake")

    drive(script, lambda: TrainScreen(Round(RoundOptions(), Journal())))
