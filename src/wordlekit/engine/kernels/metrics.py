"""One-step measures of a guess. Each is a plain function of its groups' weights."""

import math

import numpy as np

from wordlekit.engine.compiling.decorators import kernel
from wordlekit.engine.kernels import Array
from wordlekit.engine.kernels.patterns import grade_guesses

# The kinds of measure.
ENTROPY = 0
WORST_CASE = 1
GROUP_COUNT = 2


@kernel
def measure_groups(letters: Array, answers: Array, weights: Array, win: int, kind: int) -> Array:
    """Measure each guess's groups: entropy in bits, the heaviest that is not the win, or a count.

    Four equal candidates in groups of 2, 1 and 1 give 1.5 bits, and a heaviest group of 2.
    """
    candidates = len(answers)
    guesses = letters.shape[1]
    is_entropy = kind == ENTROPY
    patterns = np.empty((candidates, guesses), letters.dtype)
    grade_guesses(letters, answers, patterns)
    measures = np.empty(guesses, np.float64)
    group_weight = np.empty(win + 1, np.int64)
    column = np.empty(candidates, patterns.dtype)
    alone = np.empty(candidates, np.float64)  # most groups are single words: save their logs
    total = 0
    for pattern in range(win + 1):
        group_weight[pattern] = 0
    for row in range(candidates):
        total += weights[row]
        alone[row] = weights[row] * math.log2(weights[row])
    for guess in range(guesses):
        for row in range(candidates):
            column[row] = patterns[row, guess]
            group_weight[column[row]] += weights[row]
        measure = 0.0
        for row in range(candidates):
            weight = group_weight[column[row]]
            group_weight[column[row]] = 0  # so each group counts once, and the table is clean
            if kind == GROUP_COUNT:
                measure += weight != 0
            elif kind == WORST_CASE:
                measure = max(measure, weight * (column[row] != win))
            elif weight > weights[row]:
                measure += weight * math.log2(weight)
            else:
                measure += alone[row] * (weight != 0)
        measures[guess] = math.log2(total) - measure / total if is_entropy else measure
    return measures
