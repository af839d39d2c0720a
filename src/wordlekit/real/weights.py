"""A real puzzle is a lexicon: the dictionary, with weights based on the earlier answers.

Each day's answer is either new or a repeat. New answers follow a model of the editor's taste
(see `data/scripts/fit_answers.py`). The share of repeats, and their age, come from past answers.
"""

import json
import math
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, lru_cache, partial

from wordlekit.core.lexicon import Lexicon, NamedOpener
from wordlekit.core.loader import bundled_file, bundled_lexicon
from wordlekit.core.record import GameRecord
from wordlekit.real.answers import LENGTH, PastAnswers, bundled_answers

MODEL_PATH = bundled_file("answer-model.tsv")
OPENERS_PATH = bundled_file("puzzle-openers.json")
STEPS_IN_A_DOUBLING = 2  # weights come in steps, since the kernels add up equal ones faster
_TOP_WEIGHT = 2**15
_RECENT_PUZZLES = 365  # the share of repeats is judged from these
_PRIOR_DAYS = 12  # smooths the share of repeats: add this many days, with one repeat among them
_REPEAT_SPREAD = 50  # in puzzles: a repeat makes others from about the same time likelier
_PRIOR_REPEATS = 3  # the rule "the older the likelier" counts as much as this many repeats


@dataclass(frozen=True)
class RealPuzzle:
    """A real puzzle's lexicon, and how complete the record of answers behind it is."""

    number: int
    lexicon: Lexicon
    known_through: int | None  # the latest earlier puzzle whose answer is known
    missing: int  # how many earlier answers are not known


def real_puzzle(number: int, past: PastAnswers) -> RealPuzzle:
    """Return puzzle `number`, weighted using only the answers before it."""
    earlier = {puzzle: past[puzzle] for puzzle in sorted(past) if puzzle < number}
    last_used: dict[str, int] = {}
    repeats = {}  # each puzzle that repeated an answer, and the puzzle that had it before
    for puzzle, answer in earlier.items():
        if answer in last_used:
            repeats[puzzle] = last_used[answer]
        last_used[answer] = puzzle
    recent = list(earlier)[-_RECENT_PUZZLES:]
    repeats = {puzzle: repeats[puzzle] for puzzle in recent if puzzle in repeats}
    share = _share_of_repeats(recent, repeats)
    missing = number - len(earlier)

    # The chance of a new answer is shared among the unused words, by their odds in the model.
    column = _model_column_of(number)
    model = _model(column)
    used_at = Counter(model[word] for word in last_used if word in model)
    unused_at = _words_by_odds(column) - used_at
    lowered = _lower_odds_for_gaps(unused_at, missing * (1 - share))
    whole = sum(words * lowered[odds] for odds, words in unused_at.items()) or 1.0
    chance_at = {odds: lowered[odds] * (1 - share) / whole for odds in unused_at}

    # The chance of a repeat is shared among the used words.
    repeat_chances = _scaled(_odds_of_repeating(number, last_used, list(repeats.values())), share)

    top = max([*chance_at.values(), *repeat_chances.values()])
    weight_at = tuple((odds, _as_weight(chance / top)) for odds, chance in chance_at.items())
    weights = dict(_weights_of_new_words(column, weight_at))
    weights.update((word, _as_weight(chance / top)) for word, chance in repeat_chances.items())

    dictionary = real_dictionary()
    day = opener_day(number)
    lexicon = Lexicon(
        weights,
        drawn=[word for word in dictionary.drawn if word not in last_used] or None,
        familiar=dictionary.familiar,
        openers=_openers(day),
        opener_lexicon=partial(_lexicon_of_opener_day, day),
        last_used=last_used,
        unfit=dictionary.unfit,
    )
    return RealPuzzle(number, lexicon, max(earlier, default=None), missing)


def uses_past_answers(record: GameRecord, past_answers: bool = False) -> bool:
    """Return whether a game is judged with past answers: on request, or if it had help.

    People are judged by what they could know, and hints and the helper know those answers.
    """
    return record.puzzle is not None and (past_answers or record.helped)


def lexicon_of(record: GameRecord, past: PastAnswers) -> Lexicon:
    """Return the words that a game was played with. A real puzzle has the weights of its day."""
    if record.puzzle is None:
        return record.source.lexicon()
    return real_puzzle(record.puzzle, past).lexicon


def _share_of_repeats(recent: list[int], repeats: Mapping[int, int]) -> float:
    """Estimate the chance that an answer is a repeat, from the days since the repeats began.

    Without any repeats it is small, but never 0.
    """
    if not repeats:
        return 1 / _RECENT_PUZZLES
    days = sum(puzzle >= min(repeats) for puzzle in recent)
    return (len(repeats) + 1) / (days + _PRIOR_DAYS)


