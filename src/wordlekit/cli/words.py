"""`wordle words` and its subcommands."""

from dataclasses import asdict, replace
from functools import partial
from pathlib import Path
from statistics import mode
from typing import Annotated

from typer import Argument, Context, Option, Typer

from wordlekit.analysis.typical import typical_scores
from wordlekit.cli import options, user
from wordlekit.cli.drawing import painter_for, show
from wordlekit.cli.options import FileOptions, ListOptions, with_option_groups
from wordlekit.cli.output_files import check_writable, write_file
from wordlekit.cli.plots import Plot, check_plot, write_plot
from wordlekit.cli.progress import ProgressBar
from wordlekit.cli.streams import notice, show_json, show_words
from wordlekit.core.alphabet import Folding, fold_case
from wordlekit.core.errors import InputError, WordleError, counted, printable, quoted
from wordlekit.core.keyboards import Keyboard
from wordlekit.core.languages import LANGUAGE_LISTS, LANGUAGES
from wordlekit.core.loader import BUNDLED, DEFAULT_LENGTH, bundled_lexicon
from wordlekit.core.meanings import meaning
from wordlekit.core.wordlist import WordList
from wordlekit.files.lists import import_list, list_names, open_list, remove_list
from wordlekit.files.words.merging import ListRecipe
from wordlekit.files.words.word_file import export_text
from wordlekit.journal.lexicons import load_lexicon
from wordlekit.render.letters import LetterReport
from wordlekit.render.plots import draw_letters
from wordlekit.render.typical import difficulty_table
from wordlekit.study.difficulty import difficulty_csv, hardest_words
from wordlekit.study.letters import find_words, letter_stats, pattern_length

app = Typer(help="Import, export, search and study word lists.")

Lengths = Annotated[list[int] | None, options.length_option("Keep this length; may be repeated.")]
Name = Annotated[str, Argument(metavar="NAME", help="Letters, digits, - and _.")]
_HARDEST_SHOWN = 20
_LIST_HELP = "A file, an imported list, bundled, or a language such as bundled:es."


@app.callback(invoke_without_command=True)
def _without_a_command(context: Context) -> None:
    if not context.invoked_subcommand:
        print(context.get_help())


@app.command("import")
@with_option_groups
def import_(
    *,
    name: Name,
    sources: Annotated[list[str], Argument(metavar="FILE", help=_LIST_HELP)],
    length: Lengths = None,
    drop_names: Annotated[bool, Option("--drop-names", help="Skip capitalised entries.")] = False,
    fold_accents: Annotated[
        bool, Option("--fold-accents", help="Take accents off, in typed guesses too.")
    ] = False,
    keep_letters: Annotated[
        str, Option(metavar="LETTERS", help="Take accents off, but keep these letters, such as ñ.")
    ] = "",
    keyboard: Annotated[Keyboard | None, Option(help="Default: as the letters suggest.")] = None,
    frequencies: Annotated[
        str | None,
        Option(metavar="FILE", help="Words by frequency: the commonest become the answers."),
    ] = None,
    overwrite: Annotated[bool, Option("--replace", help="Overwrite a list of this name.")] = False,
    files: FileOptions,
) -> None:
    """Merge and clean word files, and keep them under a name.

    Reads text, CSV, TSV, JSON, Markdown, source code, hunspell .dic,
    and Excel or OpenDocument workbooks.
    """

    kept = "".join(filter(str.isalpha, fold_case(keep_letters)))
    recipe = ListRecipe(
        reading=replace(files.reading, drop_names=drop_names),
        lengths=length or (),
        folding=Folding(accents=fold_accents or bool(kept), kept=kept),
        keyboard=keyboard,
        frequencies=frequencies,
    )
    words = import_list(name, sources, recipe, overwrite=overwrite)
    print(f"Imported {words.name}: {_describe_list(words)}.")
    command = f"wordle play --words {words.name}"
    if len(words.lengths) > 1 and DEFAULT_LENGTH not in words.lengths:
        command += f" --length {mode(map(len, words.weights))}"
    print(f"Play it: {command}")


@app.command()
@with_option_groups
def export(
    *,
    source: Annotated[str, Argument(metavar="LIST", help=_LIST_HELP)],
    length: Lengths = None,
    output: Annotated[
        Path | None,
        Option(
            "--output", "-o", metavar="FILE", help="Write here: text, .json, or .csv with weights."
        ),
    ] = None,
    files: FileOptions,
) -> None:
    """Print a list's words as they are loaded, one a line."""

    check_writable(output, source)
    words = open_list(source, files.reading)
    if length:
        words = words.of_length(*length)
    if output:
        write_file(output, export_text(words, output.suffix))
        notice(f"Wrote {_describe_list(words)}.")
    else:
        show_words(export_text(words))


