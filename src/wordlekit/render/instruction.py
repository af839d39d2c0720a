"""The first lines of advice: what to play, why, and the best try for the answer."""

from collections.abc import Iterator

from rich.text import Text

from wordlekit.analysis.outlook import Outlook, outlook
from wordlekit.analysis.suggestions import Advice
from wordlekit.core.errors import listed
from wordlekit.core.position import Position
from wordlekit.render.tables import percent
from wordlekit.render.theme import Painter

WORTH_MENTIONING = 0.001  # a chance


def instruction(advice: Advice, painter: Painter, *, is_provisional: bool) -> Iterator[Text]:
    """Yield the lines that tell the user what to play."""
    word = advice.shown[0].word
    order = Text(f"Play {painter.upper(word)}", "bold")
    if is_provisional:
        order.append(" (provisional: the search is still running)", "not bold")
    yield order
    yield Text(_reason(advice, word))
    if other := advice.other_try:
        chance = advice.position.chance_of(other)
        goal = "the answer" if len(advice.position.game.open_boards) == 1 else "a board"
        if chance >= WORTH_MENTIONING:
            yield Text(f"To try for {goal} instead: {painter.upper(other)} ({percent(chance)})")


def _reason(advice: Advice, word: str) -> str:
    """Return why `word` is the one to play, in a sentence or two."""
    position = advice.position
    game = position.game
    ahead = outlook(position, word)
    if len(game.open_boards) > 1 and ahead.solves:
        boards = listed([str(board + 1) for board in ahead.solves])
        return f"It is the only likely word on board {boards}."
    if ahead.solves:
        fitting = position.candidates(ahead.solves[0])
        return f"It is the only {'word that fits' if len(fitting) == 1 else 'likely word'}."
    if game.turns_left == 1:
        return f"This is your last guess, and it wins {percent(ahead.chance)} of the time."
    if advice.avoids_a_loss:
        return "It is a rare word, but every familiar one is likelier to lose the game."
    return f"{_chance_to_win(position, ahead)} {_progress(position, ahead)}."


def _chance_to_win(position: Position, ahead: Outlook) -> str:
    """Return the start of the reason: whether the guess may win. It ends with "it"."""
    win = "win" if len(position.game.open_boards) == 1 else "solve a board"
    if not ahead.chance or (position.game.rules.absurd and ahead.likely > 1):
        return f"It cannot {win}, but it"
    if ahead.chance < WORTH_MENTIONING:
        return f"It is unlikely to {win}, but it"
    return f"It may {win} ({percent(ahead.chance)}). If not, it"


def _progress(position: Position, ahead: Outlook) -> str:
    """Return the end of the reason: how far the guess narrows down the likely words."""
    boards = len(position.game.open_boards)
    if ahead.likely == 1:
        return "tests the rare words that fit"
    if ahead.settles_all:
        where = " on each board" if boards > 1 else ""
        return f"leaves just one of the {ahead.likely:,} likely words{where}"
    amount = f"about {round(ahead.left):,}"
    if position.game.rules.absurd:
        amount = f"at most {ahead.most_left:,}"
    where = f" on the {boards} boards" if boards > 1 else ""
    return f"leaves {amount} of the {ahead.likely:,} likely words{where}"
