"""Build the bundled dictionary: python data/build.py DOWNLOAD_FOLDER (see README.md here)."""

import shutil
import sys
from pathlib import Path

import sources
import weights

HERE = Path(__file__).parent
LENGTHS = range(4, 9)
FAMILIAR_SHARE = 0.18
HEADER = """\
# wordlekit list 1
# English words of {length} letters: word, weight, and * if a game may draw it.
# Made by data/build.py from word-list (MIT), SCOWL and WordNet; see licences/.
# The weights and the order derive from wordfreq 3.1 by Robyn Speer and are licensed
# CC BY-SA 4.0 (https://creativecommons.org/licenses/by-sa/4.0/). wordfreq draws on Google
# Books Ngrams, Wikipedia, the Leeds Internet Corpus, ParaCrawl, OpenSubtitles, Twitter, and
# the freely available SUBTLEX lists of Marc Brysbaert et al.
"""


def curated(name: str) -> set[str]:
    lines = (HERE / "curated" / f"{name}.txt").read_text().splitlines()
    return {word for line in lines for word in line.partition("#")[0].split()}


def with_endings(stems: set[str]) -> set[str]:
    return {stem + ending for stem in stems for ending in ("", "s", "es")}


def dictionary(length: int, known: sources.Sources) -> str:
    spelled = {word for word, level in known.american_level.items() if level <= 60}
    words = (known.scrabble | spelled) - with_endings(curated("slurs")) - curated("refused")
    unsuitable = with_endings(curated("unsuitable"))
    weight = {
        word: weights.weight(word, known, unsuitable=word in unsuitable)
        for word in words
        if len(word) == length
    }
    ranked = sorted(weight, key=lambda word: (-weight[word], -weights.zipf(word), word))
    never_drawn = unsuitable | curated("undrawn")
    drawable = [
        word
        for word in ranked
        if word not in never_drawn
        and weight[word] >= weights.FULL_WEIGHT // 4
        and not weights.looks_inflected(word, known)
        and not weights.is_mostly_a_name(word, known)
    ]
    familiar = set(drawable[: round(FAMILIAR_SHARE * len(ranked))])
    lines = (f"{word}\t{weight[word]}" + ("\t*\n" if word in familiar else "\n") for word in ranked)
    return HEADER.format(length=length) + "".join(lines)


def main(folder: Path) -> None:
    sources.download(folder)
    known = sources.read(folder)
    for length in LENGTHS:
        (HERE / f"english-{length}.tsv").write_text(dictionary(length, known), newline="\n")
    for name, original in sources.LICENCES.items():
        shutil.copyfile(folder / original, HERE / "licences" / name)


if __name__ == "__main__":
    if len(sys.argv) != 2:
        raise SystemExit(__doc__)
    main(Path(sys.argv[1]))
