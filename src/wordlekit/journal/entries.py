"""The user's finished games in one list: the real ones, and those of `wordle play`."""

import hashlib
from dataclasses import dataclass
from datetime import date
from functools import cache

from wordlekit import __version__
from wordlekit.core.errors import InputError
from wordlekit.core.loader import BUNDLED_VERSION, DEFAULT_LENGTH, bundled_file
from wordlekit.core.loop import host_for
from wordlekit.core.rules import Rules
from wordlekit.journal.games import real_games
from wordlekit.real.answers import PastAnswers
from wordlekit.real.calendar import date_of
from wordlekit.real.weights import MODEL_PATH, OPENERS_PATH, real_puzzle
from wordlekit.reviews.played import PlayedGame
from wordlekit.store.answers import known_answers
from wordlekit.store.games import History
from wordlekit.store.saved_game import SavedGame


@dataclass(frozen=True)
class Entry:
    name: str  # a real puzzle's number, or the id of a game of `play`
    day: date
    guesses: tuple[str, ...]  # empty if only the score or the colours are known
    answer: str | None
    rules: Rules
    won: bool | None
    score: int | None
    key: str  # a digest of all that the game's analysis depends on
    puzzle: int | None = None
    saved: SavedGame | None = None

    @property
    def is_standard(self) -> bool:
        """Whether it is a real puzzle or a standard game. Practice is neither."""
        if self.saved is None:
            return True
        saved, is_usual = self.saved, self.rules == Rules(self.rules.mode)
        is_bundled = saved.lexicon is None and saved.length == DEFAULT_LENGTH
        return is_usual and is_bundled and not saved.practice

    def played(self, past: PastAnswers) -> PlayedGame:
        if self.saved:
            lexicon = History().lexicon_of(self.saved)
            (answer,) = host_for(lexicon, self.saved.secrets).reveal(self.saved.game)
            return PlayedGame(lexicon, self.guesses, answer, self.rules)
        if self.puzzle is None or self.answer is None:
            raise InputError("The answer of that puzzle is not known. Try: wordle past update")
        return PlayedGame(
            real_puzzle(self.puzzle, past).lexicon, self.guesses, self.answer, self.rules
        )


def entries() -> list[Entry]:
    """The newest first. Games on several boards are left out."""
    found = _real_entries() + _played_entries()
    return sorted(found, key=lambda entry: entry.day)[::-1]


def _real_entries() -> list[Entry]:
    past, found = known_answers(), []
    earlier, first = hashlib.blake2b(program_key().encode(), digest_size=16), 0
    for game in real_games():
        puzzle = game.puzzle
        earlier.update("".join(past.get(n, "?") for n in range(first, puzzle)).encode())
        first = puzzle
        entry = Entry(
            name=str(puzzle),
            day=date_of(puzzle),
            guesses=game.guesses or (),
            answer=game.answer,
            rules=game.rules,
            won=game.won,
            score=game.score,
            key=f"{earlier.hexdigest()} {game.answer} {game.guesses} {game.hard}",
            puzzle=puzzle,
        )
        found.append(entry)
    return found


def _played_entries() -> list[Entry]:
    return [
        Entry(
            name=saved.id,
            day=date.fromtimestamp(saved.started),
            guesses=game.guesses,
            answer=next(iter(saved.secrets), None),
            rules=game.rules,
            won=game.won,
            score=game.turns_used if game.won else None,
            key=f"{program_key()} {saved.secrets} {game.guesses} {game.rules.mode}",
            saved=saved,
        )
        for saved in History().games()
        if (game := saved.game).over and game.guesses and game.rules.boards == 1
        if saved.puzzle is None or saved.practice  # or it is listed as a real game
    ]


@cache
def program_key() -> str:
    """Stands for this release and its data."""
    data = MODEL_PATH, OPENERS_PATH, bundled_file(f"familiar-{DEFAULT_LENGTH}.txt")
    digest = hashlib.blake2b(b"".join(path.read_bytes() for path in data), digest_size=8)
    return f"{__version__} {BUNDLED_VERSION} {digest.hexdigest()}"
