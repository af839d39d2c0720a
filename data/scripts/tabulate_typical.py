"""Write `typical-scores.tsv`, so that the usual answers need no simulation.

python data/scripts/tabulate_typical.py
"""

from wordlekit.analysis.typical import PARTS, TABLE_FILE, simulated_scores
from wordlekit.core.loader import bundled_file, bundled_lexicon
from wordlekit.real.answers import bundled_answers

HEADER = f"""\
# Of {PARTS:,} games of the typical player on each word: those won in 1 to 6, then those lost.
# Made by data/scripts/tabulate_typical.py.
# Licensed CC BY-SA 4.0 like the dictionary: see english-5.tsv.
"""


def main():
    lines = [HEADER]
    for word in sorted({*bundled_lexicon(5).drawn, *bundled_answers().values()}):
        counts = [str(round(share * PARTS)) for share in simulated_scores(word).distribution]
        lines.append("\t".join([word, *counts]) + "\n")
    bundled_file(TABLE_FILE).write_text("".join(lines), encoding="utf-8")


if __name__ == "__main__":
    main()
