"""How a game begins: from a seed, a given answer, a daily or a real puzzle, or continued."""

import logging
import random
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from wordlekit.core.draw import draw_secrets, seed_for
from wordlekit.core.errors import InputError, WordleError
from wordlekit.core.game import Game
from wordlekit.core.languages import ENGLISH, LANGUAGE_LISTS, language_of
from wordlekit.core.lexicon import Lexicon
from wordlekit.core.loader import BUNDLED_VERSION, DEFAULT_LENGTH, build_lexicon
from wordlekit.core.rules import Mode, Rules
from wordlekit.core.validator import read_word
from wordlekit.play.daily import FIRST_DAY, daily_number, daily_secrets
from wordlekit.play.session import Session
from wordlekit.real.answers import LENGTH
from wordlekit.real.calendar import describe, is_published, todays_puzzle
from wordlekit.reviews.played import PlayedGame
from wordlekit.store.answers import answers_for_a_game
from wordlekit.store.failures import despite_failure
from wordlekit.store.games import History, puzzle_lexicon
from wordlekit.store.real_games import stored_game
from wordlekit.store.saved_game import SavedGame, daily_ids

_log = logging.getLogger(__name__)
_SEEDS = 1_000_000  # short enough to pass on


@dataclass(frozen=True)
class Setup:
    """A kind of game. `words` and `answers` name the lists that the lexicon was made from."""

    lexicon: Lexicon = field(default_factory=build_lexicon)
    rules: Rules = field(default_factory=Rules)
    words: str | None = None
    answers: str | None = None

    @classmethod
    def like(cls, session: Session) -> "Setup":
        saved = session.saved
        if saved.puzzle is not None:  # that day's weights suit no other game
            return cls(rules=saved.game.rules)
        return cls(session.lexicon, saved.game.rules, saved.words, saved.answers)

    def draw(self, history: History, seed: int | None = None) -> Session:
        if self.rules.absurd:
            return self._begin(history, ())
        seed = random.randrange(_SEEDS) if seed is None else seed
        return self._begin(history, draw_secrets(self.lexicon, seed, self.rules.boards), seed=seed)

    def practise(self, history: History, answers: Sequence[str]) -> Session:
        self.rules.check_secrets(answers)
        secrets = tuple(read_word(answer, self.lexicon) for answer in answers)
        for secret in secrets:
            if secret not in self.lexicon:
                _log.info("That answer is not in the word list, so it is added for this game.")
        return self._begin(history, secrets, seed=self._seed_of(secrets), practice=True)

    def daily(self, history: History, number: int | None = None) -> Session:
        """A day's puzzle, by default today's, from where it was left."""
        language, boards = language_of(self.words), self.rules.boards
        is_bundled = self.words == LANGUAGE_LISTS.get(language) and not self.answers
        is_usual = self.rules == Rules(self.rules.mode, boards=boards)
        if not (is_bundled and is_usual and self.lexicon.length == DEFAULT_LENGTH):
            raise InputError(
                "`daily` is the standard game. It combines only with `language`, `boards`, "
                "`mode='hard'` or `mode='strict'`."
            )
        todays = daily_number()
        if number is not None and not 1 <= number <= todays:
            raise InputError(f"The dailies run from {FIRST_DAY} to today. Give another `date`.")
        number = todays if number is None else number
        if begun := find_daily(history, number, language, boards):
            if begun.game.rules != self.rules and not begun.game.over:
                _log.info(f"This puzzle goes on as it was begun, in {begun.game.rules.mode} mode.")
            return Session(history, begun, self.lexicon.with_guesses(begun.secrets))
        secrets = daily_secrets(number, language, boards)
        session = self._begin(history, secrets, seed=self._seed_of(secrets))
        on_time, late = daily_ids(number, language, boards)
        game_id = on_time if number == todays else late
        session.saved = replace(session.saved, daily=number, id=game_id)
        return session

    def _seed_of(self, secrets: tuple[str, ...]) -> int | None:
        return seed_for(self.lexicon, secrets[0]) if len(secrets) == 1 else None

    def _begin(
        self,
        history: History,
        secrets: tuple[str, ...],
        seed: int | None = None,
        practice: bool = False,
    ) -> Session:
        lexicon = self.lexicon.with_guesses(secrets)
        saved = SavedGame(
            Game(self.rules),
            lexicon.length,
            secrets,
            seed,
            practice=practice,
            words=self.words,
            answers=self.answers,
            lexicon=lexicon.fingerprint if self.words or self.answers else None,
            dictionary=None if self.words else BUNDLED_VERSION,
        )
        return Session(history, saved, lexicon)


def find_daily(
    history: History, number: int, language: str = ENGLISH, boards: int = 1
) -> SavedGame | None:
    on_time, late = daily_ids(number, language, boards)
    return despite_failure(lambda: history.find(on_time) or history.find(late), None)


def resume(history: History) -> Session:
    """The unfinished game that was last played."""
    saved = history.latest(over=False)
    if saved is None:
        raise WordleError("There is no unfinished game. Start one with: wordle play")
    return Session(history, saved, history.lexicon_of(saved))


def last_finished_game(history: History) -> PlayedGame:
    saved = history.latest(over=True)
    if saved is None:
        raise WordleError("No game is finished yet. Play one, or give its guesses in order.")
    return Session(history, saved, history.lexicon_of(saved)).played


def open_offline(history: History, puzzle: int, mode: Mode) -> Session | None:
    """The puzzle from where it was left, or anew. None if its word has to be fetched first."""
    todays, past = todays_puzzle(), answers_for_a_game()
    if begun := despite_failure(lambda: history.unfinished_puzzle(puzzle), None):
        if begun.game.rules.mode is not mode:
            _log.info(f"This puzzle goes on as it was begun, in {begun.game.rules.mode} mode.")
        return Session(history, begun, puzzle_lexicon(begun, past))
    if puzzle in past and is_published(puzzle):
        return begin_puzzle(history, puzzle, mode, past[puzzle])
    if puzzle > todays:
        raise InputError(f"{describe(puzzle).capitalize()} is not out yet. Today's is {todays}.")
    return None


def begin_puzzle(history: History, puzzle: int, mode: Mode, answer: str) -> Session:
    """It is practice if a real game of that day is saved."""
    saved = SavedGame(
        Game(Rules(mode)),
        LENGTH,
        (answer,),
        puzzle=puzzle,
        practice=despite_failure(lambda: stored_game(puzzle), None) is not None,
        dictionary=BUNDLED_VERSION,
    )
    return Session(history, saved, puzzle_lexicon(saved, answers_for_a_game()))
