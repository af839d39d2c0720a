import subprocess
import sys

import pytest

from wordlekit import Lexicon, Rules
from wordlekit.study.tree import TreeError, check_tree

LEXICON = Lexicon({"bat": 1, "cat": 1, "hat": 1, "cob": 0})
SOUND = "bat\nbat,cat\nbat,cat,hat\n"


def test_a_sound_tree_gives_its_total():
    assert check_tree(SOUND, LEXICON, Rules(), 6) == 6


@pytest.mark.parametrize(
    ("tree", "rules", "total", "fault"),
    [
        (SOUND, Rules(), 5, "total is 6"),
        (SOUND, Rules(rounds=2), None, "Line 3.*over"),
        ("bat\nbat,cat\nbat,hat", Rules(), None, "Line 3.*plays cat here"),
        ("bat\nbat,cat", Rules(), None, "No line for 1 answer"),
        (SOUND + "bat", Rules(), None, "Line 4.*earlier line"),
        ("xyz,bat", Rules(), None, "not in the word list"),
        ("bat\nbat,cob,cat\nbat,cob,hat", Rules("hard"), None, "Hard mode"),
    ],
)
def test_each_kind_of_fault_is_found(tree, rules, total, fault):
    with pytest.raises(TreeError, match=fault):
        check_tree(tree, LEXICON, rules, total)


def test_the_checker_imports_only_the_core():
    script = "import sys, wordlekit.study.tree; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    ours = {name.removeprefix("wordlekit.") for name in modules if name.startswith("wordlekit.")}
    assert {name for name in ours if not name.startswith("core")} == {"study", "study.tree"}


INDENTED = "bat BGG1 cat BGG2 hat GGG3\n             GGG2\n    GGG1\n"


def test_the_indented_layout():
    assert check_tree(INDENTED, LEXICON, Rules()) == 6
    for wrong, fault in ("YGG1", "colours"), ("BGG7", "not been made"):
        with pytest.raises(TreeError, match=f"Line 1.*{fault}"):
            check_tree(INDENTED.replace("BGG1", wrong), LEXICON, Rules())
