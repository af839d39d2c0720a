"""What the commands compute: advice, batches, openers, reviews and statistics."""
