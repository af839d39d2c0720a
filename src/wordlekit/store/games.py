"""Save and load games. Each is its rules and its transcript; all else is derived."""

import sqlite3
import time
import zlib
from collections import defaultdict
from collections.abc import Mapping, Sequence
from contextlib import closing, suppress
from dataclasses import replace
from types import UnionType
from typing import Any

from wordlekit.core.game import Game
from wordlekit.core.languages import LANGUAGE_LISTS, language_of
from wordlekit.core.lexicon import Lexicon
from wordlekit.core.loader import BUNDLED, build_lexicon, unfit_words
from wordlekit.core.rules import Mode, Rules
from wordlekit.core.unfit import Unfit
from wordlekit.core.wordlist import WordList, read_list, write_list
from wordlekit.real.answers import PastAnswers, is_real_word
from wordlekit.real.calendar import read_puzzle
from wordlekit.real.weights import real_puzzle
from wordlekit.store.answers import known_answers
from wordlekit.store.database import transaction
from wordlekit.store.failures import GARBLED, StoreError, report_garbled
from wordlekit.store.saved_game import SavedGame

# The fields of a saved game that are stored as they are, with the types that they may have.
_PLAIN_FIELDS: dict[str, type | UnionType] = {
    "id": str,
    "started": float,
    "length": int,
    "hints": int,
    "daily": int | None,
    "puzzle": int | None,
    "lexicon": str | None,
    "dictionary": str | None,
    "words": str | None,
    "answers": str | None,
}


class History:
    def games(self) -> list[SavedGame]:
        """Every game, the one last played at the end."""
        with transaction() as connection:
            rows = _all_rows(connection)
        games = [saved for row, turns in rows if (saved := _game_or_none(row, turns))]
        report_garbled(len(rows) - len(games))
        return games

    def find(self, game_id: str) -> SavedGame | None:
        return _first_game("SELECT * FROM games WHERE id = ?", game_id)

    def latest(self, *, over: bool) -> SavedGame | None:
        """The game that was last played, among the finished ones or among the unfinished."""
        return _first_game("SELECT * FROM games WHERE finished = ? ORDER BY updated DESC", over)

    def unfinished_puzzle(self, puzzle: int) -> SavedGame | None:
        query = "SELECT * FROM games WHERE finished = 0 AND puzzle = ? ORDER BY updated DESC"
        return _first_game(query, puzzle)

    def save(self, saved: SavedGame, lexicon: Lexicon) -> SavedGame:
        """Store the game and return it. If another terminal has played it on, return that one."""
        with transaction(writes=True) as connection:
            if stored := self.find(saved.id):
                if not _continues(saved.game, stored.game):
                    return stored
                saved = replace(saved, hints=max(saved.hints, stored.hints))
            if saved.lexicon and not _has_words(connection, saved):
                undrawn = frozenset(lexicon.words) - set(lexicon.answers)
                writing = lexicon.alphabet.writing
                words = WordList("", dict(lexicon.weights), undrawn, writing=writing)
                _keep_words(connection, saved, write_list(words))
            _insert(connection, saved, time.time())
        return saved

    def lexicon_of(self, saved: SavedGame) -> Lexicon:
        """The words that the game was played with, even if their file has changed or gone."""
        if saved.puzzle is not None:
            return puzzle_lexicon(saved, known_answers())
        if saved.lexicon is None:
            return build_lexicon(length=saved.length).with_guesses(saved.secrets)
        try:
            words = read_list("", _word_lists(saved.lexicon)[saved.lexicon])
            words = replace(words, unfit=_unfit_in(saved, words))
            return build_lexicon(words).with_guesses(saved.secrets)
        except (*GARBLED, KeyError):
            raise StoreError("The words of that game are damaged. Start a new one.") from None

    def export(self) -> dict[str, Any]:
        """The stored rows of every sound game, with the word lists that they need."""
        with transaction() as connection:
            lexicons = _word_lists()
            played = [
                {**dict(row), "turns": [[turn["guess"], turn["feedback"]] for turn in turns]}
                for row, turns in _all_rows(connection)
                if _game_or_none(row, turns) and row["lexicon"] in (None, *lexicons)
            ]
        return {"played": played, "lexicons": lexicons}

    def restore(self, played: Sequence[Any], lexicons: Mapping[str, str]) -> tuple[int, list[int]]:
        """Add what `export` gave. Returns how many games were new, and which ones are damaged."""
        added, damaged = 0, []
        with transaction(writes=True) as connection:
            for number, row in enumerate(played, 1):
                try:
                    turns = [{"guess": guess, "feedback": marks} for guess, marks in row["turns"]]
                    saved = _read_game({"puzzle": None, **row}, turns)  # older exports lack it
                    updated = float(row["updated"])
                    stored = self.find(saved.id)
                    if stored is None or (stored != saved and _continues(saved.game, stored.game)):
                        if saved.lexicon:
                            _keep_words(connection, saved, lexicons[saved.lexicon])
                        _insert(connection, saved, updated)
                        added += 1
                except (*GARBLED, KeyError, OverflowError):
                    damaged.append(number)
        return added, damaged

    def count_rows(self) -> int:
        """How many games are stored, played and real, with the damaged ones."""
        query = "SELECT (SELECT count(*) FROM games) + (SELECT count(*) FROM real_games)"
        with transaction() as connection:
            return int(connection.execute(query).fetchone()[0])


