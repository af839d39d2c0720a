"""Reports on batches of games and on openers."""

from collections.abc import Iterator, Sequence

from rich.console import Group, RenderableType
from rich.text import Text

from wordlekit.core.errors import counted, listed
from wordlekit.core.lexicon import Lexicon
from wordlekit.core.loop import replay
from wordlekit.core.position import Position
from wordlekit.core.rules import Mode
from wordlekit.render.advice import FALLBACK_NOTES
from wordlekit.render.run_review import run_review_report
from wordlekit.render.tables import Bars, PlainTable, decimals, percent
from wordlekit.render.theme import Painter
from wordlekit.render.tiles import PlayedRows, row_line
from wordlekit.study.comparison import Plan
from wordlekit.study.openers import OpenerRanking
from wordlekit.study.run import Fault, GameResult, Run

_HARDEST_SHOWN = 6
_FAULT_NAMES = {
    Fault.ILLEGAL: ("illegal guess", "illegal guesses"),
    Fault.EXCEPTION: ("exception", "exceptions"),
    Fault.TIMEOUT: ("timeout", "timeouts"),
}


def runs_report(runs: Sequence[Run], plan: Plan, painter: Painter) -> Group:
    """Return single games row by row, one run in full, or several runs in a table."""
    lexicons = {lexicon.length: lexicon for lexicon in plan.lexicons}
    parts: list[RenderableType] = []
    if plan.total_games == plan.runs:
        for run in runs:
            parts += [_watched_game(run, lexicons[run.length], painter), Text()]
        parts.pop()
    else:
        if len(runs) == 1:
            parts += _summary(runs[0], lexicons[runs[0].length], painter)
        else:
            parts += _comparison(runs, painter)
        parts += [Text(_words_note(plan, lexicon), "dim") for lexicon in lexicons.values()]
    for fallback in dict.fromkeys(run.fallback for run in runs if run.fallback):
        note = FALLBACK_NOTES[fallback].replace("Ranked", "Some guesses were ranked")
        parts.append(Text(note, "dim"))
    parts += [Text(f"First error: {run.first_error}") for run in runs if run.first_error]
    for run in runs:
        if run.review:
            parts += [Text(), Text(f"Review: {_describe_setup(run, painter)}", "bold")]
            parts += run_review_report(run, run.review, painter)
    if not runs[-1].is_complete:
        games = counted(runs[-1].games, "game")
        parts += [Text(), Text(f"The run of {runs[-1].strategy} stopped after {games}.", "bold")]
    return Group(*parts)


def _summary(run: Run, lexicon: Lexicon, painter: Painter) -> Iterator[RenderableType]:
    """Yield one run in full: its totals, a bar chart of its scores, and its hardest games."""
    yield Text(f"{counted(run.games, 'game')}: {_describe_setup(run, painter)}", "bold")
    errors = f" ({_fault_counts(run)})" if run.errors else ""
    yield Text(
        f"Wins {run.wins:,} ({percent(run.wins / run.games)}), losses {run.losses:,}{errors}"
    )
    if run.wins:
        mean = (
            f"Mean {decimals(run.mean, 4)} guesses a win{_standard_error_note(run.standard_error)}"
        )
        yield Text(f"{mean}, {run.total_guesses:,} in total")
    if run.losses:
        score = f"Score {run.mean_score:.4f}{_standard_error_note(run.score_error)}"
        yield Text(f"{score}: the mean with a loss as {run.loss_score}")
    if paired := run.paired:
        difference = f"{paired.difference:+.4f} a game{_standard_error_note(paired.standard_error)}"
        theirs = run.mean_score - paired.difference
        yield Text(f"Against {paired.against}: {difference}; it scores {theirs:.4f}")
    yield Text()
    yield Bars.of_games(run.histogram, run.losses, 0, painter.theme)
    yield Text()
    yield _hardest_games(run, lexicon, painter)


def _standard_error_note(error: float | None) -> str:
    return "" if error is None else f" (standard error {error:.4f})"


def _fault_counts(run: Run) -> str:
    """Return how the solver failed, such as "2 illegal guesses, 1 timeout"."""
    return ", ".join(counted(games, *_FAULT_NAMES[fault]) for fault, games in run.errors.items())


def _hardest_games(run: Run, lexicon: Lexicon, painter: Painter) -> Text:
    """Return a line of the hardest games, with a count if more tie than are shown."""
    showable = [result for result in run.hardest if lexicon.unfit.words.isdisjoint(result.answers)]
    shown = showable[:_HARDEST_SHOWN]
    line = ", ".join(_answer_and_score(result, painter) for result in shown)
    if shown:
        last = shown[-1]
        ties = run.histogram[len(last.guesses)] if last.won else run.losses
        if ties > sum(_score_or_lost(result) == _score_or_lost(last) for result in shown):
            how = f"tie at {len(last.guesses)}" if last.won else "lost in all"
            line += f" ({ties:,} {how})"
    return Text.assemble(("Hardest: ", "dim"), line)


