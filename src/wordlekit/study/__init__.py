"""Batches, openers and trees: what a strategy does over many games."""
