"""Reports on batches of games and on openers."""

from collections.abc import Iterator, Sequence

from rich.console import Group, RenderableType
from rich.text import Text

from wordlekit.core.errors import counted
from wordlekit.core.lexicon import Lexicon
from wordlekit.core.loop import replay
from wordlekit.core.position import Position
from wordlekit.core.rules import Mode
from wordlekit.render.advice import FALLBACK_NOTES
from wordlekit.render.tables import Bars, PlainTable, decimals, percent
from wordlekit.render.theme import Painter
from wordlekit.render.tiles import PlayedRows, row_line
from wordlekit.study.openers import OpenerRanking
from wordlekit.study.run import GameResult, Run

_HARDEST_SHOWN = 6


def runs_report(runs: Sequence[Run], lexicons: Sequence[Lexicon], painter: Painter) -> Group:
    """Single games row by row, one run in full, or several in a table."""
    parts: list[RenderableType] = []
    if all(run.games == 1 for run in runs):
        by_length = {lexicon.length: lexicon for lexicon in lexicons}
        for run in runs:
            parts += [_watched_game(run, by_length[run.length], painter), Text()]
        parts.pop()
    elif len(runs) == 1:
        parts += _summary(runs[0], lexicons[0], painter)
    else:
        parts.append(comparison(runs, painter))
    for fallback in dict.fromkeys(run.fallback for run in runs if run.fallback):
        note = FALLBACK_NOTES[fallback].replace("Ranked", "Some guesses were ranked")
        parts.append(Text(note, "dim"))
    return Group(*parts)


def _summary(run: Run, lexicon: Lexicon, painter: Painter) -> Iterator[RenderableType]:
    yield Text(f"{counted(run.games, 'game')}: {_setting(run, painter)}", "bold")
    yield Text(f"Wins {run.wins:,} ({percent(run.wins / run.games)}), losses {run.losses:,}")
    if run.wins:
        mean = f"Mean {decimals(run.mean, 4)} guesses a win"
        if run.standard_error is not None:
            mean += f" (standard error {run.standard_error:.4f})"
        yield Text(f"{mean}, {run.total_guesses:,} in total")
    if paired := run.paired:
        error = decimals(paired.standard_error, 4)
        yield Text(
            f"Against {paired.against}: {paired.difference:+.4f} a game (standard error {error})"
        )
    yield Text()
    yield Bars.of_games(run.histogram, run.losses, 0, painter.theme)
    yield Text()
    fit = [result for result in run.hardest if lexicon.unfit.words.isdisjoint(result.answers)]
    hardest = ", ".join(_outcome(result, painter) for result in fit[:_HARDEST_SHOWN])
    yield Text.assemble(("Hardest: ", "dim"), hardest)


def comparison(runs: Sequence[Run], painter: Painter) -> RenderableType:
    """Ranked by losses, then by mean."""
    lengths_differ = len({run.length for run in runs}) > 1
    headings = "Strategy", "Opener", "Length>", "Games>", "Losses>", "Mean>", "Std error>", "Total>"
    rows = [
        (
            run.strategy,
            painter.upper(run.opener) if run.opener else "varies",
            str(run.length) if lengths_differ else "",
            f"{run.games:,}",
            f"{run.losses:,}",
            decimals(run.mean, 4),
            decimals(run.standard_error, 4),
            f"{run.total_guesses:,}",
            decimals(run.paired.difference, 4, "+") if run.paired else "",
            decimals(run.paired.standard_error, 4) if run.paired else "",
        )
        for run in sorted(runs, key=lambda run: run.standing)
    ]
    optional = "Total>", "Games>", "Std error>"
    return PlainTable((*headings, "Difference>", "± its error>"), rows, optional)


def _watched_game(run: Run, lexicon: Lexicon, painter: Painter) -> Group:
    """One game row by row, with the words left after each."""
    (result,) = run.results
    game = replay(run.rules, result.guesses, result.answers)
    lines: list[RenderableType] = []
    if game.rules.boards > 1:
        lines.append(PlayedRows(game, painter))
    else:
        for turn, row in enumerate(game.rows, 1):
            left = len(Position(lexicon, game.rewound(turn)).candidates())
            note = "" if row.is_win else f"  {counted(left, 'word')} left"
            lines.append(Text.assemble(row_line(row, painter), (note, "dim")))
    answers = ", ".join(map(painter.alphabet.answer, result.answers))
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
            "exact" if opener.proven else "",
        )
        for opener in ranking.openers
    ]
    best = ranking.best
    found = "of all legal guesses" if ranking.complete else "found"
    return Group(
        Text(f"{counted(ranking.games, 'game')} for each opener, strategy {strategy}", "bold"),
        PlainTable(
            ("Opener", "Mean>", "Total>", "Losses>", "Cost>", ""), rows, optional=("", "Total>")
        ),
        Text(
            f"Cost is in guesses a game, against the best {found}: "
            f"{painter.upper(best.word)}, {decimals(best.mean, 4)}.",
            "dim",
        ),
    )


def _setting(run: Run, painter: Painter) -> str:
    rules = run.rules
    traits = [f"strategy {run.strategy}"]
    if run.opener:
        traits.append(f"opener {painter.upper(run.opener)}")
    if rules.mode is not Mode.NORMAL:
        traits.append(f"{rules.mode} mode")
    return ", ".join(traits + rules.variants())


def _outcome(result: GameResult, painter: Painter) -> str:
    guesses = len(result.guesses) if result.won else "lost"
    return f"{painter.upper('+'.join(result.answers))} {guesses}"
