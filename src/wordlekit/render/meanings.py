"""What the words on a screen mean."""

from collections.abc import Iterable

from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from wordlekit.core.lexicon import Lexicon
from wordlekit.core.meanings import has_meanings, meaning


def meaning_list(words: Iterable[str], lexicon: Lexicon) -> RenderableType:
    """Return a table of words and their meanings.

    It is for someone who asked, so a word without a meaning is listed too.
    """
    if not has_meanings(lexicon):
        return Text("Only the bundled English words have meanings.")
    table = Table.grid(padding=(0, 2))
    for word in dict.fromkeys(words):
        if entry := meaning(word):
            sense = Text.assemble(entry.definition, (f" ({entry.grammar})", "dim"))
        else:
            sense = Text("WordNet, the source of our meanings, lacks it", "dim")
        table.add_row(Text(word.upper(), "bold"), sense)
    return table if table.rows else Text("No word is shown yet. Type one first.")


def meanings_of_answers(answers: Iterable[str], lexicon: Lexicon) -> list[Text]:
    """Return a line for each answer that has a meaning, to show at the end of a game."""
    if not has_meanings(lexicon):
        return []
    return [Text(str(entry)) for entry in map(meaning, answers) if entry]
