"""The one door to a user's games and answers."""

from __future__ import annotations

import hashlib
import logging
import os
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, Any

from wordlekit.core.errors import InputError, quoted
from wordlekit.core.languages import ENGLISH
from wordlekit.core.record import GameRecord
from wordlekit.core.rules import Mode
from wordlekit.home.failures import StoreError, despite_failure, warn_once
from wordlekit.journal.tables import changes, games
from wordlekit.journal.tables.answers import (
    AnswerSource,
    RecordedAnswer,
    delete_answer,
    known_answers,
    recorded_answers,
    store_answers,
)
from wordlekit.journal.tables.database import Database
from wordlekit.real.answers import PastAnswers, answers_of, bundled_answers, read_real_word
from wordlekit.real.calendar import date_of, describe, is_published, puzzle_on
from wordlekit.real.game import filled_in, fits, real_record, with_answer

if TYPE_CHECKING:  # a game starts without these
    from wordlekit.analysis.review import Review
    from wordlekit.engine.results import Progress
    from wordlekit.engine.solver import Solver

_log = logging.getLogger(__name__)
FETCHED = "fetched-"  # begins the id of a played game whose word came from the service
_TYPED = "typed-"  # begins the id of a variant that was played elsewhere
_NEAR = 3  # days; no answer has come again so soon


class ConflictError(InputError):
    """The game disagrees with what the user saved earlier for its puzzle. It can replace that."""


