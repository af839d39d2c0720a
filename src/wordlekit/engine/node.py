"""A lexicon and a position as arrays, in which a word is its index in `lexicon.words`.

This is plain NumPy, so finding the candidates never waits for a compile.
"""

import weakref
from bisect import bisect_left
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache, partial
from typing import Any

import numpy as np

from wordlekit.core.grading import Row, grade
from wordlekit.core.lexicon import Lexicon
from wordlekit.core.notation import COLOURS, GREEN
from wordlekit.core.position import Position, count_likely
from wordlekit.core.rules import MAX_ROUNDS, Mode
from wordlekit.engine.guess_pool import GuessPool
from wordlekit.engine.kernels import HARD, NORMAL, STRICT, Array
from wordlekit.engine.results import Suggestion
from wordlekit.engine.strategy import Question

KERNEL_MODES = {Mode.NORMAL: NORMAL, Mode.HARD: HARD, Mode.STRICT: STRICT}
_TO_DIGITS = str.maketrans(COLOURS, "012")
_TO_COLOURS = str.maketrans("012", COLOURS)
_FEWEST_UNLIMITED_TURNS = 20
_WORTH_VECTORS = 24  # with fewer words than this, grading them one by one is faster


@cache
def pattern_of(feedback: str) -> int:
    """Return a feedback as a *pattern*: a number in base 3, with the first tile as its units."""
    return int(feedback.translate(_TO_DIGITS)[::-1], 3)


@cache
def _feedback_of(pattern: int, length: int) -> str:
    return np.base_repr(pattern, 3).zfill(length)[::-1].translate(_TO_COLOURS)


def weights_by_feedback(position: Position, board: int, guess: str) -> dict[str, int]:
    """Return the weight of an open board's candidates, by the feedback that they give a guess."""
    node = _node(position, GuessPool.ALL)
    candidates = node.boards[position.game.open_boards.index(board)]
    weights = np.bincount(node.encoded.patterns(guess, candidates.words), candidates.weights)
    patterns = np.flatnonzero(weights).tolist()
    return {node.encoded.feedback(pattern): int(weights[pattern]) for pattern in patterns}


def is_obvious(candidates: int, turns: int) -> bool:
    """Return whether nothing beats the likeliest word, as with one turn or two candidates left."""
    return turns == 1 or candidates <= 2


