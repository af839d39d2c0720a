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

FIRST_KEPT_ASIDE = 1150
FIRST_GUESS = Habits(0.5, 0.4, 0.5, 1.0, 1.0, -2.0, 0.4, 0.3)
STEPS, NUDGE, GAMES = 4, 0.1, 200
SCORES = np.arange(1, 8)


def read_crowd(folder):
    """The real distributions by answer: those to fit to, and those kept aside."""
    fitted, aside = {}, {}
    with (folder / "crowd-scores.csv").open(encoding="utf-8") as file:
        for row in csv.DictReader(file):
            part = fitted if int(row["puzzle"]) < FIRST_KEPT_ASIDE else aside
            part[row["answer"]] = [float(row[score]) for score in [*"123456", "lost"]]
    return fitted, aside


def read_openers(folder):
    lexicon = bundled_lexicon()
    with (folder / "crowd-openers.csv").open(encoding="utf-8") as file:
        shares = {row["word"]: float(row["share"]) for row in csv.DictReader(file)}
    return {w: share for w, share in shares.items() if w in lexicon and w not in lexicon.unfit}


def errors(constants, openers, crowd):
    """How far the shares of games won by each turn are from the real ones, and the means."""
    player = TypicalPlayer(Habits(*constants), openers)
    simulated = np.array([player.distribution(answer, games=GAMES) for answer in crowd])
    apart = simulated - np.array(list(crowd.values()))
    return np.append(apart.cumsum(axis=1), apart @ SCORES / 2)


def fit(openers, crowd):
    """Least squares, by the method of Gauss and Newton."""
    constants = np.array(FIRST_GUESS)
    for _ in range(STEPS):
        now = errors(constants, openers, crowd)
        nudged = constants + NUDGE * np.eye(len(constants))
        slopes = np.array([errors(other, openers, crowd) - now for other in nudged]) / NUDGE
        constants -= np.linalg.lstsq(slopes.T, now)[0]
        print(f"Squared error {now @ now:.2f}, next {constants.round(2)}", flush=True)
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
