"""Copying text: through the terminal where it can do that, and else through the system."""

import os

from textual.app import App


def copy(app: App[None], text: str) -> bool:
    """Whether it can have worked. A terminal never says whether it has taken the text."""
    through_terminal = not _terminal_ignores_copying()
    if through_terminal:
        app.copy_to_clipboard(text)
    is_remote = "SSH_CONNECTION" in os.environ  # then this machine's clipboard is not the user's
    return (not is_remote and _copy_through_system(text)) or through_terminal


def _terminal_ignores_copying() -> bool:
    """macOS Terminal, GNOME's terminals and the Linux console lack the escape code, OSC 52."""
    is_apple = os.environ.get("TERM_PROGRAM") == "Apple_Terminal"
    return is_apple or "VTE_VERSION" in os.environ or os.environ.get("TERM") == "linux"


def _copy_through_system(text: str) -> bool:
    import pyperclip

    try:
        pyperclip.copy(text)
    except (pyperclip.PyperclipException, OSError):
        return False
    return True
