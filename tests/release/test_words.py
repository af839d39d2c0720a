"""Seeds, dates and challenge codes keep their words.

`tests/core/test_unfit.py` checks that only the draws of unfit words differ from these.
"""

import hashlib
import re
import tomllib
from pathlib import Path

import pytest
from support import wordle, wordle_json

from wordlekit import load_lexicon
from wordlekit.core.draw import draw_secrets
from wordlekit.play.daily import daily_word

RELEASED = tomllib.loads(Path(__file__).with_name("words.toml").read_text(encoding="utf-8"))
SEEDS = 0, 1, 7, 42, 999_999, -5, 2**70

pytestmark = pytest.mark.slow


def secrets_of(options):
    ending = wordle("play", *options.split(), stdin=":giveup\n").stdout.partition("You gave up.")[2]
    return " ".join(re.findall(r"\b[A-ZÑ]{4,}\b", ending.splitlines()[0]))


@pytest.mark.parametrize("length", RELEASED["seeds"])
def test_a_seed_keeps_its_word(length):
    words = [secrets_of(f"--length {length} --seed {seed}") for seed in SEEDS]
    assert words == RELEASED["seeds"][length].split()


def test_a_challenge_keeps_its_code_and_a_game_its_words():
    for challenge, code in RELEASED["challenges"].items():
        assert code in wordle("play", "--make-challenge", *challenge.split()).stdout.split()
    assert {options: secrets_of(options) for options in RELEASED["games"]} == RELEASED["games"]


def test_many_days_and_seeds_keep_their_words(nothing_unfit):
    drawn = {"dailies": [daily_word(number) for number in range(1, 2300)]}
    for length in range(4, 9):
        lexicon = load_lexicon(length=length)
        drawn[f"{length} letters"] = [draw_secrets(lexicon, seed)[0] for seed in range(20_000)]
    (run,) = wordle_json("autogame", "-n", 20, "--seed", 7, "--strategy", "frequency")["runs"]
    drawn["autogame"] = [game["answer"] for game in run["results"]]
    digests = {
        name: hashlib.sha256(" ".join(words).encode()).hexdigest()[:16]
        for name, words in drawn.items()
    }
    assert digests == RELEASED["digests"]
