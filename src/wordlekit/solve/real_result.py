"""Save a real puzzle that was finished in the helper, in a way that a correction can undo."""

from dataclasses import dataclass, replace

from wordlekit.core.errors import InputError
from wordlekit.journal.games import ConflictError, save_real_game, saved_message
from wordlekit.real.game import RealGame
from wordlekit.store.answers import remove_answer
from wordlekit.store.database import transaction
from wordlekit.store.failures import StoreError, despite_failure
from wordlekit.store.real_games import remove_games, stored_game


@dataclass
class RealResult:
    game: RealGame
    is_saved: bool = False
    is_in_conflict: bool = False  # the user has been asked whether it replaces another game
    _added_game: bool = False
    _added_answer: bool = False

    def save(self, *, overwrite: bool = False) -> str:
        """Returns a message that says what happened."""
        puzzle, self.is_in_conflict = self.game.puzzle, False
        try:
            with transaction(writes=True):
                is_new = overwrite or stored_game(puzzle) is None
                added_answer = save_real_game(self.game, overwrite=overwrite)
        except ConflictError as conflict:
            self.is_in_conflict = True
            return f"{conflict} Replace it with this one? Type yes or no."
        except StoreError as error:
            return f"The game is not saved. {error}"
        except InputError as error:
            return str(error)
        self.is_saved = True
        self._added_game |= is_new
        self._added_answer |= added_answer
        return saved_message(puzzle, added_answer)

    def add_answer(self, answer: str) -> str:
        self.game = replace(self.game, answer=answer)
        return self.save()

    def take_back(self) -> None:
        """Remove what `save` added. A game that was there before stays."""

        def remove() -> None:
            with transaction(writes=True):
                if self._added_game:
                    remove_games(self.game.puzzle)
                if self._added_answer:
                    remove_answer(self.game.puzzle)

        if self.is_saved:
            despite_failure(remove, None)
