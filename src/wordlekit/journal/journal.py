"""The one door to a user's games and answers. The rules behind it are in the modules beside."""

from __future__ import annotations

import logging
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from wordlekit.core.errors import InputError, quoted
from wordlekit.core.languages import ENGLISH
from wordlekit.core.record import GameRecord, Origin
from wordlekit.home.failures import StoreError, despite_failure, warn_once
from wordlekit.home.home import Home
from wordlekit.journal import answers, played_games, undoing
from wordlekit.journal.bookmarks import Bookmark
from wordlekit.journal.drills import Card
from wordlekit.journal.placing import Purpose, place
from wordlekit.journal.questions import Question
from wordlekit.journal.real_games import Update, store_update
from wordlekit.journal.tables import drills, games, helper_rows
from wordlekit.journal.tables.answers import known_answers, recorded_answer, recorded_answers
from wordlekit.journal.tables.database import Database
from wordlekit.journal.undoing import Change
from wordlekit.real.answers import PastAnswers, RecordedAnswer, bundled_answers
from wordlekit.real.calendar import describe, puzzle_on
from wordlekit.real.evidence import Evidence
from wordlekit.real.game import filled_in

if TYPE_CHECKING:  # a game starts without these
    from wordlekit.analysis.review import Review
    from wordlekit.engine.results import Progress
    from wordlekit.engine.solver import Solver
    from wordlekit.journal.backup import Restored

_log = logging.getLogger(__name__)


