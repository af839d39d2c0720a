"""Exact proofs beside Alex Selby's solver: python benchmarks/proofs.py [PATH_OF_ITS_BINARY]"""

import csv
import sys
import time
from collections.abc import Iterator
from pathlib import Path

from measure import WORDLE, median, print_table, reference, run, use_scratch_home

from wordlekit import Mode, Rules, autogame, load_lexicon
from wordlekit.study.tree import check_tree, write_tree

# Opener, answers and mode, with how many times as fast as the peer we mean to be.
TARGETS = {
    ("salet", "answers-2315.txt", "normal"): 2,
    ("crane", "answers-2315.txt", "normal"): 10,
    ("tarse", "answers-3158.txt", "normal"): 20,
    ("salet", "answers-2315.txt", "hard"): 2,
    ("tarse", "answers-3158.txt", "hard"): 5,
}


def measure(selby: Path | None) -> Iterator[list[object]]:
    for row in csv.DictReader(reference("optimal-openers.csv").read_text().splitlines()):
        target = TARGETS.get((row["opener"], row["answers"], row["mode"]))
        if not target or row["rounds"] != "6":
            continue
        words, answers = reference(row["words"]), reference(row["answers"])
        is_hard, total = row["mode"] == "hard", int(row["total_guesses"])
        ours = [WORDLE, "autogame", "--all", "--strategy", "optimal", "--opener", row["opener"]]
        ours += ["--words", str(words), "--answers", str(answers), *(["--hard"] if is_hard else [])]
        both, one = median(ours), median(ours, 3, one_core=True)
        assert f"{total:,} in total" in both.output, both.output

        lexicon, rules = load_lexicon(words, answers), Rules(Mode(row["mode"]))
        start = time.perf_counter()
        proof = autogame(lexicon, rules=rules, strategy="optimal", opener=row["opener"])
        search = time.perf_counter() - start
        check_tree(write_tree(game.guesses for game in proof.results), lexicon, rules, total)

        compared = ["-"] * 3
        if selby:
            theirs = [
                selby,
                "-a",
                words,
                "-h",
                answers,
                "-w",
                row["opener"],
                *(["-H"] if is_hard else []),
            ]
            peer = median(theirs, 3 if len(lexicon.answers) < 3000 else 1)
            assert str(total) in peer.output, peer.output
            ratios = (f"{peer.seconds / ours.seconds:.1f}x" for ours in (both, one))
            compared = [f"{peer.seconds:.1f} s", *ratios]
        name = f"{row['opener'].upper()}, {len(lexicon.answers):,}{', hard' if is_hard else ''}"
        times = (f"{seconds:.2f} s" for seconds in (both.seconds, one.seconds, search))
        yield [name, f"{total:,}", *times, f"{both.megabytes} MB", *compared, f"{target}x"]


if __name__ == "__main__":
    with use_scratch_home():
        run([WORDLE, "warmup"])
        autogame(load_lexicon(), ["guano"], strategy="best", opener="crane")  # loads the kernels
        ours = "Opener, answers", "Total", "All cores", "One core", "Search alone", "Memory"
        peer = "Selby", "Ratio", "One-core ratio", "Target"
        print_table([*ours, *peer], measure(Path(sys.argv[1]).resolve() if sys.argv[1:] else None))
