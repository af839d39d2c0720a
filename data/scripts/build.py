"""Build the bundled dictionary: python data/scripts/build.py DOWNLOAD_FOLDER ACCEPTED_GUESSES

See data/README.md.
"""

import shutil
import sys
import textwrap
from pathlib import Path

import sources
import weights
import wordfreq
from sources import curated, unfit

DATA = Path(__file__).parents[1]
# How many words a game can draw at each length. Never change these: seeds keep their words.
DRAWN = {4: 990, 5: 2271, 6: 3999, 7: 4810, 8: 4929}
FAMILIAR_HEADER = """\
# Words that most people know and would say. Made by data/scripts/build.py.
# The licences and credits of the dictionary files apply.
"""
HEADER = """\
# wordlekit list 1
# English words of {length} letters: word, weight, and * if a game may draw it.
# Made by data/scripts/build.py from word-list (MIT), SCOWL and WordNet; see licences/.
"""


def with_endings(stems: set[str]) -> set[str]:
    return {stem + ending for stem in stems for ending in ("", "s", "es")}


def vocabulary(length: int, known: sources.Sources) -> set[str]:
    spelled = {word for word, level in known.american_level.items() if level <= 60}
    return {word for word in known.scrabble | spelled if len(word) == length} - curated("refused")


def newcomers(known: sources.Sources, accepted: set[str]) -> set[str]:
    """The further words that any source has met, where the real game accepts them."""
    met = {*known.any_spelling_level, *known.parts_of_speech, *wordfreq.iter_wordlist("en")}
    return (met & accepted) - vocabulary(5, known)


def write_dictionary(length: int, known: sources.Sources, accepted: set[str]) -> None:
    slurs = with_endings(unfit("en", "left out"))
    unprintable = with_endings(unfit("en", "weighted down")) | curated("spoken")
    usual = vocabulary(length, known) - slurs
    extra = newcomers(known, accepted) - slurs if length == 5 else set()
    weight = {
        word: weights.weight(word, known, unprintable=word in unprintable, is_extra=word in extra)
        for word in usual | extra
    }
    ranked = sorted(weight, key=lambda word: (-weight[word], -weights.zipf(word), word))
    never_drawn = unprintable | curated("undrawn")
    plain = [w for w in ranked if w not in never_drawn and not weights.is_mostly_a_name(w, known)]
    drawable = [
        word
        for word in plain
        if word in usual
        and weight[word] >= weights.FULL_WEIGHT // 4
        and not weights.looks_inflected(word, known)
    ]
    drawn = set(drawable[: DRAWN[length]])
    lines = (f"{word}\t{weight[word]}" + ("\t*\n" if word in drawn else "\n") for word in ranked)
    text = HEADER.format(length=length) + sources.WORDFREQ_CREDIT + "".join(lines)
    (DATA / f"english-{length}.tsv").write_text(text, newline="\n")
    write_familiar(length, plain, known)


def write_familiar(length: int, words: list[str], known: sources.Sources) -> None:
    """These get recommended to players, so a word that a game can draw must pass the rules too."""
    offensive = unfit("en", "left out") | unfit("en", "weighted down")
    familiar = sorted(
        word
        for word in set(words) - curated("unfamiliar")
        if weights.is_familiar(word, known) and not weights.is_built_on(word, offensive)
    )
    text = FAMILIAR_HEADER + textwrap.fill(" ".join(familiar), 100) + "\n"
    (DATA / f"familiar-{length}.txt").write_text(text, newline="\n")


def main(folder: Path, accepted: Path) -> None:
    sources.download(folder)
    known = sources.read(folder)
    for length in DRAWN:
        write_dictionary(length, known, set(accepted.read_text().split()))
    for name, original in sources.LICENCES.items():
        shutil.copyfile(folder / original, DATA / "licences" / name)


if __name__ == "__main__":
    if len(sys.argv) != 3:
        raise SystemExit(__doc__)
    main(Path(sys.argv[1]), Path(sys.argv[2]))
