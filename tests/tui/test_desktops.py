"""Clipboards and folders that behave as they do on other people's desktops."""

import os
from pathlib import Path
from unittest.mock import Mock

import pytest
from screens import drive

from wordlekit import InputError, read_picture
from wordlekit.home.atomic import write_atomically


def test_any_failure_to_copy_is_only_a_failure_to_copy(monkeypatch):
    monkeypatch.delenv("SSH_CONNECTION", raising=False)
    monkeypatch.setattr("pyperclip.copy", Mock(side_effect=Exception("PowerShell complained")))

    async def script(player):
        assert player.app.copy("Wordle 1,700 3/6") is False

    drive(script)


@pytest.mark.parametrize(("display", "program"), [("wayland-0", "wl-clipboard"), ("", "xclip")])
def test_pasting_names_the_program_that_this_desktop_needs(monkeypatch, display, program):
    monkeypatch.setenv("WAYLAND_DISPLAY", display)
    monkeypatch.setattr("PIL.ImageGrab.grabclipboard", Mock(side_effect=NotImplementedError))
    with pytest.raises(InputError, match=f"install {program};"):
        read_picture(None)


def test_a_forbidden_folder_is_tried_once(monkeypatch):
    make_folder = os.mkdir
    tries = []

    def forbid_drafts(path, *arguments):
        if "draft" not in Path(path).name:
            return make_folder(path, *arguments)
        tries.append(path)
        raise PermissionError

    monkeypatch.setattr(os, "mkdir", forbid_drafts)
    with pytest.raises(PermissionError):
        write_atomically(Path("games.csv"), "text")
    assert len(tries) == 1
