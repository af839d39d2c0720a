"""A run's mean score without the luck of the draw.

Give each position a rough value: the guesses that it still takes. A turn's luck is the value after
the colours that came, minus the mean value over all the colours that could have come. That mean is
taken exactly, under the chances with which the secrets are drawn. So luck averages zero for any
solver, and taking it off a score adds no bias. A poor value would only remove less of the noise.
"""

import math
from collections.abc import Mapping
from statistics import fmean, stdev

import numpy as np

from wordlekit.core.lexicon import Lexicon
from wordlekit.engine.kernels import Array
from wordlekit.engine.node import EncodedLexicon
from wordlekit.study.run import GameResult, Run

_FREE_BITS = 1.5  # of uncertainty about the answer, which the next two guesses clear up
_GUESSES_FOR_A_BIT = 0.26  # beyond those


def luck_adjusted_mean(run: Run, chances: Mapping[str, int]) -> tuple[float, float | None]:
    """Return the estimate and its standard error. `chances` weighs the secrets as they were drawn.

    The run must have one board, and have kept its results.
    """
    meter = _LuckMeter(chances, run.loss_score - 1)
    lucks = np.array([meter.luck_of(game) for game in run.results])
    scores = np.frombuffer(run.turns, np.uint8).astype(float)
    adjusted = (scores - lucks).tolist()
    error = stdev(adjusted) / math.sqrt(len(adjusted)) if len(adjusted) > 1 else None
    return fmean(adjusted), error


class _LuckMeter:
    """A measure of each game's luck, under the chances with which the secrets were drawn."""

    def __init__(self, chances: Mapping[str, int], rounds: int) -> None:
        self._encoded = EncodedLexicon(Lexicon(chances))
        self._rounds = rounds

    def luck_of(self, game: GameResult) -> float:
        """Return the guesses that the colours added to a game. Below 0, they were kind."""
        encoded = self._encoded
        secret = encoded.lexicon.index[game.answer]
        words = np.arange(len(encoded.weights))
        luck = 0.0
        for turn, guess in enumerate(game.guesses, 1):
            if len(words) == 1:
                break
            patterns = encoded.patterns(guess, words)
            _, group_of = np.unique(patterns, return_inverse=True)
            weights = encoded.weights[words]
            values = _values(group_of, weights, self._rounds - turn)[group_of]
            values[patterns == encoded.win] = 0
            actual = words.searchsorted(secret)
            luck += values[actual] - np.average(values, weights=weights)
            words = words[patterns == patterns[actual]]
        return luck


def _values(group_of: Array, weights: Array, turns_left: int) -> Array:
    """Return roughly how many more guesses each group of words takes. A loss counts as one more."""
    totals = np.bincount(group_of, weights)
    if not turns_left:
        return np.ones(len(totals))
    shares = weights / totals[group_of]
    chance_at_once = np.bincount(group_of, shares**2)
    values = 2 - chance_at_once
    if turns_left > 1:
        bits = -np.bincount(group_of, shares * np.log2(shares))
        values += _GUESSES_FOR_A_BIT * np.maximum(0, bits - _FREE_BITS)
    return np.asarray(values)
