"""`wordle autogame`."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, TypeVar

from typer import Option

from wordlekit.cli import options
from wordlekit.cli.options import (
    ListOptions,
    PuzzleOptions,
    RuleOptions,
    at_most_one,
    with_option_groups,
)
from wordlekit.cli.output_files import check_writable, write_file
from wordlekit.cli.terminal import notice, painter_for, show, show_json
from wordlekit.core.errors import InputError, WordleError, counted
from wordlekit.core.lexicon import Lexicon
from wordlekit.core.loader import build_lexicon
from wordlekit.core.notation import Notation
from wordlekit.core.rules import Rules
from wordlekit.core.wordlist import WordList
from wordlekit.engine.effort import DEFAULT_LEVEL
from wordlekit.engine.guess_pool import GuessPool
from wordlekit.real.answers import PastAnswers
from wordlekit.real.calendar import read_puzzle_range

if TYPE_CHECKING:
    from wordlekit.analysis.batch import Run
    from wordlekit.analysis.comparison import Plan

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

    def check(self) -> None:
        answer = self.answer or None
        at_most_one(
            n=self.n, all=self.every, secrets=self.secrets, answer=answer, puzzles=self.puzzles
        )


@with_option_groups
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
    pool: options.Guesses = GuessPool.ALL,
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
    from wordlekit.analysis.comparison import Plan, Resources, compare_with, replay
    from wordlekit.cli.own_strategy import load_strategy
    from wordlekit.cli.progress import ProgressBar
    from wordlekit.cli.proofs import kept_and_shown
    from wordlekit.engine.strategies import DEFAULT_STRATEGY

    games.check()
    at_most_one(today=real.today, puzzle=real.puzzle, puzzles=games.puzzles)
    notation, rules = Notation(symbols), mode.rules(boards, absurd)
    check_writable(csv, lists.words, lists.answers, games.secrets, tree)
    check_writable(tree, lists.words, lists.answers)
    lengths = _each_once(length)
    lexicons, secrets = _lexicons_and_secrets(games, lists, lengths, rules)
    for letters in lengths:
        if games.puzzles:
            options.require_real_game("--puzzles", lists, letters, rules)
        puzzle = real.load(lists, letters, rules)
    draws_secrets = secrets is None and not games.every and not rules.absurd
    plan = Plan(
        lexicons=[puzzle.lexicon] if puzzle else lexicons,
        drawn_from=lexicons[0] if puzzle else None,
        strategies=[load_strategy(name) for name in dict.fromkeys(strategy or [DEFAULT_STRATEGY])],
        openers=_each_once(opener),
        rules=rules,
        games=games.n or (DEFAULT_GAMES if draws_secrets else None),
        secrets=secrets,
        seed=games.seed,
        effort=effort,
        guesses=pool,
    )
    if (as_json or csv) and (games.n or 0) * plan.runs > MAX_KEPT_GAMES:
        raise InputError(f"--json and --csv hold at most {MAX_KEPT_GAMES:,} games. Lower -n.")
    if puzzle:
        from wordlekit.render.advice import puzzle_note

        notice(puzzle_note(puzzle))
    if tree:
        _check_tree(plan, games)
    is_watched = plan.total_games == plan.runs
    plan = replace(plan, keep_results=bool(as_json or csv or tree or is_watched))
    with ProgressBar("Playing") as bar:
        resources = Resources(threads, bar.update, kept_and_shown(bar))
        if games.puzzles:
            runs = replay(plan, *_known_puzzles(games.puzzles), resources)
        else:
            runs = compare_with(plan, resources)
    try:
        _write_files(runs, csv, tree, lexicons[0])
    finally:
        if as_json:
            show_json({"runs": [run.to_json() for run in runs]}, lexicons[0].alphabet)
        else:
            from wordlekit.render.batch import runs_report

            show(runs_report(runs, plan.lexicons, painter_for(lexicons[0].alphabet, notation)))


def _each_once(values: list[Value] | None) -> list[Value | None]:
    """The values to compare; a single None if the option was not given."""
    return [*dict.fromkeys(values or ())] or [None]


def _lexicons_and_secrets(
    games: Games, lists: ListOptions, lengths: list[int | None], rules: Rules
) -> tuple[list[Lexicon], list[str] | None]:
    """A lexicon for each length, and the secrets if the user named them."""
    word_lists, listed = lists.open(), _listed_secrets(games, lists)
    lexicons = [
        build_lexicon(*word_lists, letters or _only_length(listed, word_lists))
        for letters in lengths
    ]
    if games.answer:
        secrets = options.split_commas(games.answer)
        rules.check_secrets(secrets)
        return lexicons, secrets
    return lexicons, _playable(listed, lexicons) if listed else None


def _known_puzzles(text: str) -> tuple[list[int], PastAnswers]:
    from wordlekit.store.past import known_answers

    past, wanted = known_answers(), read_puzzle_range(text)
    known = [puzzle for puzzle in wanted if puzzle in past]
    if not known:
        raise InputError("No answer in that range is known. See: wordle past")
    if unknown := len(wanted) - len(known):
        notice(f"Skipped {counted(unknown, 'puzzle')} with no known answer. See: wordle past")
    return known, past


def _check_tree(plan: "Plan", games: Games) -> None:
    from wordlekit.engine.strategies import as_strategy

    if not games.every or plan.runs > 1:
        raise InputError("--tree needs --all, with one strategy, opener and length.")
    at_most_one(tree=True, boards=plan.rules.boards > 1, absurd=plan.rules.absurd)
    strategy = as_strategy(plan.strategies[0])
    if strategy.is_random:
        raise InputError(
            f"{strategy.name} draws at random, so it has no tree. Choose another strategy."
        )


def _listed_secrets(games: Games, lists: ListOptions) -> WordList | None:
    if games.secrets is None:
        return None
    from wordlekit.store.lists import open_list

    return open_list(games.secrets, replace(lists.reading, weight_column=None))


def _only_length(listed: WordList | None, lists: tuple[WordList | None, ...]) -> int | None:
    """The secrets settle the length, if no other list does."""
    settled = any(words and len(words.lengths) == 1 for words in lists)
    return listed.lengths[0] if listed and len(listed.lengths) == 1 and not settled else None


def _playable(listed: WordList, lexicons: list[Lexicon]) -> list[str]:
    """The listed secrets of the right lengths, with a notice of those that cannot be won."""
    by_length = {lexicon.length: lexicon for lexicon in lexicons}
    secrets = listed.with_repeats
    playable = [word for word in secrets if len(word) in by_length]
    for length in by_length:
        listed.of_length(length)  # refuses a length that the list lacks
    if skipped := len(secrets) - len(playable):
        notice(f"{listed.name}: skipped {counted(skipped, 'secret')} of another length.")
    if unknown := [word for word in playable if word not in by_length[len(word)]]:
        notice(
            f"The word list lacks {counted(len(unknown), 'secret')}, such as {unknown[0]}. "
            "Each counts as a loss."
        )
    return playable


def _write_files(runs: "list[Run]", csv: Path | None, tree: Path | None, lexicon: Lexicon) -> None:
    from wordlekit.analysis.comparison import results_csv
    from wordlekit.analysis.tree import write_tree

    if csv:
        write_file(csv, lexicon.alphabet.writing.spell_all(results_csv(runs)))
    if tree and runs[0].losses:
        raise WordleError("No tree was written, since a game was lost. Raise --rounds.")
    if tree and tree.suffix.lower() in (".html", ".htm"):
        from wordlekit.render.tree_page import tree_page

        write_file(tree, tree_page(runs[0], lexicon.alphabet))
    elif tree:
        write_file(tree, write_tree(result.guesses for result in runs[0].results))
