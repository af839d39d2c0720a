"""`wordle autogame`."""

from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Annotated, Any, TypeVar

from typer import Option

from wordlekit.cli import options, user
from wordlekit.cli.drawing import painter_for, show
from wordlekit.cli.options import ListOptions, PuzzleOptions, RuleOptions, at_most_one
from wordlekit.cli.output_files import check_writable, write_file
from wordlekit.cli.own_strategy import load_strategies, split_strategy
from wordlekit.cli.plots import Plot, check_plot, write_plot
from wordlekit.cli.progress import ProgressBar
from wordlekit.cli.proofs import proof_options
from wordlekit.cli.streams import notice, show_json
from wordlekit.core.errors import InputError, counted
from wordlekit.core.lexicon import Lexicon
from wordlekit.core.loader import BUNDLED
from wordlekit.core.notation import Notation
from wordlekit.core.rules import Rules
from wordlekit.core.version import __version__
from wordlekit.engine.effort import DEFAULT_LEVEL
from wordlekit.engine.guess_pool import usual_guess_pool
from wordlekit.engine.strategies import DEFAULT_STRATEGY, StrategyLike, as_strategy
from wordlekit.files.lists import open_list
from wordlekit.real.calendar import read_puzzle_range, todays_puzzle
from wordlekit.render.advice import puzzle_note
from wordlekit.render.batch import runs_report
from wordlekit.render.plots import draw_runs
from wordlekit.render.tree_page import tree_page
from wordlekit.study.bot import DEFAULT_TIMEOUT, bot_strategy
from wordlekit.study.comparison import Comparison, Plan, Replay
from wordlekit.study.own_games import OnError, seed_generators
from wordlekit.study.run import Runs, results_csv
from wordlekit.study.secrets import lexicons_and_secrets
from wordlekit.study.tree import tree_of

Value = TypeVar("Value")

DEFAULT_GAMES = 1000
MAX_GAMES = 10_000_000
MAX_KEPT_GAMES = 1_000_000  # with --json, --csv or --review, which hold every game in memory


@dataclass(frozen=True)
class Games:
    """The options that say which games to play."""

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


@dataclass(frozen=True)
class Players:
    """The options that say who plays the games."""

    strategy: Annotated[
        list[str] | None, Option(metavar="S", help=f"{options.STRATEGY_HELP} Repeat to compare.")
    ] = None
    bot: Annotated[
        list[str] | None,
        Option(metavar="COMMAND", help="A program that replies to each line of rows with a word."),
    ] = None
    opener: Annotated[
        list[str] | None,
        Option(metavar="WORD[,WORD]", help="Force the first guesses. Repeat to compare."),
    ] = None
    on_error: Annotated[
        OnError, Option(help="What your solver's illegal word, exception or timeout does.")
    ] = OnError.STOP
    timeout: Annotated[
        float | None,
        Option(
            metavar="SECONDS", help=f"For each of a bot's replies. Default: {DEFAULT_TIMEOUT:g}."
        ),
    ] = None

    def files(self) -> list[str]:
        """Return whatever may name a file of the user's solvers, which no report may overwrite."""
        sources = [split_strategy(given)[0] for given in self.strategy or ()]
        return sources + [word.strip("'\"") for bot in self.bot or () for word in bot.split()]

    def load(self, seed: int) -> list[StrategyLike]:
        """Return the strategies, followed by the bots."""
        if self.timeout is not None and not self.bot:
            raise InputError("--timeout is for the replies of a --bot. Drop it, or add one.")
        names = list(dict.fromkeys(self.strategy or ()))
        if not names and not self.bot:
            names = [DEFAULT_STRATEGY]
        if any(":" in name for name in names):
            seed_generators(seed, None)  # a file may draw as it is loaded
        timeout = DEFAULT_TIMEOUT if self.timeout is None else self.timeout
        commands = dict.fromkeys(self.bot or ())
        bots = [bot_strategy(command, seed=seed, timeout=timeout) for command in commands]
        return [*load_strategies(names), *bots]


