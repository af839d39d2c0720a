"""Help in steps, for those who want to find the word themselves, and a verdict on their idea."""

from collections import Counter
from collections.abc import Container, Mapping, Sequence
from dataclasses import dataclass
from enum import IntEnum
from typing import Any

from wordlekit.analysis.judging import Judgement, judge
from wordlekit.core.errors import counted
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
    """The wording has no word of five letters, since that word might be a candidate."""
    if step is HelpStep.COUNT:
        return Nudge(count_hint(position))
    if step is HelpStep.LETTERS:
        return Nudge(letters_hint(position))
    return probe_hint(position, solver)


def count_hint(position: Position) -> str:
    by_board = [position.likely(board) for board in position.game.open_boards]
    counts = ", ".join(f"{len(likely):,}" for likely in by_board)
    parts = new_and_used(by_board[0], position.lexicon.last_used)
    return f"Likely answers left: {counts}" + (f" ({parts})." if parts else ".")


def new_and_used(likely: Sequence[str], used: Container[str]) -> str:
    """Such as "1 new word, and 3 that were answers before". Empty if all are new."""
    repeats = sum(word in used for word in likely)
    if not repeats:
        return ""
    new = counted(len(likely) - repeats, "new word", "new ones")
    before = counted(repeats, "that was an answer", "that were answers")
    return f"{'no new word' if repeats == len(likely) else new}, and {before} before"


def letters_hint(position: Position) -> str:
    """The untried letters that split the likely words most evenly, in alphabetical order."""
    if _has_one_likely_word(position):
        return "Only one answer is likely. Work it out from the colours that you have."
    alphabet = position.lexicon.alphabet
    evenness: Counter[str] = Counter()
    for board in position.game.open_boards:
        weights, likely = position.candidates(board), position.likely(board)
        for letter in position.game.untried(alphabet.letters):
            evenness[letter] += _weight_split_off(letter, {word: weights[word] for word in likely})
    best = [letter for letter, even in evenness.most_common(_LETTERS_NAMED) if even]
    if not best:
        return "No new letter separates the likely answers. Work with the letters that you have."
    return f"Letters to try: {', '.join(alphabet.upper(letter) for letter in sorted(best))}."


def _weight_split_off(letter: str, weights: Mapping[str, int]) -> int:
    """How much weight the letter parts from the rest: by being there, or else by its place."""
    total = sum(weights.values())
    containing = sum(weight for word, weight in weights.items() if letter in word)
    if containing < total:
        return min(containing, total - containing)
    by_places: Counter[tuple[bool, ...]] = Counter()
    for word, weight in weights.items():
        by_places[tuple(other == letter for other in word)] += weight
    return total - max(by_places.values())


def probe_hint(position: Position, solver: Solver) -> Nudge:
    """A good guess that cannot be the answer, and a familiar one if possible."""
    game, lexicon = position.game, position.lexicon
    fitting = {word for board in game.open_boards for word in position.candidates(board)}
    if game.turns_left == 1 or len(fitting) == 1:
        return Nudge("Anything but the answer is a wasted turn now.")
    if _has_one_likely_word(position):
        return Nudge("One answer is far likelier than the rest, so go for it.")
    by_board = [position.likely(board) for board in game.open_boards]

    def is_probe(word: str) -> bool:
        splits = (len(group_by_feedback(word, likely)) > 1 for likely in by_board)
        return word not in fitting and any(splits)

    for top in 10, MAX_TOP:  # the opening book has the first ten
        picks = [pick.word for pick in solver.suggest(position, top)]
        if len(fitting) == len(lexicon) - len(position.excluded):  # no clue yet
            opener = min(picks, key=lexicon.weights.__getitem__)
            text = f"Nothing is excluded yet. Open with {lexicon.alphabet.upper(opener)}."
            return Nudge(text, opener)
        choices = [word for word in picks if word in lexicon.familiar]
        if top == MAX_TOP:
            choices += picks
        if word := next(filter(is_probe, choices), None):
            return Nudge(f"Try {lexicon.alphabet.upper(word)}. It cannot be the answer.", word)
    return Nudge("Anything useful that you may play can be the answer. " + letters_hint(position))


def _has_one_likely_word(position: Position) -> bool:
    return len({word for b in position.game.open_boards for word in position.likely(b)}) == 1


@dataclass(frozen=True)
class TriedWord:
    word: str
    probability: float
    groups: int  # that it would make of the likely words
    judged: Judgement

    def to_json(self) -> dict[str, Any]:
        return {
            "word": self.word,
            "expected_guesses": self.judged.expected,
            "probability": self.probability,
            "skill": self.judged.skill,
            "groups": self.groups,
        }


def try_word(position: Position, word: str, solver: Solver) -> TriedWord:
    boards = position.game.open_boards
    groups = sum(len({grade(word, w) for w in position.likely(b)}) for b in boards)
    return TriedWord(word, position.chance_of(word), groups, judge(solver, position, word))
