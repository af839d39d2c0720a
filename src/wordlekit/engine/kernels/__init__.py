"""Compiled code. Words are columns of a `letters` matrix: `letters[place, word]`.

A *pattern* is a feedback as a number in base 3: the first tile is the lowest digit, and
grey, yellow and green count 0, 1 and 2. Innermost loops run over words and have no branches,
so the compiler turns them into vector instructions.
"""

from typing import Any

from numpy.typing import NDArray

Array = NDArray[Any]

# The modes of a game.
NORMAL = 0
HARD = 1
STRICT = 2
