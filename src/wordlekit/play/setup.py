"""How a game begins: from a seed, a given answer, a daily or a real puzzle, or continued."""

import logging
import random
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from wordlekit.core.draw import draw_secrets, seed_for
from wordlekit.core.errors import InputError, WordleError
from wordlekit.core.languages import ENGLISH, LANGUAGE_LISTS
from wordlekit.core.lexicon import Lexicon
from wordlekit.core.loader import BUNDLED_VERSION, DEFAULT_LENGTH
from wordlekit.core.record import GameRecord, Origin, WordSource
from wordlekit.core.rules import Mode, Rules
from wordlekit.core.validator import read_word
from wordlekit.home.failures import despite_failure
from wordlekit.journal.journal import Journal
from wordlekit.journal.played_games import new_id
from wordlekit.journal.stats import kind_of
from wordlekit.play.daily import FIRST_DAY, daily_number, daily_secrets
from wordlekit.play.session import Session
from wordlekit.real.calendar import describe, is_published, todays_puzzle

_log = logging.getLogger(__name__)
_SEEDS = 1_000_000  # short enough to pass on


@dataclass(frozen=True)
class Setup:
    """A kind of game: its words and its rules."""

    source: WordSource = field(default_factory=lambda: WordSource(version=BUNDLED_VERSION))
    rules: Rules = field(default_factory=Rules)

    @classmethod
    def of(
        cls, lexicon: Lexicon, rules: Rules, words: str | None = None, answers: str | None = None
    ) -> "Setup":
        """Return the setup for a lexicon and rules. `words` and `answers` name its lists."""
        return cls(WordSource.of(lexicon, words, answers), rules)

    @classmethod
    def like(cls, record: GameRecord) -> "Setup":
        """Return the setup for another game with the words and the rules of this record."""
        source = record.source
        return cls.of(source.lexicon(), record.rules, source.words, source.answers)

    @property
    def lexicon(self) -> Lexicon:
        """The words that the game is played with."""
        return self.source.lexicon()

    @property
    def kind(self) -> str:
        """The name under which the statistics group such games."""
        return kind_of(GameRecord(rules=self.rules, source=self.source))

    def draw(self, journal: Journal, seed: int | None = None) -> Session:
        """Begin a game whose secrets are drawn from `seed`, by default a random one."""
        if self.rules.absurd:
            return self._begin(journal, ())
        seed = random.randrange(_SEEDS) if seed is None else seed
        return self._begin(journal, draw_secrets(self.lexicon, seed, self.rules.boards), seed=seed)

    def practise(self, journal: Journal, answers: Sequence[str]) -> Session:
        """Begin a practice game with these answers, which need not be in the word list."""
        self.rules.check_secrets(answers)
        secrets = tuple(read_word(answer, self.lexicon) for answer in answers)
        for secret in secrets:
            if secret not in self.lexicon:
                _log.info("That answer is not in the word list, so it is added for this game.")
        return self._begin(journal, secrets, seed=self._seed_of(secrets), practice=True)

    def daily(self, journal: Journal, number: int | None = None) -> Session:
        """Begin a daily, by default today's, or continue it from where it was left."""
        source = self.source
        boards = self.rules.boards
        is_bundled = source.words == LANGUAGE_LISTS.get(source.language) and not source.answers
        is_usual = self.rules == Rules(self.rules.mode, boards=boards)
        if not (is_bundled and is_usual and source.length == DEFAULT_LENGTH):
            raise InputError(
                "`daily` is the standard game. It combines only with `language`, `boards`, "
                "`mode='hard'` or `mode='strict'`."
            )
        todays = daily_number(journal.home.today)
        if number is not None and not 1 <= number <= todays:
            raise InputError(f"The dailies run from {FIRST_DAY} to today. Give another `date`.")
        number = todays if number is None else number
        if begun := find_daily(journal, number, source.language, boards):
            return _continue_game(journal, replace(begun, source=source), self.rules.mode)
        secrets = daily_secrets(number, source.language, boards)
        return self._begin(
            journal,
            secrets,
            seed=self._seed_of(secrets),
            daily=number,
            id=_daily_id(number, source.language, boards),
            origin=Origin.PLAY if number == todays else Origin.LATE_DAILY,
        )

    def real_puzzle(
        self, journal: Journal, puzzle: int, answer: str, *, fetched: bool = False
    ) -> Session:
        """Begin a game of a real puzzle. It is practice if a real game of that day is saved."""
        saved = despite_failure(lambda: journal.real_game(puzzle), None)
        origin = Origin.FETCHED if fetched else Origin.PLAY
        return self._begin(
            journal, (answer,), puzzle=puzzle, practice=saved is not None, origin=origin
        )

    def _seed_of(self, secrets: tuple[str, ...]) -> int | None:
        """Return a seed that draws the secret, if there is only one and it can be drawn."""
        return seed_for(self.lexicon, secrets[0]) if len(secrets) == 1 else None

    def _begin(self, journal: Journal, secrets: tuple[str, ...], **details: Any) -> Session:
        """Return the session of a new game. `details` are further fields of its record."""
        details = {
            "id": new_id(),
            "origin": Origin.PLAY,
            "started": journal.home.clock(),
            **details,
        }
        record = GameRecord((), secrets, rules=self.rules, source=self.source, **details)
        return Session(journal, record)


def find_daily(journal: Journal, number: int, language: str, boards: int) -> GameRecord | None:
    """Return the game that the user has begun of a daily, if any."""
    columns = {"daily": number, "words": LANGUAGE_LISTS.get(language), "boards": boards}
    return despite_failure(lambda: journal.last_played(**columns), None)


def _daily_id(number: int, language: str, boards: int) -> str:
    """Return the id of a daily's game.

    It is the same in every terminal, so that a daily is played once.
    """
    game_id = f"daily-{number}"
    if language != ENGLISH:
        game_id += f"-{language}"
    return f"{game_id}-{boards}-boards" if boards > 1 else game_id


def resume(journal: Journal) -> Session:
    """Continue the unfinished game that was last played."""
    record = journal.last_played(finished=False)
    if record is None:
        raise WordleError("There is no unfinished game. Start one with: wordle play")
    return Session(journal, record)


def open_offline(journal: Journal, puzzle: int, mode: Mode) -> Session | None:
    """Continue or begin a real puzzle. Return None if its word has to be fetched first."""
    todays = todays_puzzle(journal.home.today)
    past = journal.answers_for_a_game()
    if begun := despite_failure(lambda: journal.last_played(finished=False, puzzle=puzzle), None):
        return _continue_game(journal, begun, mode)
    if puzzle in past and is_published(puzzle, todays):
        return Setup(rules=Rules(mode)).real_puzzle(journal, puzzle, past[puzzle])
    if puzzle > todays:
        raise InputError(f"{describe(puzzle).capitalize()} is not out yet. Today's is {todays}.")
    return None


def _continue_game(journal: Journal, record: GameRecord, mode: Mode) -> Session:
    """Return the session of a saved game, with a notice if it goes on in another mode."""
    if record.rules.mode is not mode and not record.over:
        _log.info(f"This puzzle goes on as it was begun, in {record.rules.mode} mode.")
    return Session(journal, record)
