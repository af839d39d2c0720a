"""`Journal`, through which all other packages read and change a user's games and answers.

Most methods open a transaction and hand the work to another module of this package: `placing` for
real games, `played_games` for the others, `answers` for the answers and `undoing` for changes.
The SQL is in `tables`.
"""

from __future__ import annotations

import dataclasses
import logging
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

from wordlekit.core.errors import InputError, quoted
from wordlekit.core.languages import ENGLISH
from wordlekit.core.record import GameRecord, Origin
from wordlekit.home.failures import StoreError, despite_failure, warn_once
from wordlekit.home.home import Home
from wordlekit.journal import answers as answer_rules
from wordlekit.journal import placing, undoing
from wordlekit.journal.bookmarks import Bookmark
from wordlekit.journal.drills import Card
from wordlekit.journal.placing import Purpose
from wordlekit.journal.played_games import continues, day_of, typed_games, with_typed_id
from wordlekit.journal.questions import Question
from wordlekit.journal.real_games import Update, store_update
from wordlekit.journal.tables import drills as drill_table
from wordlekit.journal.tables import games as game_tables
from wordlekit.journal.tables import helper_rows as bookmark_table
from wordlekit.journal.tables.answers import known_answers, recorded_answer, recorded_answers
from wordlekit.journal.tables.database import Database
from wordlekit.journal.undoing import Change
from wordlekit.real.answers import PastAnswers, RecordedAnswer, bundled_answers
from wordlekit.real.calendar import describe, puzzle_on
from wordlekit.real.evidence import Evidence
from wordlekit.real.game import with_past_answer

if TYPE_CHECKING:  # a game starts without these
    from wordlekit.analysis.review import Review
    from wordlekit.engine.results import Progress
    from wordlekit.engine.solver import Solver
    from wordlekit.journal.backup import Restored

_log = logging.getLogger(__name__)


