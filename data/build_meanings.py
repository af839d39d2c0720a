"""Give the dictionary's words one short sense each: python data/build_meanings.py DOWNLOAD_FOLDER

See README.md here.
"""

import gzip
import re
import sys
import textwrap
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import sources

HERE = Path(__file__).parent
HEADER = """\
# Word, the headword that it is a form of, part of speech, definition.
# Made by data/build_meanings.py from WordNet 3.0, Copyright 2006 by Princeton University.
# See licences/wordnet.txt.
"""
LONGEST = 100
# WordNet's name for a part of speech in file names, and ours. Ties go to the earlier.
PARTS = {"noun": "noun", "adj": "adjective", "verb": "verb", "adv": "adverb"}
PART_IN_SENSE_KEY = {"1": "noun", "2": "verb", "3": "adj", "4": "adv", "5": "adj"}
# The ending of a regular form, and that of its base.
PLURALS = [("(?<![sxz])s", ""), ("(?<=[sxzho])es", ""), ("ies", "y")]
ENDINGS = {
    "noun": [*PLURALS, ("men", "man")],
    "verb": [*PLURALS, ("ed", "e"), ("ed", ""), ("ied", "y"), ("ing", "e"), ("ing", "")],
    "adj": [("er", "e"), ("er", ""), ("ier", "y"), ("est", "e"), ("est", ""), ("iest", "y")],
    "adv": [],
}
# Pointers to the usages "disparagement", "ethnic slur" and "obscenity".
OFFENSIVE_USAGE = re.compile(r";u (06717170|06718862|07124340) n")
OFFENSIVE_GLOSS = re.compile(
    r"\b(offensive|derogatory|disparaging|obscene|vulgar|pejorative) (term|name|slang|word)"
    r"|\((ethnic slur|offensive|derogatory|pejorative|vulgar)"
)
INDELICATE = re.compile(r"\bsex|intercourse|homosexual|prostitut|penis|genital|heroin\b|marijuana")


@dataclass(frozen=True)
class Sense:
    """One meaning of a headword."""

    headword: str
    part: str
    gloss: str
    is_main_word: bool  # the headword comes first among its synonyms


class WordNet:
    """The senses of the lower-case headwords, which leaves out proper names, and without slurs."""

    def __init__(self, folder: Path) -> None:
        self.senses: dict[tuple[str, str], list[Sense]] = defaultdict(list)
        self.irregular: dict[tuple[str, str], list[str]] = {}
        self.uses: Counter[tuple[str, str]] = Counter()
        for part in PARTS:
            for sense in read_senses(folder, part):
                self.senses[sense.headword, part].append(sense)
            for form, *bases in map(str.split, lines(folder / f"{part}.exc")):
                self.irregular[form, part] = bases
        for key, _, count in map(str.split, lines(folder / "cntlist.rev")):
            headword, _, code = key.partition("%")
            self.uses[headword, PART_IN_SENSE_KEY[code[0]]] += int(count)

    def bases(self, word: str, part: str) -> list[str]:
        """What `word` may be an inflected form of."""
        if (word, part) in self.irregular:
            return [base for base in self.irregular[word, part] if base != word and base.isalpha()]
        stems = (re.sub(f"{ending}$", new, word) for ending, new in ENDINGS[part])
        return [stem for stem in stems if stem != word and len(stem) > 2]

    def commonest(self, word: str) -> Sense | None:
        own = [self._first(word, part) for part in PARTS if (word, part) in self.senses]
        inflected = [
            self._first(base, part)
            for part in PARTS
            for base in self.bases(word, part)
            # OWNER is not "more own".
            if (base, part) in self.senses and not (own and part == "adj")
        ]

        def likelihood(sense: Sense) -> tuple[bool, float, bool]:
            uses = self.uses[sense.headword, sense.part]
            # The count is of all the forms of a headword, so one form has only a share.
            share = 1 if sense.headword == word else 0.25
            return not INDELICATE.search(sense.gloss), (uses + 1) * share, sense.is_main_word

        return max(own + inflected, key=likelihood, default=None)

    def _first(self, headword: str, part: str) -> Sense:
        """WordNet lists the commonest sense first, but only where it has counted any."""
        counted = self.uses[headword, part] > 0
        return max(
            self.senses[headword, part],
            key=lambda sense: (not INDELICATE.search(sense.gloss), counted or sense.is_main_word),
        )


def lines(file: Path) -> list[str]:
    """The lines of a file, without the licence, which is indented."""
    return [line for line in file.read_text().splitlines() if not line.startswith(" ")]


def read_senses(folder: Path, part: str) -> Iterator[Sense]:
    synsets = {line[:8]: line for line in lines(folder / f"data.{part}")}
    for headword, _, count, *rest in map(str.split, lines(folder / f"index.{part}")):
        for offset in rest[-int(count) :]:
            head, _, gloss = synsets[offset].partition(" | ")
            fields = head.split()
            synonyms = [
                word.partition("(")[0] for word in fields[4 : 4 + 2 * int(fields[3], 16) : 2]
            ]
            offensive = OFFENSIVE_USAGE.search(head) or OFFENSIVE_GLOSS.search(gloss)
            if headword in synonyms and not offensive:
                yield Sense(headword, part, shorten(gloss), synonyms[0] == headword)


def shorten(gloss: str) -> str:
    """The first definition of a gloss, without its examples, cut to fit."""
    text = re.split(r'[;:,]? *(?:e\.g\.,? *)?"|;(?![^(]*\))', gloss)[0].strip().replace("`", "'")
    if len(text) > LONGEST:
        text = re.sub(r" ?\([^)]*\)", "", text).strip()
    return textwrap.shorten(text, LONGEST, placeholder="...", break_on_hyphens=False)


def dictionary() -> list[str]:
    rows = (row for file in HERE.glob("english-*.tsv") for row in lines(file))
    return sorted(row.split()[0] for row in rows if not row.startswith("#"))


def main(folder: Path) -> None:
    sources.download(folder)
    wordnet = WordNet(folder / "usr/share/wordnet")
    rows = [HEADER]
    for word in dictionary():
        if sense := wordnet.commonest(word):
            base = "" if sense.headword == word else sense.headword
            rows.append(f"{word}\t{base}\t{PARTS[sense.part]}\t{sense.gloss}\n")
    (HERE / "meanings.tsv.gz").write_bytes(gzip.compress("".join(rows).encode(), mtime=0))


if __name__ == "__main__":
    if len(sys.argv) != 2:
        raise SystemExit(__doc__)
    main(Path(sys.argv[1]))
