"""Which clues a guess goes against. In normal mode that is allowed, but it wastes tiles."""

from collections.abc import Iterator

from wordlekit.core.colours import GREEN, GREY, YELLOW
from wordlekit.core.position import Position


def wasted_tiles(position: Position, guess: str) -> list[str]:
    """For each tile that was known to be wrong before it was played, the clue that said so."""
    upper, clues = position.lexicon.alphabet.upper, []
    for place, letter in enumerate(guess):
        for row in position.game.rows:
            if letter in row.guess and letter not in row.revealed():
                clues.append(f"{upper(row.guess)} showed that there is no {upper(letter)}")
                break
            if row.guess[place] == letter and row.feedback[place] in (YELLOW, GREY):
                clues.append(
                    f"{upper(row.guess)} showed that {upper(letter)} is not letter {place + 1}"
                )
                break
    return list(dict.fromkeys(clues))


def dropped_letters(position: Position, guess: str) -> list[str]:
    """For each green that the guess does not keep and each yellow that it lacks, that clue."""
    return list(dict(_dropped(position, guess)).values())


def _dropped(position: Position, guess: str) -> Iterator[tuple[str, str]]:
    upper = position.lexicon.alphabet.upper
    for row in position.game.rows:
        for place, (letter, mark) in enumerate(row.tiles()):
            if mark == GREEN and guess[place] != letter:
                yield (
                    letter,
                    f"{upper(row.guess)} showed that letter {place + 1} is {upper(letter)}",
                )
            elif mark == YELLOW and letter not in guess:
                yield letter, f"{upper(row.guess)} showed that the word has {upper(letter)}"