class Journal:
    """A user's games and real answers, kept in `folder`.

    The default folder is that of the `wordle` command. `clock` gives seconds since 1970. Each
    change is one transaction, which `undo` takes back.
    """

    def __init__(
        self, folder: str | Path | None = None, clock: Callable[[], float] | None = None
    ) -> None:
        default = Home.of_user()
        home_folder = default.folder if folder is None else Path(folder)
        self.home = Home(home_folder, clock or default.clock)
        self._db = Database(self.home.folder)

    @property
    def today(self) -> int:
        """The number of today's real puzzle."""
        return puzzle_on(self.home.today)

    # Reading games

    def games(self) -> list[GameRecord]:
        """Return every real game and every other finished game with a guess, the newest first."""
        played = []
        for record in self.played_games():
            is_also_a_real_game = record.puzzle is not None and not record.practice
            if record.over and record.guesses and not is_also_a_real_game:
                played.append(record)
        oldest_first = sorted(self.real_games() + played, key=day_of)
        return oldest_first[::-1]

    def games_to_learn_from(self, language: str = ENGLISH) -> list[GameRecord]:
        """Return a language's standard games that were played to the end, the newest first.

        Practice is left out, and so is a game whose guesses or answer are not known.
        """
        standard = [game for game in self.games() if game.is_standard_in(language)]
        with_words = [game for game in standard if game.guesses and game.answers]
        return [game for game in with_words if not (game.practice or game.gave_up)]

    def real_games(self) -> list[GameRecord]:
        """Return the real games in the order of their puzzles, each with its answer if known."""
        past = self.answers()
        return [with_past_answer(record, past) for record in game_tables.real_games(self._db)]

    def real_game(self, puzzle: int) -> GameRecord | None:
        """Return the user's game of a real puzzle, if one is saved."""
        answer = self.answer(puzzle)
        saved = game_tables.real_game(self._db, puzzle)
        if saved and answer:
            return with_past_answer(saved, {puzzle: answer.word})
        return saved

    def played_games(self) -> list[GameRecord]:
        """Return the games of `wordle play` and the typed variants, the latest at the end."""
        return game_tables.played_games(self._db)

    def typed_games(self) -> list[GameRecord]:
        """Return the games that were played elsewhere and are no real puzzle."""
        return typed_games(self._db)

    def last_played(self, **columns: object) -> GameRecord | None:
        """Return the latest played game with these column values, such as `finished=True`."""
        return game_tables.latest_played(self._db, **columns)

    # Saving and removing games

    def add(self, record: GameRecord, *, replace: bool = False) -> GameRecord:
        """Save a game, merged with what is saved of it, and return the result.

        A record of a puzzle becomes that day's real game. If it disagrees with the saved one,
        InputError is raised, unless `replace` is given.
        """
        if record.origin is not Origin.ELSEWHERE:
            return self._add_played(record)
        if record.is_real_game:
            return self._add_real(record, may_replace=replace)
        return self._add_typed(record)

    def place(
        self, record: GameRecord, evidence: Evidence, purpose: Purpose
    ) -> GameRecord | Question:
        """Return a real game with its day and answer, or the question that must be asked first.

        If the purpose includes `Purpose.SAVE`, a game that is returned has been saved.
        """
        with self._db.transaction(writes=Purpose.SAVE in purpose):
            placed = placing.place(self._db, self.today, record, evidence, purpose)
            if not isinstance(placed, Update):  # a question, or a game that is only reviewed
                return placed
            with self.change(f"saving your game of {describe(placed.puzzle)}"):
                return store_update(self._db, placed)

    def preview(
        self, record: GameRecord, evidence: Evidence, purpose: Purpose
    ) -> GameRecord | Question:
        """Return what `place` would, but store nothing."""
        with self._db.transaction():
            placed = placing.place(self._db, self.today, record, evidence, purpose)
        return placed.record if isinstance(placed, Update) else placed

    def remove(self, game: int | str) -> int:
        """Remove a puzzle's real game, or the typed game with an id. Return 1, or 0 if none."""
        if isinstance(game, str):
            return self._remove_typed(game)
        if isinstance(game, int):
            return self._remove_real(game)
        raise InputError(
            f"{quoted(game)} names no game. Give a real game's puzzle, or a typed game's id."
        )

    def remove_all_real_games(self) -> int:
        """Remove every real game, and return how many there were."""
        with self.change("removing all your real games"):
            return game_tables.delete_all_real(self._db)

    def _remove_typed(self, game_id: str) -> int:
        with self.change(f"removing the game {game_id}"):
            if self.last_played(id=game_id, origin=Origin.ELSEWHERE) is None:
                return 0
            return game_tables.delete_played(self._db, game_id)

    def _remove_real(self, puzzle: int) -> int:
        with self.change(f"removing your game of {describe(puzzle)}"):
            return game_tables.delete_real(self._db, puzzle)

    def _add_real(self, record: GameRecord, *, may_replace: bool) -> GameRecord:
        """Save a real game that was played elsewhere. An open question raises InputError."""
        placed = self.place(record, Evidence(may_replace=may_replace), Purpose.SAVE)
        if isinstance(placed, Question):
            raise placed.refusal()
        return placed

    def _add_typed(self, record: GameRecord) -> GameRecord:
        """Save a variant that was played elsewhere, as a change that can be undone."""
        words = " ".join(record.guesses).upper()
        with self.change(f"saving the game {words}"):
            return self._add_played(with_typed_id(self._db, record))

    def _add_played(self, record: GameRecord) -> GameRecord:
        """Store a game under its id, and return it as stored.

        If another terminal has taken the game further, store nothing and return that version.
        """
        if record.started is None:
            record = dataclasses.replace(record, started=self.home.clock())
        with self._db.transaction(writes=True):
            if stored := self.last_played(id=record.id):
                if not continues(record, stored):
                    return stored
                record = dataclasses.replace(record, hints=max(record.hints, stored.hints))
            if record.puzzle is not None and record.over:
                record = self._save_as_real_game(record.puzzle, record)
            game_tables.store_played(self._db, record, self.home.clock())
        return record

    def _save_as_real_game(self, puzzle: int, record: GameRecord) -> GameRecord:
        """Save a finished game of `wordle play` as that day's real game, and return it.

        Only the first game of a puzzle counts. A later one, or one that the journal refuses, is
        returned marked as practice.
        """
        with self.change(f"saving your game of {describe(puzzle)}"):
            if record.origin is Origin.FETCHED:
                # Recording the answer before the game's end would have shown the word.
                self.add_fetched({puzzle: record.answers[0]})
            if record.practice or self.real_game(puzzle):
                return dataclasses.replace(record, practice=True)
            try:
                placed = self.place(record, Evidence(), Purpose.SAVE)
                if isinstance(placed, Question):
                    raise InputError(placed.problem)
            except InputError as refusal:
                _log.warning(str(refusal))
                return dataclasses.replace(record, practice=True)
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
        """Record a puzzle's answer, and return the different one that it replaces, if any.

        Raise InputError if the saved game of that puzzle disagrees with it.
        """
        with self.change(f"adding the answer of {describe(puzzle)}"):
            return answer_rules.add_answer(self._db, self.today, puzzle, word)

    def add_answers(self, by_puzzle: PastAnswers) -> PastAnswers:
        """Record the answers that no saved game disagrees with, and return them."""
        with self.change("importing answers"):
            return answer_rules.add_agreeing(self._db, by_puzzle)

    def add_fetched(self, by_puzzle: PastAnswers) -> None:
        """Record answers from the service, and warn of each saved game that disagrees."""
        with self.change("fetching answers"):
            answer_rules.add_fetched(self._db, by_puzzle)

    def remove_answer(self, puzzle: int) -> None:
        """Remove an answer that was added or fetched. If we ship one, that applies again."""
        with self.change(f"removing the answer of {describe(puzzle)}"):
            answer_rules.remove_answer(self._db, puzzle)

    def disagreements(self) -> set[int]:
        """Return the puzzles whose saved game does not fit the recorded answer."""
        return answer_rules.disagreements(self._db)

    # Changes

    def change(self, description: str) -> AbstractContextManager[Change]:
        """Return a context in which all changes are stored, and later undone, as one."""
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
        return bookmark_table.stored_bookmark(self._db, name)

    def set_bookmark(self, name: str, bookmark: Bookmark | None) -> None:
        """Note where the helper is in a game or, given None, forget it."""
        bookmark_table.store_bookmark(self._db, name, bookmark)

    def cards(self) -> dict[str, Card]:
        """Return the drills on the schedule, by their keys."""
        return drill_table.stored_cards(self._db)

    def update_card(self, key: str, update: Callable[[Card | None], Card | None]) -> None:
        """Pass a drill's card to `update`, and store the card that it returns, if any.

        `update` is given None if the drill is not on the schedule yet.
        """
        with self._db.transaction(writes=True):
            stored = drill_table.stored_card(self._db, key)
            if card := update(stored):
                drill_table.store_card(self._db, card)

    # Reviews

    def review(
        self, record: GameRecord, solver: Solver | None = None, *, past_answers: bool = False
    ) -> Review:
        """Review a game, taking the user's own answers and habits into account."""
        from wordlekit.analysis.mistakes import habitual_guesses
        from wordlekit.analysis.review import excuse_by_past_answers, review
        from wordlekit.engine.solver import Solver

        language = record.source.language
        past = bundled_answers()
        standard_games = []
        try:
            if record.is_standard_in(language):
                past = self.answers()
                standard_games = [game for game in self.games() if game.is_standard_in(language)]
        except StoreError as error:
            warn_once("This review lacks your own answers and habits.", error)
        habits = habitual_guesses(standard_games)
        solver = solver or Solver()
        reviewed = review(record, solver, past_answers=past_answers, past=past, habits=habits)
        return excuse_by_past_answers(reviewed, solver, past)

    def numeric_reviews(
        self,
        records: Sequence[GameRecord],
        solver: Solver | None = None,
        progress: Progress | None = None,
        *,
        past_answers: bool = False,
    ) -> list[Review]:
        """Return the games' reviews without their remarks, from a cache.

        A review that is not cached is computed if there is a `solver`, and otherwise left out.
        """
        from wordlekit.journal.review_cache import cached_numeric_reviews

        return cached_numeric_reviews(
            self._db, records, self.answers(), solver, progress, past_answers
        )

    def typical_means(self, words: Iterable[str]) -> dict[str, float]:
        """Return the typical player's mean on each word. Those that take long are cached."""
        from wordlekit.journal.typical import cached_means

        return cached_means(self._db, words)