@dataclass(frozen=True)
class Reports:
    """The options that say what to report besides the summary."""

    review: Annotated[
        bool, Option("--review", help="Show where guesses are lost, and the mean without luck.")
    ] = False
    as_json: options.Json = False
    csv: Annotated[Path | None, Option(metavar="FILE", help="Write every game as CSV.")] = None
    plot: Plot = None
    tree: Annotated[
        Path | None,
        Option(
            metavar="FILE", help="With --all, write the strategy: as text, or as an .html page."
        ),
    ] = None

    def check_files(self, *inputs: str | None) -> None:
        """Refuse a file that cannot be written, before any game is played."""
        check_writable(self.csv, *inputs, self.tree, self.plot)
        check_writable(self.tree, *inputs, self.plot)
        check_plot(self.plot, *inputs)

    def write_files(self, runs: Runs, lexicon: Lexicon) -> None:
        """Write the CSV file, the figure and the tree, where they are wanted."""
        alphabet = lexicon.alphabet
        if self.csv:
            write_file(self.csv, alphabet.writing.spell_all(results_csv(runs)))
        if self.plot:
            write_plot(self.plot, partial(draw_runs, runs, alphabet))
        if self.tree and runs[0].is_complete:
            text = tree_of(runs[0])
            is_page = self.tree.suffix.lower() in (".html", ".htm")
            write_file(self.tree, tree_page(runs[0], alphabet) if is_page else text)


@options.with_option_groups
def autogame(
    *,
    games: Games,
    players: Players,
    reports: Reports,
    real: PuzzleOptions,
    pool: options.Guesses = None,
    mode: RuleOptions,
    boards: options.Boards = 1,
    absurd: options.Absurd = False,
    length: Annotated[
        list[int] | None, options.length_option("Letters in a word. Repeat to compare.")
    ] = None,
    symbols: options.Symbols = Notation.symbols,
    effort: options.Effort = DEFAULT_LEVEL,
    threads: options.Threads = None,
    lists: ListOptions,
) -> None:
    """Let a strategy play many games, and show how it did."""
    notation = Notation(symbols)
    rules = mode.rules(boards, absurd)
    reports.check_files(lists.words, lists.answers, games.secrets, *players.files())
    lengths = _values_to_compare(length)
    if real == PuzzleOptions() and not games.puzzles:
        lists = lists.with_setting(*lengths)
    plan = replace(
        _plan_of_games(games, real, lists, lengths, rules),
        strategies=players.load(games.seed),
        openers=_values_to_compare(players.opener),
        on_error=players.on_error,
        review=reports.review,
        effort=effort,
        guesses=pool,
    )
    plan = replace(plan, keep_results=_needs_every_game(plan, games, reports))
    lexicon = plan.lexicons[0]
    painter = painter_for(lexicon.alphabet, notation)
    bar = ProgressBar("Playing")
    comparison = Comparison(plan, threads=threads, progress=bar.update, proof=proof_options(bar))
    try:
        _run_comparison(comparison, plan, bar)
    finally:  # whatever stopped it, the finished games are not lost
        if runs := comparison.runs:
            try:
                reports.write_files(runs, lexicon)
            finally:
                if reports.as_json:
                    settings = _settings_json(plan, games, players, real, lists)
                    report = {"settings": settings, "runs": [run.to_json() for run in runs]}
                    show_json(report, lexicon.alphabet)
                else:
                    show(runs_report(runs, plan, painter))


def _run_comparison(comparison: Comparison, plan: Plan, bar: ProgressBar) -> None:
    with bar:
        comparison.play()
        comparison.pair()
    if plan.review:
        bar.label = "Reviewing"
        with bar:
            comparison.review()


