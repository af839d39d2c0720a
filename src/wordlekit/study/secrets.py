"""The secrets of the games in a batch."""

import logging
from collections.abc import Iterator, Sequence
from itertools import cycle, islice

from wordlekit.core.draw import draw_secrets, scramble
from wordlekit.core.errors import counted
from wordlekit.core.lexicon import Lexicon
from wordlekit.core.loader import build_lexicon
from wordlekit.core.rules import Rules
from wordlekit.core.wordlist import WordList

_log = logging.getLogger(__name__)

Secrets = tuple[str, ...]  # of one game: one for each board, and none against the adversary


def random_secrets(lexicon: Lexicon, rules: Rules, games: int, seed: int) -> Iterator[Secrets]:
    """Yield the secrets of `games` games. The draws are independent, so a word may recur."""
    for game in range(games):
        yield () if rules.absurd else draw_secrets(lexicon, scramble(seed, game), rules.boards)


def all_secrets(lexicon: Lexicon, rules: Rules) -> list[Secrets]:
    """Return the secrets of enough games to play every answer; against the adversary, one game."""
    if rules.absurd:
        return [()]
    # On several boards, neighbours in the alphabet would make the games too easy.
    answers = sorted(lexicon.drawn, key=scramble) if rules.boards > 1 else lexicon.drawn
    return in_games(answers, rules.boards)


def in_games(words: Sequence[str], boards: int) -> list[Secrets]:
    """Deal the words into games in order, one for each board.

    A short last game is filled up from the start.
    """
    missing = -len(words) % boards
    filled = list(islice(cycle(words), len(words) + missing))
    return [tuple(filled[start : start + boards]) for start in range(0, len(filled), boards)]


def lexicons_and_secrets(
    word_lists: tuple[WordList | None, WordList | None],
    listed: WordList | None,
    lengths: Sequence[int | None],
) -> tuple[list[Lexicon], list[str] | None]:
    """Return a lexicon for each length, and the `listed` secrets that have one of the lengths."""
    length_of_secrets = None
    if listed and len(listed.lengths) == 1:
        is_settled = any(words and len(words.lengths) == 1 for words in word_lists)
        length_of_secrets = None if is_settled else listed.lengths[0]
    lexicons = [build_lexicon(*word_lists, length or length_of_secrets) for length in lengths]
    return lexicons, _playable(listed, lexicons) if listed else None


def _playable(listed: WordList, lexicons: list[Lexicon]) -> list[str]:
    """Return the listed secrets of the right lengths, and warn of any skipped or unwinnable."""
    by_length = {lexicon.length: lexicon for lexicon in lexicons}
    secrets = listed.with_repeats
    playable = [word for word in secrets if len(word) in by_length]
    for length in by_length:
        listed.of_length(length)  # refuses a length that the list lacks
    if skipped := len(secrets) - len(playable):
        _log.warning(f"{listed.name}: skipped {counted(skipped, 'secret')} of another length.")
    if unknown := [word for word in playable if word not in by_length[len(word)]]:
        _log.warning(
            f"The word list lacks {counted(len(unknown), 'secret')}, such as {unknown[0]}. "
            "Each counts as a loss."
        )
    return playable
