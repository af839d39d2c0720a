"""Help in steps, for those who want to find the word themselves, and a verdict on their idea."""

from collections import Counter
from dataclasses import dataclass
from enum import IntEnum
from typing import Any

from wordlekit.analysis.judging import Judgement, judge
from wordlekit.core.grading import grade, group_by_feedback
from wordlekit.core.position import Position
from wordlekit.engine.solver import MAX_TOP, Solver

_LETTERS_NAMED = 3


class HelpStep(IntEnum):
    COUNT = 1
    LETTERS = 2
    PROBE = 3
    EVERYTHING = 4


@dataclass(frozen=True)
class Nudge:
    text: str
    word: str | None = None  # the guess that it names


def nudge(position: Position, step: HelpStep, solver: Solver) -> Nudge:
    """The wording of the first two steps avoids five-letter words, since one of them might fit."""
    if step is HelpStep.COUNT:
        return Nudge(count_hint(position))
    if step is HelpStep.LETTERS:
        return Nudge(letters_hint(position))
    return _probe_hint(position, solver)


def count_hint(position: Position) -> str:
    counts = [f"{len(position.likely(board)):,}" for board in position.game.open_boards]
    if counts == ["0"]:
        return f"Likely answers left: none. Rare ones: {len(position.candidates()):,}."
    return f"Likely answers left: {', '.join(counts)}."


def letters_hint(position: Position) -> str:
    """The untried letters that split the likely words most evenly, in alphabetical order."""
    alphabet = position.lexicon.alphabet
    evenness: Counter[str] = Counter()
    for board in position.game.open_boards:
        words = _likely_or_all(position, board)
        containing = Counter(letter for word in words for letter in set(word))
        for letter in position.game.untried(alphabet.letters):
            evenness[letter] += min(containing[letter], len(words) - containing[letter])
    best = [letter for letter, even in evenness.most_common(_LETTERS_NAMED) if even]
    if not best:
        return "No new letter can narrow it down: work with the colours that you have."
    return f"Letters to try: {', '.join(alphabet.upper(letter) for letter in sorted(best))}."


def _probe_hint(position: Position, solver: Solver) -> Nudge:
    game, lexicon = position.game, position.lexicon
    fitting = {word for board in game.open_boards for word in position.candidates(board)}
    words = [word for board in game.open_boards for word in _likely_or_all(position, board)]
    if game.turns_left == 1 or len(set(words)) == 1:
        return Nudge("Anything but the answer is a wasted turn now.")
    for top in 10, MAX_TOP:  # the opening book has the first ten
        picks = [pick.word for pick in solver.suggest(position, top)]
        if len(fitting) == len(lexicon) - len(position.excluded):  # no clue yet
            opener = min(picks, key=lexicon.weights.__getitem__)
            return Nudge(
                f"Nothing is excluded yet. Open with {lexicon.alphabet.upper(opener)}.", opener
            )
        probes = [w for w in picks if w not in fitting and len(group_by_feedback(w, words)) > 1]
        familiar = [word for word in probes if word in lexicon.familiar]
        if familiar or (probes and top == MAX_TOP):
            word = (familiar or probes)[0]
            return Nudge(f"Try {lexicon.alphabet.upper(word)}. It cannot be the answer.", word)
    return Nudge("Anything useful and legal may be the answer. " + letters_hint(position))


def _likely_or_all(position: Position, board: int) -> list[str]:
    return position.likely(board) or list(position.candidates(board))


@dataclass(frozen=True)
class TriedWord:
    word: str
    probability: float
    groups: int  # that it would make of the likely words
    judged: Judgement | None  # None on several boards, which are not searched

    def to_json(self) -> dict[str, Any]:
        return {
            "word": self.word,
            "expected_guesses": self.judged and self.judged.expected,
            "probability": self.probability,
            "skill": self.judged and self.judged.skill,
            "groups": self.groups,
        }


def try_word(position: Position, word: str, solver: Solver) -> TriedWord:
    boards = position.game.open_boards
    groups = sum(len({grade(word, w) for w in _likely_or_all(position, b)}) for b in boards)
    judged = judge(solver, position, word) if position.game.rules.boards == 1 else None
    return TriedWord(word, position.chance_of(word), groups, judged)
