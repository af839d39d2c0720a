"""A strategy as one web page that needs no other file. Words are only ever escaped text."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from html import escape
from importlib.resources import files
from string import Template

from wordlekit.core.alphabet import Alphabet
from wordlekit.core.errors import counted
from wordlekit.core.grading import Row, grade
from wordlekit.core.notation import COLOUR_NAMES, COLOURS
from wordlekit.study.run import GameResult, Run


def tree_page(run: Run, alphabet: Alphabet) -> str:
    """Return the HTML page of a run's strategy.

    The run must have played every answer once, from one opener.
    """
    games = run.results
    opener = games[0].guesses[0]
    sheet = (
        f"<li>{_tiles_html(Row(opener, feedback), alphabet)} "
        f"<b>{escape(alphabet.upper(group[0].guesses[1]))}</b> <small>{len(group):,}</small></li>"
        for feedback, group in _group_by_feedback(games, 0).items()
        if len(group[0].guesses) > 1
    )
    summary = (
        f"Strategy {run.strategy}, {run.rules.mode} mode: {counted(run.games, 'answer')} in "
        f"{run.total_guesses:,} guesses, {run.mean or 0:.4f} a game."
    )
    template = files("wordlekit.render").joinpath("tree_page.html").read_text(encoding="utf-8")
    return Template(template).substitute(
        opener=escape(alphabet.upper(opener)),
        summary=escape(summary),
        tree="".join(_branches(games, 0, alphabet)),
        sheet="".join(sheet),
    )


def _group_by_feedback(games: Sequence[GameResult], turn: int) -> dict[str, list[GameResult]]:
    """Group games by their feedback on one turn, sorted by its colours."""
    groups = defaultdict(list)
    for game in games:
        groups[grade(game.guesses[turn], game.answer)].append(game)
    ordered = sorted(groups, key=lambda feedback: [COLOURS.index(mark) for mark in feedback])
    return {feedback: groups[feedback] for feedback in ordered}


def _branches(games: Sequence[GameResult], turn: int, alphabet: Alphabet) -> Iterator[str]:
    """Yield the HTML of the tree from this turn on, with a branch for each feedback."""
    for feedback, group in _group_by_feedback(games, turn).items():
        first = group[0]
        row = Row(first.guesses[turn], feedback)
        tiles = _tiles_html(row, alphabet)
        if len(group) == 1 and len(first.guesses) <= turn + 2:
            answer = escape(alphabet.upper(first.answer))
            then = "" if row.is_win else f" then <b>{answer}</b>"
            names = f'data-word="{escape(first.answer)}" data-upper="{answer}"'
            yield f"<p {names}>{tiles}{then} <small>wins in {len(first.guesses)}</small></p>\n"
        else:
            following = escape(alphabet.upper(first.guesses[turn + 1]))
            count = counted(len(group), "word")
            label = f"{tiles} then <b>{following}</b> <small>{count}</small>"
            yield f"<details><summary>{label}</summary>"
            yield from _branches(group, turn + 1, alphabet)
            yield "</details>\n"


def _tiles_html(row: Row, alphabet: Alphabet) -> str:
    colours = ", ".join(COLOUR_NAMES[colour] for colour in row.feedback)
    tiles = (f'<i class="{c}">{escape(alphabet.upper(letter))}</i>' for letter, c in row.tiles())
    return f'<span title="{colours}">{"".join(tiles)}</span>'
