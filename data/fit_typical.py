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
from wordlekit.engine.typical_player import (
    BACKGROUND_SHARE,
    PLAYER_FILE,
    Habits,
    TypicalPlayer,
    calibrated,
)

# Real players took about 0.1 more guesses before puzzle 1150, so each period has a background of
# its own in the fit. That of the later one ships.
EARLIER, LATER, KEPT_ASIDE = range(950, 1150), range(1150, 1300), range(1300, 1400)
FIRST_GUESS = Habits(0.75, 0.45, 0.7, 1.0, 0.5, -0.3, 0.8, 0.3, -3.0, 1.1, 1.6, 0.3, 0.4)
# A slope is measured over a nudge that is large enough to stand out from the simulation's noise.
NUDGES = Habits(0.2, 0.1, 0.3, 0.3, 0.3, 0.3, 0.3, 0.2, 0.8, 0.5, 0.6, 0.15, 0.1)
STEPS, GAMES = 2, 120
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


def real_and_simulated(player, crowd, **options):
    simulated = [player.distribution(answer, **options) for answer in crowd]
    return np.array(list(crowd.values())), np.array(simulated)


def background_for(real, simulated):
    """The one that makes each score as common as it really is, over all words."""
    missing = np.maximum(0, real.mean(axis=0) - (1 - BACKGROUND_SHARE) * simulated.mean(axis=0))
    return missing / missing.sum()


def errors(constants, openers, periods):
    """How far each share of each distribution is from the real one, and each mean."""
    player, apart = TypicalPlayer(Habits(*constants), openers), []
    for crowd in periods:
        real, simulated = real_and_simulated(player, crowd, games=GAMES)
        apart.extend(calibrated(simulated, background_for(real, simulated)) - real)
    return np.append(apart, np.array(apart) @ SCORES)


def fit(openers, periods):
    """Least absolute errors, by reweighted Gauss-Newton steps, so that odd days count less."""
    constants = np.array(FIRST_GUESS)
    for _ in range(STEPS):
        now = errors(constants, openers, periods)
        nudged = constants + np.diag(NUDGES)
        slopes = np.array([errors(other, openers, periods) - now for other in nudged])
        weights = 1 / np.sqrt(np.abs(now) + 0.05)
        slopes[Habits._fields.index("trap")] = 0  # held, or the fit would drop traps to gain speed
        constants -= NUDGES * np.linalg.lstsq((slopes * weights).T, now * weights)[0]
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
    earlier, later, aside = (read_crowd(folder, part) for part in (EARLIER, LATER, KEPT_ASIDE))
    openers = read_openers(folder)
    habits = fit(openers, [earlier, later])
    player = TypicalPlayer(habits, openers)
    background = background_for(*real_and_simulated(player, later)).round(3)
    background = (background / background.sum()).tolist()
    fitted = {"habits": habits._asdict(), "background": background, "openers": openers}
    bundled_file(PLAYER_FILE).write_text(json.dumps(fitted, indent=1) + "\n", encoding="utf-8")
    for name, crowd in ("Fitted", later), ("Kept aside", aside):
        figures = measure(crowd, calibrated(real_and_simulated(player, crowd)[1], background))
        line = "{}, {} puzzles: correlation {:.3f}, mean error {:.3f}, distance {:.3f}"
        print(line.format(name, len(crowd), *figures))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
