"""Reports on batches of games and on openers."""

from collections.abc import Sequence

from rich.console import Group, RenderableType
from rich.text import Text

from wordlekit.analysis.batch import GameResult, Run
from wordlekit.analysis.openers import OpenerRanking
from wordlekit.core.errors import counted
from wordlekit.core.game import Game
from wordlekit.core.hosts import SecretHost
from wordlekit.core.lexicon import Lexicon
from wordlekit.core.loop import take_turn
from wordlekit.core.position import Position
from wordlekit.core.rules import Mode
from wordlekit.render.tables import Bars, PlainTable, decimals, percent
from wordlekit.render.theme import Painter
from wordlekit.render.tiles import game_lines, row_line

_HARDEST_SHOWN = 6


def run_report(run: Run, painter: Painter) -> Group:
    error = "" if run.standard_error is None else f" (standard error {run.standard_error:.4f})"
    mean = f"Mean {decimals(run.mean, 4)} guesses a win{error}, {run.total_guesses:,} in total"
    hardest = ", ".join(_effort(result, painter) for result in run.hardest[:_HARDEST_SHOWN])
    return Group(
        Text(f"{counted(run.games, 'game')}: {_setting(run, painter)}", "bold"),
        Text(f"Wins {run.wins:,} ({percent(run.wins / run.games)}), losses {run.losses:,}"),
        *[Text(mean)] * bool(run.wins),
        Text(),
        Bars.of_games(run.histogram, run.losses, 0, painter.theme),
        Text(),
        Text.assemble(("Hardest: ", "dim"), hardest),
    )


def comparison(runs: Sequence[Run], painter: Painter) -> RenderableType:
    """Ranked by losses, then by mean."""
    lengths_differ = len({run.length for run in runs}) > 1
    headings = "Strategy", "Opener", "Length>", "Games>", "Losses>", "Mean>", "Std error>", "Total>"
    rows = [
        (
            run.strategy,
            painter.upper(run.opener) if run.opener else "varies",
            str(run.length) * lengths_differ,
            f"{run.games:,}",
            f"{run.losses:,}",
            decimals(run.mean, 4),
            decimals(run.standard_error, 4),
            f"{run.total_guesses:,}",
        )
        for run in sorted(runs, key=lambda run: run.standing)
    ]
    return PlainTable(headings, rows, spare=("Total>", "Std error>", "Games>"))


def watched_game(run: Run, lexicon: Lexicon, painter: Painter, width: int) -> Group:
    """One game row by row, with the words left after each."""
    (result,) = run.results
    game, host = Game(run.rules), SecretHost(result.answers)
    for guess in result.guesses:
        game = take_turn(game, host, guess)
    lines = game_lines(game, painter, width) if game.rules.boards > 1 else []
    for turn, row in enumerate(game.rows if not lines else (), 1):
        left = len(Position(lexicon, game.rewound(turn)).candidates())
        note = "" if row.is_win else f"  {counted(left, 'word')} left"
        lines.append(Text.assemble(row_line(row, painter), (note, "dim")))
    answers = painter.upper(", ".join(result.answers))
    if result.won:
        verdict = f"Won in {counted(game.turns_used, 'guess', 'guesses')}: {answers}."
    elif all(answer in lexicon for answer in result.answers):
        verdict = f"Lost. The answer was {answers}."
    else:
        verdict = f"Lost: {answers} is beyond the word list."
    return Group(Text(f"1 game: {_setting(run, painter)}", "bold"), *lines, Text(verdict))


def opener_report(ranking: OpenerRanking, strategy: str, painter: Painter) -> Group:
    rows = [
        (
            painter.upper(opener.word),
            decimals(opener.mean, 4),
            f"{opener.total_guesses:,}",
            f"{opener.losses:,}",
            "best" if opener == ranking.best else decimals(opener.cost, 4, "+"),
            "exact" * opener.proven,
        )
        for opener in ranking.openers
    ]
    best = ranking.best
    return Group(
        Text(f"{counted(ranking.games, 'game')} for each opener, strategy {strategy}", "bold"),
        PlainTable(
            ("Opener", "Mean>", "Total>", "Losses>", "Cost>", ""), rows, spare=("", "Total>")
        ),
        Text(
            f"Cost is in guesses a game, against the best found: "
            f"{painter.upper(best.word)}, {decimals(best.mean, 4)}.",
            "dim",
        ),
    )


def _setting(run: Run, painter: Painter) -> str:
    rules = run.rules
    traits = [
        f"strategy {run.strategy}",
        run.opener and f"opener {painter.upper(run.opener)}",
        rules.mode is not Mode.NORMAL and f"{rules.mode} mode",
        *rules.variants(),
    ]
    return ", ".join(trait for trait in traits if isinstance(trait, str))


def _effort(result: GameResult, painter: Painter) -> str:
    return (
        f"{painter.upper('+'.join(result.answers))} {len(result.guesses) if result.won else 'lost'}"
    )
