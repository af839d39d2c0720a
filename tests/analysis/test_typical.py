"""The simulated typical player, and the places that show it."""

import importlib.util
import json
import random
from pathlib import Path
from statistics import fmean

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import ROOT, Terminal, imported_by, reference, refusal, wordle, wordle_json

from wordlekit import GameRecord, Lexicon, Rules, autogame
from wordlekit.analysis.typical import (
    Scores,
    is_tabulated,
    simulated_scores,
    typical_for,
    typical_scores,
)
from wordlekit.core.record import WordSource
from wordlekit.engine.typical_player import typical_player
from wordlekit.journal.journal import Journal
from wordlekit.journal.typical import against_typical
from wordlekit.real.answers import bundled_answers
from wordlekit.render.typical import typical_line


def test_half_of_the_ties_are_beaten():
    scores = Scores((0, 0.1, 0.2, 0.4, 0.2, 0.06, 0.04))
    assert [scores.beaten(score) for score in (1, 4, 7)] == [1, 0.5, 0.02]
    assert scores.mean == pytest.approx(4.04)


@settings(max_examples=15)
@given(st.text("aeqrsz", min_size=5, max_size=5), st.booleans())
def test_any_five_letters_have_a_distribution(word, hard):
    shares = typical_player().distribution(word, hard=hard, games=50)
    assert len(shares) == 7 and min(shares) >= 0
    assert sum(shares) == pytest.approx(1)


def test_the_table_is_what_the_player_gives(bundled):
    usual = sorted({*bundled.answers, *bundled_answers().values()})
    assert all(map(is_tabulated, usual))
    for word in random.Random(0).sample(usual, 10):
        listed, simulated = typical_scores(word), simulated_scores(word)
        assert listed.distribution == pytest.approx(simulated.distribution, abs=0.001)


@pytest.mark.slow
def test_it_scores_like_real_players_on_the_puzzles_kept_aside():
    spec = importlib.util.spec_from_file_location(
        "fit", ROOT / "data" / "scripts" / "fit_typical.py"
    )
    spec.loader.exec_module(fit := importlib.util.module_from_spec(spec))
    aside = fit.read_crowd(reference("crowd-scores.csv").parent, fit.KEPT_ASIDE)
    shown = [typical_scores(answer).distribution for answer in aside]
    correlation, mean_error, distance = fit.measure(aside, shown)
    assert correlation >= 0.87 and mean_error <= 0.16 and distance <= 0.09


def test_traps_and_odd_spellings_are_hard():
    easy = max(typical_scores(word).mean for word in ("train", "plant", "solid"))
    assert all(typical_scores(word).mean > easy + 0.5 for word in ("rower", "uvula", "jazzy"))


def test_a_word_that_nobody_knows_seldom_comes_to_mind():
    assert all(typical_scores(word).distribution[-1] > 0.5 for word in ("qajaq", "zzzzz"))


def test_it_knows_no_unfit_word(bundled):
    assert not bundled.unfit.words & set(typical_player().words)


@pytest.mark.slow
def test_the_strategy_plays_as_the_scores_say(bundled):
    answers = random.Random(0).sample(bundled.answers, 600)
    games = autogame(bundled, answers, strategy="typical").results
    played = fmean(len(game.guesses) + (not game.won) for game in games)
    assert played == pytest.approx(fmean(typical_scores(word).mean for word in answers), abs=0.15)
    assert len({game.guesses[0] for game in games}) > 100


@pytest.mark.parametrize(
    "record",
    [
        GameRecord(["crane"], ["moist"]),
        GameRecord(puzzle=1700, score=3),
        GameRecord(["moist"], ["moist"], rules=Rules(rounds=7)),
        GameRecord(["moist", "crane"], ["moist", "crane"], rules=Rules(boards=2)),
        GameRecord(["moist"], ["moist"], source=WordSource.of(Lexicon(["moist", "crane"]))),
        GameRecord(["word"], ["word"], source=WordSource(4)),
    ],
)
def test_only_a_finished_standard_game_is_compared(record):
    assert typical_for(record) is None
    assert against_typical([record], Journal().typical_means) is None


