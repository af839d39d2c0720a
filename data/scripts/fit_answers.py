"""Fit the chance that an unused word is a real answer.

    python data/scripts/fit_answers.py DOWNLOAD_FOLDER

The model is a conditional logit: each day's answer is a choice among the words not yet used, and
a word's odds are the dictionary's weight times a factor for each of its features. No word is a
feature by name. There is one model for each era, fitted on the puzzles before that era alone.
"""

import math
import string
import sys
from collections.abc import Mapping
from pathlib import Path

import numpy as np
import sources
import weights
from scipy.optimize import minimize

from wordlekit import Lexicon, load_lexicon
from wordlekit.real.answers import bundled_answers
from wordlekit.real.weights import MODEL_PATH, STEPS_IN_A_DOUBLING

FIRST_CHOSEN = 506  # an editor has chosen the answers since this puzzle
ERAS = 1100, 1400, 1689, 1890, 1993  # the first puzzle of each
PULL = 8.0  # towards the dictionary's weights; chosen by the bits on puzzles 1400 to 1688
ENDINGS = ("s", "ed", "er", "y", "ly", "e", "a", "o", "i", "ing", "al", "en", "us", "ss")
HEADER = """\
# How likely each word is to be a real answer, while it is unused.
# Made by data/scripts/fit_answers.py.
# A column is a model, headed by the first puzzle that it serves; it has seen none from there on.
# A value v means a chance of 2 ** (-v / 2) times that of the likeliest word.
# Derived from wordfreq, and licensed CC BY-SA 4.0 like the dictionary: see english-5.tsv.
"""


def features(word: str, lexicon: Lexicon, known: sources.Sources, drawn: set[str]) -> list[float]:
    zipf, level = weights.zipf(word), known.any_spelling_level.get(word, 99)
    parts = known.parts_of_speech.get(word, set())
    return [
        math.log(lexicon.weights[word] / weights.FULL_WEIGHT),
        *(min(zipf, knee) for knee in (1.5, 2, 2.5, 3, 3.5, 4, 5, 8)),
        *(level <= top for top in (10, 20, 35, 40, 50, 55, 60, 70, 80)),
        *(part in parts for part in ("noun", "verb", "adj", "adv")),
        bool(parts),
        word in known.seen_in_text,
        word in known.scrabble,
        known.american_level.get(word, 99) <= 60,
        word in known.name_level,
        weights.is_mostly_a_name(word, known),
        weights.looks_inflected(word, known),
        word in drawn,
        word in lexicon.familiar,
        len(set(word)) < len(word),
        sum(letter in "aeiou" for letter in word) >= 3,
        word[0] in "aeiou",
        *(word.endswith(ending) for ending in ENDINGS),
        *(0.5 * (letter in word) for letter in string.ascii_lowercase),
    ]


class Choices:
    """Each day's first-time answer in a range of puzzles, and the words still unused that day."""

    def __init__(self, index: Mapping[str, int], first: int, end: int) -> None:
        first_use: dict[str, int] = {}
        for puzzle, answer in bundled_answers().items():
            first_use.setdefault(answer, puzzle)
        self.used_on = np.array([first_use.get(word, 10**6) for word in index])
        self.chosen = np.flatnonzero((first <= self.used_on) & (self.used_on < end))
        self.days = self.used_on[self.chosen]
        self.is_unused = (self.used_on >= self.days[:, None]).astype(float)

    def surprise(self, scores: np.ndarray) -> np.ndarray:
        """Minus the log of each answer's chance."""
        return np.log(self.is_unused @ np.exp(scores)) - scores[self.chosen]


def fit(table: np.ndarray, choices: Choices) -> np.ndarray:
    """Each word's log odds."""
    dictionary = np.eye(table.shape[1])[0]  # the first feature alone
    unused = choices.is_unused

    def loss(factors: np.ndarray) -> tuple[float, np.ndarray]:
        scores, away = table @ factors, factors - dictionary
        odds = np.exp(scores)
        totals = unused @ odds
        expected = odds * ((1 / totals) @ unused)
        gradient = expected @ table - table[choices.chosen].sum(axis=0) + PULL * away
        return choices.surprise(scores).sum() + PULL * away @ away / 2, gradient

    return table @ minimize(loss, dictionary, jac=True, method="L-BFGS-B").x


def main(folder: Path) -> None:
    sources.download(folder)
    lexicon, known = load_lexicon(), sources.read(folder)
    drawn = set(lexicon.drawn)
    table = np.array([features(word, lexicon, known, drawn) for word in lexicon], float)
    table -= table[:100].mean(axis=0)  # keeps the odds of usual words near 1
    columns = []
    for era, end in zip(ERAS, [*ERAS[1:], None], strict=True):
        scores = fit(table, Choices(lexicon.index, FIRST_CHOSEN, era))
        columns.append(np.round((scores.max() - scores) / math.log(2) * STEPS_IN_A_DOUBLING))
        if end:
            later = Choices(lexicon.index, era, end)
            plain, fitted = (later.surprise(s).mean() / math.log(2) for s in (table[:, 0], scores))
            print(f"New answers of {era} to {end - 1}: {plain:.3f} bits, fitted {fitted:.3f}")
    rows = [("word", *ERAS), *zip(lexicon, *np.array(columns, int), strict=True)]
    MODEL_PATH.write_text(HEADER + "".join("\t".join(map(str, row)) + "\n" for row in rows))


if __name__ == "__main__":
    if len(sys.argv) != 2:
        raise SystemExit(__doc__)
    main(Path(sys.argv[1]))
