"""Fit the typical player to the scores of real players, and measure it on later puzzles.

    python data/scripts/fit_typical.py REFERENCE_FOLDER

It writes `typical-player.json`. Then run `tabulate_typical.py`.
"""

import csv
import json
import sys
from pathlib import Path

import numpy as np

from wordlekit.core.loader import bundled_file, bundled_lexicon
from wordlekit.engine.typical_player import PLAYER_FILE, Habits, TypicalPlayer

FITTED, KEPT_ASIDE = range(648, 1300), range(1300, 1400)
FIRST_GUESS = Habits(0.6, 0.75, 1.0, 0.5, 1.5, -5.0, -1.0, -0.5, 1.0, -1.0)
# A slope is measured over a nudge that is large enough to stand out from the simulation's noise.
NUDGES = Habits(0.15, 0.2, 0.3, 0.3, 0.3, 1.0, 0.4, 0.2, 0.8, 0.3)
STEPS, GAMES = 3, 300
MEAN_WEIGHT = 2  # of an error in a word's mean, where an error in one of its shares has 1
SMALL_ERRORS = np.array([0.03] * 7 + [0.2])  # in each share, and in the weighted mean
SCORES = np.arange(1, 8)


def read_crowd(folder, puzzles):
    """The real distributions, by answer."""
    with (folder / "crowd-scores.csv").open(encoding="utf-8") as file:
        rows = [row for row in csv.DictReader(file) if int(row["puzzle"]) in puzzles]
    return {row["answer"]: [float(row[score]) for score in [*"123456", "lost"]] for row in rows}


def read_openers(folder):
    lexicon = bundled_lexicon(5)
    with (folder / "crowd-openers.csv").open(encoding="utf-8") as file:
        shares = {row["word"]: float(row["share"]) for row in csv.DictReader(file)}
    return {w: share for w, share in shares.items() if w in lexicon and w not in lexicon.unfit}


def errors(constants, openers, crowd):
    """For each word, how far each share is from the real one, and then the mean."""
    player = TypicalPlayer(Habits(*constants), openers)
    simulated = [player.distribution(answer, games=GAMES) for answer in crowd]
    apart = np.array(simulated) - list(crowd.values())
    return np.column_stack([apart, MEAN_WEIGHT * apart @ SCORES])


def fit(openers, crowd):
    """Least absolute errors, by reweighted Gauss-Newton steps, so that odd days count less."""
    constants = np.array(FIRST_GUESS)
    for _ in range(STEPS):
        now = errors(constants, openers, crowd)
        weights = 1 / np.sqrt(np.abs(now) + SMALL_ERRORS)
        slopes = []
        for nudge in np.diag(NUDGES):
            above = errors(constants + nudge, openers, crowd)
            below = errors(constants - nudge, openers, crowd)
            slopes.append((weights * (above - below) / 2).ravel())
        constants -= NUDGES * np.linalg.lstsq(np.transpose(slopes), (weights * now).ravel())[0]
        print(f"Total error {np.abs(now).sum():.1f}, next {constants.round(2)}", flush=True)
    return Habits(*constants.round(2).tolist())


def measure(crowd, distributions):
    """The correlation of the means, their mean error, and the distance of the distributions."""
    real, simulated = np.array(list(crowd.values())), np.array(distributions)
    return (
        np.corrcoef(real @ SCORES, simulated @ SCORES)[0, 1],
        np.abs((real - simulated) @ SCORES).mean(),
        np.abs(real - simulated).sum(axis=1).mean() / 2,
    )


def main(folder):
    known, aside = read_crowd(folder, FITTED), read_crowd(folder, KEPT_ASIDE)
    openers = read_openers(folder)
    habits = fit(openers, known)
    fitted = {"habits": habits._asdict(), "openers": openers}
    bundled_file(PLAYER_FILE).write_text(json.dumps(fitted, indent=1) + "\n", encoding="utf-8")
    player = TypicalPlayer(habits, openers)
    for name, crowd in ("Fitted", known), ("Kept aside", aside):
        figures = measure(crowd, [player.distribution(answer) for answer in crowd])
        line = "{}, {} puzzles: correlation {:.3f}, mean error {:.3f}, distance {:.3f}"
        print(line.format(name, len(crowd), *figures))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