class Journal:
    """A user's games and real answers, kept in `folder`; by default, that of the `wordle` command.

    Each change is one transaction, which `undo` takes back. `clock` gives seconds since 1970.
    """

    def __init__(
        self, folder: str | Path | None = None, clock: Callable[[], float] | None = None
    ) -> None:
        self.db = Database(None if folder is None else Path(folder))
        self.clock = clock or time.time

    @property
    def today(self) -> int:
        """The number of today's real puzzle."""
        return puzzle_on(date.fromtimestamp(self.clock()))

    # Games

    def games(self) -> list[GameRecord]:
        """Every real game, and every other finished game that has a guess. The newest is first."""
        played = [
            record
            for record in self.played_games()
            if record.over and record.guesses
            if record.puzzle is None or record.practice  # or it is listed as a real game
        ]
        return sorted(self.real_games() + played, key=day_of)[::-1]

    def games_to_learn_from(self, language: str = ENGLISH) -> list[GameRecord]:
        """The real and standard games with their words, played to the end. The newest is first."""
        return [
            game
            for game in self.games()
            if game.is_standard_in(language) and game.guesses and game.answers
            if not (game.practice or game.gave_up)
        ]

    def real_games(self) -> list[GameRecord]:
        """In the order of their puzzles, with what the record of answers adds to each."""
        past = self.answers()
        return [filled_in(record, past) for record in games.real_games(self.db)]

    def real_game(self, puzzle: int) -> GameRecord | None:
        past = {puzzle: answer.word} if (answer := self.answer(puzzle)) else {}
        return next((filled_in(one, past) for one in games.real_games(self.db, puzzle)), None)

    def possible_days(self, record: GameRecord) -> list[int]:
        """The puzzles that a game without a day may be of, the earliest first.

        Its answer tells the day. Where that is unknown or was used twice, a saved grid may.
        """
        past = self.answers()
        by_grid = [
            puzzle
            for puzzle in games.puzzles_with_feedback(self.db, record.feedback)
            if puzzle not in past or fits(replace(record, puzzle=puzzle), past[puzzle])
        ]
        by_answer = [puzzle for puzzle in sorted(past) if record.answer in answers_of(puzzle, past)]
        return [puzzle for puzzle in by_grid if puzzle in by_answer] or by_answer or by_grid

    def played_games(self) -> list[GameRecord]:
        """Those of `wordle play`, finished or not. The one last played is at the end."""
        return games.played_games(self.db)

    def typed_games(self) -> list[GameRecord]:
        """Those among them that were played elsewhere, and are no real puzzle."""
        return [record for record in self.played_games() if str(record.id).startswith(_TYPED)]

    def last_played(self, **columns: object) -> GameRecord | None:
        """The latest game of `wordle play` with the given `id`, `puzzle` or `finished`."""
        return games.latest_played(self.db, **columns)

    def add(self, record: GameRecord, *, replace: bool = False) -> GameRecord:
        """Keep a game, merged with what is saved of it, and return the result.

        If it disagrees with the game saved for its puzzle, ConflictError is raised, unless
        `replace` is given. A record of a puzzle becomes that day's real game. One with an `id`, or
        without a puzzle, is kept as a game of `wordle play`.
        """
        if record.id:
            return self._add_played(record)
        if record.puzzle is None:
            with self.change(f"saving the game {' '.join(record.guesses).upper()}"):
                return self._add_played(self._with_an_id(record))
        with self.change(f"saving your game of {describe(record.puzzle)}"):
            return self._add_real(record.puzzle, record, may_replace=replace)

    def remove(self, game: int | str | None) -> int:
        """Remove a puzzle's real game, the typed game with an id, or with None every real game.

        Returns how many there were.
        """
        if isinstance(game, str):
            with self.change(f"removing the game {game}"):
                return games.delete_played(self.db, game) if game.startswith(_TYPED) else 0
        name = "all your real games" if game is None else f"your game of {describe(game)}"
        with self.change(f"removing {name}"):
            return games.delete_real(self.db, game)

    def _add_real(self, puzzle: int, record: GameRecord, *, may_replace: bool) -> GameRecord:
        if not is_published(puzzle, self.today):
            raise InputError(f"{describe(puzzle).capitalize()} is not out yet.")
        if not (record.over or record.guesses or record.feedback):
            raise InputError("That game has no guess and no result, so there is nothing to save.")
        if not record.is_standard:
            raise InputError("The real game has one board, six guesses and the English words.")
        try:
            record = _as_real_game(puzzle, record.as_finished())
        except InputError as error:
            raise InputError(f"The game is not saved: {error}.") from None
        near = recorded_answers(self.db, range(puzzle - _NEAR, puzzle + _NEAR + 1))
        _check_day(puzzle, record, near)
        if not _fits_outside_answer(puzzle, record, answer := near.get(puzzle)):
            if not may_replace:
                raise ConflictError(f"You have added another answer for {describe(puzzle)}.")
            delete_answer(self.db, puzzle)
            answer = self.answer(puzzle)
        for saved in games.real_games(self.db, puzzle):
            try:
                merged = record.merged(saved) if may_replace else saved.merged(record)
                record = replace(merged, helped=record.helped) if may_replace else merged
            except InputError:
                if not may_replace:
                    raise ConflictError(_conflict(puzzle, saved, record)) from None
        record = _as_stored(record, answer)
        games.store_real(self.db, record)
        is_outside = answer and answer.source is not AnswerSource.GAME
        return filled_in(record, {puzzle: answer.word} if answer and is_outside else {})

    def _with_an_id(self, record: GameRecord) -> GameRecord:
        """The id follows from the game, so a game that is typed twice is kept once."""
        if not (record.rules.absurd or record.answers) or record.game.over != record.over:
            raise InputError("A game that is no real puzzle needs its guesses and its answers.")
        game = record.guesses, record.answers, record.rules, record.source.words
        name = _TYPED + hashlib.sha256(repr(game).encode()).hexdigest()[:10]
        return replace(record, id=name)

    def _add_played(self, record: GameRecord) -> GameRecord:
        """If another terminal has played the game on, that one stays, and is returned."""
        if record.started is None:
            record = replace(record, started=self.clock())
        with self.db.transaction(writes=True):
            if stored := self.last_played(id=record.id):
                if stored.over or not _continues(record, stored):
                    return stored
                record = replace(record, hints=max(record.hints, stored.hints))
            if record.puzzle is not None and record.over:
                record = self._end_puzzle(record.puzzle, record)
            games.store_played(self.db, record, self.clock())
        return record

    def _end_puzzle(self, puzzle: int, record: GameRecord) -> GameRecord:
        """The first game of a real puzzle to end becomes that day's real game."""
        with self.change(f"saving your game of {describe(puzzle)}"):
            if str(record.id).startswith(FETCHED):  # until now, that would have shown the word
                self.add_fetched({puzzle: record.answers[0]})
            if record.practice or self.real_game(puzzle):
                return replace(record, practice=True)
            try:
                self._add_real(puzzle, record, may_replace=False)
            except InputError as refusal:
                _log.warning(str(refusal))
                return replace(record, practice=True)
        return record

    # Answers

    def answers(self) -> PastAnswers:
        """The answer of each real puzzle, as far as it is known."""
        return known_answers(self.db)

    def answers_for_a_game(self) -> PastAnswers:
        """The same, but if the store fails, the ones that we ship."""
        return despite_failure(self.answers, bundled_answers())

    def answer(self, puzzle: int) -> RecordedAnswer | None:
        return recorded_answers(self.db, range(puzzle, puzzle + 1)).get(puzzle)

    def add_answer(self, puzzle: int, word: str) -> str | None:
        """Record an answer over any other, and return that other. No saved game may disagree."""
        try:
            word = read_real_word(word)
        except InputError:
            raise InputError(
                f"{quoted(word)} cannot be an answer. Give a word of five letters."
            ) from None
        if not is_published(puzzle, self.today):
            raise InputError(f"{describe(puzzle).capitalize()} is not out yet. Check `puzzle`.")
        with self.change(f"adding the answer of {describe(puzzle)}"):
            before = self.answer(puzzle)
            if before is None or before.word != word or before.source is AnswerSource.GAME:
                store_answers(self.db, {puzzle: word}, AnswerSource.ADDED)
                self._require_agreement(puzzle)
        return before.word if before and before.word != word else None

    def add_answers(self, answers: PastAnswers) -> PastAnswers:
        """Record those that no saved game disagrees with, and return them."""
        with self.change("importing answers"):
            saved = {record.puzzle: record for record in games.real_games(self.db)}
            agreeing = {n: w for n, w in answers.items() if n not in saved or fits(saved[n], w)}
            store_answers(self.db, agreeing, AnswerSource.ADDED)
        for puzzle in answers.keys() - agreeing.keys():
            _log.warning(f"An answer is left out. {disagreement(puzzle)}")
        return agreeing

    def add_fetched(self, answers: PastAnswers) -> None:
        """Record what the service said. It outranks a saved game, which stays and is reported."""
        with self.change("fetching answers"):
            store_answers(self.db, answers, AnswerSource.FETCHED)
            for puzzle in self.disagreements() & answers.keys():
                _log.warning(disagreement(puzzle))

    def remove_answer(self, puzzle: int) -> None:
        """Remove an answer that was added or fetched. If we ship one, that applies again."""
        with self.change(f"removing the answer of {describe(puzzle)}"):
            if delete_answer(self.db, puzzle):
                self._require_agreement(puzzle)
                return
            way_out = "See: wordle past"
            if puzzle in bundled_answers():
                way_out = "To correct ours: wordle past add"
            elif self.answer(puzzle):
                way_out = f"It goes with your game: wordle games remove --puzzle {puzzle}"
            raise InputError(f"You have added no answer for {describe(puzzle)}. {way_out}")

    def disagreements(self) -> set[int]:
        """The puzzles whose saved game does not fit the recorded answer."""
        past, saved = self.answers(), {one.puzzle: one for one in games.real_games(self.db)}
        return {n for n, word in past.items() if n in saved and not fits(saved[n], word)}

    def _require_agreement(self, puzzle: int) -> None:
        if puzzle in self.disagreements():
            raise InputError(f"The record is unchanged. {disagreement(puzzle)}")

    # Changes

    @contextmanager
    def change(self, description: str) -> Iterator[None]:
        """Join changes, so that they are stored and undone together."""
        if self.db.in_progress.is_a_change:
            yield
            return
        with changes.undoable(self.db, description):
            yield
            self._drop_stale_practice()

    def undo(self, change: int | None = None) -> changes.Undone:
        """Take back the last change, or the one that `last_change` once named."""
        with self.db.transaction(writes=True):
            if not (change := change or self.last_change):
                raise InputError("There is no change to undo.")
            undone = changes.undo(self.db, change)
            self._drop_stale_practice()
        return undone

    @property
    def last_change(self) -> int | None:
        return changes.latest_change(self.db)

    def _drop_stale_practice(self) -> None:
        """Practice on a word that only a saved game gave ends when that word leaves the record."""
        for record in games.unfinished_practice(self.db):
            if str(record.id).startswith(FETCHED):
                continue
            assert record.puzzle is not None
            answer = self.answer(record.puzzle)
            if answer is None or answer.word != record.answer:
                games.delete_played(self.db, record.id)

    def export(self) -> dict[str, Any]:
        """The whole history, ready for `json.dump`. Importing it elsewhere moves everything."""
        from wordlekit.journal import backup

        return backup.export(self.db)

    # Reviews

    def review(
        self, record: GameRecord, solver: Solver | None = None, *, past_answers: bool = False
    ) -> Review:
        """Like `review(record)`, but it knows the user's own answers and habits."""
        from wordlekit.analysis.mistakes import habitual_guesses
        from wordlekit.analysis.review import review

        past, alike, language = None, [], record.source.language
        try:
            if record.is_standard_in(language):
                past = self.answers()
                alike = [game for game in self.games() if game.is_standard_in(language)]
        except StoreError as error:
            warn_once("This review lacks your own answers and habits.", error)
        habits = habitual_guesses(alike)
        return review(record, solver, past_answers=past_answers, past=past, habits=habits)

    def figures(
        self,
        records: Sequence[GameRecord],
        solver: Solver | None = None,
        progress: Progress | None = None,
        *,
        past_answers: bool = False,
    ) -> list[Review]:
        """Reviews without their remarks, from a cache. A solver works out the missing ones."""
        from wordlekit.journal.review_cache import cached_figures

        return cached_figures(self.db, records, self.answers(), solver, progress, past_answers)


