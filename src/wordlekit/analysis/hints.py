"""Help in steps, for those who want to find the word themselves, and a verdict on their idea."""

from collections import Counter
from collections.abc import Container, Mapping, Sequence
from dataclasses import dataclass
from enum import IntEnum
from itertools import takewhile
from typing import Any

from wordlekit.analysis.judging import Judgement, familiar_opener, judge
from wordlekit.analysis.mistakes import tells_nothing
from wordlekit.core.errors import counted, listed
from wordlekit.core.grading import count_groups
from wordlekit.core.notation import GREEN
from wordlekit.core.position import Position
from wordlekit.engine.guess_pool import GuessPool
from wordlekit.engine.solver import Solver

_LETTERS_NAMED = 3
_MOST_COST = 0.15  # guesses, of a word that a hint leads to
_PICKS = 10  # as many as the opening book has
_TIME_TO_TRY = "It is time to try for the answer."
_PLAY_A_FIT = "A word that fits the clues tells most here."
_WORK_IT_OUT = "You can work the answer out from the colours that you have."
_FAIR_CHANCE = 0.05  # below it, a word that fits is played for what it tells, and not to win


class HelpStep(IntEnum):
    """How much help to give, from a count of the likely words up to the full advice."""

    COUNT = 1
    LETTERS = 2
    PROBE = 3
    EVERYTHING = 4


@dataclass(frozen=True)
class Hint:
    """The text of a hint, and the guess that it names, if any."""

    text: str
    word: str | None = None  # the guess that it names


def hint(position: Position, step: HelpStep, solver: Solver) -> Hint:
    """Return the hint for a step of help: a count, letters to test, or a good guess."""
    if not all(map(position.candidates, position.game.open_boards)):
        return Hint("No word that the solver knows fits.")
    if step is HelpStep.COUNT:
        return Hint(count_hint(position))
    if step is HelpStep.LETTERS:
        return Hint(_letters_to_try(position))
    return _good_guess(position, solver)


def count_hint(position: Position) -> str:
    """Return a sentence that counts the likely answers on each open board."""
    game = position.game
    counts = ", ".join(
        f"{len(position.likely(board)):,}{game.on_board(board)}" for board in game.open_boards
    )
    parts = new_and_used(position.likely(game.open_boards[0]), position.lexicon.last_used)
    return f"Likely answers left: {counts}" + (f" ({parts})." if parts else ".")


def new_and_used(likely: Sequence[str], used: Container[str]) -> str:
    """Return a phrase like "1 new word, and 3 that were answers before", or "" if all are new."""
    repeats = sum(word in used for word in likely)
    if not repeats:
        return ""
    new = counted(len(likely) - repeats, "new word", "new ones")
    before = counted(repeats, "that was an answer", "that were answers")
    return f"{'no new word' if repeats == len(likely) else new}, and {before} before"


def _letters_to_try(position: Position) -> str:
    """Return a hint that names the untried letters which split the likely words most evenly.

    They are in alphabetical order.
    """
    if _has_one_likely_word(position):
        return _WORK_IT_OUT
    alphabet = position.lexicon.alphabet
    evenness: Counter[str] = Counter()
    for board in position.game.open_boards:
        weights = position.candidates(board)
        likely = position.likely(board)
        for letter in position.game.untried(alphabet.letters):
            evenness[letter] += _weight_split_off(letter, {word: weights[word] for word in likely})
    best = [letter for letter, even in evenness.most_common(_LETTERS_NAMED) if even]
    if not best:
        return "No new letter separates the likely answers. Work with the letters that you have."
    letters = ", ".join(alphabet.upper(letter) for letter in sorted(best))
    return f"Letters to test: {letters}. The answer may or may not have them."


def _weight_split_off(letter: str, weights: Mapping[str, int]) -> int:
    """Return how much weight a letter parts from the rest: by being there, or else by its place."""
    total = sum(weights.values())
    containing = sum(weight for word, weight in weights.items() if letter in word)
    if containing < total:
        return min(containing, total - containing)
    by_places: Counter[tuple[bool, ...]] = Counter()
    for word, weight in weights.items():
        by_places[tuple(other == letter for other in word)] += weight
    return total - max(by_places.values())


