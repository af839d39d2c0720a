"""Add published lists of answers to the record."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from wordlekit.core.errors import counted, errors_about, printable
from wordlekit.files.contents import contents_of
from wordlekit.files.logs.lining_up import align_answers
from wordlekit.files.logs.past_answers import read_answer_list
from wordlekit.files.reading import ReadOptions, read_bytes
from wordlekit.files.words.sheet import word_columns
from wordlekit.journal.journal import Journal
from wordlekit.real.answers import PastAnswers
from wordlekit.real.calendar import todays_puzzle


@dataclass
class Imported:
    """What one or more lists of answers add to the record, with notes for the user."""

    new: dict[int, str]
    already_known: int
    notes: list[str]


def import_answers(
    journal: Journal, paths: Sequence[Path], options: ReadOptions, first: int | None
) -> Imported:
    """Add the files' answers to the record. If one file is refused, nothing is added."""
    total = Imported(new={}, already_known=0, notes=[])
    known = journal.answers()
    for path in paths:
        imported = read_past_answers(path, {**known, **total.new}, options, first)
        total.new |= imported.new
        total.already_known += imported.already_known
        total.notes += [f"{printable(path)}: {note}." for note in imported.notes]
    return replace(total, new=dict(journal.add_answers(total.new)))


def read_past_answers(
    path: Path, known: PastAnswers, options: ReadOptions, first: int | None = None
) -> Imported:
    """Read a list of answers, and return what it adds to `known`, up to today.

    No note quotes a line of the file, since that could spoil a puzzle.
    """
    with errors_about(path):
        listed = read_answer_list(contents_of(read_bytes(path), options, word_columns))
        answers, notes = align_answers(listed, known, options, first)
    notes.insert(0, f"read {counted(len(listed.entries), 'answer')} as {listed.form}")
    if skipped := listed.problems:
        notes.append(f"skipped {counted(len(skipped), 'line')}, such as {skipped[-1].place}")
    published = answers.keys() & range(todays_puzzle(options.today) + 1)
    if too_early := sum(puzzle < 0 for puzzle in answers):
        notes.append(
            f"left out {counted(too_early, 'answer')} that would fall before the first puzzle"
        )
    if too_late := len(answers) - len(published) - too_early:
        notes.append(f"left out {counted(too_late, 'answer')} of days with no puzzle yet")
    new = {puzzle: answers[puzzle] for puzzle in sorted(published - known.keys())}
    return Imported(new, len(published) - len(new), notes)
