"""The full-screen game. It draws with `render` and plays through a `Session`."""
