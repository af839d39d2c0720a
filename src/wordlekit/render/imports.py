"""What an import of games did."""

from wordlekit.core.errors import InputError, counted
from wordlekit.journal.importing import ImportSummary


def import_report(summary: ImportSummary, *, dry_run: bool = False) -> list[str]:
    """Its lines. An import that found nothing but problems is an error."""
    read = summary.new + summary.extended + summary.unchanged + summary.played + summary.answers
    if summary.problems and not (read or summary.drills):
        raise InputError("No game could be read, so nothing was stored.")
    verb, lines = "Would import" if dry_run else "Imported", []
    if summary.played or summary.answers:
        played, answers = counted(summary.played, "game"), counted(summary.answers, "answer")
        lines.append(f"{verb} {played} of wordle play, and {answers}.")
    if summary.drills:
        lines.append(f"{verb} {counted(summary.drills, 'drill')} of wordle train.")
    lines.append(
        f"{verb} {counted(summary.new, 'new game')}; added to {summary.extended:,}, "
        f"and {summary.unchanged:,} known already."
    )
    return lines
