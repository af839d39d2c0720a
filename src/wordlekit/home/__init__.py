"""The data folder and the clock, the settings, and how files are written safely."""