def new_id() -> str:
    return os.urandom(12).hex()


def day_of(record: GameRecord) -> date:
    """The day on which a game of `wordle play` began, or else that of the puzzle."""
    return date.fromtimestamp(record.started) if record.started else date_of(record.puzzle or 0)


def _check_day(puzzle: int, record: GameRecord, near: dict[int, RecordedAnswer]) -> None:
    days = [day for day, answer in near.items() if answer.word == record.answer]
    if record.answer and days and puzzle not in days:
        raise InputError(
            f"The game is not saved: {record.answer.upper()} was the answer of "
            f"{describe(days[0])}. Did you mean that day?"
        )


def _fits_outside_answer(puzzle: int, record: GameRecord, answer: RecordedAnswer | None) -> bool:
    """False if the user added another answer. One that we ship or fetched must fit."""
    shipped = bundled_answers().get(puzzle)
    if answer is None or answer.source is AnswerSource.GAME or fits(record, answer.word):
        return True
    if answer.source is AnswerSource.ADDED and (shipped is None or fits(record, shipped)):
        return False
    raise InputError(
        f"The game is not saved: it does not fit the answer of {describe(puzzle)}. "
        "Check the words and the day, or correct the record with: wordle past add"
    )


def _as_real_game(puzzle: int, record: GameRecord) -> GameRecord:
    """Without what only a game of `wordle play` has. Strict mode counts as hard."""
    if record.id is None and record.rules.mode is not Mode.STRICT:
        return record
    parts = ("guesses", "answers", "feedback", "won", "score", "hard", "helped", "from_archive")
    gave_up = record.gave_up and bool(record.guesses)
    return real_record(puzzle, gave_up=gave_up, **{name: getattr(record, name) for name in parts})


def _as_stored(record: GameRecord, answer: RecordedAnswer | None) -> GameRecord:
    """A game without words does not keep an answer that the user could still take back."""
    if answer and answer.source is AnswerSource.SHIPPED:
        return with_answer(record, answer.word)
    if answer and answer.source is not AnswerSource.GAME and not record.guesses:
        return replace(record, answers=())
    return record


def _continues(record: GameRecord, earlier: GameRecord) -> bool:
    return record.game.rewound(len(earlier.guesses)) == earlier.game


def _conflict(puzzle: int, saved: GameRecord, record: GameRecord) -> str:
    difference = f"{saved.describe()}, and this is {record.describe()}"
    if saved.describe() == record.describe():
        difference = "it has other words or colours"
    return f"Another game is saved for {describe(puzzle)}: {difference}."


def disagreement(puzzle: int) -> str:
    return (
        f"Your saved game of {describe(puzzle)} does not fit that day's answer. "
        f"If the game is wrong: wordle games remove --puzzle {puzzle}"
    )
