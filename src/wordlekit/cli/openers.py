"""`wordle openers`."""

from typing import Annotated

from typer import Argument, Option

from wordlekit.cli import options
from wordlekit.cli.options import ListOptions, PuzzleOptions, RuleOptions, with_option_groups
from wordlekit.cli.terminal import notice, painter_for, show, show_json
from wordlekit.engine.effort import DEFAULT_LEVEL


@with_option_groups
def openers(
    *,
    own: Annotated[
        list[str] | None, Argument(metavar="WORD", help="Your own first guesses.")
    ] = None,
    top: Annotated[int, Option(metavar="N", help="Without words, how many to find.")] = 10,
    strategy: options.Strategy = "best",
    real: PuzzleOptions,
    mode: RuleOptions,
    length: options.Length = None,
    as_json: options.Json = False,
    effort: options.Effort = DEFAULT_LEVEL,
    threads: options.Threads = None,
    lists: ListOptions,
) -> None:
    """Rank first guesses by playing out every answer."""
    from wordlekit.analysis.openers import rank_openers
    from wordlekit.cli.progress import ProgressBar
    from wordlekit.render.advice import puzzle_note

    rules = mode.rules()
    puzzle = real.load(lists, length, rules)
    lexicon = puzzle.lexicon if puzzle else lists.lexicon(length)
    if puzzle:
        notice(f"{puzzle_note(puzzle)} Each word counts by its chance.")
    with ProgressBar("Playing every answer") as bar:
        ranking = rank_openers(
            lexicon,
            own or (),
            top=top,
            strategy=strategy,
            rules=rules,
            threads=threads,
            progress=bar.update,
            effort=effort,
            weighted=puzzle is not None,
        )
    for word in ranking.hopeless:
        notice(f"No strategy wins every game after {lexicon.alphabet.upper(word)}.")
    if as_json:
        show_json(ranking.to_json())
    else:
        from wordlekit.render.batch import opener_report

        show(opener_report(ranking, strategy, painter_for(lexicon.alphabet)))