def _plan_of_games(
    games: Games, real: PuzzleOptions, lists: ListOptions, lengths: list[int | None], rules: Rules
) -> Plan:
    """Return a plan with the words and the secrets that the options name."""
    chosen = {"secrets": games.secrets, "answer": games.answer or None, "puzzles": games.puzzles}
    at_most_one(n=games.n, all=games.every, **chosen)
    at_most_one(today=real.today, puzzle=real.puzzle, puzzles=games.puzzles)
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
    if puzzle:
        notice(puzzle_note(puzzle))
    replay = _read_replay(games.puzzles) if games.puzzles else None
    draws_secrets = secrets is None and not (games.every or replay or rules.absurd)
    return Plan(
        lexicons=[puzzle.lexicon] if puzzle else lexicons,
        drawn_from=lexicons[0] if puzzle else None,
        rules=rules,
        games=games.n or (DEFAULT_GAMES if draws_secrets else None),
        secrets=secrets,
        replay=replay,
        seed=games.seed,
    )


def _read_replay(text: str) -> Replay:
    """Parse a range of real puzzles, and keep those before today whose answers are known."""
    wanted = read_puzzle_range(text)
    past = user.journal().answers()
    earlier = range(wanted.start, min(wanted.stop, todays_puzzle(user.home().today)))
    known = [puzzle for puzzle in earlier if puzzle in past]
    if not known:
        raise InputError("No answer in that range is known from before today. See: wordle past")
    if earlier != wanted:
        notice("The replay stops at yesterday, so as not to show today's word.")
    if unknown := len(earlier) - len(known):
        notice(f"Skipped {counted(unknown, 'puzzle')} with no known answer. See: wordle past")
    return Replay(known, past)


def _values_to_compare(values: list[Value] | None) -> list[Value | None]:
    """Return the values to compare without repeats, or [None] if the option was not given."""
    if not values:
        return [None]
    return list(dict.fromkeys(values))


def _needs_every_game(plan: Plan, games: Games, reports: Reports) -> bool:
    """Return whether the reports need each game's result. Refuse those that cannot be made."""
    lists_games = bool(reports.as_json or reports.csv or reports.review)
    if lists_games and (games.n or 0) * plan.runs > MAX_KEPT_GAMES:
        raise InputError(
            f"--json, --csv and --review hold at most {MAX_KEPT_GAMES:,} games. Lower -n."
        )
    at_most_one(review=reports.review, absurd=plan.rules.absurd)
    if reports.tree:
        _check_tree(plan, games)
    is_watched = plan.total_games == plan.runs
    return lists_games or bool(reports.tree) or is_watched


def _check_tree(plan: Plan, games: Games) -> None:
    """Refuse --tree unless one deterministic strategy plays every word on one board."""
    if not games.every or plan.runs > 1:
        raise InputError("--tree needs --all, with one strategy, opener and length.")
    at_most_one(tree=True, boards=plan.rules.boards > 1, absurd=plan.rules.absurd)
    strategy = as_strategy(plan.strategies[0])
    if strategy.is_random:
        raise InputError(
            f"{strategy.name} draws at random, so it has no tree. Choose another strategy."
        )


def _settings_json(
    plan: Plan, games: Games, players: Players, real: PuzzleOptions, lists: ListOptions
) -> dict[str, Any]:
    """Return what it takes to repeat the run, besides what each run says of itself."""
    return {
        "version": __version__,
        "seed": plan.seed,
        "words": lists.source or BUNDLED,
        "answers": lists.answers,
        "effort": plan.effort,
        "guesses": plan.guesses or usual_guess_pool(plan.lexicons[0]),
        "fingerprints": [lexicon.fingerprint for lexicon in plan.lexicons],
        "n": plan.games,
        "all": games.every,
        "secrets": games.secrets or games.answer,
        "puzzles": games.puzzles,
        "puzzle": real.number(lists, None, plan.rules),
        "boards": plan.rules.boards,
        "absurd": plan.rules.absurd,
        **vars(players),
        "column": lists.column,
        "weight_column": lists.weight_column,
        "sheet": lists.sheet,
        "encoding": lists.encoding,
    }