@app.command("list")
def list_() -> None:
    """Show the bundled languages and the imported lists."""

    for code, (language, _) in LANGUAGES.items():
        name = LANGUAGE_LISTS.get(code, BUNDLED)
        words = open_list(name, FileOptions().reading)
        print(f"{name}: {_describe_list(words)}, in {language} (--language {code})")
    for name in list_names(user.home()):
        try:
            print(f"{name}: {_describe_list(open_list(name, FileOptions().reading))}")
        except InputError as error:
            notice(str(error))


@app.command()
def remove(name: Name) -> None:
    """Delete an imported list. Games played with it are kept."""

    remove_list(user.home(), name)
    print(f"Removed {name}.")


@app.command()
@with_option_groups
def stats(
    *,
    source: Annotated[str | None, Argument(metavar="LIST", help="The same as --words.")] = None,
    plot: Plot = None,
    length: options.Length = None,
    lists: ListOptions,
) -> None:
    """Draw letter frequencies, and list good first words."""
    check_plot(plot, source, lists.words, lists.answers)
    lexicon = replace(lists, words=source or lists.words).lexicon(length)
    letters = letter_stats(lexicon)
    show(LetterReport(letters, painter_for(lexicon.alphabet)))
    if plot:
        write_plot(plot, partial(draw_letters, letters, lexicon.alphabet))


@app.command()
@with_option_groups
def find(
    *,
    pattern: Annotated[
        str | None, Argument(metavar="PATTERN", help="Letters, with ? or . for any: 'cr?n?'")
    ] = None,
    present: Annotated[
        str, Option("--has", "--present", metavar="LETTERS", help="Letters that the word has.")
    ] = "",
    absent: Annotated[
        str, Option("--not", "--absent", metavar="LETTERS", help="Letters to exclude.")
    ] = "",
    top: Annotated[int | None, Option(metavar="N", min=1, help="Show no more than this.")] = None,
    length: options.Length = None,
    lists: ListOptions,
) -> None:
    """Search by pattern and by letters, likeliest word first."""

    lexicon = lists.lexicon(length or (pattern_length(pattern) if pattern else None))
    matches = find_words(lexicon, pattern or "?" * lexicon.length, present, absent)
    if not matches:
        notice("No word matches.")
    show_words("".join(f"{word}\n" for word in matches[:top]))


@app.command()
def define(
    word: Annotated[str, Argument(metavar="WORD", help="An English word of 4 to 8 letters.")],
    as_json: options.Json = False,
) -> None:
    """Say what a word means."""
    word = fold_case(word.strip())
    if not word.isalpha():
        raise InputError(f"Give one word, in letters only: {quoted(word)} is something else.")
    definition = meaning(word)
    if definition is None:
        raise WordleError(_why_undefined(word))
    if as_json:
        show_json(asdict(definition))
    else:
        print(definition)


@app.command()
def difficulty(
    words: Annotated[
        list[str] | None, Argument(metavar="WORD", help="English words of five letters.")
    ] = None,
    every: Annotated[
        bool, Option("--all", help="Rank each word that a game can draw, the hardest first.")
    ] = False,
    csv: Annotated[Path | None, Option(metavar="FILE", help="Write the scores as CSV.")] = None,
    hard: Annotated[bool, Option("--hard", help="Play only words that fit every clue.")] = False,
    as_json: options.Json = False,
) -> None:
    """Show how a simulated typical player scores on words."""
    if bool(words) == every:
        raise InputError("Give some words, or --all to rank every answer.")
    check_writable(csv)
    if words:
        scored = [(word.strip().lower(), typical_scores(word, hard=hard)) for word in words]
    else:
        with ProgressBar("Simulating") as bar:
            scored = hardest_words(hard=hard, progress=bar.update)
    for word, _ in scored:
        if word not in bundled_lexicon(DEFAULT_LENGTH):
            notice(f"{word.upper()} is not in the word list; it is taken as typed.")
    if csv:
        write_file(csv, difficulty_csv(scored))
    if as_json:
        show_json({"words": [{"word": word, **scores.to_json()} for word, scores in scored]})
        return
    show(*difficulty_table(scored[:_HARDEST_SHOWN] if every else scored, hard=hard))
    if every and not csv:
        notice(f"These are the hardest of {len(scored):,} words. For all of them, add --csv FILE.")


def _why_undefined(word: str) -> str:
    shown = printable(word.upper(), 30)
    english = open_list(BUNDLED, FileOptions().reading)
    if word in english.weights and word in english.unfit:
        return f"{shown} is a legal guess, but it has no meaning that is fit to show."
    if word in english.weights:
        return f"{shown} is a legal guess, but WordNet, the source of our meanings, lacks it."
    names = [LANGUAGES[code].name for code in LANGUAGE_LISTS if word in load_lexicon(language=code)]
    if names:
        return f"{shown} is {' and '.join(names)}. Only English words have meanings here."
    return f"{shown} is not in the dictionary, which has English words of 4 to 8 letters."


def _describe_list(words: WordList) -> str:
    lengths = words.lengths
    span = f"{lengths[0]} to {lengths[-1]}" if len(lengths) > 1 else lengths[0]
    return f"{counted(len(words.weights), 'word')} of {span} letters"
