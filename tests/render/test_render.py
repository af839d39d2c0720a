import io

import pytest
from rich.color import ColorSystem
from rich.console import Console
from support import played, record_of

from wordlekit.core.alphabet import Alphabet
from wordlekit.home.home import Home
from wordlekit.home.settings import ThemeName
from wordlekit.render.play import share_text
from wordlekit.render.tables import Bars, PlainTable, percent
from wordlekit.render.theme import Painter, Theme, theme_for
from wordlekit.render.tiles import HUGE, LARGE, MEDIUM, NARROW, SMALL, tile_lines

ENGLISH = Alphabet.of([])
MISSES = ["crane"] * 5


def console(**options):
    return Console(file=io.StringIO(), force_terminal=True, **{"width": 80, **options})


@pytest.mark.parametrize("name", ThemeName)
@pytest.mark.parametrize("colours", ["truecolor", "256", "standard", None])
@pytest.mark.parametrize("big", [SMALL, NARROW, MEDIUM, LARGE, HUGE])
def test_the_three_states_differ_on_every_terminal(name, colours, big):
    terminal = console(color_system=colours)
    painter = Painter(theme_for(name, terminal), ENGLISH)
    system = {"standard": ColorSystem.STANDARD, "256": ColorSystem.EIGHT_BIT}.get(colours)

    def appearance(state):
        lines = tile_lines([("a", state)], painter, big)
        fills = [s.style.bgcolor for line in lines for s in line.render(terminal) if s.style]
        shown = [fill.downgrade(system or ColorSystem.TRUECOLOR) for fill in fills if fill]
        return str(lines), *(fill.get_ansi_codes() for fill in shown)

    assert len(set(map(appearance, "gyb"))) == 3
    for state in ("g", "y", "b", "typed", "empty", "turning"):
        lines = tile_lines([("" if state == "empty" else "a", state)], painter, big)
        assert [line.cell_len for line in lines] == [big.width] * big.height


def test_no_color_gives_shapes():
    assert not theme_for(ThemeName.DARK, console(color_system="truecolor", no_color=True)).faces


@pytest.mark.parametrize(
    ("game", "extra", "heading"),
    [
        (played("moist", *MISSES, "crane"), {}, "wordlekit X/6"),
        (played("moist", *MISSES, "moist", mode="hard"), {}, "wordlekit 6/6*"),
        (played("moist", "moist"), {"daily": 12, "hints": 2}, "wordlekit daily 12 1/6 (2 hints)"),
    ],
)
def test_the_share_text_gives_no_letter_away(game, extra, heading):
    first, *grid, command = share_text(
        record_of(game, seed=7, **extra), Painter(Theme(), ENGLISH), Home.of_user()
    ).split("\n")
    assert first == heading
    assert len(grid) == game.turns_used
    assert set("".join(grid)) <= set("🟩🟨⬛")
    assert command.startswith("wordle play --daily" if extra else "wordle play --seed 7")


@pytest.mark.parametrize("width", [20, 80])
def test_bars_fit_the_console(width):
    terminal = console(width=width, color_system=None)
    terminal.print(Bars.of_games({2: 1, 3: 123_456}, 7, 4, Theme()))
    lines = terminal.file.getvalue().splitlines()
    assert [line[0] for line in lines] == list("1234X")
    assert "█" in lines[1]


def test_a_narrow_table_drops_spare_columns_and_breaks_no_number():
    terminal = console(width=16, color_system=None)
    terminal.print(
        PlainTable(("Opener", "Mean>", "Total>"), [("SLATE", "3.4212", "7,920")], ["Total>"])
    )
    assert terminal.file.getvalue().split() == ["Opener", "Mean", "SLATE", "3.4212"]


def test_a_chance_is_never_rounded_to_certainty():
    assert list(map(percent, [0, 1e-9, 0.25, 0.99999, 1])) == [
        "0%",
        "<0.1%",
        "25%",
        ">99.9%",
        "100%",
    ]
