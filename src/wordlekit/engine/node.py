"""A lexicon and a position as arrays, in which a word is its index in `lexicon.words`."""

from dataclasses import dataclass
from functools import cached_property, lru_cache

import numpy as np

from wordlekit.core.colours import GREEN, GREY, YELLOW
from wordlekit.core.grading import Row
from wordlekit.core.lexicon import Lexicon
from wordlekit.core.position import Position
from wordlekit.core.rules import MAX_ROUNDS, Mode
from wordlekit.engine.kernels import HARD, NORMAL, STRICT, Array
from wordlekit.engine.kernels.patterns import allowed_after, grade_answers

KERNEL_MODES = {Mode.NORMAL: NORMAL, Mode.HARD: HARD, Mode.STRICT: STRICT}
_DIGITS = str.maketrans(GREY + YELLOW + GREEN, "012")
_MARKS = str.maketrans("012", GREY + YELLOW + GREEN)
_FEWEST_UNLIMITED_TURNS = 20


def pattern_of(feedback: str) -> int:
    return int(feedback.translate(_DIGITS)[::-1], 3)


class EncodedLexicon:
    """`spelling[word]` and `letters[:, word]` hold a word's letters as small numbers."""

    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        self.win = 3**lexicon.length - 1
        self._codes = {letter: code for code, letter in enumerate(lexicon.alphabet.letters)}
        self.letter_count = len(self._codes) + 1  # the last code stands for any other letter
        # Letters and patterns share a type, so kernels come in two versions only.
        self.dtype = np.uint8 if max(self.win, self.letter_count) < 256 else np.uint16
        text = "".join(lexicon.words).translate({ord(k): v for k, v in self._codes.items()})
        codes = np.frombuffer(text.encode("utf-32-le", "surrogatepass"), np.uint32)
        self.spelling = codes.astype(self.dtype).reshape(-1, lexicon.length)
        self.letters = np.ascontiguousarray(self.spelling.T)
        self.weights = np.array([lexicon.weights[word] for word in lexicon.words], np.int64)
        self.surviving = lru_cache(maxsize=512)(self._surviving)

    def spell(self, word: str) -> Array:
        other = self.letter_count - 1
        return np.array([self._codes.get(letter, other) for letter in word], self.dtype)

    def letters_of(self, words: Array) -> Array:
        return self.letters if len(words) == len(self.weights) else self.letters.take(words, axis=1)

    def patterns(self, guess: str, words: Array) -> Array:
        return grade_answers(self.letters_of(words), self.spell(guess))

    def _surviving(self, rows: tuple[Row, ...], mode: int, excluded: frozenset[str]) -> Array:
        """The words that `mode` allows after `rows`. Those of strict mode are the ones that fit."""
        if not rows:
            index = self.lexicon.index if excluded else {}
            dropped = [index[word] for word in excluded if word in index]
            return np.delete(np.arange(len(self.weights)), dropped)
        words = self.surviving(rows[:-1], mode, excluded)
        guess, feedback = rows[-1]
        allowed = allowed_after(
            self.letters_of(words), self.spell(guess), pattern_of(feedback), mode
        )
        return words.compress(allowed)


@dataclass(frozen=True)
class Candidates:
    """The possible answers of one board, heaviest first."""

    words: Array
    weights: Array

    def __len__(self) -> int:
        return len(self.words)

    @cached_property
    def total(self) -> int:
        return int(self.weights.sum())

    def thinned(self, size: int) -> "Candidates":
        """At most `size` words that stand for all, taken at even steps of weight."""
        if len(self) <= size:
            return self
        marks = (np.arange(size) + 0.5) * (self.total / size)
        places, times = np.unique(np.searchsorted(self.weights.cumsum(), marks), return_counts=True)
        order = np.argsort(-times, kind="stable")
        return Candidates(self.words[places[order]], times[order])


class Node:
    """A `Position` for the engine. `boards` holds the candidates of each open board."""

    def __init__(self, encoded: EncodedLexicon, position: Position) -> None:
        self.encoded = encoded
        self.position = position
        game = position.game
        self.mode = KERNEL_MODES[game.rules.mode]
        unlimited = max(MAX_ROUNDS - game.turns_used, _FEWEST_UNLIMITED_TURNS)
        self.turns = unlimited if game.turns_left is None else game.turns_left
        self.boards = [self._candidates(game.boards[board]) for board in game.open_boards]

    def _candidates(self, rows: tuple[Row, ...]) -> Candidates:
        fitting = self.encoded.surviving(rows, STRICT, self.position.excluded)
        weights = self.encoded.weights[fitting]
        answers = np.count_nonzero(weights)
        if answers:
            return Candidates(fitting[:answers], weights[:answers])
        return Candidates(fitting, weights + 1)  # widened

    @property
    def widened(self) -> bool:
        return not self.encoded.weights[self.boards[0].words[0]]

    def after(self, guess: str, pattern: int) -> "Node":
        marks = np.base_repr(pattern, 3).zfill(len(guess))[::-1].translate(_MARKS)
        return Node(self.encoded, self.position.after(guess, marks))

    @cached_property
    def legal(self) -> Array:
        rows = () if self.mode == NORMAL else self.position.game.rows
        return self.encoded.surviving(rows, self.mode, self.position.excluded)

    @cached_property
    def chances(self) -> Array:
        """For each word, how many boards it can be expected to solve."""
        chances = np.zeros(len(self.encoded.weights))
        for board in self.boards:
            chances[board.words] += board.weights / board.total
        return chances

    def word(self, index: int) -> str:
        return self.encoded.lexicon.words[index]


_encode = lru_cache(maxsize=2)(EncodedLexicon)


def node_of(position: Position) -> Node:
    return Node(_encode(position.lexicon), position)
