"""Whatever is done to a journal, nothing is lost, and its games and answers agree."""

import json
import logging
import os
import tempfile
from contextlib import contextmanager, suppress
from datetime import datetime
from pathlib import Path

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)
from mock_service import reply

from wordlekit import GameRecord, InputError, Journal, Position, Solver, import_logs, read_log
from wordlekit.core.grading import grade
from wordlekit.journal.service import missing_puzzles, update_record
from wordlekit.play.setup import Setup
from wordlekit.real.answers import bundled_answers
from wordlekit.real.calendar import date_of
from wordlekit.real.game import fits
from wordlekit.real.weights import real_puzzle
from wordlekit.solve.advising import Adviser
from wordlekit.solve.helper import HelperSession

SHIPPED = max(bundled_answers())
TRUTH = {SHIPPED: bundled_answers()[SHIPPED], SHIPPED + 1: "plumb", SHIPPED + 2: "cloak"}
NOON = datetime.fromisoformat(f"{date_of(SHIPPED + 3)}T12:00").timestamp()
puzzles = st.sampled_from(list(TRUTH))
answers = st.sampled_from([None, None, "tulip"])  # None stands for the true one
misses = st.lists(st.sampled_from(["crane", "moist"]), max_size=2, unique=True)


class JournalMachine(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder = Path(tempfile.mkdtemp(dir="."))
        self.journal = Journal(self.folder / "here", lambda: NOON)
        self.earlier = []  # the state before each change
        self.undone = []  # the state before and after each undo

    def state(self, journal=None):
        journal = journal or self.journal
        return journal.real_games(), [journal.answer(puzzle) for puzzle in TRUTH]

    @contextmanager
    def changing(self, may_lose=()):
        """A refusal changes nothing, and a change keeps every game that it was not told to drop."""
        before = self.state()
        with self.journal.change("a step") as change, suppress(InputError):
            yield
        if change.number is None:
            assert self.state() == before
            return
        self.earlier.append(before)
        for game in before[0]:
            if game.puzzle not in may_lose:
                kept = self.journal.real_game(game.puzzle)
                assert kept.won == game.won and game.guesses in ((), kept.guesses)

    @rule(puzzle=puzzles, misses=misses, answer=answers, replace=st.booleans())
    def type_in(self, puzzle, misses, answer, replace):
        record = GameRecord([*misses, answer or TRUTH[puzzle]], puzzle=puzzle)
        with self.changing(may_lose=[puzzle] if replace else []):
            assert self.journal.add(record, replace=replace).guesses == record.guesses

    @rule(puzzle=puzzles, misses=misses, answer=answers, has_words=st.booleans())
    def import_a_log(self, puzzle, misses, answer, has_words):
        words = " ".join([*misses, answer or TRUTH[puzzle]]) if has_words else ""
        path = self.folder / "log.txt"
        path.write_text(f"{puzzle} {words} {len(misses) + 1}/6")
        with self.changing():
            import_logs(self.journal, [read_log(path)])

    @rule(puzzle=puzzles, misses=misses, gives_up=st.booleans())
    def play(self, puzzle, misses, gives_up):
        session = Setup().real_puzzle(self.journal, puzzle, TRUTH[puzzle], fetched=True)
        for word in misses:
            session.guess(word)
        with self.changing():
            session.give_up() if gives_up else session.guess(TRUTH[puzzle])
        assert session.record.id in [game.id for game in self.journal.played_games()]

    @rule(puzzle=puzzles, misses=misses, answer=answers)
    def replace_in_the_helper_and_think_again(self, puzzle, misses, answer):
        day, answer, before = real_puzzle(puzzle, {}), answer or TRUTH[puzzle], self.state()
        helper = HelperSession(self.journal, Position(day.lexicon), Adviser(Solver()), day)
        for word in [*misses, answer]:
            helper.add((word, (grade(word, answer),)))
        helper.save_if_finished(may_replace=True)
        helper.undo()
        assert self.state() == before

    @rule(puzzle=puzzles | st.none())
    def remove(self, puzzle):
        with self.changing(may_lose=[puzzle] if puzzle else TRUTH):
            self.journal.remove(puzzle) if puzzle else self.journal.remove_all_real_games()

    @rule(puzzle=puzzles, answer=answers)
    def add_an_answer(self, puzzle, answer):
        with self.changing():
            self.journal.add_answer(puzzle, answer or TRUTH[puzzle])

    @rule()
    def update(self):
        with self.changing():
            update_record(self.journal, missing_puzzles(self.journal), lambda *_: None)
        assert not missing_puzzles(self.journal)

    @precondition(lambda self: self.earlier)
    @rule()
    def undo(self):
        before = self.state()
        change = self.journal.undo()
        assert self.state() == self.earlier.pop()
        if change.number:
            self.undone.append((before, self.state()))

    @precondition(lambda self: self.undone)
    @rule()
    def redo(self):
        """It brings back all that undo took, except where something else was saved since."""
        wanted, after_the_undo = self.undone.pop()
        before = self.state()
        change = self.journal.redo()
        if change.number:
            self.earlier.append(before)
        if before == after_the_undo:
            assert self.state() == wanted
        for game in before[0]:
            if game.puzzle not in [old.puzzle for old in after_the_undo[0]]:
                assert self.journal.real_game(game.puzzle).guesses == game.guesses

    @rule()
    def move_elsewhere(self):
        elsewhere = Journal(tempfile.mkdtemp(dir=self.folder), lambda: NOON)
        path = self.folder / "export.json"
        path.write_text(json.dumps(self.journal.export()))
        import_logs(elsewhere, [read_log(path)])
        # An export leaves out an unfinished game whose word is a secret.
        finished = [game for game in self.journal.played_games() if game.over]
        assert [game for game in elsewhere.played_games() if game.over] == finished
        assert (elsewhere.real_games(), elsewhere.answers()) == (
            self.journal.real_games(),
            self.journal.answers(),
        )

    @invariant()
    def only_the_service_can_disagree_with_a_game(self):
        for game in self.journal.real_games():
            answer = self.journal.answer(game.puzzle)
            assert not answer or fits(game, answer.word) or answer.source == "fetched"

    @invariant()
    def no_answer_outlives_its_source(self):
        for puzzle in TRUTH:
            answer = self.journal.answer(puzzle)
            if answer and answer.source == "game":
                assert self.journal.real_game(puzzle).answer == answer.word
            elif answer and answer.source != "added":
                assert answer.word == TRUTH[puzzle]


def test_the_journal(service, caplog):
    caplog.set_level(logging.ERROR, "wordlekit")
    for puzzle, word in TRUTH.items():
        day = str(date_of(puzzle))
        service.replies[day] = reply({"solution": word, "print_date": day})
    quick = settings(max_examples=int(os.getenv("WORDLE_EXAMPLES", "20")), stateful_step_count=16)
    run_state_machine_as_test(JournalMachine, settings=quick)