class Journal:
    """A user's games and real answers, kept in `folder`; by default, that of the `wordle` command.

    Each change is one transaction, which `undo` takes back. `clock` gives seconds since 1970.
    """

    def __init__(
        self, folder: str | Path | None = None, clock: Callable[[], float] | None = None
    ) -> None:
        usual = Home.of_user()
        self.home = Home(usual.folder if folder is None else Path(folder), clock or usual.clock)
        self._db = Database(self.home.folder)

    @property
    def today(self) -> int:
        """The number of today's real puzzle."""
        return puzzle_on(self.home.today)

    # Reading games

    def games(self) -> list[GameRecord]:
        """Return every real game and every other finished game with a guess, the newest first."""
        played = [
            record
            for record in self.played_games()
            if record.over and record.guesses
            if record.puzzle is None or record.practice  # or it is listed as a real game
        ]
        return sorted(self.real_games() + played, key=played_games.day_of)[::-1]

    def games_to_learn_from(self, language: str = ENGLISH) -> list[GameRecord]:
        """Return the standard games that have their words and were played to the end."""
        return [
            game
            for game in self.games()
            if game.is_standard_in(language) and game.guesses and game.answers
            if not (game.practice or game.gave_up)
        ]

    def real_games(self) -> list[GameRecord]:
        """Return the real games in the order of their puzzles, each with its answer if known."""
        past = self.answers()
        return [filled_in(record, past) for record in games.real_games(self._db)]

    def real_game(self, puzzle: int) -> GameRecord | None:
        """Return the user's game of a real puzzle, if one is saved."""
        answer = self.answer(puzzle)
        saved = games.real_game(self._db, puzzle)
        return filled_in(saved, {puzzle: answer.word}) if saved and answer else saved

    def played_games(self) -> list[GameRecord]:
        """Return the games of `wordle play` and the typed variants, the one last played last."""
        return games.played_games(self._db)

    def typed_games(self) -> list[GameRecord]:
        """Return the games that were played elsewhere and are no real puzzle."""
        return played_games.typed_games(self._db)

    def last_played(self, **columns: object) -> GameRecord | None:
        """Return the latest game of `wordle play` with these values, such as `finished=True`."""
        return games.latest_played(self._db, **columns)

    # Saving and removing games

    def add(self, record: GameRecord, *, replace: bool = False) -> GameRecord:
        """Save a game, merged with what is saved of it, and return the result.

        A record of a puzzle becomes that day's real game. If it disagrees with the saved one,
        InputError is raised, unless `replace` is given.
        """
        if record.origin is not Origin.ELSEWHERE:
            return self._add_played(record)
        if not record.is_real_game:
            with self.change(f"saving the game {' '.join(record.guesses).upper()}"):
                return self._add_played(played_games.with_typed_id(self._db, record))
        saved = self.place(record, Evidence(may_replace=replace), Purpose.SAVE)
        if isinstance(saved, Question):
            raise saved.refusal()
        return saved

    def place(
        self, record: GameRecord, evidence: Evidence, purpose: Purpose
    ) -> GameRecord | Question:
        """Return a real game with its day and answer, or the question that must be asked first.

        If the purpose is to save it, a placed game has been saved.
        """
        with self._db.transaction(writes=Purpose.SAVE in purpose):
            placed = place(self._db, self.today, record, evidence, purpose)
            if not isinstance(placed, Update):
                return placed
            with self.change(f"saving your game of {describe(placed.puzzle)}"):
                return store_update(self._db, placed)

    def preview(
        self, record: GameRecord, evidence: Evidence, purpose: Purpose
    ) -> GameRecord | Question:
        """Return what `place` would, but store nothing."""
        with self._db.transaction():
            placed = place(self._db, self.today, record, evidence, purpose)
        return placed.record if isinstance(placed, Update) else placed

    def remove(self, game: int | str) -> int:
        """Remove a puzzle's real game, or the typed game with an id. Return 1, or 0 if none."""
        if isinstance(game, str):
            with self.change(f"removing the game {game}"):
                is_typed = self.last_played(id=game, origin=Origin.ELSEWHERE) is not None
                return games.delete_played(self._db, game) if is_typed else 0
        if not isinstance(game, int):
            raise InputError(
                f"{quoted(game)} names no game. Give a real game's puzzle, or a typed game's id."
            )
        with self.change(f"removing your game of {describe(game)}"):
            return games.delete_real(self._db, game)

    def remove_all_real_games(self) -> int:
        """Remove every real game, and return how many there were."""
        with self.change("removing all your real games"):
            return games.delete_all_real(self._db)

    def _add_played(self, record: GameRecord) -> GameRecord:
        """Store a game under its id. If another terminal has played it on, return that one."""
        if record.started is None:
            record = replace(record, started=self.home.clock())
        with self._db.transaction(writes=True):
            if stored := self.last_played(id=record.id):
                if not played_games.continues(record, stored):
                    return stored
                record = replace(record, hints=max(record.hints, stored.hints))
            if record.puzzle is not None and record.over:
                record = self._end_puzzle(record.puzzle, record)
            games.store_played(self._db, record, self.home.clock())
        return record

    def _end_puzzle(self, puzzle: int, record: GameRecord) -> GameRecord:
        """Make the first game of a real puzzle to end that day's game, and later ones practice."""
        with self.change(f"saving your game of {describe(puzzle)}"):
            if record.origin is Origin.FETCHED:  # until now, that would have shown the word
                self.add_fetched({puzzle: record.answers[0]})
            if record.practice or self.real_game(puzzle):
                return replace(record, practice=True)
            try:
                saved = self.place(record, Evidence(), Purpose.SAVE)
                if isinstance(saved, Question):
                    raise InputError(saved.problem)
            except InputError as refusal:
                _log.warning(str(refusal))
                return replace(record, practice=True)
        return record

    # Answers

    def answers(self) -> PastAnswers:
        """Return the answer of each real puzzle, as far as it is known."""
        return known_answers(self._db)

    def answers_for_a_game(self) -> PastAnswers:
        """Return the known answers or, if the history cannot be read, the ones that we ship."""
        return despite_failure(self.answers, bundled_answers())

    def answers_with_sources(self) -> dict[int, RecordedAnswer]:
        """Return each known answer together with where it came from."""
        return recorded_answers(self._db)

    def answer(self, puzzle: int) -> RecordedAnswer | None:
        """Return one puzzle's answer and its source, if it is known."""
        return recorded_answer(self._db, puzzle)

    def add_answer(self, puzzle: int, word: str) -> str | None:
        """Record an answer over any other, and return that other. No saved game may disagree."""
        with self.change(f"adding the answer of {describe(puzzle)}"):
            return answers.add_answer(self._db, self.today, puzzle, word)

    def add_answers(self, by_puzzle: PastAnswers) -> PastAnswers:
        """Record the answers that no saved game disagrees with, and return them."""
        with self.change("importing answers"):
            return answers.add_agreeing(self._db, by_puzzle)

    def add_fetched(self, by_puzzle: PastAnswers) -> None:
        """Record answers from the service. They outrank a saved game, which is reported."""
        with self.change("fetching answers"):
            answers.add_fetched(self._db, by_puzzle)

    def remove_answer(self, puzzle: int) -> None:
        """Remove an answer that was added or fetched. If we ship one, that applies again."""
        with self.change(f"removing the answer of {describe(puzzle)}"):
            answers.remove_answer(self._db, puzzle)

    def disagreements(self) -> set[int]:
        """Return the puzzles whose saved game does not fit the recorded answer."""
        return answers.disagreements(self._db)

    # Changes

    def change(self, description: str) -> AbstractContextManager[Change]:
        """Join changes, so that they are stored and undone together."""
        return undoing.change(self._db, description)

    def undo(self) -> Change:
        """Take back the last change, and return what that did."""
        return undoing.undo(self._db)

    def redo(self) -> Change:
        """Bring back the change that was last undone, and return what that did."""
        return undoing.redo(self._db)

    def withdraw(self, change: Change) -> None:
        """Take back a change for good, because it was made by mistake."""
        undoing.withdraw(self._db, change)

    @contextmanager
    def rehearsal(self) -> Iterator[None]:
        """Work on a copy of the history within this block, so that nothing is stored."""
        with self._db.rehearsal():
            yield

    # Backups

    def export(self) -> dict[str, Any]:
        """Return the whole history, ready for `json.dump`. Importing it moves everything."""
        from wordlekit.journal import backup

        return backup.export(self._db)

    def restore(self, document: dict[str, Any]) -> Restored:
        """Restore an export's played games and drills. `import_logs` adds the rest."""
        from wordlekit.journal import backup

        with self.change("restoring a backup"):
            return backup.restore(self._db, document)

    # The helper's bookmarks and the drills

    def bookmark(self, name: str) -> Bookmark | None:
        """Return where the helper was left in a game."""
        return helper_rows.stored_bookmark(self._db, name)

    def set_bookmark(self, name: str, bookmark: Bookmark | None) -> None:
        """Note where the helper is in a game or, given None, forget it."""
        helper_rows.store_bookmark(self._db, name, bookmark)

    def cards(self) -> dict[str, Card]:
        """Return the drills on the schedule, by their keys."""
        return drills.stored_cards(self._db)

    def update_card(self, key: str, update: Callable[[Card | None], Card | None]) -> None:
        """Store what `update` makes of a drill's card, unless that is None."""
        with self._db.transaction(writes=True):
            if card := update(drills.stored_card(self._db, key)):
                drills.store_card(self._db, card)

    # Reviews

    def review(
        self, record: GameRecord, solver: Solver | None = None, *, past_answers: bool = False
    ) -> Review:
        """Review a game as `review` does, but with the user's own answers and habits."""
        from wordlekit.analysis.mistakes import habitual_guesses
        from wordlekit.analysis.review import excuse_by_past_answers, review
        from wordlekit.engine.solver import Solver

        language = record.source.language
        past = bundled_answers()
        alike = []
        try:
            if record.is_standard_in(language):
                past = self.answers()
                alike = [game for game in self.games() if game.is_standard_in(language)]
        except StoreError as error:
            warn_once("This review lacks your own answers and habits.", error)
        habits = habitual_guesses(alike)
        solver = solver or Solver()
        found = review(record, solver, past_answers=past_answers, past=past, habits=habits)
        return excuse_by_past_answers(found, solver, past)

    def numeric_reviews(
        self,
        records: Sequence[GameRecord],
        solver: Solver | None = None,
        progress: Progress | None = None,
        *,
        past_answers: bool = False,
    ) -> list[Review]:
        """Return reviews without their remarks, from a cache. A solver adds the missing ones."""
        from wordlekit.journal.review_cache import cached_numeric_reviews

        return cached_numeric_reviews(
            self._db, records, self.answers(), solver, progress, past_answers
        )

    def typical_means(self, words: Iterable[str]) -> dict[str, float]:
        """Return the typical player's mean on each word. Those that take long are cached."""
        from wordlekit.journal.typical import cached_means

        return cached_means(self._db, words)
