"""`wordle autogame`."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Annotated, TypeVar

from typer import Option

from wordlekit.cli import options, user
from wordlekit.cli.drawing import painter_for, show
from wordlekit.cli.options import ListOptions, PuzzleOptions, RuleOptions, at_most_one
from wordlekit.cli.output_files import check_writable, write_file
from wordlekit.cli.own_strategy import load_strategy
from wordlekit.cli.progress import ProgressBar
from wordlekit.cli.proofs import proof_options
from wordlekit.cli.streams import notice, show_json
from wordlekit.core.errors import InputError, WordleError, counted
from wordlekit.core.lexicon import Lexicon
from wordlekit.core.notation import Notation
from wordlekit.engine.effort import DEFAULT_LEVEL
from wordlekit.engine.strategies import DEFAULT_STRATEGY, as_strategy
from wordlekit.files.lists import open_list
from wordlekit.real.calendar import read_puzzle_range, todays_puzzle
from wordlekit.render.advice import puzzle_note
from wordlekit.render.batch import runs_report
from wordlekit.render.tree_page import tree_page
from wordlekit.study.comparison import Plan, Replay, compare
from wordlekit.study.run import Run, results_csv
from wordlekit.study.secrets import lexicons_and_secrets
from wordlekit.study.tree import write_tree

Value = TypeVar("Value")

DEFAULT_GAMES = 1000
MAX_GAMES = 10_000_000
MAX_KEPT_GAMES = 1_000_000  # with --json or --csv, which hold every game in memory


@dataclass(frozen=True)
class Games:
    """Which games to play."""

    n: Annotated[
        int | None,
        Option("-n", metavar="N", min=1, max=MAX_GAMES, help="Random games. Default: 1,000."),
    ] = None
    puzzles: Annotated[
        str | None,
        Option("--puzzles", metavar="FIRST..LAST", help="Replay real puzzles, each as on its day."),
    ] = None
    every: Annotated[bool, Option("--all", help="Play each word that a game can draw.")] = False
    secrets: Annotated[
        str | None, Option("--secrets", metavar="LIST", help="Play these words, in order.")
    ] = None
    answer: Annotated[
        list[str] | None, Option("--answer", metavar="WORD", help="Watch one game.")
    ] = None
    seed: Annotated[int, Option("--seed", metavar="N", help="For all random draws.")] = 0


@options.with_option_groups
def autogame(
    *,
    games: Games,
    strategy: Annotated[
        list[str] | None, Option(metavar="S", help=f"{options.STRATEGY_HELP} Repeat to compare.")
    ] = None,
    opener: Annotated[
        list[str] | None,
        Option(metavar="WORD[,WORD]", help="Force the first guesses. Repeat to compare."),
    ] = None,
    real: PuzzleOptions,
    pool: options.Guesses = None,
    mode: RuleOptions,
    boards: options.Boards = 1,
    absurd: options.Absurd = False,
    length: Annotated[
        list[int] | None, options.length_option("Letters in a word. Repeat to compare.")
    ] = None,
    as_json: options.Json = False,
    csv: Annotated[Path | None, Option(metavar="FILE", help="Write every game as CSV.")] = None,
    tree: Annotated[
        Path | None,
        Option(
            metavar="FILE", help="With --all, write the strategy: as text, or as an .html page."
        ),
    ] = None,
    symbols: options.Symbols = Notation.symbols,
    effort: options.Effort = DEFAULT_LEVEL,
    threads: options.Threads = None,
    lists: ListOptions,
) -> None:
    """Let a strategy play many games, and show how it did."""
    chosen = {"secrets": games.secrets, "answer": games.answer or None, "puzzles": games.puzzles}
    at_most_one(n=games.n, all=games.every, **chosen)
    at_most_one(today=real.today, puzzle=real.puzzle, puzzles=games.puzzles)
    notation, rules = Notation(symbols), mode.rules(boards, absurd)
    check_writable(csv, lists.words, lists.answers, games.secrets, tree)
    check_writable(tree, lists.words, lists.answers)
    lengths = _each_once(length)
    if real == PuzzleOptions() and not games.puzzles:
        lists = lists.with_setting(*lengths)
    listed = None
    if games.secrets is not None:
        listed = open_list(games.secrets, replace(lists.reading, weight_column=None))
    lexicons, secrets = lexicons_and_secrets(lists.open(), listed, lengths)
    if games.answer:
        secrets = options.split_commas(games.answer)
        rules.check_secrets(secrets)
    for letters in lengths:
        if games.puzzles:
            options.require_real_game("--puzzles", lists, letters, rules)
        puzzle = real.load(lists, letters, rules)
    replay = _read_replay(games.puzzles) if games.puzzles else None
    draws_secrets = secrets is None and not (games.every or replay or rules.absurd)
    plan = Plan(
        lexicons=[puzzle.lexicon] if puzzle else lexicons,
        drawn_from=lexicons[0] if puzzle else None,
        strategies=[load_strategy(name) for name in dict.fromkeys(strategy or [DEFAULT_STRATEGY])],
        openers=_each_once(opener),
        rules=rules,
        games=games.n or (DEFAULT_GAMES if draws_secrets else None),
        secrets=secrets,
        replay=replay,
        seed=games.seed,
        effort=effort,
        guesses=pool,
    )
    if (as_json or csv) and (games.n or 0) * plan.runs > MAX_KEPT_GAMES:
        raise InputError(f"--json and --csv hold at most {MAX_KEPT_GAMES:,} games. Lower -n.")
    if puzzle:
        notice(puzzle_note(puzzle))
    if tree:
        _check_tree(plan, games)
    is_watched = plan.total_games == plan.runs
    plan = replace(plan, keep_results=bool(as_json or csv or tree or is_watched))
    painter = painter_for(lexicons[0].alphabet, notation)
    with ProgressBar("Playing") as bar:
        runs = compare(plan, threads=threads, progress=bar.update, proof=proof_options(bar))
    try:
        _write_files(runs, csv, tree, lexicons[0])
    finally:
        if as_json:
            show_json({"runs": [run.to_json() for run in runs]}, lexicons[0].alphabet)
        else:
            show(runs_report(runs, plan.lexicons, painter))


def _read_replay(text: str) -> Replay:
    wanted, past = read_puzzle_range(text), user.journal().answers()
    earlier = range(wanted.start, min(wanted.stop, todays_puzzle(user.home().today)))
    known = [puzzle for puzzle in earlier if puzzle in past]
    if not known:
        raise InputError("No answer in that range is known from before today. See: wordle past")
    if earlier != wanted:
        notice("The replay stops at yesterday, so as not to show today's word.")
    if unknown := len(earlier) - len(known):
        notice(f"Skipped {counted(unknown, 'puzzle')} with no known answer. See: wordle past")
    return Replay(known, past)


def _each_once(values: list[Value] | None) -> list[Value | None]:
    """The values to compare; a single None if the option was not given."""
    return [*dict.fromkeys(values or ())] or [None]


def _check_tree(plan: Plan, games: Games) -> None:
    if not games.every or plan.runs > 1:
        raise InputError("--tree needs --all, with one strategy, opener and length.")
    at_most_one(tree=True, boards=plan.rules.boards > 1, absurd=plan.rules.absurd)
    strategy = as_strategy(plan.strategies[0])
    if strategy.is_random:
        raise InputError(
            f"{strategy.name} draws at random, so it has no tree. Choose another strategy."
        )


def _write_files(runs: list[Run], csv: Path | None, tree: Path | None, lexicon: Lexicon) -> None:
    if csv:
        write_file(csv, lexicon.alphabet.writing.spell_all(results_csv(runs)))
    if tree and runs[0].losses:
        raise WordleError("No tree was written, since a game was lost. Raise --rounds.")
    if tree and tree.suffix.lower() in (".html", ".htm"):
        write_file(tree, tree_page(runs[0], lexicon.alphabet))
    elif tree:
        write_file(tree, write_tree(result.guesses for result in runs[0].results))
