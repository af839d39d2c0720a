"""What a guess can be expected to achieve, in terms that need no search."""

from collections.abc import Sequence
from dataclasses import dataclass

from wordlekit.core.grading import group_by_feedback
from wordlekit.core.position import Position


@dataclass(frozen=True)
class Outlook:
    """The figures behind the reason for a guess. On several boards, the counts are sums."""

    chance: float  # that it is the answer of an open board
    likely: int  # words before the guess
    left: float  # likely words after a miss, on average
    most_left: int  # the same at worst
    solves: Sequence[int]  # the boards on which no other word is likely

    @property
    def settles_all(self) -> bool:
        """Whether no board can have more than one likely word after the guess."""
        return self.most_left <= 1


def outlook(position: Position, guess: str) -> Outlook:
    """Return how `guess` would divide the likely words of the open boards."""
    boards = position.game.open_boards
    left = 0.0
    most_left = 0
    for board in boards:
        weights = position.candidates(board)
        others = [word for word in position.likely(board) if word != guess]
        groups = group_by_feedback(guess, others).values()
        total = sum(weights[word] for word in others)
        left += sum(len(group) * weights[word] / total for group in groups for word in group)
        most_left = max([most_left, *map(len, groups)])
    return Outlook(
        chance=position.chance_of(guess),
        likely=sum(len(position.likely(board)) for board in boards),
        left=left,
        most_left=most_left,
        solves=[board for board in boards if position.likely(board) == [guess]],
    )
