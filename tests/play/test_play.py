import shlex

import pytest
import typer
from support import Terminal, refusal, word_file, wordle, wordle_json

from wordlekit import Journal
from wordlekit.cli.app import app
from wordlekit.play.daily import daily_number, daily_word


def test_a_whole_game_through_a_pipe():
    guesses = "noise\nsilky\nvisit\nbirds\nfirmq\nfirms\n"
    result = wordle("play", "--answer", "firms", "--rounds", 5, stdin=guesses)
    for line in ("NOISE  --YY-", "SILKY  YG---", "VISIT  -GY--", "BIRDS  -GG-G", "You won in 5"):
        assert line in result.stdout
    assert "Letters left: A B C D F G H J K L M P Q R T U V W X Y Z\n" in result.stdout
    assert "Letters left: A C F G H J M P Q U W X Z\n" in result.stdout
    assert "\x1b" not in result.stdout
    assert "FIRMQ is not in the word list" in result.stderr


def test_a_loss_names_the_word_in_the_users_symbols():
    result = wordle("play", "--answer", "firms", "--rounds", 1, "--symbols", "y?.", stdin="silky\n")
    assert "SILKY  ?y..." in result.stdout
    assert "The word was FIRMS" in result.stdout


@pytest.mark.parametrize(
    "options", ["", "--daily --hard", "--boards 2 --length 6", "--absurd --rounds 3"]
)
@pytest.mark.slow
def test_the_shared_command_plays_the_same_game(options):
    first = wordle("play", *options.split(), stdin=":giveup\n").stdout.splitlines()
    again = wordle(*shlex.split(first[-1])[1:], stdin=":giveup\n").stdout
    assert next(line for line in first if line.startswith("You gave up")) in again


def test_the_daily_is_played_once_and_starts_a_streak():
    word = daily_word(daily_number(Journal().home.today))
    assert "not the New York Times" in wordle("play", "--daily", stdin=word).stdout
    assert "played it already" in wordle("play", "--daily", stdin="fuzzy\n").stdout
    stats = wordle_json("stats")
    assert (stats["played"], stats["current_streak"], stats["histogram"]) == (1, 1, {"1": 1})


@pytest.mark.slow
def test_kinds_are_kept_apart_and_practice_does_not_count():
    wordle("play", "--answer", "crane", stdin="crane")
    wordle("play", "--length", 6, stdin=":giveup")
    wordle("play", stdin="fuzzy")
    stats = wordle_json("stats")
    assert (stats["played"], [kind["kind"] for kind in stats["kinds"]]) == (0, ["6 letters"])
    assert "6 letters" in wordle("stats").stdout


@pytest.mark.slow
def test_hints_are_marked_and_the_last_game_can_be_reviewed():
    assert "no game" in refusal("review", status=1).lower()
    result = wordle("play", "--answer", "guano", stdin="crane\n?\n?\n?\nguano\n")
    assert result.stdout.count("Hint: ") == 3
    assert "2/6 (3 hints)" in result.stdout
    assert wordle_json("review") == wordle_json("review", "crane", "guano")


@pytest.mark.parametrize(
    ("words", "typed"),
    [
        ("sueño señor árbol", "SUEÑO"),
        ("größe grüße", "Größe"),
        ("kadın kitap", "KADIN"),
        ("книга время", "КНИГА"),
    ],
)
@pytest.mark.slow
def test_other_alphabets_in_every_command(words, typed):
    first, second, *_ = words.split()
    options = "--words", word_file("list.txt", words)
    assert "You won" in wordle("play", *options, "--answer", first, stdin=typed).stdout
    assert wordle_json("solve", f"{typed}=ggggg", *options)["status"] == "solved"
    assert wordle_json("autogame", "--all", *options)["runs"][0]["losses"] == 0
    assert wordle_json("review", second, typed, *options)["answer"] == first


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--hard --strict", "--hard cannot be combined with --strict"),
        ("--boards 2 --hard", "--boards cannot be combined with --hard"),
        ("--boards 2 --absurd", "--boards cannot be combined with --absurd"),
        ("--boards 2 --answer crane", "one answer for each board"),
        ("--daily --length 6", "--daily is the standard game"),
        ("--daily --rounds 7", "--daily is the standard game"),
        ("--daily --seed 0", "--daily cannot be combined with --seed"),
        ("--absurd --answer crane", "--absurd has no fixed answer"),
        ("--answer cran", "Too short"),
        ("--continue --hard", "--continue keeps the game's own rules"),
        ("--length 9", "For 9 letters, give a list as --words"),
    ],
)
@pytest.mark.slow
def test_what_does_not_combine_is_refused_in_one_line(options, cause):
    (message,) = refusal("play", *options.split()).splitlines()
    assert cause in message


def test_plain_on_a_terminal_has_coloured_tiles_and_symbols():
    with Terminal("play", "--plain", "--answer", "firms") as terminal:
        terminal.see("Guess 1/6:")
        terminal.send("silky\r")
        terminal.see(" S  I  L  K  Y   YG---")
        terminal.see("Guess 2/6:")
        assert len({cell.bg for line in terminal.cells() for cell in line}) == 5
        terminal.send("\x04")
        assert terminal.status() == 0


@pytest.mark.slow
def test_a_past_daily_leaves_the_streak_alone_and_each_shares_its_own_command(today):
    env = today("2026-03-05")
    current = wordle("play", "--daily", stdin=daily_word(64), env=env).stdout
    late = wordle("play", "--daily", "--date", "2026-03-04", stdin=daily_word(63), env=env).stdout
    assert current.endswith("\nwordle play --daily --language en\n")
    assert late.endswith("\nwordle play --daily --date 2026-03-04 --language en\n")
    stats = wordle_json("stats", env=env)
    assert (stats["wins"], stats["current_streak"]) == (2, 1)
    assert "to today" in refusal("play", "--date", "2026-03-06", env=env)


@pytest.mark.parametrize(("word", "options"), [("kayak", "--hard"), ("banana", "--length 6")])
@pytest.mark.slow
def test_a_challenge_hides_its_word(word, options):
    command = wordle("play", "--make-challenge", word, *options.split()).stdout
    assert word not in command and options in command
    assert "won in 1" in wordle(*command.split()[1:], stdin=word).stdout
    assert "not a challenge code" in refusal("play", "--challenge", command.split()[3][1:])


def test_a_challenge_code_keeps_its_word():
    assert "won in 1" in wordle("play", "--challenge", "6tnxjotairifs", stdin="kayak").stdout


def test_help_lists_every_command_by_who_it_is_for():
    text = wordle("--help").stdout
    assert "For the real puzzle:" in text
    assert all(f"\n  {name} " in text for name in typer.main.get_command(app).commands)