def test_a_game_in_hard_mode_is_told_what_it_is_compared_with():
    record = GameRecord(["moist"], ["moist"], rules=Rules("hard"))
    assert typical_for(record) == typical_scores("moist")
    assert "outside hard mode" in typical_line(record, typical_for(record)).plain


def test_a_simulated_word_is_cached(monkeypatch):
    games, means = [GameRecord(["crane", "qajaq"], ["qajaq"])], Journal().typical_means
    first = against_typical(games, means)
    assert (first.games, first.mean, first.typical_mean) == (1, 2, typical_scores("qajaq").mean)
    monkeypatch.delattr("wordlekit.journal.typical.typical_scores")
    assert against_typical(games, means) == first


def test_difficulty():
    words = wordle_json("words", "difficulty", "RUMBA", "zzzzz")["words"]
    assert words == [{"word": w, **typical_scores(w).to_json()} for w in ("rumba", "zzzzz")]
    assert "not been checked" in wordle("words", "difficulty", "rumba", "--hard").stdout
    assert "RUMBX is not in the word list" in wordle("words", "difficulty", "rumbx").stderr
    for word in "cat", "cafés", "12345":
        assert "five letters" in refusal("words", "difficulty", "rumba", word)


def test_the_end_of_a_game_line_by_line():
    command, scores = ("play", "--plain", "--answer", "moist"), typical_scores("moist")
    shown = wordle(*command, stdin="crane\nhoist\nfoist\nmoist\n").stdout
    assert f"takes {scores.mean:.1f}. You beat {scores.beaten(4):.0%}." in shown
    assert [line[0] for line in shown.splitlines() if line.endswith("% <")] == ["4"]
    assert "typical" not in wordle(*command, stdin="crane\n:quit\n").stdout


@pytest.mark.slow
def test_the_end_of_a_game_on_the_full_screen_and_without_numpy():
    with Terminal("play", "--seed", 1) as terminal:
        terminal.see("Guess 1/6")
        terminal.send("\x07\x07")
        terminal.see("A typical player (simulated)")
        terminal.see("Your games")
    assert "numpy" not in imported_by("play", "--plain", "--answer", "moist", stdin="moist\n")


@pytest.mark.slow
def test_real_statistics_compare_the_same_puzzles():
    Path("games.txt").write_text("2026-02-13 3/6\n2026-02-14 X/6\n")
    wordle("games", "import", "games.txt")
    expected = fmean(typical_scores(bundled_answers()[n]).mean for n in (1700, 1701))
    assert wordle_json("stats", "--real")["typical"] == pytest.approx(expected)
    assert (
        f"You 5.00, a typical player (simulated) {expected:.2f}" in wordle("stats", "--real").stdout
    )


@pytest.mark.slow
def test_friends_says_nothing_of_an_unfinished_puzzle(today):
    Path("group.csv").write_text("Date,Ann,Ben\n2026-02-13,3,\n2026-02-14,5,2\n")
    first, second = (typical_scores(bundled_answers()[n]).mean for n in (1700, 1701))

    def figures(day):
        report = json.loads(wordle("friends", "group.csv", "--json", env=today(day)).stdout)
        by_name = {player["name"]: player["against_typical"] for player in report["players"]}
        return by_name["Ann"], by_name["Ben"], report["solver_played"]

    hidden, shown = (3 - first, None, 1), (4 - (first + second) / 2, 2 - second, 2)
    assert figures("2026-02-14") == pytest.approx(hidden)
    assert figures("2026-02-15") == pytest.approx(shown)
    game = "play", "--plain", "--puzzle", 1701
    wordle(*game, stdin="crane\n:quit\n", env=today("2026-02-14"))
    assert figures("2026-02-15") == pytest.approx(hidden)
    wordle(*game, stdin=":giveup\n", env=today("2026-02-14"))
    assert figures("2026-02-14") == pytest.approx(shown)
