"""Copying text, through the terminal and through the system."""

import os

from textual.app import App


def copy(app: App[None], text: str) -> bool:
    """Whether the text is known to be on the clipboard. A terminal never says if it took it."""
    import pyperclip

    app.copy_to_clipboard(text)
    if "SSH_CONNECTION" in os.environ:  # this machine's clipboard is not the user's
        return False
    try:
        pyperclip.copy(text)
        # pyperclip ignores a failure of xclip and its like, so read the text back.
        pasted: str = pyperclip.paste()
    except (pyperclip.PyperclipException, OSError, UnicodeError):
        return False
    finally:
        app.screen.refresh()  # a program that fails writes its complaint over the screen
    return pasted.splitlines() == text.splitlines()
