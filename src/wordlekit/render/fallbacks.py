"""What advice and batches say where `best` did not search."""

from wordlekit.engine.results import Fallback

FALLBACK_NOTES = {
    Fallback.TOO_LARGE: "Ranked by entropy: too many words to search at this --effort.",
}
