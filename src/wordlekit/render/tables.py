"""Plain tables and bar charts, shared by the reports."""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass

from rich.console import Console, ConsoleOptions, Group, RenderableType, RenderResult
from rich.rule import Rule
from rich.table import Table
from rich.text import Text

from wordlekit.core.notation import GREEN
from wordlekit.render.theme import Theme

_LONGEST_BAR = 60
_GAP = 2  # between columns


class PlainTable:
    """A table without borders, which drops columns to fit the width.

    A heading that ends in `>` is over numbers. Columns with nothing in them are left out, and so
    are the `optional` ones, in their order, for as long as the table is too wide.
    """

    def __init__(
        self,
        headings: Sequence[str],
        rows: Iterable[Sequence[str | Text]],
        optional: Sequence[str] = (),
    ) -> None:
        cells = ([Text(cell) if isinstance(cell, str) else cell for cell in row] for row in rows)
        columns = zip(headings, zip(*cells, strict=True), strict=False)
        self.columns = {heading: column for heading, column in columns if any(column)}
        self.optional = optional

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        widths = {
            heading: max(len(heading.rstrip(">")), *(cell.cell_len for cell in column)) + _GAP
            for heading, column in self.columns.items()
        }
        for heading in self.optional:
            if sum(widths.values()) - _GAP > options.max_width:
                widths.pop(heading, None)
        drawn = Table(box=None, pad_edge=False, header_style="dim")
        for heading in widths:
            is_number = heading.endswith(">")
            label = Text(heading.rstrip(">"))
            drawn.add_column(label, justify="right" if is_number else "left", overflow="fold")
        for row in zip(*(self.columns[heading] for heading in widths), strict=True):
            drawn.add_row(*row)
        yield drawn


@dataclass
class AsManyAsFit:
    """A label, and as many of the items as there is room for, but at least one."""

    label: Text
    items: Sequence[str]
    lines: int = 1

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        # A line break may waste the room of an item.
        room = self.lines * options.max_width - self.label.cell_len - (self.lines - 1) * 12
        shown = len(self.items)
        while shown > 1 and len(", ".join(self.items[:shown])) > room:
            shown -= 1
        yield Text.assemble(self.label, ", ".join(self.items[:shown]))


def duration(seconds: float) -> str:
    """Format a time with units, since 1:23 in a chat looks like the time of a message.

    >>> duration(7.9), duration(83), duration(3723)
    ('7s', '1m 23s', '1h 02m 03s')
    """
    minutes, rest = divmod(int(seconds), 60)
    if minutes >= 60:
        return f"{minutes // 60}h {minutes % 60:02}m {rest:02}s"
    return f"{minutes}m {rest:02}s" if minutes else f"{rest}s"


def percent(share: float) -> str:
    """Format a share as a percentage, which is never rounded to 0% or 100%."""
    if 0 < share < 0.001:
        return "<0.1%"
    if 0.999 < share < 1:
        return ">99.9%"
    if share in (0, 1) or 0.1 <= share <= 0.99:
        return f"{share:.0%}"
    return f"{share:.1%}"


def decimals(value: float | None, places: int = 3, sign: str = "") -> str:
    """Format a number to so many places, and None as a dash. A `sign` of "+" always shows one."""
    return "-" if value is None else f"{value:{sign}.{places}f}"


@dataclass
class Bars:
    """A bar for each label, as long as the console allows."""

    counts: Mapping[str, int]
    theme: Theme
    marked: str | None = None
    written: Callable[[int], str] = "{:,}".format  # puts a count into words

    @classmethod
    def of_games(cls, wins: Mapping[int, int], losses: int, last: int, theme: Theme) -> "Bars":
        """Return bars of the wins by number of guesses, at least up to `last`, then the losses."""
        counts = {str(n): wins.get(n, 0) for n in range(1, max([last, *wins]) + 1)}
        if losses:
            counts["X"] = losses
        return cls(counts, theme)

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        most = max([1, *self.counts.values()])
        indent = max(map(len, self.counts), default=0)
        beside = indent + len(f"  {self.written(most)} <")
        room = max(1, min(_LONGEST_BAR, options.max_width - beside))
        block = "#" if options.ascii_only else "█"
        for label, count in self.counts.items():
            bar = block * math.ceil(count * room / most)
            is_green = label == self.marked if self.marked else label != "X"
            style = self.theme.fill(GREEN) if is_green else self.theme.outline
            number = f" {self.written(count)}" if bar else self.written(count)
            if label == self.marked:
                number += " <"
            yield Text.assemble(f"{label:>{indent}} ", (bar, style), number)


def section(title: str, *parts: RenderableType) -> Group:
    """Return the parts below a rule that holds the title."""
    return Group(Rule(Text(title, "bold"), align="left", style="dim"), *parts)