def _good_guess(position: Position, solver: Solver) -> Hint:
    """Return a good guess that cannot be the answer or, failing that, a nudge towards the answer.

    Whoever follows it plays a word that a review will not call a mistake.
    """
    game = position.game
    lexicon = position.lexicon
    if _has_one_likely_word(position):
        return Hint(f"{_TIME_TO_TRY} {_WORK_IT_OUT}")
    picks = [pick.word for pick in solver.suggest(position, _PICKS)]

    def is_good(word: str) -> bool:
        judged = judge(solver, position, word)
        return judged.cost <= _MOST_COST and not judged.mistake

    opener = None if game.turns_used else familiar_opener(solver, position)
    if opener:
        return Hint(f"Nothing is excluded yet. Open with {lexicon.alphabet.upper(opener)}.", opener)
    familiar = [pick.word for pick in solver.suggest_among(position, GuessPool.FAMILIAR, _PICKS)]
    for words in familiar, picks:  # an obscure probe only if no familiar one will do
        probe = next((word for word in words if not position.chance_of(word)), None)
        if probe and not tells_nothing(position, probe) and is_good(probe):
            return Hint(f"Try {lexicon.alphabet.upper(probe)}. It cannot be the answer.", probe)
    tries = [pick.word for pick in solver.suggest_among(position, GuessPool.POSSIBLE, _PICKS)]
    good = list(takewhile(is_good, tries)) or picks[:1]
    is_early = position.chance_of(good[0]) < _FAIR_CHANCE
    return Hint(f"{_PLAY_A_FIT if is_early else _TIME_TO_TRY} {_nudge_towards(position, good)}")


def _nudge_towards(position: Position, good: Sequence[str]) -> str:
    """Return just enough about the first of the `good` words to rule out the poor likely ones.

    It is about the guess to play, and says so, since the answer may be one of the poor words.
    """
    game = position.game
    upper = position.lexicon.alphabet.upper
    holding = [board for board in game.open_boards if good[0] in position.candidates(board)]
    board = min(holding or game.open_boards, key=lambda board: len(position.likely(board)))
    likely = position.likely(board)
    # Each clue with the words that it holds for. One that gives no place is preferred.
    clues = {upper(letter): {w for w in likely if letter in w} for letter in good[0]}
    for place, letter in enumerate(good[0]):
        clues[f"{upper(letter)} as letter {place + 1}"] = {w for w in likely if w[place] == letter}
    poor = set(likely) - set(good)
    given = []
    while poor:
        strongest = min(clues, key=lambda clue: len(poor & clues[clue]))
        given.append(strongest)
        poor &= clues[strongest]
    where = game.on_board(board)
    if not given:
        return f"Guess any common word that fits{where}."
    return (
        f"Guess a common word that fits{where} and tests {listed(given)}. "
        "That is no clue: the answer may or may not have it."
    )


def letter_hint(position: Position, secrets: Sequence[str]) -> str:
    """Return a sentence that gives away one letter of the secret, and its place.

    The place is not green yet, and if possible the letter has not been seen. Only this hint looks
    at the secret.
    """
    game = position.game
    if not secrets:
        return "There is no letter to give: this host has not chosen a word."
    board = game.open_boards[0]
    rows = game.boards[board]
    secret = secrets[board]
    seen = {letter for row in rows for letter in row.revealed()}

    def how_well_known(place: int) -> tuple[bool, bool]:
        is_green = any(row.feedback[place] == GREEN for row in rows)
        return is_green, secret[place] in seen

    place = min(range(len(secret)), key=how_well_known)
    letter = position.lexicon.alphabet.upper(secret[place])
    return f"Letter {place + 1}{game.on_board(board)} is {letter}."


def _has_one_likely_word(position: Position) -> bool:
    likely = {word for board in position.game.open_boards for word in position.likely(board)}
    return len(likely) == 1


@dataclass(frozen=True)
class TriedWord:
    """The verdict on a word that the user is thinking of playing."""

    word: str
    probability: float
    groups: int  # that it would make of the likely words
    judged: Judgement

    def to_json(self, step: HelpStep) -> dict[str, Any]:
        """Return the verdict as `--json` gives it.

        Only the last step of help tells whether the word may be the answer.
        """
        tells_all = step is HelpStep.EVERYTHING
        return {
            "word": self.word,
            "expected_guesses": self.judged.expected_guesses if tells_all else None,
            "probability": self.probability if tells_all else None,
            "skill": self.judged.skill,
            "groups": self.groups,
        }


def try_word(position: Position, word: str, solver: Solver) -> TriedWord:
    """Judge a word that the user is thinking of, without playing it."""
    groups = sum(count_groups(word, position.likely(board)) for board in position.game.open_boards)
    return TriedWord(word, position.chance_of(word), groups, judge(solver, position, word))