def _odds_of_repeating(
    number: int, last_used: Mapping[str, int], repeated: list[int]
) -> dict[str, float]:
    """Return each used answer's relative odds of coming again in puzzle `number`.

    Older answers repeat more often, as do those from the same months as earlier repeats. `repeated`
    holds the puzzles whose answers have come again recently.
    """
    by_age = _scaled({word: (number - used) ** 3 for word, used in last_used.items()}, 1)
    odds = [_PRIOR_REPEATS * chance for chance in by_age.values()]
    nearness = []
    if repeated:
        nearness = [math.exp(-distance / _REPEAT_SPREAD) for distance in range(number)]
    for source in repeated:
        near = [nearness[abs(used - source)] for used in last_used.values()]
        whole = sum(near)
        odds = [so_far + more / whole for so_far, more in zip(odds, near, strict=True)]
    return dict(zip(last_used, odds, strict=True))


def _lower_odds_for_gaps(words_at: Counter[float], unknown_answers: float) -> dict[float, float]:
    """Lower the odds to allow for days missing from the record, which used up likely words too.

    A word with odds x is still unused with the chance exp(-t x). Newton's method finds the t
    at which as many words are gone as there are unknown answers.
    """
    most = sum(words * x for x, words in words_at.items())
    unknown_answers = min(unknown_answers, most)  # cap the correction
    t = 0.0
    for _ in range(20):
        gone = sum(words * (1 - math.exp(-t * x)) for x, words in words_at.items())
        slope = sum(words * x * math.exp(-t * x) for x, words in words_at.items())
        t += (unknown_answers - gone) / slope if slope else 0
    return {x: x * math.exp(-t * x) for x in words_at}


def _scaled(odds: Mapping[str, float], total: float) -> dict[str, float]:
    """Return the odds scaled so that they add up to `total`."""
    whole = sum(odds.values()) or 1.0
    return {word: odd * total / whole for word, odd in odds.items()}


def _as_weight(share_of_top: float) -> int:
    """Convert a chance, as a share of the highest one, to the nearest step of weight."""
    steps = round(STEPS_IN_A_DOUBLING * math.log2(max(share_of_top, 1 / _TOP_WEIGHT)))
    return round(_TOP_WEIGHT * math.pow(2, steps / STEPS_IN_A_DOUBLING))


@lru_cache(maxsize=4)  # from one day to the next, they seldom change
def _weights_of_new_words(
    column: int, weights_by_odds: tuple[tuple[float, int], ...]
) -> dict[str, int]:
    """Return each word's weight as a new answer, which follows from its odds in the model.

    The words are in the dictionary's order, which breaks ties. Odds that only used words have give
    0.
    """
    model = _model(column)
    weight_at = dict(weights_by_odds)
    return {word: weight_at.get(model[word], 0) for word in real_dictionary()}


def real_dictionary() -> Lexicon:
    """Return the bundled five-letter dictionary, without any day's weights."""
    return bundled_lexicon(LENGTH)


def _model_column_of(number: int) -> int:
    """Return the column of the latest model that was fitted on earlier puzzles, or 0 for none."""
    first_puzzles = _model_table()[0][1:]  # a column's heading is the first puzzle that it serves
    return sum(int(first) <= number for first in first_puzzles)


@cache
def _words_by_odds(column: int) -> Counter[float]:
    """Count the words that have each value of the odds in a model.

    Thousands of words share a few values, so the sums above go by value and not by word.
    """
    return Counter(_model(column).values())


@cache
def _model(column: int) -> Mapping[str, float]:
    """Return each word's odds of being a new answer, at most 1, under the model in `column`."""
    if not column:  # too early for any model
        weights = real_dictionary().weights
        top = max(weights.values())
        return {word: weight / top for word, weight in weights.items()}
    return {row[0]: 2 ** (-int(row[column]) / STEPS_IN_A_DOUBLING) for row in _model_table()[1:]}


@cache
def _model_table() -> list[list[str]]:
    lines = MODEL_PATH.read_text(encoding="utf-8").splitlines()
    return [line.split("\t") for line in lines if not line.startswith("#")]


def opener_day(number: int) -> int:
    """Return the latest puzzle, up to `number`, whose best first guesses are stored.

    They change slowly, so a puzzle reuses an earlier day's and skips the search.
    """
    return max((day for day in map(int, _opener_table()) if day <= number), default=0)


@cache
def _lexicon_of_opener_day(day: int) -> Lexicon:
    return real_puzzle(day, bundled_answers()).lexicon


def _openers(day: int) -> dict[str, tuple[NamedOpener, ...]]:
    return {
        mode: tuple(NamedOpener(*values) for values in openers)
        for mode, openers in _opener_table().get(str(day), {}).items()
    }


@cache
def _opener_table() -> dict[str, dict[str, list[tuple[str, float, float]]]]:
    return dict(json.loads(OPENERS_PATH.read_bytes()))