def _words_note(plan: Plan, lexicon: Lexicon) -> str:
    """Return which words the solver took for possible answers, and which ones it was given."""
    known = counted(sum(1 for weight in lexicon.ordered_weights if weight), "word")
    pool = f"{len((plan.drawn_from or lexicon).drawn):,}"
    if plan.rules.absurd:
        secrets = f"the adversary chose among {len(lexicon.answers):,}"
    elif plan.replay:
        secrets = "the secrets were the real answers"
    elif plan.secrets is not None:
        secrets = "the secrets were those that you gave"
    else:
        secrets = f"the secrets were {'drawn from' if plan.games else 'a list of'} {pool}"
    return f"The solver chose among {known}; {secrets}."


def _comparison(runs: Sequence[Run], painter: Painter) -> Iterator[RenderableType]:
    """Yield a table of the runs, ranked by their mean score, and what its columns mean."""
    lengths_differ = len({run.length for run in runs}) > 1
    headings = "Strategy", "Opener", "Length>", "Games>", "Losses>", "Score>", "Std error>"
    rows = [
        (
            run.strategy,
            painter.upper(run.opener) if run.opener else "varies",
            str(run.length) if lengths_differ else "",
            f"{run.games:,}",
            f"{run.losses:,}",
            decimals(run.mean_score, 4),
            decimals(run.score_error, 4),
            decimals(run.paired.difference, 4, "+") if run.paired else "",
            decimals(run.paired.standard_error, 4) if run.paired else "",
        )
        for run in sorted(runs, key=lambda run: run.mean_score)
    ]
    yield PlainTable((*headings, "Difference>", "± its error>"), rows, ("Games>", "Std error>"))
    yield Text(f"Score is the mean guesses, with a loss as {runs[0].loss_score}.", "dim")
    baseline_by_length = {}
    for run in runs:
        if run.paired:
            score = run.mean_score - run.paired.difference
            baseline_by_length[run.length] = f"{run.paired.against} ({score:.4f})"
    if baseline_by_length:
        baselines = list(baseline_by_length.values())
        yield Text(f"Difference is the score minus that of {listed(baselines, 'or')}.", "dim")
    for run in runs:
        if run.errors:
            yield Text(f"Among the losses of {run.strategy}: {_fault_counts(run)}.")


def _watched_game(run: Run, lexicon: Lexicon, painter: Painter) -> Group:
    """Return one game row by row, with the words left after each."""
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
    elif result.error:
        verdict = f"Lost by {_fault_counts(run)}. The answer was {answers}."
    elif all(answer in lexicon for answer in result.answers):
        verdict = f"Lost. The answer was {answers}."
    else:
        verdict = f"Lost: {answers} is beyond the word list."
    return Group(Text(f"1 game: {_describe_setup(run, painter)}", "bold"), *lines, Text(verdict))


def opener_report(ranking: OpenerRanking, strategy: str, painter: Painter) -> Group:
    """Return a table of the openers, and what its columns mean."""
    best = ranking.best
    rows = [
        (
            painter.upper(opener.word),
            decimals(opener.mean_score, 4),
            "" if opener.standard_error is None else decimals(opener.standard_error, 4),
            f"{opener.total_guesses:,}",
            f"{opener.losses:,}",
            "best" if opener == best else decimals(opener.cost, 4, "+"),
            "exact" if opener.proven else "",
        )
        for opener in ranking.openers
    ]
    headings = "Opener", "Mean>", "Std error>", "Total>", "Losses>", "Cost>", ""
    scope = "of all legal guesses" if ranking.complete else "found"
    notes = [
        f"Cost is in guesses a game, against the best {scope}: "
        f"{painter.upper(best.word)}, {decimals(best.mean_score, 4)}."
    ]
    if any(opener.losses for opener in [best, *ranking.openers]):
        notes.append("In the mean and the cost, a loss is rounds + 1. The total is of wins.")
    return Group(
        Text(f"{counted(ranking.games, 'game')} for each opener, strategy {strategy}", "bold"),
        PlainTable(headings, rows, optional=("", "Total>")),
        *(Text(note, "dim") for note in notes),
    )


def _describe_setup(run: Run, painter: Painter) -> str:
    """Return a run's strategy, opener, mode and variants, separated by commas."""
    rules = run.rules
    traits = [f"strategy {run.strategy}"]
    if run.opener:
        traits.append(f"opener {painter.upper(run.opener)}")
    if rules.mode is not Mode.NORMAL:
        traits.append(f"{rules.mode} mode")
    return ", ".join(traits + rules.variants())


def _answer_and_score(result: GameResult, painter: Painter) -> str:
    return f"{painter.upper('+'.join(result.answers))} {_score_or_lost(result)}"


def _score_or_lost(result: GameResult) -> str:
    return str(len(result.guesses)) if result.won else "lost"
