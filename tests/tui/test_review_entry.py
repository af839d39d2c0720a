"""Typing in a real game for its review, and browsing the saved ones."""

from datetime import date

import pytest
from screens import both_sizes, drive
from support import Terminal, refusal, set_today, wordle

from wordlekit import Journal
from wordlekit.tui.review_entry import ReviewEntryScreen
from wordlekit.tui.saved_games import SavedGamesScreen

UNRECORDED = 2010


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    set_today(monkeypatch, date(2026, 12, 20))


def games():
    return [(game.puzzle, game.answer, game.won, game.helped) for game in Journal().real_games()]


@both_sizes
@pytest.mark.slow
def test_the_words_alone_lead_from_the_menu_to_the_review(size):
    async def script(player):
        await player.press("r")
        await player.guess("crane", "moist", "mochi", "")
        await player.see("MOCHI")
        await player.see("Review")

    drive(script, size=size)
    assert games() == [(UNRECORDED, "mochi", True, False)]


@pytest.mark.slow
def test_a_recorded_answer_ends_the_game_by_itself():
    async def script(player):
        await player.press("left")
        await player.type("crane mois")
        await player.press("backspace")
        await player.guess("st mooch")
        await player.see("The answer was MOOCH")

    drive(script, lambda: ReviewEntryScreen(1701))
    assert games() == [(1700, "mooch", True, False)]


@pytest.mark.slow
def test_the_answer_is_asked_for_after_six_words_and_a_second_game_asks_to_replace():
    async def lost(player):
        await player.guess("crane", "patch", "match", "batch", "hatch", "latch")
        await player.see("What was the answer?")
        await player.guess("watch")
        await player.see("The answer was WATCH")

    async def again(player):
        await player.guess("mochi", "")
        await player.see("Replace it")
        assert games() == [(UNRECORDED, "watch", False, False)]
        await player.press("y")

    drive(lost, ReviewEntryScreen)
    drive(again, ReviewEntryScreen)
    assert (games(), Journal().answers()[UNRECORDED]) == (
        [(UNRECORDED, "mochi", True, False)],
        "mochi",
    )


@pytest.mark.slow
def test_review_opens_the_screen_on_a_terminal_and_prints_with_plain(today):
    with Terminal("review", **today("2026-02-13")) as terminal:
        terminal.see("Type each word")
        terminal.send("crane\rmoist\rmooch\r")
        terminal.see("The answer was MOOCH")
    with Terminal("review", "--puzzle", 1700, "--plain") as terminal:
        assert (terminal.status(), "MOOCH" in terminal.output) == (0, True)
    other = "review", "--puzzle", 1700, "--save", "mooch"
    assert "--replace" in refusal(*other)
    wordle(*other, "--replace")
    assert [game.score for game in Journal().real_games()] == [1]


@pytest.mark.slow
def test_saved_games_show_their_skill_and_open():
    wordle("games", "import", "-", stdin="1700 crane moist mooch\n1701 4/6")
    wordle("play", "--seed", 1, stdin="crane\nought\n")

    async def script(player):
        await player.see("Standard")
        await player.app.workers.wait_for_complete()
        table = player.app.screen.query_one("DataTable")
        assert table.get_cell("1700", "Skill").isdigit()
        table.move_cursor(row=table.get_row_index("1700"))
        await player.press("enter")
        await player.see("The answer was MOOCH")

    drive(script, SavedGamesScreen)


@pytest.mark.slow
def test_a_saved_game_without_words_takes_them():
    wordle("games", "import", "-", stdin="1700 3/6")

    async def script(player):
        await player.see("Enter adds the words")
        await player.press("enter")
        await player.see("Real puzzle 1700")
        for word in "crane", "moist", "mooch":
            await player.guess(word)
        await player.see("The answer was MOOCH")
        await player.press("escape")
        await player.see("CRANE MOIST MOOCH")

    drive(script, SavedGamesScreen)


@pytest.mark.slow
def test_a_pasted_word_that_is_too_long_is_refused_and_not_cut():
    async def script(player):
        await player.paste("cranes")
        await player.see("Too long")

    drive(script, lambda: ReviewEntryScreen(UNRECORDED))


@pytest.mark.parametrize("keys", [["r"], ["6", "r"]], ids=["real", "variant"])
@pytest.mark.slow
def test_it_has_help_and_asks_before_it_drops_words(keys):
    async def script(player):
        await player.press(*keys, "?")
        await player.see("Go back through your letters")
        await player.press("escape")
        await player.guess("crane")
        await player.press("escape", "m", "escape")
        await player.see("Press Esc again")
        await player.press("escape")
        await player.see("New game")

    drive(script)
    assert not Journal().games()


@pytest.mark.slow
def test_an_unknown_word_is_doubted_once():
    async def script(player):
        await player.guess("crnae")
        await player.see("CRNAE is not in our list")
        await player.guess("", "mooch")
        await player.see("The answer was MOOCH")

    drive(script, lambda: ReviewEntryScreen(1700))
    assert Journal().real_game(1700).guesses == ("crnae", "mooch")


@pytest.mark.slow
def test_several_boards_take_the_number_of_each_solved_board():
    async def script(player):
        await player.press("6", "r")
        await player.type("crane could2along\n")
        await player.see("Enter if ALONG won")
        assert player.shows_the_whole_board()
        await player.guess("")
        await player.see("The answers were")

    drive(script, size=(40, 16), variant={"boards": 2})
    assert [game.answers for game in Journal().games()] == [("along", "could")]
