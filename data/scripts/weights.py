"""How likely a puzzle setter is to choose a word, by general rules. No answer is named."""

import math
from functools import cache

from sources import Sources
from wordfreq import zipf_frequency

FULL_WEIGHT = 4096
BY_LEVEL = {35: 1.0, 40: 0.9, 50: 0.65, 55: 0.45, 60: 0.35, 70: 0.03, 80: 0.006}
UNLISTED = 0.003
FAMILIAR_ZIPF = {35: 2.5, 40: 2.6, 50: 3.0}  # the least frequency of a familiar word, by its level
FAMILIAR_FORM_ZIPF = 2.8  # and of a familiar -S or -ED form


@cache
def zipf(word: str) -> float:
    """log10 of the word's uses in a billion words of text."""
    return float(zipf_frequency(word, "en"))


def weight(word: str, sources: Sources, *, unprintable: bool, is_extra: bool) -> int:
    chance = _familiarity(word, sources) * _form(word, sources) * (0.05 if unprintable else 1)
    if is_extra and sources.any_spelling_level.get(word, 95) > 60:
        # No usual list has it. If it is frequent all the same, it is a name or part of a phrase.
        chance = min(chance, 1 / 128 if zipf(word) > 2.7 else 1 / 11)
    return as_weight(chance)


def as_weight(chance: float) -> int:
    """An integer from 1 to FULL_WEIGHT.

    Weights are rounded to steps of a factor sqrt(2): the rules know no finer, and the
    solver's kernels handle a run of equal weights in one pass.
    """
    return max(1, round(FULL_WEIGHT * 2 ** (round(2 * math.log2(chance)) / 2)))


def is_familiar(word: str, sources: Sources) -> bool:
    """Whether a family would know the word and say it.

    The larger the spelling list that first has it, the more frequent it must be. An inflected
    form must be common itself, and have a familiar stem.
    """
    level = sources.american_level.get(word, 95)
    least_zipf = next((least for top, least in FAMILIAR_ZIPF.items() if level <= top), math.inf)
    if zipf(word) < least_zipf:
        return False
    if not (_is_plural(word, sources) or _is_past(word, sources)):
        return True
    stems = _possible_stems(word, "es", "ed")
    return zipf(word) >= FAMILIAR_FORM_ZIPF and any(is_familiar(stem, sources) for stem in stems)


def is_built_on(word: str, stems: set[str]) -> bool:
    """Whether `word` is one of `stems` or may be a form of one. It errs towards yes."""
    return not stems.isdisjoint([word, *_possible_stems(word, "es", "ed", "ing", "er", "est")])


def _possible_stems(word: str, *endings: str) -> list[str]:
    """Every word that `word` may be built on, with -S or one of the `endings`."""
    stems = [stem for ending in endings for stem in _stems(word, ending)]
    return [word[:-1], *stems] if word.endswith("s") else stems


def looks_inflected(word: str, sources: Sources) -> bool:
    """Wider than the rule for weights: a player would take MUMPS and NAKED for forms too."""
    by_ending = word.endswith(("s", "ed")) and not word.endswith(("ss", "us", "is", "eed"))
    return by_ending or _is_plural(word, sources) or _is_past(word, sources)


def is_mostly_a_name(word: str, sources: Sources) -> bool:
    """Listed as a name, and too frequent for its standing as an ordinary word."""
    level = sources.any_spelling_level.get(word, 95)
    return (
        word in sources.name_level
        and word not in sources.seen_in_text
        and level > 35
        and zipf(word) > (3.6 if level <= 60 else 0)
    )


def _familiarity(word: str, sources: Sources) -> float:
    level = sources.any_spelling_level.get(word, 95)
    standing = next((share for top, share in BY_LEVEL.items() if level <= top), UNLISTED)
    if is_mostly_a_name(word, sources):
        return standing * 0.3
    if level > 60:
        # Slang and loanwords reach speech long before they reach spelling lists.
        standing = max(standing, 0.2 * ramp(zipf(word), 2.0, 3.0))
    elif sources.american_level.get(word, 95) > 60:
        standing *= 0.15  # a British or variant spelling
    # Frequency saturates: ABOUT is no likelier an answer than CRIMP.
    return standing * ramp(zipf(word), 1.3, 2.7)


def ramp(value: float, low: float, high: float) -> float:
    """From 0.03 at `low` up to 1 at `high`, flat beyond both."""
    return min(1.0, max(0.03, (value - low) / (high - low)))


def _form(word: str, sources: Sources) -> float:
    if _is_plural(word, sources):
        return 0.002
    if _is_past(word, sources):
        return 0.25 if word.endswith("ied") else 0.02  # TRIED is more than a stem and an ending
    if word not in sources.parts_of_speech:
        if _has_stem(word, "er", "adj", sources) or _has_stem(word, "est", "adj", sources):
            return 0.4
        if _has_stem(word, "ing", "verb", sources):
            return 0.4
    return 1.0


def _is_plural(word: str, sources: Sources) -> bool:
    """A noun or verb with -S. WordNet keeps ATLAS and OASIS out."""
    if not word.endswith("s") or word.endswith(("ss", "ous")):
        return False
    stems = [word[:-1], *_stems(word, "es")]
    if any(sources.any_spelling_level.get(stem, 95) <= 50 for stem in stems):
        return True
    if word in sources.parts_of_speech:
        return False
    return not word.endswith(("us", "is")) or word[:-1] in sources.scrabble


def _is_past(word: str, sources: Sources) -> bool:
    if not word.endswith("ed"):
        return False
    return word not in sources.parts_of_speech or any(
        _has_stem(word, "ed", part, sources) for part in ("verb", "noun")
    )


def _has_stem(word: str, ending: str, part: str, sources: Sources) -> bool:
    return any(part in sources.parts_of_speech.get(stem, ()) for stem in _stems(word, ending))


def _stems(word: str, ending: str) -> list[str]:
    """What `word` may be built on: bak-ed from bake, tri-ed from try, pinn-ed from pin."""
    if not word.endswith(ending):
        return []
    stem = word.removesuffix(ending)
    stems = [stem, stem + "e"]
    if stem.endswith("i"):
        stems.append(stem[:-1] + "y")
    if stem[-1:] == stem[-2:-1]:
        stems.append(stem[:-1])
    return [stem for stem in stems if len(stem) > 2]