def _unfit_in(saved: SavedGame, words: WordList) -> Unfit:
    """A stored list does not say which words are unfit, so ask the list that it came from."""
    bundled = BUNDLED, *LANGUAGE_LISTS.values()
    if saved.answers in bundled:
        return unfit_words(language_of(saved.answers))
    if saved.words not in (None, *bundled):
        return Unfit()
    own_answers = {word for word, weight in words.weights.items() if weight and saved.answers}
    return unfit_words(language_of(saved.words)).without(own_answers)


def puzzle_lexicon(saved: SavedGame, past: PastAnswers) -> Lexicon:
    """The words of a game of a real puzzle, with the weights of its day."""
    assert saved.puzzle is not None
    return real_puzzle(saved.puzzle, past).lexicon.with_guesses(saved.secrets)


def _word_lists(only: str | None = None) -> dict[str, str]:
    """The stored lists by fingerprint, without any that are damaged."""
    query = "SELECT fingerprint, words FROM lexicons WHERE fingerprint = coalesce(?, fingerprint)"
    lists = {}
    with transaction() as connection:
        for fingerprint, packed in connection.execute(query, [only]).fetchall():
            with suppress(*GARBLED, zlib.error):
                lists[fingerprint] = zlib.decompress(packed).decode()
    return lists


def _continues(game: Game, earlier: Game) -> bool:
    return game == earlier or (not earlier.over and game.rewound(earlier.turns_used) == earlier)


def _has_words(connection: sqlite3.Connection, saved: SavedGame) -> bool:
    query = "SELECT 1 FROM lexicons WHERE fingerprint = ?"
    return connection.execute(query, [saved.lexicon]).fetchone() is not None


def _keep_words(connection: sqlite3.Connection, saved: SavedGame, text: str) -> None:
    if not _has_words(connection, saved):
        packed = zlib.compress(text.encode())
        connection.execute("INSERT INTO lexicons VALUES (?, ?)", (saved.lexicon, packed))


def _insert(connection: sqlite3.Connection, saved: SavedGame, updated: float) -> None:
    game, rules = saved.game, saved.game.rules
    values = {
        **{name: getattr(saved, name) for name in _PLAIN_FIELDS},
        **{name: getattr(rules, name) for name in ("mode", "rounds", "boards", "absurd")},
        "updated": updated,
        "secrets": ",".join(saved.secrets),
        "seed": None if saved.seed is None else str(saved.seed),  # it may exceed 64 bits
        "practice": saved.practice,
        "gave_up": game.gave_up,
        "finished": game.over,
    }
    columns, blanks = ", ".join(values), ", ".join("?" * len(values))
    connection.execute(f"REPLACE INTO games ({columns}) VALUES ({blanks})", list(values.values()))
    connection.executemany(
        "REPLACE INTO turns VALUES (?, ?, ?, ?)",
        [(saved.id, n, word, ",".join(game.feedback_at(n))) for n, word in enumerate(game.guesses)],
    )


def _all_rows(connection: sqlite3.Connection) -> list[tuple[sqlite3.Row, list[sqlite3.Row]]]:
    turns = defaultdict(list)
    for turn in connection.execute("SELECT * FROM turns ORDER BY game, turn"):
        turns[turn["game"]].append(turn)
    rows = connection.execute("SELECT * FROM games ORDER BY updated")
    return [(row, turns[row["id"]]) for row in rows]


def _first_game(query: str, value: object) -> SavedGame | None:
    """The first sound game that `query` finds. It reads no further."""
    saved, garbled = None, 0
    with transaction() as connection, closing(connection.execute(query, [value])) as rows:
        for row in rows:
            turns_query = "SELECT * FROM turns WHERE game = ? ORDER BY turn"
            saved = _game_or_none(row, connection.execute(turns_query, [row["id"]]).fetchall())
            if saved:
                break
            garbled += 1
    report_garbled(garbled)
    return saved


def _game_or_none(row: Any, turns: Sequence[Any]) -> SavedGame | None:
    try:
        return _read_game(row, turns)
    except GARBLED:
        return None


def _read_game(row: Any, turns: Sequence[Any]) -> SavedGame:
    game = Game(Rules(Mode(row["mode"]), row["rounds"], row["boards"], bool(row["absurd"])))
    for turn in turns:
        game = game.after(turn["guess"], *turn["feedback"].split(","))
    if row["gave_up"]:
        game = game.given_up()
    secrets = tuple(filter(None, row["secrets"].split(",")))
    game.rules.check_secrets(secrets)
    if not all(word.isalpha() and len(word) == row["length"] for word in game.guesses + secrets):
        raise ValueError("not a word")
    if not all(isinstance(row[name], kind) for name, kind in _PLAIN_FIELDS.items()):
        raise TypeError("a value of the wrong kind")
    if not all(str(row[name]).isprintable() for name in ("words", "answers")):
        raise ValueError("not a list's name")
    if row["puzzle"] is not None:
        read_puzzle(row["puzzle"])
        if game.rules != Rules(game.rules.mode) or not is_real_word(row["secrets"]):
            raise ValueError("not the real game")
    if game.over != row["finished"]:
        raise ValueError("turns are missing")
    return SavedGame(
        game=game,
        secrets=secrets,
        seed=None if row["seed"] is None else int(row["seed"]),
        practice=bool(row["practice"]),
        **{name: row[name] for name in _PLAIN_FIELDS},
    )
