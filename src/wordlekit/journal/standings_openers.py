"""A player's usual opener, worked out from the first rows of their grids."""

import math
from collections.abc import Mapping, Sequence

import numpy as np

from wordlekit.core.loader import build_lexicon
from wordlekit.engine.feedback_table import feedback_table
from wordlekit.engine.kernels import Array
from wordlekit.engine.node import pattern_of
from wordlekit.real.game import RealGame

_LATEST_GRIDS = 40
_FEWEST_GRIDS = 4
_OTHER_DAYS = 0.05  # the chance that someone with a usual opener plays another
_LEAST_FIT = 0.75  # the share of the grids that a usual opener must explain
_CERTAINTY = 0.98


def usual_openers(games: Mapping[str, Sequence[RealGame]]) -> dict[str, str | None]:
    """Each player's games are in the order of their puzzles. None means: not sure."""
    lexicon = build_lexicon()
    first_rows = {
        name: [(g.answer, g.feedback[0]) for g in own if g.feedback and g.answer in lexicon][
            -_LATEST_GRIDS:
        ]
        for name, own in games.items()
    }
    enough = {name: rows for name, rows in first_rows.items() if len(rows) >= _FEWEST_GRIDS}
    openers: dict[str, str | None] = dict.fromkeys(games)
    if not enough:
        return openers
    answers = sorted({str(answer) for rows in enough.values() for answer, _ in rows})
    by_answer = dict(zip(answers, feedback_table(lexicon, answers).T, strict=True))
    for name, rows in enough.items():
        fits = np.array([by_answer[str(answer)] == pattern_of(row) for answer, row in rows])
        word = _settled(fits)
        openers[name] = None if word is None else lexicon.words[word]
    return openers


def _settled(fits: Array) -> int | None:
    """Bayes' rule, where `fits[day, word]` says whether the word gives that day's first row.

    Each word is weighed against every other, and against having no usual opener at all.
    """
    words = fits.shape[1]
    by_chance = np.maximum(fits.mean(axis=1, keepdims=True), 1 / words)
    evidence = np.log(_OTHER_DAYS + (1 - _OTHER_DAYS) * fits / by_chance).sum(axis=0)
    best = int(evidence.argmax())
    rivals = np.exp(np.append(evidence, math.log(words)) - max(evidence[best], 0))
    is_certain = rivals[best] / rivals.sum() >= _CERTAINTY
    return best if is_certain and fits[:, best].mean() >= _LEAST_FIT else None
