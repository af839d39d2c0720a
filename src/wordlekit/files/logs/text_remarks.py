"""Which game each remark in a text is about."""

import re
from collections.abc import Sequence

from wordlekit.files.logs.entry import Entry
from wordlekit.files.logs.remarks import Remark, read_remark
from wordlekit.files.logs.text_lines import Line

_HEADING = re.compile(r"\s*##+ .*|.*:\s*")


def add_remarks_below(entry: Entry, section: Sequence[Line], *, is_above_a_game: bool) -> None:
    """Give a game the remarks in its section, which starts with its date or number.

    A remark is surely about the game's result only if it comes straight after the game, or
    before all of its guesses.
    """
    guess_lines = [index for index, line in enumerate(section) if line.is_in_a_game and line.words]
    after_text = False
    for index, line in enumerate(section):
        is_own = line.is_in_a_game or index == 0
        texts = line.remarks if is_own else [line.written]
        remarks = [remark for remark in map(read_remark, texts) if remark]
        follows_a_gap = not section[index - 1].written.strip()
        touches_the_next = is_above_a_game and index == len(section) - 1
        may_head_the_next = not is_own and (
            _HEADING.fullmatch(line.written)
            or (line.is_a_comment and follows_a_gap)
            or (touches_the_next and (line.is_a_comment or follows_a_gap))
        )
        for remark in remarks:
            if guess_lines and 0 < guess_lines[0] <= index < guess_lines[-1]:
                entry.add_remark(Remark(remark.text))  # it is about one guess
            elif may_head_the_next and follows_a_gap and line.is_a_comment and not remark.verdict:
                continue
            elif may_head_the_next or (after_text and not is_own):
                entry.add_remark(remark.unsure())
            else:
                entry.add_remark(remark)
        after_text = not is_own and (after_text or bool(remarks))


def add_remarks_above(lines: Sequence[Line]) -> None:
    """Give each game a remark such as "# gave up" or "Lost:" that may be its heading."""
    heading = None  # it stands over all games until the next heading
    above = None
    for index, line in enumerate(lines):
        if line.entry:
            line.entry.add_remark(above or heading)
            above = None
        elif _HEADING.fullmatch(line.written):
            heading = _unsure_verdict(line)
        else:
            starts_a_paragraph = index == 0 or not lines[index - 1].written.strip()
            may_head = line.is_a_comment or (starts_a_paragraph and not line.is_in_a_game)
            above = _unsure_verdict(line) if may_head else None


def _unsure_verdict(line: Line) -> Remark | None:
    """Return the line as a remark that may be about a game, if it tells a result at all."""
    remark = read_remark(line.written)
    return remark.unsure() if remark and remark.verdict else None
