"""Read the four open sources of the dictionary, each pinned to one release."""

import hashlib
import re
import subprocess
import tarfile
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from importlib.metadata import version
from pathlib import Path

from wordlekit.core.unfit import read_sections

WORDFREQ_VERSION = "3.1.1"
WORDFREQ_CREDIT = """\
# The weights and the order derive from wordfreq 3.1 by Robyn Speer and are licensed
# CC BY-SA 4.0 (https://creativecommons.org/licenses/by-sa/4.0/). wordfreq draws on Google
# Books Ngrams, Wikipedia, the Leeds Internet Corpus, ParaCrawl, OpenSubtitles, Twitter, and
# the freely available SUBTLEX lists of Marc Brysbaert et al.
"""
# File name pattern: (the command that downloads it, its SHA-256).
ARCHIVES = {
    "word-list-*.tgz": (
        ["npm", "pack", "word-list@4.1.0"],
        "c0cd6e2a112392204960e9998d79347a8ae1571dab5e3fdbfa685ef5977faedb",
    ),
    "scowl_*.deb": (
        ["apt-get", "download", "scowl=2020.12.07-2"],
        "de692546df9b169f2cbdf4d8d88111a374733a9c382b820a6f943914ca705718",
    ),
    "wordnet-base_*.deb": (
        ["apt-get", "download", "wordnet-base=1:3.0-37"],
        "61060d960f9ada8fa120872312eccd3ecebfbab8c4579e4f5a74e1cf67620752",
    ),
}
LICENCES = {
    "word-list.txt": "package/license",
    "scowl.txt": "usr/share/doc/scowl/copyright",
    "wordnet.txt": "usr/share/doc/wordnet-base/copyright",
}


@dataclass(frozen=True)
class Sources:
    """What the sources say. A SCOWL level runs from 10 (everyday) to 95 (arcane)."""

    scrabble: set[str]
    american_level: dict[str, int]
    any_spelling_level: dict[str, int]
    name_level: dict[str, int]
    parts_of_speech: dict[str, set[str]]  # of WordNet's lower-case headwords
    seen_in_text: set[str]  # headwords with a sense met in WordNet's tagged corpus


def download(folder: Path) -> None:
    """Fetch what `folder` lacks, check it against the pins, and unpack it there."""
    require(wordfreq=WORDFREQ_VERSION)
    for pattern, (command, digest) in ARCHIVES.items():
        unpack(folder, pattern, command, digest)


def unpack(folder: Path, pattern: str, command: list[str], digest: str) -> None:
    """Unpack the archive that `pattern` names. If it is not there, `command` fetches it."""
    folder.mkdir(parents=True, exist_ok=True)
    if not any(folder.glob(pattern)):
        subprocess.run(command, cwd=folder, check=True)
    archive = next(folder.glob(pattern))
    if hashlib.sha256(archive.read_bytes()).hexdigest() != digest:
        raise SystemExit(f"{archive} is not the pinned release. Delete it and run again.")
    if archive.suffix == ".deb":
        subprocess.run(["dpkg-deb", "-x", archive, folder], check=True)
    else:
        with tarfile.open(archive) as tar:
            tar.extractall(folder, filter="data")


def require(**versions: str) -> None:
    for package, pinned in versions.items():
        if version(package) != pinned:
            raise SystemExit(f"Install {package}=={pinned}: the result depends on it.")


def curated(name: str) -> set[str]:
    """The words of a file in curated/."""
    lines = (Path(__file__).parent / "curated" / f"{name}.txt").read_text("utf-8").splitlines()
    return {word for line in lines for word in line.partition("#")[0].split()}


def unfit(code: str, treatment: str) -> set[str]:
    """The unfit words of a language that its dictionary has "left out" or "weighted down"."""
    sections = read_sections(
        (Path(__file__).parents[1] / "unfit" / f"{code}.txt").read_text("utf-8")
    )
    return {word for heading in sections if treatment in heading for word in sections[heading]}


def read(folder: Path) -> Sources:
    scowl = folder / "usr/share/dict/scowl"
    wordnet = folder / "usr/share/wordnet"
    parts_of_speech = _parts_of_speech(wordnet)
    return Sources(
        scrabble=set((folder / "package/words.txt").read_text().split()),
        american_level=_levels([*scowl.glob("english-words.*"), *scowl.glob("american-words.*")]),
        any_spelling_level=_levels(scowl.glob("*-words.*")),
        name_level=_levels([*scowl.glob("*-upper.*"), *scowl.glob("*-proper-names.*")], names=True),
        parts_of_speech=parts_of_speech,
        seen_in_text=_seen_in_text(wordnet),
    )


def _levels(files: Iterable[Path], *, names: bool = False) -> dict[str, int]:
    shape = re.compile("[A-Z][a-z]+" if names else "[a-z]+")
    levels: dict[str, int] = {}
    for file in sorted(files, key=lambda file: int(file.suffix[1:])):
        for word in filter(shape.fullmatch, file.read_text("utf-8", "replace").split()):
            levels.setdefault(word.lower(), int(file.suffix[1:]))
    return levels


def _parts_of_speech(wordnet: Path) -> dict[str, set[str]]:
    parts: dict[str, set[str]] = defaultdict(set)
    for part in ("noun", "verb", "adj", "adv"):
        for line in (wordnet / f"data.{part}").read_text().splitlines():
            if not line.startswith(" "):  # the licence is indented
                fields = line.split()
                for headword in fields[4 : 4 + 2 * int(fields[3], 16) : 2]:
                    parts[headword.partition("(")[0]].add(part)
    return dict(parts)


def _seen_in_text(wordnet: Path) -> set[str]:
    place_or_person = ("1:15:", "1:18:")  # these senses may be names: the file is lower case
    keys = (line.partition("%") for line in (wordnet / "cntlist.rev").read_text().splitlines())
    return {word for word, _, sense in keys if not sense.startswith(place_or_person)}