class EncodedLexicon:
    """A lexicon as arrays.

    `spelling[word]` and `letters[:, word]` hold a word's letters as small numbers.
    """

    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        self.win = 3**lexicon.length - 1
        self._codes = {letter: code for code, letter in enumerate(lexicon.alphabet.letters)}
        self.letter_count = len(self._codes) + 1  # the last code stands for any other letter
        # Letters and patterns share a type, so kernels come in two versions only.
        self.dtype = np.uint8 if max(self.win, self.letter_count) < 256 else np.uint16
        to_codes = {ord(letter): code for letter, code in self._codes.items()}
        text = "".join(lexicon.words).translate(to_codes)
        codes = np.frombuffer(text.encode("utf-32-le", "surrogatepass"), np.uint32)
        self.spelling = codes.astype(self.dtype).reshape(-1, lexicon.length)
        self.letters = np.ascontiguousarray(self.spelling.T)
        self.weights = np.array(lexicon.ordered_weights, np.int64)
        # A cycle through these caches would keep each day's lexicon until a full collection.
        this = weakref.proxy(self)
        self.allowed = lru_cache(maxsize=512)(partial(EncodedLexicon._allowed, this))
        self._graded = lru_cache(maxsize=64)(partial(EncodedLexicon._grade_fitting, this))

    @cached_property
    def has_letter(self) -> Array:
        """A table of words by letters, with 1 where the word has the letter."""
        table = np.zeros((len(self.weights), self.letter_count))
        table[np.arange(len(table))[:, None], self.spelling.astype(int)] = 1
        return table

    @cached_property
    def is_familiar(self) -> Array:
        """For each word, whether most people know it."""
        return np.array([word in self.lexicon.familiar for word in self.lexicon.words])

    def spell(self, word: str) -> Array:
        """Return the codes of a string's letters. It need not be a word of the lexicon."""
        other = self.letter_count - 1
        return np.array([self._codes.get(letter, other) for letter in word], self.dtype)

    def letters_of(self, words: Array) -> Array:
        """Return the letters of `words`, with a row for each place and a column for each word."""
        return self.letters if len(words) == len(self.weights) else self.letters.take(words, axis=1)

    def feedback(self, pattern: int) -> str:
        """Return the colours that a pattern stands for."""
        return _feedback_of(pattern, self.lexicon.length)

    def patterns(self, guess: str, words: Array) -> Array:
        """Return the pattern of `guess` against each of `words`.

        This makes the two passes of `grade`, in bulk.
        """
        if len(words) < _WORTH_VECTORS:
            answers = [self.lexicon.words[word] for word in words.tolist()]
            return np.array([pattern_of(grade(guess, answer)) for answer in answers], self.dtype)
        letters = self.letters_of(words)
        codes = self.spell(guess)
        is_green = letters == codes[:, None]
        unused = {
            code: ((letters == code) & ~is_green).sum(axis=0, dtype=np.uint8) for code in set(codes)
        }
        patterns: Array = np.zeros(len(words), self.dtype)
        for place, code in enumerate(codes):
            is_yellow = ~is_green[place] & (unused[code] > 0)
            unused[code] -= is_yellow
            patterns += is_green[place] * self.dtype(2 * 3**place)
            patterns += is_yellow * self.dtype(3**place)
        return patterns

    def _allowed(self, rows: tuple[Row, ...], mode: int, excluded: frozenset[str]) -> Array:
        """Return the words that `mode` allows after `rows`: in strict mode, the candidates."""
        if not rows:
            dropped = [self.lexicon.index[word] for word in excluded if word in self.lexicon]
            return np.delete(np.arange(len(self.weights)), dropped)
        last = rows[-1]
        if mode == HARD:
            words = self.allowed(rows[:-1], mode, excluded)
            return words[self._uses_hints(last, words)]
        words, patterns = self._graded(rows[:-1], last.guess, excluded)
        fitting: Array = words[patterns == pattern_of(last.feedback)]
        return fitting

    def _grade_fitting(
        self, rows: tuple[Row, ...], guess: str, excluded: frozenset[str]
    ) -> tuple[Array, Array]:
        """Return the words that fit `rows`, and the pattern that each gives `guess`.

        This is cached because a batch asks for each group in turn.
        """
        words = self.allowed(rows, STRICT, excluded)
        return words, self.patterns(guess, words)

    def _uses_hints(self, row: Row, words: Array) -> Array:
        """Mark those of `words` that keep the row's greens and hold all its revealed letters."""
        letters = self.letters_of(words)
        codes = self.spell(row.guess)
        revealed = row.revealed()
        allowed = np.ones(len(words), np.bool_)
        for place, (letter, colour) in enumerate(row.tiles()):
            if colour == GREEN:
                allowed &= letters[place] == codes[place]
            elif letter in revealed:
                copies = (letters == codes[place]).sum(axis=0, dtype=np.uint8)
                allowed &= copies >= revealed.count(letter)
        return allowed


@dataclass(frozen=True, eq=False)
class Candidates:
    """The possible answers of one board, heaviest first."""

    words: Array
    weights: Array

    def __len__(self) -> int:
        return len(self.words)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Candidates) and self._content == other._content

    def __hash__(self) -> int:
        return hash(self._content)

    @cached_property
    def _content(self) -> bytes:
        return self.words.tobytes() + self.weights.tobytes()

    @cached_property
    def total(self) -> int:
        """The sum of the weights."""
        return int(self.weights.sum())

    def sampled(self, size: int) -> "Candidates":
        """Return a sample of at most `size` words, taken at even steps of cumulative weight."""
        if len(self) <= size:
            return self
        marks = (np.arange(size) + 0.5) * (self.total / size)
        places, times = np.unique(np.searchsorted(self.weights.cumsum(), marks), return_counts=True)
        order = np.argsort(-times, kind="stable")
        return Candidates(self.words[places[order]], times[order])


