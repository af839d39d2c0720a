"""What the commands compute: advice, batches, openers, reviews, hints and letter statistics."""
