"""Fit the typical player to the scores of real players, and measure it on later puzzles.

    python data/fit_typical.py REFERENCE_FOLDER

It writes `typical-player.json`. Then run `tabulate_typical.py`.
"""

import csv
import json
import sys
from pathlib import Path

import numpy as np

from wordlekit.core.loader import bundled_file, bundled_lexicon
from wordlekit.engine.typical_player import PLAYER_FILE, Habits, TypicalPlayer

# Real players took about 0.1 more guesses before puzzle 1150, so those puzzles give only the
# starting point, which is rounded from a fit to them.
FITTED, KEPT_ASIDE = range(1150, 1300), range(1300, 1400)
FIRST_GUESS = Habits(0.7, 0.4, 0.7, 1.0, 0.6, 0.8, -4.3, 1.1, 2.8, 0.3, 0.4)
# A slope is measured over a nudge that is large enough to stand out from the simulation's noise.
NUDGES = Habits(0.2, 0.1, 0.3, 0.3, 0.3, 0.3, 0.8, 0.5, 0.6, 0.15, 0.1)
STEPS, GAMES = 3, 150
SCORES = np.arange(1, 8)


def read_crowd(folder):
    """The real distributions by answer: those to fit to, and those kept aside."""
    fitted, aside = {}, {}
    with (folder / "crowd-scores.csv").open(encoding="utf-8") as file:
        for row in csv.DictReader(file):
            for part, puzzles in (fitted, FITTED), (aside, KEPT_ASIDE):
                if int(row["puzzle"]) in puzzles:
                    part[row["answer"]] = [float(row[score]) for score in [*"123456", "lost"]]
    return fitted, aside


def read_openers(folder):
    lexicon = bundled_lexicon()
    with (folder / "crowd-openers.csv").open(encoding="utf-8") as file:
        shares = {row["word"]: float(row["share"]) for row in csv.DictReader(file)}
    return {w: share for w, share in shares.items() if w in lexicon and w not in lexicon.unfit}


def errors(constants, openers, crowd):
    """How far each share of each distribution is from the real one, and each mean."""
    player = TypicalPlayer(Habits(*constants), openers)
    simulated = np.array([player.distribution(answer, games=GAMES) for answer in crowd])
    apart = simulated - np.array(list(crowd.values()))
    return np.append(apart, apart @ SCORES)


def fit(openers, crowd):
    """Least absolute errors, by reweighted Gauss-Newton steps, so that odd days count less."""
    constants = np.array(FIRST_GUESS)
    for _ in range(STEPS):
        now = errors(constants, openers, crowd)
        nudged = constants + np.diag(NUDGES)
        slopes = np.array([errors(other, openers, crowd) - now for other in nudged])
        weights = 1 / np.sqrt(np.abs(now) + 0.05)
        slopes[Habits._fields.index("trap")] = 0  # held, or the fit would drop traps to gain speed
        constants -= NUDGES * np.linalg.lstsq((slopes * weights).T, now * weights)[0]
        print(f"Total error {np.abs(now).sum():.1f}, next {constants.round(2)}", flush=True)
    return Habits(*constants.round(2).tolist())


def measure(player, crowd):
    """The correlation of the means, their mean error, and the distance of the distributions."""
    real = np.array(list(crowd.values()))
    simulated = np.array([player.distribution(answer) for answer in crowd])
    return (
        np.corrcoef(real @ SCORES, simulated @ SCORES)[0, 1],
        np.abs((real - simulated) @ SCORES).mean(),
        np.abs(real - simulated).sum(axis=1).mean() / 2,
    )


def main(folder):
    fitted, aside = read_crowd(folder)
    openers = read_openers(folder)
    habits = fit(openers, fitted)
    text = json.dumps({"habits": habits._asdict(), "openers": openers}, indent=1)
    bundled_file(PLAYER_FILE).write_text(text + "\n", encoding="utf-8")
    for name, crowd in ("Fitted", fitted), ("Kept aside", aside):
        figures = measure(TypicalPlayer(habits, openers), crowd)
        line = "{}, {} puzzles: correlation {:.3f}, mean error {:.3f}, distance {:.3f}"
        print(line.format(name, len(crowd), *figures))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
