"""What can be typed at the helper."""

from rich.console import Group
from rich.text import Text

from wordlekit.core.notation import Notation
from wordlekit.core.position import Position
from wordlekit.render.tables import PlainTable


def commands_help(position: Position, notation: Notation) -> Group:
    colours = notation.example(position.lexicon.length)
    commands = [
        (colours, "You played the suggestion, and got these colours"),
        (f"{position.lexicon.words[0]} {colours}", "You played another word"),
        (f"edit 2 {colours}", "Change row 2; a word before the colours changes that too"),
        ("fix [N]", "Accept a correction that the solver offered"),
        ("drop [WORD]", "The real game refused the suggestion, or this word"),
        ("try WORD", "How good is this guess?"),
        ("define [WORD]", "What does this word mean, or the words shown?"),
        ("hint 1 to 4", "A count, letters, a guess that cannot win, or everything"),
        ("list [all]", "Show the words that fit"),
        ("hard, normal", "The mode that you are playing in"),
        ("switch", "Between today's real puzzle and another game"),
        ("puzzle 1700", "Another day's real puzzle, by its number or date"),
        ("undo", "Take back the last change"),
        ("new", "Start a new puzzle; quit or Ctrl-D leaves"),
    ]
    notes = f"Colours: {notation.legend()}, or pasted squares."
    if position.game.rules.boards > 1:
        notes += "\nSeparate the unsolved boards with spaces or commas."
    return Group(PlainTable(("Type", "To say"), commands), Text(notes))
