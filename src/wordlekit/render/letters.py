"""Letter frequencies as bars and a heat map."""

from dataclasses import dataclass

from rich.console import Console, ConsoleOptions, RenderResult
from rich.text import Text

from wordlekit.core.errors import counted
from wordlekit.core.notation import GREEN, GREY, YELLOW
from wordlekit.render.theme import Painter
from wordlekit.render.tiles import SideBySide
from wordlekit.study.letters import LetterStats

_BAR = 8
_CELL = 4
# From this share of a position upwards: the state whose colours it takes, and its mark without.
_HEAT = ((0.10, GREEN, "#"), (0.05, YELLOW, "+"), (0.02, GREY, "."))


@dataclass
class LetterReport:
    stats: LetterStats
    painter: Painter

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        stats, painter = self.stats, self.painter
        answers = counted(stats.answers, "answer")
        yield Text(f"Letters of {answers}: in the word, and by position (%)", "bold")
        block = "=" if options.ascii_only else "█"
        lines = [self._line(letter, block) for letter in stats.overall]
        places = range(1, len(next(iter(stats.by_position.values()))) + 1)
        heading = Text(f"{'  In a word':{_BAR + 8}}" + "".join(f"{n:>3} " for n in places), "dim")
        half = (len(lines) + 1) // 2
        yield SideBySide([[heading, *lines[:half]], [heading, *lines[half:]]])
        scale = [_swatch(f" from {low:.0%} ", state, mark, painter) for low, state, mark in _HEAT]
        yield Text("  ").join([Text("Heat:", "dim"), *scale])
        yield Text()
        yield Text("First words", "bold")
        for label, words in ("No repeats: ", stats.no_repeats), ("Many vowels:", stats.many_vowels):
            yield Text.assemble((label, "dim"), " ", painter.upper(" ".join(words)) or "none")

    def _line(self, letter: str, block: str) -> Text:
        stats, painter = self.stats, self.painter
        share = stats.overall[letter]
        bar = block * round(_BAR * share / max(stats.overall.values()))
        return Text.assemble(
            f"{painter.upper(letter)} {share:4.0%} ",
            (f"{bar:{_BAR}} ", painter.theme.fill(GREEN)),
            *(_heat(at_place, painter) for at_place in stats.by_position[letter]),
        )


def _heat(share: float, painter: Painter) -> Text:
    number = f"{100 * share:{_CELL - 1}.0f}"
    for least, state, mark in _HEAT:
        if share >= least:
            return _swatch(number, state, mark, painter)
    return Text(number + " ", "dim")


def _swatch(label: str, state: str, mark: str, painter: Painter) -> Text:
    return Text(label + (" " if painter.theme.faces else mark), painter.theme.face(state))
