"""Wordle in the terminal, with a built-in solver. `__all__` is the public API."""

from importlib import import_module
from typing import TYPE_CHECKING

__version__ = "1.0.0"
