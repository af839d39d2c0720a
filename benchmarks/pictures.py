"""Reading screenshots: python benchmarks/pictures.py

The targets are 0.2 s for a picture, and 300 MB for an import of 1,000.
"""

import csv
import os
import shutil
import statistics
import time
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path

from measure import WORDLE, print_table, reference, run, use_scratch_home
from PIL import Image

from wordlekit import InputError
from wordlekit.files.pictures.read_picture import read_screenshot

Row = tuple[str, ...]


def half_size(source: Path, copy: Path) -> None:
    with Image.open(source) as picture:
        size = picture.width // 2, picture.height // 2
        picture.resize(size, Image.Resampling.LANCZOS).save(copy, "PNG")


def poor_jpeg(source: Path, copy: Path) -> None:
    with Image.open(source) as picture:
        picture.convert("RGB").save(copy, "JPEG", quality=30)


FORMS: dict[str, Callable[[Path, Path], object]] = {
    "As they are": shutil.copyfile,
    "Half size": half_size,
    "JPEG, quality 30": poor_jpeg,
}


def accuracy(folder: Path, scratch: Path) -> Iterator[Row]:
    """Yield how the labelled pictures fare in each form, and print those not simply read."""
    labels = list(csv.DictReader((folder / "labels.csv").read_text().splitlines()))
    for form, convert in FORMS.items():
        counts: Counter[str] = Counter()
        seconds = []
        for label in labels:
            convert(folder / label["file"], scratch / "copy.png")
            start = time.perf_counter()
            try:
                record, evidence = read_screenshot(scratch / "copy.png")
                rows = " ".join(record.game.written_rows())
                outcome = "right" if rows == label["rows"] else "WRONG"
                if evidence.doubt:
                    outcome += " with a doubt"
                    rows += f" ({evidence.doubt})"
            except InputError as refusal:
                outcome, rows = "refused", str(refusal)
            seconds.append(time.perf_counter() - start)
            counts[f"{label['file'].rpartition('-')[0]} {outcome}"] += 1
            if outcome != ("right" if label["rows"] else "refused"):
                print(f"{form}, {label['file']}: {rows}")
        results = ", ".join(f"{count} {name}" for name, count in sorted(counts.items()))
        yield form, results, f"{statistics.median(seconds):.2f} s / {max(seconds):.2f} s"


def backlog(folder: Path, scratch: Path) -> Row:
    pictures = sorted(folder.glob("nyt-*"))
    for number in range(1000):
        picture = pictures[number % len(pictures)]
        shutil.copyfile(picture, scratch / f"{number}{picture.suffix}")
    timing = run([WORDLE, "games", "import", scratch])
    return "Importing 1,000", f"{timing.megabytes} MB", f"{timing.seconds:.0f} s in all"


if __name__ == "__main__":
    with use_scratch_home():
        scratch = Path(os.environ["WORDLE_HOME"], "pictures")
        scratch.mkdir()
        rows = [
            *accuracy(reference("screenshots"), scratch),
            backlog(reference("screenshots"), scratch),
        ]
        print_table(["Pictures", "Result", "Median / worst"], rows)
