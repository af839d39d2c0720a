"""The file in which a proof over all openers is kept, so that it can go on after a stop."""

import zlib
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from wordlekit.core.draw import scramble
from wordlekit.core.grading import count_groups
from wordlekit.core.position import Position
from wordlekit.engine.proof_interface import Verdict
from wordlekit.home.atomic import write_atomically
from wordlekit.home.failures import failures_of, ignoring_cache_failures
from wordlekit.home.home import Home


class ProofFile:
    """The verdicts on the openers of one position, a line each.

    Each line has a checksum, so one that a kill cut short, or a damaged one, is passed over.
    """

    def __init__(self, home: Home, position: Position) -> None:
        key = scramble(position.lexicon.fingerprint, position.game.rules.key)
        self._path = home.folder / "proofs" / f"{key:016x}.2.tsv"  # 2 is the format's version
        with ignoring_cache_failures(), failures_of(self._path):
            _migrate_format_1(position, self._path)

    def read(self) -> list[Verdict]:
        """Return the verdicts that are kept."""
        with ignoring_cache_failures(), failures_of(self._path):
            return list(_read_verdicts(self._path))
        return []

    def add(self, verdicts: Iterable[Verdict]) -> None:
        """Append verdicts to the file."""
        with ignoring_cache_failures(), failures_of(self._path):
            self._path.parent.mkdir(parents=True, exist_ok=True)
            with self._path.open("ab", buffering=0) as file:
                file.write(_format_lines(verdicts).encode())


def _read_verdicts(path: Path) -> Iterator[Verdict]:
    """Yield the verdict of each line of a file whose checksum is right."""
    lines = []
    with suppress(FileNotFoundError):
        lines = path.read_text(encoding="utf-8", errors="replace").splitlines()
    for line in lines:
        content, _, checksum = line.rpartition("\t")
        if content and checksum == _checksum(content):
            word, relation, cost = content.split("\t")
            yield Verdict(word, int(cost), relation == "=")


def _format_lines(verdicts: Iterable[Verdict]) -> str:
    lines = []
    for verdict in verdicts:
        relation = "=" if verdict.is_exact else ">="
        content = f"{verdict.word}\t{relation}\t{verdict.cost}"
        # Each line begins with its break, in case a kill cut the line before it short.
        lines.append(f"\n{content}\t{_checksum(content)}")
    return "".join(lines)


def _checksum(content: str) -> str:
    return f"{zlib.crc32(content.encode()):08x}"


def _migrate_format_1(position: Position, new: Path) -> None:
    """Move a proof of format 1 to `new`, without the words that give every answer one feedback.

    Format 1 has the same lines under another name, but may refute such words wrongly.
    """
    rules = position.game.rules
    game = (
        f"Game(rules=Rules(mode=<Mode.{rules.mode.name}: '{rules.mode}'>, rounds={rules.rounds}, "
        "boards=1, absurd=False), boards=((),), gave_up=False)"
    )
    old = new.with_name(f"{scramble(position.lexicon.fingerprint, game, []):016x}.1.tsv")
    if new.exists() or not old.exists():
        return
    answers = list(position.candidates())
    trusted = [
        verdict
        for verdict in _read_verdicts(old)
        if verdict.word in position.lexicon
        if verdict.word in answers[:1] or _splits(verdict.word, answers)
    ]
    write_atomically(new, _format_lines(trusted))
    old.unlink()


def _splits(guess: str, answers: list[str]) -> bool:
    """Return whether the guess gets more than one feedback from the answers."""
    return any(count_groups(guess, [answers[0], other]) > 1 for other in answers)
