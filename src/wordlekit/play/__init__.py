"""A game in progress: how it begins, how each turn is saved, and its hints."""
