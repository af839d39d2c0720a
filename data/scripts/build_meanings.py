"""Give the dictionary's words one short sense each.

    python data/scripts/build_meanings.py DOWNLOAD_FOLDER

See data/README.md.
"""

import gzip
import math
import re
import sys
import textwrap
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import sources

from wordlekit.core.loader import unfit_words

DATA = Path(__file__).parents[1]
HEADER = """\
# Word, the headword that it is a form of, part of speech, definition.
# Made by data/scripts/build_meanings.py from WordNet 3.0, Copyright 2006 by Princeton University.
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
    r"|subnormal intelligence|mental retardation|a mental age|\bslut\b|effeminate|\(disparaging\)"
    r"|(ugly|untidy|unattractive|shameless|seductive|scolding)\b[^;]* (woman|girl)\b"
)
INDELICATE = re.compile(
    r"\bsex|intercourse|homosexual|prostitut|penis|genital|heroin\b|marijuana|cocaine"
)
PEOPLE = "18"  # WordNet's file of them
# WordNet's files of animals, artifacts, foods and plants.
THINGS = {"05", "06", "13", "20"}
# Where a long definition is best cut.
PAUSE = re.compile(
    r"[,:] | (?:and |or |but )?(?:that|which|who|with|having|used|usually|typically|especially"
    r"|often|sometimes|characterized|consisting|containing|in order|such as|as in|because) "
)


@dataclass(frozen=True)
class Sense:
    """One meaning of a headword. The higher its weight, the sooner a player would think of it."""

    headword: str
    part: str
    definition: str
    weight: float


class WordNet:
    """The senses of the lower-case headwords, which leaves out proper names, and without slurs."""

    def __init__(self, folder: Path) -> None:
        self.senses: dict[tuple[str, str], list[Sense]] = defaultdict(list)
        self.irregular: dict[tuple[str, str], list[str]] = {}
        uses = read_uses(folder)
        for part in PARTS:
            for sense in read_senses(folder, part, uses):
                self.senses[sense.headword, part].append(sense)
            for form, *bases in map(str.split, lines(folder / f"{part}.exc")):
                self.irregular[form, part] = bases
        for sense in own_senses():
            self.senses[sense.headword, sense.part] = [sense]

    def bases(self, word: str, part: str) -> list[str]:
        """What `word` may be an inflected form of."""
        if (word, part) in self.irregular:
            return [base for base in self.irregular[word, part] if base != word and base.isalpha()]
        stems = (re.sub(f"{ending}$", new, word) for ending, new in ENDINGS[part])
        return [stem for stem in stems if stem != word and (len(stem) > 2 or stem in ("do", "go"))]

    def commonest(self, word: str) -> Sense | None:
        own = [sense for part in PARTS for sense in self.senses[word, part]]
        inflected = [
            sense
            for part in PARTS
            if not (own and part == "adj")  # OWNER is not "more own"
            for base in self.bases(word, part)
            for sense in self.senses[base, part]
        ]

        def rank(sense: Sense) -> tuple[bool, float]:
            # A headword's count is of all its forms, so one form has only a share of it.
            share = 1 if sense.headword == word else 0.3
            return not INDELICATE.search(sense.definition), sense.weight * share

        return max(own + inflected, key=rank, default=None)


def lines(file: Path) -> list[str]:
    """The lines of a file, without the licence, which is indented."""
    return [line for line in file.read_text().splitlines() if not line.startswith(" ")]


def own_senses() -> Iterator[Sense]:
    """Those that replace WordNet's."""
    parts = {ours: theirs for theirs, ours in PARTS.items()}
    for line in lines(DATA / "scripts" / "curated" / "meanings.tsv"):
        if not line.startswith("#"):
            headword, part, definition = line.split("\t")
            yield Sense(headword, parts[part], definition, weight=math.inf)


def read_uses(folder: Path) -> Counter[tuple[str, str, int]]:
    """How often WordNet's tagged corpus uses each headword, part of speech and sense number."""
    uses: Counter[tuple[str, str, int]] = Counter()
    for key, number, count in map(str.split, lines(folder / "cntlist.rev")):
        headword, _, code = key.partition("%")
        uses[headword, PART_IN_SENSE_KEY[code[0]], int(number)] += int(count)
    return uses


def read_senses(folder: Path, part: str, uses: Counter[tuple[str, str, int]]) -> Iterator[Sense]:
    synsets = {line[:8]: line for line in lines(folder / f"data.{part}")}
    for headword, _, count, *rest in map(str.split, lines(folder / f"index.{part}")):
        if not headword.isalpha():
            continue
        for number, offset in enumerate(rest[-int(count) :], 1):
            head, _, gloss = synsets[offset].partition(" | ")
            _, topic, _, size, *fields = head.split()
            synonyms = [word.partition("(")[0] for word in fields[: 2 * int(size, 16) : 2]]
            is_offensive = OFFENSIVE_USAGE.search(head) or OFFENSIVE_GLOSS.search(gloss)
            is_insult = topic == PEOPLE and headword in unfit_words("en")
            if headword not in synonyms or is_offensive or is_insult:
                continue
            definition = shorten(gloss)
            # The corpus is small: by counts alone, a WHALE is "a very large person". So each
            # sign of a central sense counts as a use or two.
            weight = uses[headword, part, number] + 2 + 1 / number
            weight += 1.5 * (synonyms[0] == headword)
            weight += 1.5 * (topic in THINGS)
            weight += min(head.count(" ~ "), 4) / 2  # it has kinds of its own
            if re.search(rf"\b{headword}(s|e?d|ing)?\b", definition):  # "the fur of an otter"
                weight /= 2
            yield Sense(headword, part, definition, weight)


def shorten(gloss: str) -> str:
    """The start of a gloss, without its examples."""
    definition = re.split(r'[;:,]? *(?:e\.g\.,? *)?"', gloss)[0].replace("`", "'")
    first, *others = (clause.strip() for clause in re.split(r";(?![^(]*\))", definition))
    if others and others[0] and len(first) < 30 and len(first + others[0]) < 80:
        return f"{first}; {others[0]}"  # OVATE is more than "of a leaf shape"
    if len(first) > LONGEST:
        first = re.sub(r" ?\([^)]*\)", "", first).strip()
    pauses = [found.start() for found in PAUSE.finditer(first) if 45 < found.start() <= LONGEST]
    if len(first) > LONGEST and pauses:
        first = first[: pauses[-1]] + "..."
    return textwrap.shorten(first, LONGEST, placeholder="...", break_on_hyphens=False)


def dictionary() -> list[str]:
    rows = (row for file in DATA.glob("english-*.tsv") for row in lines(file))
    return sorted(row.split()[0] for row in rows if not row.startswith("#"))


def main(folder: Path) -> None:
    sources.download(folder)
    wordnet = WordNet(folder / "usr/share/wordnet")
    rows = [HEADER]
    for word in dictionary():
        if word not in unfit_words("en").offensive and (sense := wordnet.commonest(word)):
            base = "" if sense.headword == word else sense.headword
            rows.append(f"{word}\t{base}\t{PARTS[sense.part]}\t{sense.definition}\n")
    (DATA / "meanings.tsv.gz").write_bytes(gzip.compress("".join(rows).encode(), mtime=0))


if __name__ == "__main__":
    if len(sys.argv) != 2:
        raise SystemExit(__doc__)
    main(Path(sys.argv[1]))
