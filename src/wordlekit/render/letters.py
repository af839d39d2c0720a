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
    """A bar and a heat map of positions for each letter, followed by some good first words."""

    stats: LetterStats
    painter: Painter

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        stats = self.stats
        painter = self.painter
        answers = counted(stats.answers, "answer")
        yield Text(f"Letters of {answers}: in the word, and by position (%)", "bold")
        block = "=" if options.ascii_only else "█"
        lines = [self._line(letter, block) for letter in stats.overall]
        word_length = max(len(shares) for shares in stats.by_position.values())
        places = "".join(f"{place:>3} " for place in range(1, word_length + 1))
        heading = Text("  In a word".ljust(_BAR + 8) + places, "dim")
        half = (len(lines) + 1) // 2
        yield SideBySide([[heading, *lines[:half]], [heading, *lines[half:]]])
        scale = [_swatch(f" from {low:.0%} ", state, mark, painter) for low, state, mark in _HEAT]
        yield Text("  ").join([Text("Heat:", "dim"), *scale])
        yield Text()
        yield Text("First words", "bold")
        for label, words in ("No repeats: ", stats.no_repeats), ("Many vowels:", stats.many_vowels):
            yield Text.assemble((label, "dim"), " ", painter.upper(" ".join(words)) or "none")

    def _line(self, letter: str, block: str) -> Text:
        """Return a letter's line: its share of the answers, a bar, and a cell for each position."""
        stats = self.stats
        painter = self.painter
        share = stats.overall[letter]
        bar = block * round(_BAR * share / max(stats.overall.values()))
        return Text.assemble(
            f"{painter.upper(letter)} {share:4.0%} ",
            (f"{bar:{_BAR}} ", painter.theme.fill(GREEN)),
            *(_heat_cell(at_place, painter) for at_place in stats.by_position[letter]),
        )


def _heat_cell(share: float, painter: Painter) -> Text:
    """Return a share as a number, coloured by its size."""
    number = f"{100 * share:{_CELL - 1}.0f}"
    for least, state, mark in _HEAT:
        if share >= least:
            return _swatch(number, state, mark, painter)
    return Text(number + " ", "dim")


def _swatch(label: str, state: str, mark: str, painter: Painter) -> Text:
    """Return a label in a state's colours or, in a theme without any, followed by `mark`."""
    return Text(label + (" " if painter.theme.faces else mark), painter.theme.face(state))
