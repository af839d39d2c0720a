"""Games on several boards and in other languages get what the standard game gets."""

import json
import random

import pytest
from support import Terminal, refusal, word_file, wordle, wordle_json

from wordlekit import Journal, load_lexicon
from wordlekit.core.grading import grade

pytestmark = pytest.mark.slow

TWO_BOARDS = "review", "crane", "moist", "along", "could", "--boards", 2, "--answer", "along,could"


def saved_games():
    return [(game.guesses, game.answers, game.won) for game in Journal().games()]


def test_four_boards_are_typed_saved_and_reviewed():
    with Terminal("review", "--boards", 4) as terminal:
        terminal.see("the board's number")
        terminal.send("crane moisr ")
        terminal.see("MOISR is not in our list")
        terminal.send("\x7ft guano1\rfluid 3\r\rtight2plumb\r")
        terminal.see("Enter if PLUMB won")
        terminal.send("\r")
        terminal.see("You won in 6", seconds=90)
        terminal.send("light\r")
        terminal.see("LIGHT would cost")
    guesses = "crane", "moist", "guano", "fluid", "tight", "plumb"
    assert saved_games() == [(guesses, ("guano", "tight", "fluid", "plumb"), True)]


def test_a_lost_game_asks_for_the_answers_that_are_missing():
    with Terminal("review", "--boards", 2, "--rounds", 3, size=(40, 16)) as terminal:
        terminal.see("Type each word")
        terminal.send("crane along2 moist ")
        terminal.see("answer of board 1?")
        terminal.send("could\r")
        terminal.see("Review")
    assert saved_games() == [(("crane", "along", "moist"), ("could", "along"), False)]


def test_a_number_after_a_missing_answer_does_not_mark_the_last_guess():
    with Terminal("review", "--boards", 2, "--rounds", 2) as terminal:
        terminal.see("Type each word")
        terminal.send("crane moist could1along2")
        terminal.see("The answers were COULD, ALONG", seconds=90)
    assert saved_games() == [(("crane", "moist"), ("could", "along"), False)]


def test_the_entry_follows_the_language_of_the_settings():
    wordle("settings", "--language", "pt")
    with Terminal("review") as terminal:
        terminal.see("Portuguese")
        terminal.send("carro órgão\r\r")
        terminal.see("You won in 2", seconds=90)
    assert wordle_json("coach")["games"] == 1
    assert wordle_json("coach", "--language", "en")["games"] == 0


def test_a_game_that_is_saved_twice_is_kept_once_and_can_be_undone():
    for _ in range(2):
        wordle(*TWO_BOARDS, "--save", "--share")
    assert len(saved_games()) == 1
    wordle("games", "undo")
    assert not saved_games()
    assert "not finished" in refusal(*TWO_BOARDS[:4], *TWO_BOARDS[5:], "--save")


@pytest.mark.parametrize(
    ("command", "kind"),
    [(TWO_BOARDS, "2 boards"), (("review", "carro", "termo", "--language", "pt"), "Portuguese")],
)
def test_a_typed_game_is_listed_and_can_be_removed_later(command, kind):
    wordle(*command, "--save", "--share")
    wordle("review", "crane", "mooch", "--puzzle", 1700, "--save", "--share")
    both, listing = saved_games(), wordle("games", "list", "--json").stdout
    (typed,) = json.loads(listing)["typed"]
    assert typed["kind"] == kind
    assert typed["id"] in wordle("games", "list").stdout
    wordle("games", "import", "-", stdin=listing, env={"WORDLE_HOME": "b"})
    assert [game.puzzle for game in Journal("b").games()] == [1700]

    wordle("games", "remove", "--game", typed["id"])
    assert [game.puzzle for game in Journal().games()] == [1700]
    assert "no typed game" in refusal("games", "remove", "--game", typed["id"])
    wordle("games", "undo")
    assert saved_games() == both


def test_the_helper_reviews_several_boards():
    few = word_file("few.txt", "along among could would")
    with Terminal("solve", "--boards", 2, "--words", few, "--hint", 4) as terminal:
        terminal.see("Play COULD")
        terminal.send("\x1b[200~along ggggg .yy..\ncould ggggg\nreview\n\x1b[201~")
        terminal.see("You won in 2", seconds=90)


def test_a_typed_game_without_a_day_is_compared_with_the_typical_player():
    assert wordle_json("review", "crane", "moist", "guano")["typical"]["mean"] > 3


@pytest.mark.parametrize("language", ["de"])
def test_the_coach_and_the_drills_keep_to_one_language(language):
    words, draw = sorted(load_lexicon(language=language).familiar), random.Random(1)
    for answer in draw.sample(words, 2):
        greys = [word for word in words if grade(word, answer) == "bbbbb"]
        game = *draw.sample(greys, 3), answer
        wordle("review", *game, "--language", language, "--save", "--share")
    coaching = wordle_json("coach", "--language", language)
    assert (coaching["games"], coaching["typical_mean"]) == (2, None)
    assert wordle_json("coach")["games"] == 0

    mistakes = "train", "--kind", "mistakes", "-n", 1
    assert "No mistake of yours" in wordle(*mistakes).stdout
    assert "Due tomorrow" in wordle(*mistakes, "--language", language, stdin=":show\n").stdout
    wordle("games", "import", "-", stdin=wordle("games", "export").stdout, env={"WORDLE_HOME": "b"})
    assert [card.drill.language for card in Journal("b").cards().values()] == [language]


def test_a_mistake_that_solved_a_board_says_so_first():
    answers = "could,along,humor,pride"
    rows = wordle_json("review", "crane", "moist", "along", "--boards", 4, "--answer", answers)[
        "rows"
    ]
    assert rows[2]["mistake"] and rows[2]["remark"].startswith("It solved a board")


def test_turns_that_came_too_late_to_win_are_not_judged():
    game = "crane", "moist", "pudgy", "--boards", 2, "--rounds", 3, "--answer", "along,could"
    rows = wordle_json("review", *game)["rows"]
    assert [row["forced"] for row in rows] == [False, False, True]
    assert rows[2]["remark"] == "It was too late to win: 2 boards were open, with 1 turn left."
