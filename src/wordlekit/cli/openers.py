"""`wordle openers`."""

from functools import partial
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from wordlekit.cli import options
from wordlekit.cli.drawing import painter_for, show
from wordlekit.cli.options import ListOptions, PuzzleOptions, RuleOptions, at_most_one
from wordlekit.cli.output_files import check_writable, write_file
from wordlekit.cli.own_strategy import load_strategy, split_strategy
from wordlekit.cli.plots import Plot, check_plot, write_plot
from wordlekit.cli.progress import ProgressBar
from wordlekit.cli.proofs import on_cluster, proof_options
from wordlekit.cli.streams import notice, show_json
from wordlekit.core.errors import InputError, counted, quoted
from wordlekit.core.game import Game
from wordlekit.core.lexicon import Lexicon
from wordlekit.core.position import Position
from wordlekit.engine.effort import DEFAULT_LEVEL
from wordlekit.engine.strategies import DEFAULT_STRATEGY, as_strategy
from wordlekit.render.advice import puzzle_note
from wordlekit.render.batch import opener_report
from wordlekit.render.plots import draw_openers
from wordlekit.study.openers import OpenerRanking, prove_with, rank_openers

_HOPELESS_NAMED = 10


@options.with_option_groups
def openers(
    *,
    own: Annotated[
        list[str] | None, Argument(metavar="WORD[,WORD]", help="Your own first guesses, or pairs.")
    ] = None,
    top: Annotated[
        str, Option(metavar="N|all", help="Without words, how many to find; all implies --all.")
    ] = "10",
    every: Annotated[
        bool, Option("--all", help="Prove the best of all legal guesses, by exact search.")
    ] = False,
    pairs: Annotated[bool, Option("--pairs", help="Find two-word openings.")] = False,
    strategy: options.Strategy = None,
    real: PuzzleOptions,
    mode: RuleOptions,
    boards: options.Boards = 1,
    length: options.Length = None,
    as_json: options.Json = False,
    csv: Annotated[Path | None, Option(metavar="FILE", help="Write the ranking as CSV.")] = None,
    plot: Plot = None,
    scheduler: Annotated[
        str | None, Option(metavar="ADDRESS", help="Run --all on this Dask cluster.")
    ] = None,
    effort: options.Effort = DEFAULT_LEVEL,
    threads: options.Threads = None,
    lists: ListOptions,
) -> None:
    """Rank first guesses by playing out every answer."""

    count = _read_top(top)
    rules = mode.rules(boards)
    every = every or count is None
    chosen = as_strategy(load_strategy(strategy or ("optimal" if every else DEFAULT_STRATEGY)))
    at_most_one(all=every, pairs=pairs, boards=boards > 1)
    at_most_one(all=every, today=real.today, puzzle=real.puzzle)
    if every and (own or not chosen.is_exact):
        raise InputError("--all takes every word, by exact search. Drop the words and --strategy.")
    if scheduler and not every:
        raise InputError("--scheduler runs the proof over all openers. Add --all.")
    solver_file, _ = split_strategy(strategy or "")
    check_writable(csv, lists.words, lists.answers, solver_file)
    check_plot(plot, lists.words, lists.answers, csv)
    puzzle = real.load(lists, length, rules)
    lexicon = puzzle.lexicon if puzzle else lists.lexicon(length)
    if puzzle:
        notice(f"{puzzle_note(puzzle)} Each word counts by its chance.")
    painter = painter_for(lexicon.alphabet)
    bar = ProgressBar("Proving" if every else "Playing every answer")
    if every or count is None:
        with on_cluster(proof_options(bar), scheduler) as proof, bar:
            ranking = prove_with(proof, Position(lexicon, Game(rules)), count, threads)
    else:
        with bar:
            ranking = rank_openers(
                lexicon,
                own or (),
                top=count,
                strategy=chosen,
                rules=rules,
                threads=threads,
                progress=bar.update,
                effort=effort,
                weighted=puzzle is not None,
                pairs=pairs,
            )
    _warn_about_openers(ranking, lexicon)
    try:
        if csv:
            write_file(csv, lexicon.alphabet.writing.spell_all(ranking.to_csv()))
        if plot:
            write_plot(plot, partial(draw_openers, ranking, chosen.name, lexicon.alphabet))
    finally:
        if as_json:
            show_json(ranking.to_json(), lexicon.alphabet)
        else:
            show(opener_report(ranking, chosen.name, painter))


def _warn_about_openers(ranking: OpenerRanking, lexicon: Lexicon) -> None:
    """Name the openers that are not in the word list, and those that cannot win every game."""
    upper = lexicon.alphabet.upper
    words = [word for opener in ranking.openers for word in opener.word.split(",")]
    for word in dict.fromkeys(words):
        if word not in lexicon:
            notice(f"{upper(word)} is not in the word list; it is taken as typed.")
    for word in ranking.hopeless[:_HOPELESS_NAMED]:
        notice(f"No strategy wins every game after {upper(word)}.")
    if others := ranking.hopeless[_HOPELESS_NAMED:]:
        notice(f"Nor after {counted(len(others), 'other word')}.")


def _read_top(text: str) -> int | None:
    """Parse the value of --top: a number, or None for "all"."""
    if text.lower() == "all":
        return None
    try:
        return int(text)
    except ValueError:
        raise InputError(f"--top takes a number or all, and not {quoted(text)}.") from None
