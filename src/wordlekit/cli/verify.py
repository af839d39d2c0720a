"""`wordle verify`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from wordlekit.cli import options
from wordlekit.cli.options import ListOptions, RuleOptions, with_option_groups
from wordlekit.core.errors import counted, errors_about
from wordlekit.files.decoding import decode
from wordlekit.files.reading import read_bytes
from wordlekit.study.tree import check_tree


@with_option_groups
def verify(
    *,
    file: Annotated[
        Path, Argument(metavar="FILE", help="As autogame --tree writes it, or in Selby's layout.")
    ],
    total: Annotated[int | None, Option(metavar="N", help="The total that it claims.")] = None,
    mode: RuleOptions,
    length: options.Length = None,
    lists: ListOptions,
) -> None:
    """Replay a strategy file, using the rules alone."""

    rules = mode.rules()
    lexicon = lists.lexicon(length)
    with errors_about(file):
        text, _ = decode(read_bytes(file), lists.encoding)
    guesses = check_tree(text, lexicon, rules, total)
    answers = len(lexicon.drawn)
    print(
        f"Sound: {counted(answers, 'answer')} in {guesses:,} guesses, mean {guesses / answers:.4f}."
    )
