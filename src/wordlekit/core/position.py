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
_MIN_WORDS_FOR_SETS = 40  # fewer words than this are quicker to grade one by one


def count_likely(weights: Sequence[int]) -> int:
    """Return how many of these weights, heaviest first, it takes to hold 97% of their sum.

    Words of equal weight are all likely or all unlikely, so the count may be a little higher.

    >>> count_likely([70, 20, 9, 1]), count_likely([1] * 100)
    (3, 100)
    """
    if not weights:
        return 0
    running = list(accumulate(weights))
    lightest = weights[bisect_left(running, LIKELY_SHARE * running[-1])]
    return bisect_right(weights, -lightest, key=neg)  # negated, as bisect needs a rising order


@dataclass(frozen=True)
class Position:
    """A game with its lexicon, which together give the candidates and the legal guesses.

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
            spelt = read_word(guess, self.lexicon)
            if spelt != guess:
                raise MalformedGuessError(
                    f"Write {quoted(guess)} in the lexicon's lower-case letters: {quoted(spelt)}."
                )

    def after(self, guess: str, *feedback: str) -> "Position":
        """Return the position after one more turn. Give one feedback for each open board."""
        game = self.game.after(self.lexicon.alphabet.lower(guess), *feedback)
        return Position(self.lexicon, game, self.excluded)

    def describe(self) -> str:
        """Return a phrase for messages: "at the start", or "after crane=bbygb"."""
        rows = self.game.written_rows()
        return "after " + " ".join(rows) if rows else "at the start"

    def candidates(self, board: int = 0) -> dict[str, int]:
        """Return the words that fit a board, with their weights, likeliest first.

        If no word with a weight fits, the position is *widened*: every guess that fits
        is an equally likely candidate.
        """
        return dict(self._candidates[board])

    def is_widened(self, board: int = 0) -> bool:
        """Return whether the only words that fit a board are those without a weight."""
        fitting = self._fitting[board]
        return bool(fitting) and not self.lexicon.weights[fitting[0]]

    def likely(self, board: int = 0) -> list[str]:
        """Return the candidates that hold nearly all of the chance: see `count_likely`."""
        return list(self._likely[board])

    def fit_to_show(self, words: Iterable[str]) -> list[str]:
        """Return those of `words` that advice may name here: see `core/unfit.py`."""
        return [word for word in words if not self.withholds(word)]

    def withholds(self, word: str) -> bool:
        """Return whether `word` is unfit, and advice must not name it here."""
        return word in self.lexicon.unfit and word not in self._named_though_unfit

    def chance_of(self, word: str) -> float:
        """Return the probability that `word` is the answer of at least one open board."""
        misses_all = 1.0
        for board in self.game.open_boards:
            weights = self._candidates[board]
            misses_all *= 1 - weights.get(word, 0) / sum(weights.values())
        return 1 - misses_all

    def allows(self, guess: str) -> bool:
        """Return whether `guess` is in the lexicon, is not excluded, and obeys the mode."""
        guess = self.lexicon.alphabet.lower(guess)
        if guess not in self.lexicon or guess in self.excluded:
            return False
        return not broken_rule(self.game.rules.mode, guess, self.game.rows, self.lexicon.alphabet)

    @cached_property
    def _named_though_unfit(self) -> set[str]:
        named: set[str] = set()
        for candidates, likely in zip(self._candidates, self._likely, strict=True):
            named |= self.lexicon.unfit.named(candidates, likely)
        return named

    @cached_property
    def _fitting(self) -> list[tuple[str, ...]]:
        """For each board, the words that fit its rows and are not excluded, heaviest first."""
        boards = [_words_that_fit(self.lexicon, rows) for rows in self.game.boards]
        if not self.excluded:
            return boards
        return [tuple(word for word in words if word not in self.excluded) for words in boards]

    @cached_property
    def _candidates(self) -> list[dict[str, int]]:
        return [self._weigh_candidates(board) for board in range(len(self._fitting))]

    def _weigh_candidates(self, board: int) -> dict[str, int]:
        lexicon = self.lexicon
        fitting = self._fitting[board]
        if self.is_widened(board):
            return dict.fromkeys(fitting, 1)
        if len(fitting) == len(lexicon):  # saves looking up every word at the start of a game
            return dict(zip(fitting, filter(None, lexicon.ordered_weights), strict=False))
        return {word: weight for word in fitting if (weight := lexicon.weights[word])}

    @cached_property
    def _likely(self) -> list[list[str]]:
        boards = []
        for candidates in self._candidates:
            count = count_likely(list(candidates.values()))
            boards.append(list(candidates)[:count])
        return boards


@lru_cache(maxsize=128)
def _words_that_fit(lexicon: Lexicon, rows: tuple[Row, ...]) -> tuple[str, ...]:
    """Return the lexicon's words that fit every row, in its order.

    They are cached, since the next turn, and the next game of a batch, start from the same rows.
    """
    if not rows:
        return lexicon.words
    words = _words_that_fit(lexicon, rows[:-1])
    if len(words) < _MIN_WORDS_FOR_SETS:
        return tuple(filter_candidates(words, rows[-1:]))
    sets = word_sets(lexicon)
    return sets.words_in(sets.fitting(rows))
