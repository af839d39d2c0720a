"""A game that somebody played: what readers make, the journal keeps and a review judges."""

from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass, field, replace
from enum import StrEnum
from functools import cached_property, lru_cache
from itertools import repeat
from typing import TypeVar

from wordlekit.core.alphabet import fold_case
from wordlekit.core.errors import InputError, counted, quoted
from wordlekit.core.game import Game
from wordlekit.core.grading import grade
from wordlekit.core.languages import ENGLISH, language_of
from wordlekit.core.lexicon import Lexicon
from wordlekit.core.loader import BUNDLED_LENGTHS, BUNDLED_VERSION, DEFAULT_LENGTH, bundled_lexicon
from wordlekit.core.notation import GREEN, Notation
from wordlekit.core.rules import Mode, Rules

_Part = TypeVar("_Part")
_STANDARD_SHAPE = (Rules().rounds, 1, False)  # rounds, boards, absurd
_UNKNOWN = (None, ())  # the values of a part that is not known


class Origin(StrEnum):
    """Where a game was played."""

    ELSEWHERE = "elsewhere"  # it was typed in, read from a file, or entered in the helper
    PLAY = "play"  # in `wordle play`
    LATE_DAILY = "late daily"  # there too, but begun after its day, so it counts for no streak
    FETCHED = "fetched"  # there too, on a real puzzle's word that came from the service


@dataclass(frozen=True)
class WordSource:
    """The words that a game was played with. By default, the English dictionary.

    >>> WordSource().lexicon().length, WordSource.of(Lexicon(["cat", "dog"])).length
    (5, 3)
    """

    length: int = DEFAULT_LENGTH
    words: str | None = None  # the name of the list that replaced the dictionary
    answers: str | None = None  # the name of the list of possible answers
    fingerprint: str | None = None  # of the lexicon, unless it is the dictionary
    version: str | None = field(default=None, compare=False)  # of the dictionary
    load: Callable[[], Lexicon] | None = field(default=None, compare=False, repr=False)

    @classmethod
    def of(
        cls, lexicon: Lexicon, words: str | None = None, answers: str | None = None
    ) -> "WordSource":
        """Return the source that stands for `lexicon`.

        `words` and `answers` name the lists that the lexicon was made from, if known.
        """
        length = lexicon.length
        may_be_dictionary = not (words or answers) and length in BUNDLED_LENGTHS
        if may_be_dictionary and lexicon == bundled_lexicon(length):
            return cls(length, version=BUNDLED_VERSION)
        version = BUNDLED_VERSION if answers and not words else None
        return cls(length, words, answers, lexicon.fingerprint, version, lambda: lexicon)

    @property
    def language(self) -> str:
        """The code of the words' language. A user's own list counts as English."""
        return language_of(self.words)

    def lexicon(self) -> Lexicon:
        """Load the lexicon that the game was played with."""
        return self.load() if self.load else bundled_lexicon(self.length)