class Node:
    """A `Position` for the engine. `boards` holds the candidates of each open board."""

    def __init__(self, encoded: EncodedLexicon, position: Position, guesses: GuessPool) -> None:
        self.encoded = encoded
        self.position = position
        self.guesses = guesses
        game = position.game
        # Only candidates fit every clue, so guessing only those is strict mode.
        self.mode = STRICT if guesses is GuessPool.POSSIBLE else KERNEL_MODES[game.rules.mode]
        unlimited = max(MAX_ROUNDS - game.turns_used, _FEWEST_UNLIMITED_TURNS)
        self.turns = unlimited if game.turns_left is None else game.turns_left
        self.boards = [self._candidates(game.boards[board]) for board in game.open_boards]

    def _candidates(self, rows: tuple[Row, ...]) -> Candidates:
        """Return the answers that fit one board's rows, or, if none does, all words that fit."""
        fitting = self.encoded.allowed(rows, STRICT, self.position.excluded)
        weights = self.encoded.weights[fitting]
        answers = np.count_nonzero(weights)
        if answers:
            return Candidates(fitting[:answers], weights[:answers])
        return Candidates(fitting, weights + 1)  # widened

    @property
    def is_unrestricted(self) -> bool:
        """Whether every word may be played, so that later positions have the same guesses."""
        return self.mode == NORMAL and self.guesses is GuessPool.ALL

    @property
    def is_widened(self) -> bool:
        """Whether no answer fits the first open board, so that other words stand in."""
        return not self.encoded.weights[self.boards[0].words[0]]

    @cached_property
    def legal(self) -> Array:
        """The words that a search may play. They always include the candidates."""
        if self.guesses is GuessPool.POSSIBLE:
            return self.all_candidates
        rows = () if self.mode == NORMAL else self.position.game.rows
        words = self.encoded.allowed(rows, self.mode, self.position.excluded)
        if self.guesses is GuessPool.FAMILIAR:
            words = words[self.encoded.is_familiar[words] | (self.chances[words] > 0)]
        return words

    def offered(self, question: Question) -> Array | None:
        """Return a mask of the words that may be suggested now, or None if all legal ones may."""
        pools = {question.guesses, question.offered} - {GuessPool.ALL}
        if not pools:
            return None
        marks = np.ones(len(self.encoded.weights), np.bool_)
        if GuessPool.FAMILIAR in pools:
            marks &= self.encoded.is_familiar
        if GuessPool.POSSIBLE in pools:
            is_likely = np.zeros_like(marks)
            for board in self.boards:
                is_likely[board.words[: count_likely(board.weights.tolist())]] = True
            marks &= is_likely
        for board in self.boards:  # always offer a word that can win
            if marks[board.words].any():
                marks[board.words[0]] = True
            else:
                marks[board.words] = True
        return marks

    @cached_property
    def chances(self) -> Array:
        """For each word, how many boards it can be expected to solve."""
        chances = np.zeros(len(self.encoded.weights))
        for board in self.boards:
            chances[board.words] += board.weights / board.total
        return chances

    @property
    def all_candidates(self) -> Array:
        """The words that could be the answer on any open board."""
        return np.flatnonzero(self.chances)

    def legal_index(self, word: str) -> int | None:
        """Return the word's index if a search may play it, and otherwise None."""
        lexicon = self.encoded.lexicon
        if word not in lexicon.weights:
            return None
        index = lexicon.words.index(word)  # for one word, quicker than building `lexicon.index`
        return index if index in self.legal else None

    def word(self, index: int) -> str:
        """Return the word that has this index in the lexicon."""
        return self.encoded.lexicon.words[index]

    @property
    def is_obvious(self) -> bool:
        """Whether nothing beats the likeliest word of its one board."""
        return is_obvious(len(self.boards[0]), self.turns)

    def likeliest(self) -> Suggestion:
        """Return a suggestion of the first open board's heaviest candidate."""
        return self.suggestion(self.boards[0].words[0])

    def suggestion(self, word: int, **values: Any) -> Suggestion:
        """Return a suggestion of a word, with its chance of being an answer and other `values`."""
        probability = 0.0
        for board in self.boards:
            place = bisect_left(board.words, word)  # np.searchsorted would release the GIL
            if place < len(board) and board.words[place] == word:
                probability += (1 - probability) * int(board.weights[place]) / board.total
        return Suggestion(self.word(word), probability, **values)


_encode = lru_cache(maxsize=4)(EncodedLexicon)


def node_of(question: Question) -> Node:
    """Return the question's position as arrays, from a cache if it was asked for lately."""
    return _node(question.position, question.guesses)


@lru_cache(maxsize=4)  # one question needs its node several times
def _node(position: Position, guesses: GuessPool) -> Node:
    return Node(_encode(position.lexicon), position, guesses)
