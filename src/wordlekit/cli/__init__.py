"""The command line: one module a command, each of which parses, calls the library and shows.

Every command module is imported at each start, so they import the rest inside their functions.
"""
