"""What an import of games, an undo or a redo did."""

from collections.abc import Sequence

from wordlekit.core.errors import InputError, counted, listed
from wordlekit.journal.importing import ImportSummary
from wordlekit.journal.undoing import Change


def inference_question(inferences: Sequence[str]) -> str:
    """Return the one question that covers all the inferences of an import."""
    if len(inferences) == 1:
        return "Save this game as it was inferred?"
    return f"Save these {len(inferences):,} games as they were inferred?"


def import_report(summary: ImportSummary, *, yes: bool = False, dry_run: bool = False) -> list[str]:
    """Return the lines that sum up an import. Raise InputError if all of it was left out."""
    read = summary.new + summary.extended + summary.unchanged + summary.played + summary.answers
    unconfirmed = []
    if summary.inferences and not yes:
        games = counted(len(summary.inferences), "game")
        unconfirmed = [f"Left out {games} that had to be inferred. To save them, add --yes."]
    if (summary.problems or unconfirmed) and not (read or summary.drills):
        raise InputError(" ".join(unconfirmed) or "No game could be read, so nothing was stored.")
    verb = "Would import" if dry_run else "Imported"
    lines = []
    if summary.played or summary.answers:
        played = counted(summary.played, "game")
        answers = counted(summary.answers, "answer")
        lines.append(f"{verb} {played} of wordle play, and {answers}.")
    if summary.drills:
        lines.append(f"{verb} {counted(summary.drills, 'drill')} of wordle train.")
    lines.append(
        f"{verb} {counted(summary.new, 'new game')}; added to {summary.extended:,}, "
        f"and {summary.unchanged:,} known already."
    )
    return lines + unconfirmed


def effects_of(change: Change) -> str:
    """Return what a change did, such as "removed 2 real games and 1 answer"."""
    counts = {"added": change.added, "changed": change.altered, "removed": change.removed}
    parts = [
        f"{verb} {listed([counted(number, noun) for noun, number in by_noun.items()])}"
        for verb, by_noun in counts.items()
        if by_noun
    ]
    return "; ".join(parts) or "nothing was left of it"
