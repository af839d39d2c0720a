"""The library's messages name arguments; the command line's name options."""

import re
import shlex

# Either users' text in quotes, which stays as it is, or `argument` or `argument='value'`.
_ARGUMENT = re.compile(r"(?<!\w)'[^'\n]*'|`(?P<name>[a-z_]+)(?:='(?P<value>[^'`]*)')?`")
_OTHER_NAMES = {"games": "-n"}


def with_options(message: str) -> str:
    """Return a message with each argument in backticks rewritten as its command-line option.

    `rounds` becomes --rounds, `strategy='best'` --strategy best, and `mode='hard'` --hard.
    """
    return _ARGUMENT.sub(_option, message)


def _option(match: re.Match[str]) -> str:
    """Return the option for a matched argument. Users' quoted text comes back unchanged."""
    name = match["name"]
    value = match["value"]
    if name is None:
        return match[0]
    if name == "mode" and value:
        return f"--{value}"
    option = _OTHER_NAMES.get(name, "--" + name.replace("_", "-"))
    return option if value is None else f"{option} {shlex.quote(value)}"
