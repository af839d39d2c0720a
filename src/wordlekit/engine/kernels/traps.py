"""A *trap* is a set of words that differ in one place, such as BILLS, FILLS, HILLS and MILLS.

A guess rules out a few of them at best, so a large one loses games unless it is attacked early.
Estimates go by the average word, and do not see that.
"""

import numpy as np

from wordlekit.engine.compiling.decorators import inner
from wordlekit.engine.kernels import Array
from wordlekit.engine.kernels.frame import Frame
from wordlekit.engine.kernels.transpositions import scatter


@inner
def largest_trap(frame: Frame, members: Array) -> Array:
    stems = np.empty(len(members), np.int64)  # a hash of each word without one place
    trap = np.empty(len(members), np.int64)
    size = 0
    for gap in range(len(frame.letters)):
        for member in range(len(members)):
            stems[member] = 0
            for place in range(len(frame.letters)):
                if place != gap:
                    letter = frame.letters[place, frame.columns[members[member]]]
                    stems[member] += scatter(letter * 16 + place + 1)
        for member in range(len(members)):
            alike = 0
            for other in range(member, len(members)):
                alike += stems[other] == stems[member]
            if alike > size:
                size = 0
                for other in range(member, len(members)):
                    if stems[other] == stems[member]:
                        trap[size] = members[other]
                        size += 1
    return trap[:size]
