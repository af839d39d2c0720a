"""`wordle autogame`."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, TypeVar

from typer import Option

from wordlekit.cli import options
from wordlekit.cli.files import check_writable, write_file
from wordlekit.cli.options import ListOptions, RuleOptions, at_most_one, with_option_groups
from wordlekit.cli.terminal import console, notice, painter_for, show, show_json
from wordlekit.core.errors import InputError, WordleError, counted
from wordlekit.core.lexicon import Lexicon
from wordlekit.core.notation import Notation
from wordlekit.core.rules import Rules
from wordlekit.core.wordlist import WordList, build_lexicon

if TYPE_CHECKING:
    from wordlekit.analysis.batch import Run, Secrets

Value = TypeVar("Value")

DEFAULT_GAMES = 1000
MAX_GAMES = 10_000_000
MAX_KEPT_GAMES = 1_000_000  # with --json or --csv, which hold every game in memory
MAX_RUNS = 100


@dataclass(frozen=True)
class Games:
    """Which games to play."""

    n: Annotated[
        int | None,
        Option("-n", metavar="N", min=1, max=MAX_GAMES, help="Random games. Default: 1,000."),
    ] = None
    every: Annotated[bool, Option("--all", help="Play each word that a game can draw.")] = False
    secrets: Annotated[
        str | None, Option("--secrets", metavar="LIST", help="Play these words, in order.")
    ] = None
    answer: Annotated[
        list[str] | None, Option("--answer", metavar="WORD", help="Watch one game.")
    ] = None
    seed: Annotated[int, Option("--seed", metavar="N", help="For all random draws.")] = 0

    def deal(
        self, lexicon: Lexicon, rules: Rules, listed: WordList | None
    ) -> "tuple[Iterable[Secrets], int]":
        """The secrets of each game, and how many games there are."""
        from wordlekit.analysis.batch import all_secrets, in_games, random_secrets

        if self.answer:
            return [tuple(options.split_commas(self.answer))], 1
        if listed:
            games = in_games(listed.of_length(lexicon.length).with_repeats, rules.boards)
        elif self.every or (rules.absurd and not self.n):
            games = all_secrets(lexicon, rules)
        else:
            number = self.n or DEFAULT_GAMES
            return random_secrets(lexicon, rules, number, self.seed), number
        return games, len(games)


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
        Option(metavar="FILE", help="With --all, write the strategy: a line an answer."),
    ] = None,
    symbols: options.Symbols = Notation.symbols,
    threads: options.Threads = None,
    lists: ListOptions,
) -> None:
    """Let a strategy play many games, and show how it did."""
    from wordlekit.analysis.batch import read_opener, run_batch
    from wordlekit.cli.progress import ProgressBar
    from wordlekit.engine.solver import DEFAULT_STRATEGY, Engine, check_strategy

    at_most_one(n=games.n, all=games.every, secrets=games.secrets, answer=games.answer or None)
    notation, rules = Notation(symbols), mode.rules(boards, absurd)
    strategies = list(dict.fromkeys(strategy or [DEFAULT_STRATEGY]))
    openers, lengths = _each_once(opener), _each_once(length)
    run_count = len(strategies) * len(openers) * len(lengths)
    _check_size(games, run_count, keeps_games=bool(as_json or csv))
    for name in strategies:
        check_strategy(name)
    if tree:
        _check_tree(games, rules, strategies[0], run_count)
    check_writable(csv, lists.words, lists.answers, games.secrets, tree)
    check_writable(tree, lists.words, lists.answers)
    word_lists, listed = lists.open(), _listed_secrets(games, lists)
    lexicons = [
        build_lexicon(*word_lists, letters or _only_length(listed, word_lists))
        for letters in lengths
    ]
    plan = [(lexicon, read_opener(words, lexicon)) for lexicon in lexicons for words in openers]
    _report_unknown(listed, lexicons)

    total = sum(games.deal(lexicon, rules, listed)[1] for lexicon, _ in plan) * len(strategies)
    keep, played, runs = bool(as_json or csv or tree or total == run_count), count(1), []
    with ProgressBar("Playing") as bar:
        for name in strategies:
            engine = Engine(name, seed=games.seed, threads=threads)
            for lexicon, forced in plan:
                secrets, _ = games.deal(lexicon, rules, listed)
                run = run_batch(
                    engine,
                    lexicon,
                    secrets,
                    rules,
                    forced,
                    keep,
                    lambda: bar.update(next(played), total),
                )
                runs.append((run, lexicon))
    try:
        _write_files([run for run, _ in runs], csv, tree)
    finally:
        _show(runs, as_json, notation)


def _each_once(values: list[Value] | None) -> list[Value | None]:
    """The values to compare; a single None if the option was not given."""
    return [*dict.fromkeys(values or ())] or [None]


def _check_size(games: Games, runs: int, *, keeps_games: bool) -> None:
    if runs > MAX_RUNS:
        raise InputError(f"That makes {runs:,} runs, and the most is {MAX_RUNS}. Compare fewer.")
    if keeps_games and (games.n or 0) * runs > MAX_KEPT_GAMES:
        raise InputError(f"--json and --csv hold at most {MAX_KEPT_GAMES:,} games. Lower -n.")


def _check_tree(games: Games, rules: Rules, strategy: str, runs: int) -> None:
    from wordlekit.engine.solver import STRATEGIES

    if not games.every or runs > 1:
        raise InputError("--tree needs --all, with one strategy, opener and length.")
    at_most_one(tree=True, boards=rules.boards > 1, absurd=rules.absurd)
    if STRATEGIES[strategy].is_random:
        raise InputError(f"{strategy} draws at random, so it has no tree. Choose another strategy.")


def _listed_secrets(games: Games, lists: ListOptions) -> WordList | None:
    if games.secrets is None:
        return None
    from wordlekit.store.lists import open_list

    return open_list(games.secrets, replace(lists.reading, weight_column=None))


def _only_length(listed: WordList | None, lists: tuple[WordList | None, ...]) -> int | None:
    """The secrets settle the length, if no other list does."""
    settled = any(words and len(words.lengths) == 1 for words in lists)
    return listed.lengths[0] if listed and len(listed.lengths) == 1 and not settled else None


def _report_unknown(listed: WordList | None, lexicons: list[Lexicon]) -> None:
    if listed is None:
        return
    by_length = {lexicon.length: lexicon for lexicon in lexicons}
    secrets = listed.with_repeats
    playable = [word for word in secrets if len(word) in by_length]
    if skipped := len(secrets) - len(playable):
        notice(f"{listed.name}: skipped {counted(skipped, 'secret')} of another length.")
    if unknown := [word for word in playable if word not in by_length[len(word)]]:
        notice(
            f"The word list lacks {counted(len(unknown), 'secret')}, such as {unknown[0]}. "
            "Each counts as a loss."
        )


def _write_files(runs: "list[Run]", csv: Path | None, tree: Path | None) -> None:
    from wordlekit.analysis.batch import results_csv
    from wordlekit.core.tree import write_tree

    if csv:
        write_file(csv, results_csv(runs))
    if tree and runs[0].losses:
        raise WordleError("No tree was written, since a game was lost. Raise --rounds.")
    if tree:
        write_file(tree, write_tree(result.guesses for result in runs[0].results))


def _show(runs: "list[tuple[Run, Lexicon]]", as_json: bool, notation: Notation) -> None:
    if as_json:
        show_json({"runs": [run.to_json() for run, _ in runs]})
        return
    from wordlekit.render.batch import comparison, run_report, watched_game

    painter = painter_for(runs[0][1].alphabet, notation)
    if all(run.games == 1 for run, _ in runs):
        for place, (run, lexicon) in enumerate(runs):
            show(*[""] * (place > 0), watched_game(run, lexicon, painter, console().width))
    else:
        show(
            run_report(runs[0][0], painter)
            if len(runs) == 1
            else comparison([r for r, _ in runs], painter)
        )
