"""What is known at one moment of a game: all that advice may depend on."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import accumulate
from operator import neg

from wordlekit.core.errors import MalformedGuessError, quoted
from wordlekit.core.game import Game
from wordlekit.core.grading import Row, filter_candidates
from wordlekit.core.lexicon import Lexicon, require_lexicon
from wordlekit.core.rules import broken_rule
from wordlekit.core.validator import read_word
from wordlekit.core.word_sets import word_sets

LIKELY_SHARE = 0.97
_WORTH_A_SET = 40  # words; fewer are graded sooner than a set of them is read


def count_likely(weights: Sequence[int]) -> int:
    """How many of these weights, heaviest first, it takes to hold 97% of their sum.

    Words of equal weight are all likely or all unlikely, so the count may be a little higher.

    >>> count_likely([70, 20, 9, 1]), count_likely([1] * 100)
    (3, 100)
    """
    if not weights:
        return 0
    running = list(accumulate(weights))
    lightest = weights[bisect_left(running, LIKELY_SHARE * running[-1])]
    return bisect_right(weights, -lightest, key=neg)


@dataclass(frozen=True)
class Position:
    """The candidates, the legal guesses and the turns left.

    `excluded` words are neither candidates nor guesses: the real game refused them.

    >>> position = Position(Lexicon(["cat", "bat", "hat"]), excluded={"hat"}).after("cat", ".gg")
    >>> position.candidates(), position.allows("cat"), position.allows("hat")
    ({'bat': 1}, True, False)
    """

    lexicon: Lexicon
    game: Game = Game()  # noqa: RUF009 (immutable)
    excluded: frozenset[str] = frozenset()

    def __post_init__(self) -> None:
        require_lexicon(self.lexicon)
        excluded = [self.excluded] if isinstance(self.excluded, str) else self.excluded
        object.__setattr__(self, "excluded", frozenset(map(self.lexicon.alphabet.lower, excluded)))
        for guess in self.game.guesses:
            if guess in self.lexicon.weights:
                continue
            if (spelt := read_word(guess, self.lexicon)) != guess:
                raise MalformedGuessError(
                    f"Write {quoted(guess)} in the lexicon's lower-case letters: {quoted(spelt)}."
                )

    def after(self, guess: str, *feedback: str) -> "Position":
        game = self.game.after(self.lexicon.alphabet.lower(guess), *feedback)
        return Position(self.lexicon, game, self.excluded)

    def describe(self) -> str:
        """The rows as `wordle solve` takes them, for messages."""
        rows = self.game.written_rows()
        return "after " + " ".join(rows) if rows else "at the start"

    def candidates(self, board: int = 0) -> dict[str, int]:
        """The words that fit, with their weights, likeliest first.

        If no word with a weight fits, the position is *widened*: every guess that fits
        is an equally likely candidate.
        """
        return dict(self._candidates[board])

    def is_widened(self, board: int = 0) -> bool:
        fitting = self._fitting[board]
        return bool(fitting) and not self.lexicon.weights[fitting[0]]

    def likely(self, board: int = 0) -> list[str]:
        """The candidates that hold nearly all of the chance: see `count_likely`."""
        return list(self._likely[board])

    def fit_to_show(self, words: Iterable[str]) -> list[str]:
        """Those of `words` that advice may name here: see `core/unfit.py`."""
        return [word for word in words if not self.withholds(word)]

    def withholds(self, word: str) -> bool:
        return word in self.lexicon.unfit and word not in self._named_though_unfit

    def chance_of(self, word: str) -> float:
        """The probability that `word` is the answer of at least one open board."""
        misses_all = 1.0
        for board in self.game.open_boards:
            weights = self._candidates[board]
            misses_all *= 1 - weights.get(word, 0) / sum(weights.values())
        return 1 - misses_all

    def allows(self, guess: str) -> bool:
        guess = self.lexicon.alphabet.lower(guess)
        if guess not in self.lexicon or guess in self.excluded:
            return False
        return not broken_rule(self.game.rules.mode, guess, self.game.rows, self.lexicon.alphabet)

    @cached_property
    def _named_though_unfit(self) -> set[str]:
        named = map(self.lexicon.unfit.named, self._candidates, self._likely)
        return set().union(*named)

    @cached_property
    def _fitting(self) -> list[tuple[str, ...]]:
        boards = [_words_that_fit(self.lexicon, rows) for rows in self.game.boards]
        if not self.excluded:
            return boards
        return [tuple(word for word in words if word not in self.excluded) for words in boards]

    @cached_property
    def _candidates(self) -> list[dict[str, int]]:
        return [self._weighted(board) for board in range(len(self._fitting))]

    def _weighted(self, board: int) -> dict[str, int]:
        lexicon, fitting = self.lexicon, self._fitting[board]
        if self.is_widened(board):
            return dict.fromkeys(fitting, 1)
        if len(fitting) == len(lexicon):  # saves looking up every word at the start of a game
            return dict(zip(fitting, filter(None, lexicon.ordered_weights), strict=False))
        return {word: weight for word in fitting if (weight := lexicon.weights[word])}

    @cached_property
    def _likely(self) -> list[list[str]]:
        return [list(found)[: count_likely(list(found.values()))] for found in self._candidates]


@lru_cache(maxsize=128)
def _words_that_fit(lexicon: Lexicon, rows: tuple[Row, ...]) -> tuple[str, ...]:
    """Remembered, since the next turn, and the next game of a batch, start from the same rows."""
    if not rows:
        return lexicon.words
    words = _words_that_fit(lexicon, rows[:-1])
    if len(words) < _WORTH_A_SET:
        return tuple(filter_candidates(words, rows[-1:]))
    sets = word_sets(lexicon)
    return sets.words_in(sets.fitting(rows))