@dataclass(frozen=True)
class GameRecord:
    """All that is known of one game. A part that is not known is empty, or None.

    A record fills in what follows from its parts, and raises InputError if they disagree.

    >>> typed = GameRecord(["crane", "moist", "mooch"], ["mooch"], puzzle=1700)
    >>> typed.feedback, typed.won, typed.score
    (('ybbbb', 'ggbbb', 'ggggg'), True, 3)
    >>> GameRecord(puzzle=1700, score=3).merged(typed) == typed
    True
    """

    guesses: Sequence[str] = ()
    answers: Sequence[str] = ()  # one for each board; none while the adversary can still dodge
    _: KW_ONLY
    feedback: Sequence[str] = ()  # of each turn; commas separate the unsolved boards
    won: bool | None = None  # None until the game is known to be over
    score: int | None = None  # the guesses that a win took
    gave_up: bool = False
    helped: bool = False  # by hints, or by the helper
    rules: Rules = Rules()  # noqa: RUF009 (immutable)
    mode_is_known: bool = True  # a log may not say whether it was hard mode
    source: WordSource = WordSource()
    puzzle: int | None = None  # the number of a real puzzle
    from_archive: bool = False  # played in the Times's archive, after its day
    origin: Origin = Origin.ELSEWHERE

    # The rest is known only of a game that the journal keeps under an id.
    id: str | None = None
    started: float | None = None  # in seconds since 1970
    seed: int | None = None
    daily: int | None = None  # the number of one of our dailies
    practice: bool = False
    hints: int = 0
    seconds: float | None = None  # for which it has been open; None unless it is timed

    def __post_init__(self) -> None:
        # A long history makes thousands of records, so this method keeps its calls few.
        guesses = self._parse_words(self.guesses)
        answers = self._parse_words(self.answers)
        feedback = tuple(map(_parse_colours, self.feedback, repeat(self.source.length)))
        rounds = self.rules.rounds
        turns = len(guesses or feedback)
        if guesses and feedback and len(guesses) != len(feedback):
            raise InputError("some of its rows have a word, and some have none")
        if rounds and max(turns, self.score or 0) > rounds:
            raise InputError(f"it has more than {rounds} guesses")
        if self.score is not None and self.score < 1:
            raise InputError("its score is below 1")

        # A win gives the answer, and the answer gives the colours.
        won = _reconcile("results", self.won, True if self.score else None)
        has_one_secret = self.rules.boards == 1 and not self.rules.absurd
        if guesses and has_one_secret and (won or (feedback and _is_win(feedback[-1]))):
            answers = answers or guesses[-1:]
        if answers and not self.rules.absurd:
            self.rules.check_secrets(answers)
        if guesses and answers:
            feedback = _reconcile("sets of colours", feedback, _grade_turns(guesses, answers))
        if any(map(_is_win, feedback[:-1])):
            raise InputError("it goes on after the answer")

        won = self._infer_result(won, feedback, turns)
        score = turns if won and turns else self.score
        if self.score not in (None, score):
            guessed = counted(turns, "guess", "guesses")
            raise InputError(f"its score is {self.score}, but it has {guessed}")
        vars(self).update(  # the way to set the fields of a frozen dataclass
            guesses=guesses,
            answers=answers,
            feedback=feedback,
            won=won,
            score=score,
            helped=self.helped or self.hints > 0,
        )

    def _parse_words(self, given: Sequence[str]) -> tuple[str, ...]:
        """Return the words in lower case. Raise InputError if one has the wrong shape."""
        if not given:
            return ()
        words = tuple(map(fold_case, [given] if isinstance(given, str) else given))
        for word in words:
            is_spelt = word.isalpha() and (self.puzzle is None or word.isascii())
            if not is_spelt or len(word) != self.source.length:
                raise InputError(f"{quoted(word)} is not a word of {self.source.length} letters")
        return words

    def _infer_result(self, won: bool | None, feedback: tuple[str, ...], turns: int) -> bool | None:
        """Return whether the game was won, or None if it may still be open.

        Raise InputError if the rows disagree with `won`, the result that was given.
        """
        rounds = self.rules.rounds
        if feedback and (_is_win(feedback[-1]) or turns == rounds):
            return _reconcile("results", won, _is_win(feedback[-1]))
        if self.gave_up:
            return _reconcile("results", won, False)
        if won is not None and turns not in (0, rounds) and (feedback or not won):
            raise InputError("it ends early, without the puzzle's answer")
        return won

    @property
    def answer(self) -> str | None:
        """The answer of the first board, which in most games is the only one."""
        return self.answers[0] if self.answers else None

    @property
    def is_real_game(self) -> bool:
        """Whether it is the user's one result for a day's real puzzle.

        A real puzzle that ends in `wordle play` is stored a second time, as such a game.
        """
        return self.origin is Origin.ELSEWHERE and self.puzzle is not None

    @property
    def over(self) -> bool:
        """Whether the game is known to have ended."""
        return self.won is not None

    @property
    def counted_score(self) -> int | None:
        """The score in a mean, where a loss counts as one more turn than the game has."""
        if self.won is False:
            return (self.rules.rounds or len(self.guesses)) + 1
        return self.score

    @property
    def hard(self) -> bool | None:
        """Whether it was played in hard or strict mode, or None if that is not known."""
        return self.rules.mode is not Mode.NORMAL if self.mode_is_known else None

    @property
    def is_standard(self) -> bool:
        """Whether it has one board, six rounds and the five-letter dictionary, in any mode."""
        return self.is_standard_in(ENGLISH)

    def is_standard_in(self, language: str) -> bool:
        """Return whether it has one board, six rounds and the bundled words of `language`."""
        source = self.source
        if language == ENGLISH:
            has_its_words = source.fingerprint is None and source.length == DEFAULT_LENGTH
        else:
            has_its_words = source.language == language and source.answers is None
        rules = self.rules
        return has_its_words and (rules.rounds, rules.boards, rules.absurd) == _STANDARD_SHAPE

    @cached_property
    def game(self) -> Game:
        """The bare game: the rules, and the rows whose word and colours are both known."""
        game = Game(self.rules)
        for guess, marks in zip(self.guesses, self.feedback, strict=False):
            game = game.after(guess, *marks.split(","))
        return game.given_up() if self.gave_up else game

    def with_game(self, game: Game) -> "GameRecord":
        """Return this record with the rules and the rows of `game`."""
        feedback = [",".join(game.feedback_at(turn)) for turn in range(game.turns_used)]
        return replace(
            self,
            guesses=game.guesses,
            feedback=feedback,
            rules=game.rules,
            gave_up=game.gave_up,
            won=None,
            score=None,
        )

    def as_finished(self, answer: str | None = None) -> "GameRecord":
        """Return this record, given that no row is missing and that the answer was `answer`.

        If no answer is known, a game that stops before its last round was won by its last word.
        """
        if answer and self.answer not in (None, answer):
            raise InputError("its answer is not the recorded one")
        record = replace(self, answers=[answer]) if answer and not self.answers else self
        if record.over or len(record.guesses or record.feedback) in (0, record.rules.rounds):
            return record
        return replace(record, won=True)

    def merged(self, other: "GameRecord") -> "GameRecord":
        """Combine two records of one game. Raise InputError where they disagree."""
        with_mode = self if self.mode_is_known else other
        return replace(
            self,
            puzzle=_reconcile("puzzles", self.puzzle, other.puzzle),
            answers=_reconcile("answers", self.answers, other.answers),
            guesses=_reconcile("sets of guesses", self.guesses, other.guesses),
            feedback=_reconcile("sets of colours", self.feedback, other.feedback),
            won=_reconcile("results", self.won, other.won),
            score=_reconcile("scores", self.score, other.score),
            gave_up=self.gave_up or other.gave_up,
            helped=self.helped or other.helped,
            from_archive=self.from_archive or other.from_archive,
            rules=with_mode.rules,
            mode_is_known=with_mode.mode_is_known,
        )

    def describe(self) -> str:
        """Return the result in words, for messages: "a win in 3"."""
        if self.won:
            return f"a win in {self.score}" if self.score else "a win"
        return "a loss" if self.over else "a game"


@lru_cache(maxsize=4096)  # a game is made again each time that it is merged, stored or read
def _grade_turns(guesses: tuple[str, ...], answers: tuple[str, ...]) -> tuple[str, ...]:
    """Return the feedback of each turn, with commas between the unsolved boards."""
    feedback = []
    unsolved = list(answers)
    for guess in guesses:
        feedback.append(",".join([grade(guess, answer) for answer in unsolved]))
        unsolved = [answer for answer in unsolved if answer != guess]
    return tuple(feedback)


@lru_cache(maxsize=4096)
def _parse_colours(turn: str, length: int) -> str:
    """Parse one turn's colours, board by board, into `g`, `y` and `b`."""
    return ",".join(Notation().read(board, length) for board in turn.split(","))


def _is_win(feedback: str) -> bool:
    """Return whether a turn solved every board that was left."""
    return not feedback.strip(GREEN + ",")


def _reconcile(parts: str, one: _Part, other: _Part) -> _Part:
    """Return whichever of two values is known.

    Raise InputError if both are known and differ. `parts` names them in the message.
    """
    if one not in _UNKNOWN and other not in _UNKNOWN and one != other:
        raise InputError(f"it is given with two different {parts}")
    return other if one in _UNKNOWN else one
