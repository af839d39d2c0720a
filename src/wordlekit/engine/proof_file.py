"""The file in which a proof over all openers is kept, so that it can go on after a stop."""

import zlib
from collections.abc import Iterable, Iterator
from contextlib import suppress

from wordlekit.engine.proof_interface import Verdict
from wordlekit.home.failures import failures_of, only_a_cache
from wordlekit.home.home import data_folder


class ProofFile:
    """Each line has a checksum, so one that a kill cut short, or a damaged one, is passed over."""

    def __init__(self, key: str) -> None:
        self._path = data_folder() / "proofs" / f"{key}.1.tsv"  # 1 is the format's version

    def read(self) -> Iterator[Verdict]:
        lines = []
        with only_a_cache(), failures_of(self._path), suppress(FileNotFoundError):
            lines = self._path.read_text(encoding="utf-8", errors="replace").splitlines()
        for line in lines:
            content, _, checksum = line.rpartition("\t")
            if content and checksum == _checksum(content):
                word, relation, cost = content.split("\t")
                yield Verdict(word, int(cost), relation == "=")

    def add(self, verdicts: Iterable[Verdict]) -> None:
        contents = [f"{v.word}\t{'=' if v.is_exact else '>='}\t{v.cost}" for v in verdicts]
        with only_a_cache(), failures_of(self._path):
            self._path.parent.mkdir(parents=True, exist_ok=True)
            with self._path.open("ab", buffering=0) as file:
                # Each line begins with its break, in case a kill cut the line before it short.
                file.write("".join(f"\n{text}\t{_checksum(text)}" for text in contents).encode())


def _checksum(content: str) -> str:
    return f"{zlib.crc32(content.encode()):08x}"
