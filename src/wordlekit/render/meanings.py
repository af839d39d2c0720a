"""What the words on a screen mean."""

from collections.abc import Iterable

from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from wordlekit.core.lexicon import Lexicon
from wordlekit.core.meanings import has_meanings, meaning


def meaning_list(words: Iterable[str], lexicon: Lexicon) -> RenderableType:
    """For someone who asked, so a word without a meaning is listed too."""
    if not has_meanings(lexicon):
        return Text("Only the bundled English words have meanings.")
    table = Table.grid(padding=(0, 2))
    for word in dict.fromkeys(words):
        if found := meaning(word):
            sense = Text.assemble(found.definition, (f" ({found.grammar})", "dim"))
        else:
            sense = Text("WordNet, the source of our meanings, lacks it", "dim")
        table.add_row(Text(word.upper(), "bold"), sense)
    return table if table.rows else Text("No word is shown yet. Type one first.")


def meanings_of_answers(answers: Iterable[str], lexicon: Lexicon) -> list[Text]:
    """For the end of a game: a line for each answer that has a meaning."""
    if not has_meanings(lexicon):
        return []
    return [Text(str(found)) for found in map(meaning, answers) if found]
