"""The review of a run, its mean without luck, and the figures of a report."""

from pathlib import Path

import pandas as pd
import pytest
from PIL import Image
from support import position_of, refusal, word_file, wordle, wordle_json

from wordlekit import Lexicon, Plan, autogame, judge_guess, review_game
from wordlekit.study.luck import luck_adjusted_mean


@pytest.mark.parametrize("strategy", ["frequency", "random", "typical"])
def test_the_interval_without_luck_covers_a_long_runs_mean(bundled, strategy):
    chances = Plan(lexicons=[bundled], games=1).chances_for(bundled)
    long_run = autogame(bundled, 10_000, strategy=strategy, seed=99)
    covered = 0
    for seed in range(10):
        run = autogame(bundled, 100, strategy=strategy, seed=seed)
        mean, error = luck_adjusted_mean(run, chances)
        assert error < run.score_error
        covered += abs(mean - long_run.mean_score) < 2 * (error**2 + long_run.score_error**2) ** 0.5
    assert covered >= 8


def test_luck_cancels_exactly_over_every_secret(bundled):
    lexicon = Lexicon([word for word in bundled.answers if word.endswith("er")][:60])
    run = autogame(lexicon, strategy="frequency", review=True)
    assert run.review.luck_adjusted_mean == pytest.approx(run.mean_score)


def test_the_parts_of_a_review_add_up():
    (run,) = wordle_json("autogame", "-n", "40", "--strategy", "frequency", "--review")["runs"]
    review = run["review"]
    for parts in (review["by_turn"], review["habits"]):
        assert sum(part["cost"] for part in parts) == pytest.approx(review["given_away"])
    assert len(review["worst"]) == 3
    assert all(move["better"] != move["guess"] for move in review["worst"])


def test_given_secrets_have_no_mean_without_luck():
    secrets = word_file("secrets.txt", "crane moist")
    (run,) = wordle_json("autogame", "--secrets", secrets, "--review")["runs"]
    assert run["review"]["luck_adjusted_mean"] is None


def test_one_guess_is_judged_as_in_a_review(bundled):
    row = review_game(bundled, ["crane", "fuzzy", "moist"]).rows[1]
    verdict = judge_guess(position_of(bundled, "crane=bbbbb"), "FUZZY")
    assert (verdict.cost, verdict.mistake) == (row.cost, row.mistake)


@pytest.mark.parametrize(
    ("command", "label"),
    [
        ("autogame -n 9 --strategy random --strategy frequency", "frequency"),
        ("openers crane --answers answers.txt", "CRANE"),
        ("words stats", "Letter"),
        ("stats", "2026"),
    ],
)
def test_each_figure_is_labelled(command, label):
    word_file("answers.txt", "bumpy dumpy jumpy")
    Path("log.txt").write_text("2026-02-13 crane fuzzy moist mooch")
    wordle("games", "import", "log.txt")
    wordle(*command.split(), "--plot", "figure.svg")
    assert label in Path("figure.svg").read_text(encoding="utf-8")


def test_a_figure_is_a_png_or_an_svg():
    wordle("words", "stats", "--plot", "figure.PNG")
    with Image.open("figure.PNG") as picture:
        assert picture.format == "PNG"
    assert ".svg" in refusal("autogame", "--plot", "figure.jpg")


@pytest.mark.slow
def test_all_words_are_ranked_by_difficulty(bundled):
    wordle("words", "difficulty", "--all", "--csv", "words.csv")
    table = pd.read_csv("words.csv")
    assert len(table) == len(bundled.answers)
    assert table["mean"].is_monotonic_decreasing
