"""What `wordle solve` shows: the advice, and what can be typed."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from rich.console import Console, ConsoleOptions, Group, RenderableType, RenderResult
from rich.text import Text

from wordlekit.analysis.hints import HelpStep, TriedWord, count_hint, new_and_used
from wordlekit.analysis.suggestions import Advice, BoardAdvice, Status
from wordlekit.core.errors import counted
from wordlekit.core.languages import ENGLISH, LANGUAGES
from wordlekit.core.notation import Notation
from wordlekit.core.position import Position
from wordlekit.core.rules import Mode
from wordlekit.engine.results import Fallback
from wordlekit.real.calendar import date_of, describe
from wordlekit.real.weights import RealPuzzle
from wordlekit.render.tables import AsManyAsFit, PlainTable, decimals, percent
from wordlekit.render.theme import Painter
from wordlekit.solve.advising import Help
from wordlekit.solve.ending import Saving
from wordlekit.solve.helper import Helper

FALLBACK_NOTES = {
    Fallback.TOO_LARGE: "Ranked by entropy: too many words to search at this --effort.",
}
_LIKELIEST = 8
_LISTED = 150
_NARROW, _ROOMY = 40, 66  # columns
_MOST_TYPOS = 3
_WORTH_EXPLAINING = 0.005  # expected guesses by which a later suggestion beats the first
_WORTH_MENTIONING = 0.001  # a chance


@dataclass
class HelpView:
    """What fits the rows, and last the suggestions. Below the last step, only a nudge."""

    shown: Help
    painter: Painter
    is_compact: bool = False  # for a panel beside the board

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        advice, painter = self.shown.advice, self.painter
        if self.is_compact:  # first, since a small screen shows only the first lines
            yield from _fallback_note(advice)
        if advice.puzzle and not (self.is_compact and advice.position.game.turns_used):
            yield Text(puzzle_note(advice.puzzle), "dim")
        tells_all = self.shown.step is HelpStep.EVERYTHING
        if tells_all or advice.status is Status.SOLVED:
            if len(advice.boards) == 1:
                yield from _one_board(advice, painter)
            else:
                yield from _several_boards(advice, painter)
        else:
            yield from (Text(board.problem, "bold") for board in advice.boards if board.problem)
            if self.shown.step > HelpStep.COUNT and advice.status is Status.OPEN:
                yield Text(count_hint(advice.position))
        if self.shown.hint:
            yield Text(self.shown.hint.text, "bold")
        if not advice.position.game.won and (note := _on_unusual_words(advice)):
            yield Text(note)
        for number, fix in enumerate(advice.corrections[:_MOST_TYPOS], 1):
            where = f"board {fix.board}, " if len(advice.boards) > 1 else ""
            offer = f"Typo {number}? {(where + fix.describe()).capitalize()}"
            if tells_all:
                yield AsManyAsFit(Text(f"{offer}: "), [painter.upper(w) for w in fix.words[:3]])
            else:
                yield Text(f"{offer}.")
        if advice.corrections and self.is_compact:
            yield Text("Type fix to accept typo 1.", "dim")
        if advice.status is Status.OUT_OF_TURNS:
            yield Text("No turns are left.", "bold")
        if advice.suggestions:
            if len(advice.boards) == 1 and options.max_width > _NARROW:
                yield Text()
            yield _suggestions(advice, painter, is_narrow=options.max_width < _ROOMY)
            first, *others = (pick.expected_guesses for pick in advice.suggestions)
            if first and any(other and other < first - _WORTH_EXPLAINING for other in others):
                yield Text("The first is less likely to lose the game.", "dim")
        if not self.is_compact:
            yield from _fallback_note(advice)


def _fallback_note(advice: Advice) -> Iterator[Text]:
    fallback = advice.suggestions[0].fallback if advice.suggestions else None
    if fallback and fallback in FALLBACK_NOTES:
        yield Text(FALLBACK_NOTES[fallback], "dim")


def _on_unusual_words(advice: Advice) -> str | None:
    """What it means when no usual answer fits a board."""
    lexicon, used = advice.position.lexicon, advice.last_used
    for board in advice.boards:
        likely = board.likely_words
        if not likely:
            return "The answer may be missing from the dictionary, or a colour is mistyped."
        if advice.position.game.over and not board.suspects_a_typo:
            continue
        if advice.withheld.issuperset(likely):
            note = "Only an offensive word fits. To see it, type list all, or add --json."
        elif all(word in used for word in likely):
            note = "Only earlier answers are likely, so this one may be a repeat."
        elif all(map(lexicon.is_rare, likely)):
            note = "What fits is rare."
            if any(word in used for word in likely):
                note = "What fits is rare, or was an answer before."
        else:
            continue
        return f"A colour is probably mistyped. {note}" if board.suspects_a_typo else note
    return None


def tried_line(tried: TriedWord, step: HelpStep, painter: Painter) -> Text:
    """Only the last step of help tells whether the word may be the answer."""
    parts = [f"skill {tried.judged.skill}", counted(tried.groups, "group")]
    if step is HelpStep.EVERYTHING:
        parts.append(f"{tried.judged.expected_guesses:.3f} expected guesses")
        parts.append(f"{percent(tried.probability)} to be the answer")
    return Text.assemble((painter.upper(tried.word), "bold"), f": {', '.join(parts)}.")


def candidate_list(advice: Advice, painter: Painter, *, everything: bool) -> Text:
    lines = []
    for number, board in enumerate(advice.boards, 1):
        words = list(board.candidates)
        if not everything:
            words = advice.fit_to_show(words)[:_LISTED]
        line = " ".join(painter.upper(word) + _used(advice, word) for word in words)
        if unshown := len(board.candidates) - len(words):
            line += f" and {unshown:,} more" if words else f"{unshown:,} not shown"
            line += " (type: list all)"
        line = line or "No word fits."
        if len(advice.boards) > 1:
            line = f"Board {number}: {line}"
        lines.append(line)
    return Text("\n".join(lines))


def _one_board(advice: Advice, painter: Painter) -> Iterator[RenderableType]:
    board, game = advice.boards[0], advice.position.game
    if board.status is Status.SOLVED:
        turns = counted(game.turns_used, "guess", "guesses")
        yield Text(f"Solved in {turns}: {painter.alphabet.answer(game.guesses[-1])}.", "bold")
        return
    yield Text(_count(board, advice), "bold")
    if board.widened:
        yield Text("None of the listed answers fits, so all legal guesses are counted.")
    if game.turns_used and (likeliest := _likeliest(advice, board, painter)):
        yield AsManyAsFit(Text("Likeliest: ", "dim"), likeliest, lines=2)


def _several_boards(advice: Advice, painter: Painter) -> Iterator[RenderableType]:
    if advice.status is Status.SOLVED:
        yield Text(f"All boards solved in {advice.position.game.turns_used} guesses.", "bold")
    for number, board in enumerate(advice.boards, 1):
        if board.status is not Status.SOLVED:
            label = f"Board {number}: {_count(board, advice)} "
            if board.widened:
                label += "No listed answer fits. "
            yield AsManyAsFit(Text(label, "bold"), _likeliest(advice, board, painter))


def _count(board: BoardAdvice, advice: Advice) -> str:
    count = len(board.candidates)
    fit = f"{counted(count, 'word')} {'fits' if count == 1 else 'fit'}"
    parts = new_and_used(board.likely_words, advice.last_used)
    return board.problem or f"{fit}, {board.likely:,} likely" + (f" ({parts})." if parts else ".")


def _likeliest(advice: Advice, board: BoardAdvice, painter: Painter) -> list[str]:
    words = advice.fit_to_show(board.candidates)[: 1 if board.likely == 1 else _LIKELIEST]
    return [f"{painter.upper(w)} {percent(board.candidates[w])}{_used(advice, w)}" for w in words]


def _used(advice: Advice, word: str) -> str:
    return f" (used {date_of(advice.last_used[word])})" if word in advice.last_used else ""


def _suggestions(advice: Advice, painter: Painter, *, is_narrow: bool) -> RenderableType:
    picks = {pick.word: pick for pick in advice.shown}
    labels = defaultdict(
        list,
        {word: ["proven" if is_narrow else "proven best"] for word in picks if picks[word].proven},
    )
    for pick, label in (advice.best_familiar, "familiar"), (advice.best_possible, "possible"):
        # A word can be among the likely ones with next to no chance, as when nothing is known yet.
        if pick and (label == "familiar" or pick.probability >= _WORTH_MENTIONING):
            labels[pick.word].append(label if labels[pick.word] or is_narrow else f"best {label}")
    is_risky = any((pick.loss_probability or 0) >= _WORTH_MENTIONING for pick in picks.values())
    expected, chance = (
        ("Expected>", "Answer>") if is_narrow else ("Expected guesses>", "Is the answer>")
    )
    headings = "Guess", expected, f"{advice.score_name}>", chance, "May lose>"
    rows = [
        (
            Text(painter.upper(word), "" if place else "bold"),
            "" if pick.expected_guesses is None else decimals(pick.expected_guesses),
            "" if pick.score is None else decimals(pick.score),
            percent(pick.probability),
            percent(pick.loss_probability or 0) if is_risky else "",
            ", ".join(labels[word]),
        )
        for place, (word, pick) in enumerate(picks.items())
    ]
    return PlainTable((*headings, ""), rows, optional=("May lose>", chance))


def puzzle_note(puzzle: RealPuzzle) -> str:
    """Which puzzle it is, and how far the record of answers goes."""
    note = f"Real {describe(puzzle.number)}."
    if puzzle.known_through is None:
        return note
    note += f" Answers known up to {date_of(puzzle.known_through)}"
    if puzzle.missing:
        return f"{note}; {counted(puzzle.missing, 'day')} missing."
    return f"{note}."


def helper_title(helper: Helper) -> str:
    title = f"Real puzzle {helper.puzzle.number}" if helper.puzzle else "Another game"
    if (language := helper.position.lexicon.language) not in (None, ENGLISH):
        title = f"A game in {LANGUAGES[language].name}"
    mode = helper.position.game.rules.mode
    return title if mode is Mode.NORMAL else f"{title}, {mode}"


def empty_line(helper: Helper, *, is_narrow: bool) -> Text:
    """What the full screen asks for, until something is typed."""
    if helper.ending.saving is Saving.ASKED:
        return Text("> yes or no", "bold")
    if helper.ending.needs_answer:
        return Text("> What was the answer? Type it", "bold")
    if helper.ending.can_review:
        return Text("> Enter reviews it. Or: new, undo", "bold")
    if helper.position.game.over:
        return Text("> new, or undo", "dim")
    if helper.could_be_real and not (helper.position.game.turns_used or is_narrow):
        return Text("> Type your guess, or switch to change the puzzle", "dim")
    return Text("> Type your guess", "dim")


def commands_help(position: Position, notation: Notation) -> Group:
    colours = notation.example(position.lexicon.length)
    commands = [
        (colours, "You played the suggestion, and got these colours"),
        (f"{position.lexicon.words[0]} {colours}", "You played another word"),
        (f"edit 2 {colours}", "Change row 2; a word before the colours changes that too"),
        ("fix [N]", "Accept a correction that the solver offered"),
        ("drop [WORD]", "The real game refused the suggestion, or this word"),
        ("try WORD", "How good is this guess?"),
        ("define [WORD]", "What does this word mean, or the words shown?"),
        ("hint 1 to 4", "A count, letters, a guess that cannot win, or everything"),
        ("list [all]", "Show the words that fit"),
        ("hard, normal", "The mode that you are playing in"),
        ("switch", "Between today's real puzzle and another game"),
        ("puzzle 1700", "Another day's real puzzle, by its number or date"),
        ("undo", "Take back the last change"),
        ("new", "Start a new puzzle; quit or Ctrl-D leaves"),
    ]
    notes = f"Colours: {notation.legend()}, or pasted squares."
    if position.game.rules.boards > 1:
        notes += "\nSeparate the unsolved boards with spaces or commas."
    return Group(PlainTable(("Type", "To say"), commands), Text(notes))
