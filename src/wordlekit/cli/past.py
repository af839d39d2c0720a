"""`wordle past` and its subcommands."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Context, Option, Typer

from wordlekit.cli import options, user
from wordlekit.cli.progress import ProgressBar
from wordlekit.cli.streams import notice, show_json
from wordlekit.core.errors import InputError, counted
from wordlekit.core.loader import build_lexicon
from wordlekit.files.reading import ReadOptions
from wordlekit.journal.service import missing_puzzles, update_record
from wordlekit.real.answers import AnswerSource, gaps
from wordlekit.real.calendar import date_of, describe, read_puzzle, todays_puzzle

app = Typer(help="Keep the record of the real game's answers.")

_GAPS_SHOWN = 10


@app.callback(invoke_without_command=True)
def _without_a_command(context: Context) -> None:
    if not context.invoked_subcommand:
        show()


@app.command()
def show(
    answers: Annotated[bool, Option("--answers", help="Name those before today, as CSV.")] = False,
    puzzle: Annotated[str | None, options.puzzle_option("Name this puzzle's answer.")] = None,
    as_json: options.Json = False,
) -> None:
    """Say how far the record goes, and which days are missing."""

    recorded = user.journal().answers_with_sources()
    past = {number: answer.word for number, answer in recorded.items()}
    added = [answer for answer in recorded.values() if answer.source is not AnswerSource.SHIPPED]
    today = todays_puzzle(user.home().today)
    missing = gaps(past, today)
    named = [number for number in sorted(past) if number < today] if answers else []
    if puzzle is not None:
        named = [read_puzzle(puzzle)]
        if named[0] not in past:
            raise InputError(f"The answer of {describe(named[0])} is not known. See: wordle past")
    if as_json:
        summary = {"known": len(past), "added": len(added), "known_through": max(past)}
        listed = [{"puzzle": n, "date": str(date_of(n)), "answer": past[n]} for n in named]
        show_json({**summary, "missing": [n for gap in missing for n in gap], "answers": listed})
    elif named:
        print("puzzle,date,answer", *(f"{n},{date_of(n)},{past[n]}" for n in named), sep="\n")
    else:
        print(f"{counted(len(past), 'answer')} are known, up to {describe(max(past))}.")
        print(f"Added, fetched or from your games: {len(added):,}.")
        print(f"Missing before today: {counted(sum(map(len, missing)), 'day')}.")
        for gap in missing[-_GAPS_SHOWN:]:
            print(f"  {describe(gap[0])}" + (f" to {describe(gap[-1])}" if len(gap) > 1 else ""))
        if len(missing) > _GAPS_SHOWN:
            print(f"  and {counted(len(missing) - _GAPS_SHOWN, 'earlier gap')}; --json has all.")
        if missing:
            print("To fetch them from the New York Times: wordle past update")


@app.command()
def update() -> None:
    """Go online, and fetch the missing answers up to yesterday's from the New York Times."""
    todays_puzzle(user.home().today)  # which checks the clock
    journal = user.journal()
    missing = missing_puzzles(journal)
    if not missing:
        print("The record is complete up to yesterday.")
        return
    with ProgressBar("Fetching answers") as bar:
        update_record(journal, missing, bar.update)
    print(f"Added {counted(len(missing), 'missing answer')}.")


@app.command()
def add(
    word: Annotated[str, Argument(metavar="WORD")],
    puzzle: Annotated[str | None, options.puzzle_option("Default: today's.")] = None,
) -> None:
    """Record a day's answer."""

    number = todays_puzzle(user.home().today) if puzzle is None else read_puzzle(puzzle)
    replaced = user.journal().add_answer(number, word)
    word = word.strip().upper()
    if word not in build_lexicon():
        notice(f"{word} is not in the dictionary. It is recorded all the same; check its spelling.")
    instead = ""
    if replaced:
        is_past = number < user.journal().today
        instead = f", in place of {replaced.upper() if is_past else 'another word'}"
    print(f"Recorded {word} for {describe(number)}{instead}.")


@app.command("import")
def import_(
    files: Annotated[list[Path], Argument(metavar="FILE", help="A list; - is standard input.")],
    first: Annotated[
        str | None, Option(metavar="N|DATE", help="The puzzle of a bare list's first word.")
    ] = None,
    date_order: options.DateOrderOption = None,
    sheet: options.Sheet = None,
    encoding: options.Encoding = None,
) -> None:
    """Add a published list: dated, numbered, or bare words in either order."""
    from wordlekit.journal.answer_import import import_answers  # its readers are slow to import

    reading = ReadOptions(home=user.home(), sheet=sheet, encoding=encoding, date_order=date_order)
    journal = user.journal()
    known = journal.answers()
    imported = import_answers(
        journal, files, reading, None if first is None else read_puzzle(first)
    )
    for note in imported.notes:
        notice(note)
    print(
        f"Added {counted(len(imported.new), 'answer')}; {imported.already_known:,} known already."
    )
    print(f"The record goes up to {describe(max([*known, *imported.new]))}.")


@app.command()
def remove(puzzle: Annotated[str, options.puzzle_option("The puzzle to forget.")]) -> None:
    """Take back an answer that you added."""

    number = read_puzzle(puzzle)
    user.journal().remove_answer(number)
    print(f"Removed your answer for {describe(number)}.")
