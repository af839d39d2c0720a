"""What to play after an opener: a reply to each colouring, and a few words to remember."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from itertools import combinations
from typing import Any

from wordlekit.core.errors import InputError
from wordlekit.core.position import Position
from wordlekit.core.rules import Mode
from wordlekit.core.validator import validate_guess
from wordlekit.engine.results import Progress, ValuedReplies
from wordlekit.engine.solver import Solver

WORDS_TO_REMEMBER = 4
_CONTENDERS = 12  # every set of four of this many words is compared


@dataclass(frozen=True)
class SecondGuess:
    """The best familiar word after one colouring, and what the short list plays there."""

    feedback: str
    share: float
    word: str
    expected_guesses: float  # from here on, `word` included
    remembered: str | None  # None if the short list has no legal word that beats `likeliest`
    likeliest: str  # the likeliest familiar word that fits
    loss: float  # the extra guesses of `remembered`, or else of `likeliest`


@dataclass(frozen=True)
class Remembered:
    """A word of the short list, and the colourings to play it on."""

    word: str
    share: float
    feedbacks: list[str]  # the colourings to play it on, the commonest first


@dataclass(frozen=True)
class SecondGuesses:
    """The best reply to each colouring of an opener, and a short list of words to remember."""

    opener: str
    mode: Mode
    replies: list[SecondGuess]  # the commonest first; the colours of a win have none
    remember: list[Remembered]  # the most used first

    @property
    def mean(self) -> float:
        """The mean guesses a game with the whole table, the opener included."""
        return 1 + sum(reply.share * reply.expected_guesses for reply in self.replies)

    @property
    def loss(self) -> float:
        """The extra guesses a game with only the remembered words."""
        return sum(reply.share * reply.loss for reply in self.replies)

    @property
    def unserved_share(self) -> float:
        """The share of games in which none of the remembered words is played second."""
        return sum(reply.share for reply in self.replies if reply.remembered is None)

    def to_json(self) -> dict[str, Any]:
        """Return the table and its totals, ready for `json.dump`."""
        totals = {"mean": self.mean, "loss": self.loss, "unserved_share": self.unserved_share}
        return asdict(self) | totals


def second_guesses(
    solver: Solver, start_position: Position, opener: str, progress: Progress | None = None
) -> SecondGuesses:
    """Find the best familiar reply to each colouring of `opener`, and a few words to remember.

    Every number comes from a search. Only the choice of the words to search rests on estimates.
    """
    game = start_position.game
    if game.rules.boards > 1 or game.turns_used or game.turns_left in (1, 2):
        raise InputError("Second guesses need a new game on one board, of three rounds or more.")
    opener = validate_guess(opener, start_position.lexicon)
    table = solver.value_replies(start_position, opener, progress or (lambda done, total: None))
    words = _words_to_remember(table, start_position)
    replies = [_reply(valued, words) for valued in table]
    remember = []
    for word in words:
        if served := [reply for reply in replies if reply.remembered == word]:
            share = sum(reply.share for reply in served)
            remember.append(Remembered(word, share, [reply.feedback for reply in served]))
    remember.sort(key=lambda remembered: -remembered.share)
    return SecondGuesses(opener, game.rules.mode, replies, remember)


def _words_to_remember(table: Sequence[ValuedReplies], position: Position) -> tuple[str, ...]:
    """Return the few familiar words that together need the fewest guesses on average."""

    def mean_with(words: Sequence[str]) -> float:
        return sum(row.share * row.expected_guesses[_word_to_play(row, words)] for row in table)

    searched = {word for row in table for word in row.expected_guesses}
    familiar = sorted(word for word in searched if word in position.lexicon.familiar)
    contenders = sorted(familiar, key=lambda word: mean_with([word]))[:_CONTENDERS]
    return min(combinations(contenders, min(WORDS_TO_REMEMBER, len(contenders))), key=mean_with)


def _word_to_play(row: ValuedReplies, remembered: Sequence[str]) -> str:
    """Return the best of the remembered words, or the likeliest word if that does as well."""
    playable = [word for word in remembered if word in row.expected_guesses]
    return min([row.likeliest, *playable], key=row.expected_guesses.__getitem__)


def _reply(row: ValuedReplies, remembered: Sequence[str]) -> SecondGuess:
    """Return the table's entry for one colouring."""
    expected = row.expected_guesses
    played = _word_to_play(row, remembered)
    best = min(expected, key=lambda word: expected[word])
    return SecondGuess(
        feedback=row.feedback,
        share=row.share,
        word=best,
        expected_guesses=expected[best],
        remembered=played if played in remembered else None,
        likeliest=row.likeliest,
        loss=expected[played] - expected[best],
    )
