"""The rules of the game in plain Python: the reference for everything above it.

The examples in the docstrings assume `from wordlekit import *` and the module's own names.
"""
