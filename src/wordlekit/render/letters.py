"""Letter frequencies as bars and a heat map."""

from rich.console import Group
from rich.text import Text

from wordlekit.analysis.letters import LetterStats
from wordlekit.core.colours import GREEN, GREY, YELLOW
from wordlekit.core.errors import counted
from wordlekit.render.theme import Painter
from wordlekit.render.tiles import side_by_side

_BAR = 8
_CELL = 4
# From this share of a position upwards: the state whose colours it takes, and its mark without.
_HEAT = ((0.10, GREEN, "#"), (0.05, YELLOW, "+"), (0.02, GREY, "."))


def letter_report(stats: LetterStats, painter: Painter, width: int, *, ascii_only: bool) -> Group:
    most = max(stats.overall.values())
    lines = []
    for letter, share in stats.overall.items():
        bar = ("=" if ascii_only else "█") * round(_BAR * share / most)
        start = (
            f"{painter.upper(letter)} {share:4.0%} ",
            (f"{bar:{_BAR}} ", painter.theme.fill(GREEN)),
        )
        lines.append(
            Text.assemble(*start, *(_heat(at, painter) for at in stats.by_position[letter]))
        )
    places = range(1, len(next(iter(stats.by_position.values()))) + 1)
    heading = Text(f"{'  In a word':{_BAR + 8}}" + "".join(f"{n:>3} " for n in places), "dim")
    half = (len(lines) + 1) // 2
    scale = [_swatch(f" from {least:.0%} ", state, mark, painter) for least, state, mark in _HEAT]
    return Group(
        Text(
            f"Letters of {counted(stats.answers, 'answer')}: in the word, and by position (%)",
            "bold",
        ),
        *side_by_side([[heading, *lines[:half]], [heading, *lines[half:]]], width),
        Text("  ").join([Text("Heat:", "dim"), *scale]),
        Text(),
        Text("First words", "bold"),
        Text.assemble(
            ("No repeats:  ", "dim"), painter.upper(" ".join(stats.no_repeats)) or "none"
        ),
        Text.assemble(("Many vowels: ", "dim"), painter.upper(" ".join(stats.many_vowels))),
    )


def _heat(share: float, painter: Painter) -> Text:
    number = f"{100 * share:{_CELL - 1}.0f}"
    for least, state, mark in _HEAT:
        if share >= least:
            return _swatch(number, state, mark, painter)
    return Text(number + " ", "dim")


def _swatch(label: str, state: str, mark: str, painter: Painter) -> Text:
    return Text(label + (" " if painter.theme.faces else mark), painter.theme.face(state))
