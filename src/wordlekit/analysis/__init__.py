"""The one judge: suggestions, hints, reviews, and comparison with the typical player."""
