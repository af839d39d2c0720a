"""What `wordle solve` shows: the advice, and what can be typed."""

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
from wordlekit.engine.results import Fallback, Suggestion
from wordlekit.real.calendar import date_of, describe
from wordlekit.real.weights import RealPuzzle
from wordlekit.render.instruction import WORTH_MENTIONING, instruction
from wordlekit.render.tables import AsManyAsFit, PlainTable, decimals, percent
from wordlekit.render.theme import Painter
from wordlekit.solve.advising import Guidance
from wordlekit.solve.ending import Saving
from wordlekit.solve.helper import HelperSession

FALLBACK_NOTES = {
    Fallback.TOO_LARGE: "Ranked by information: too many words to search at this --effort.",
}
_LIKELIEST = 8
_LISTED = 150
_ROOMY = 76  # columns
_MOST_TYPOS = 3
_WORTH_EXPLAINING = 0.005  # expected guesses by which a later suggestion beats the first


@dataclass
class HelpView:
    """The helper's advice: what to play, what fits the rows, and last the figures.

    Below the last step of help, it gives only a hint.
    """

    shown: Guidance
    painter: Painter
    is_compact: bool = False  # for a panel beside the board

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        advice = self.shown.advice
        if advice.suggestions:
            yield from instruction(advice, self.painter, is_provisional=self.shown.is_provisional)
            yield from _fallback_note(advice)
            yield Text()
        yield from self._words_that_fit()
        yield from self._warnings()
        if len(advice.shown) > 1:
            yield Text()
            yield from _suggestion_table(advice, self.painter, is_narrow=options.max_width < _ROOMY)

    def _words_that_fit(self) -> Iterator[RenderableType]:
        """Yield the words that fit or, below the last step of help, only a hint at them."""
        advice = self.shown.advice
        if self.shown.step is HelpStep.EVERYTHING or advice.status is Status.SOLVED:
            if len(advice.boards) == 1:
                yield from _describe_one_board(advice, self.painter)
            else:
                yield from _describe_boards(advice, self.painter)
            return
        for board in advice.boards:
            if board.problem:
                yield Text(board.problem, "bold")
        if self.shown.step > HelpStep.COUNT and advice.status is Status.OPEN:
            yield Text(count_hint(advice.position))
        if self.shown.hint:
            yield Text(self.shown.hint.text, "bold")

    def _warnings(self) -> Iterator[RenderableType]:
        """Yield the notes on unusual words, on likely typos, and on having no turns left."""
        advice = self.shown.advice
        if not advice.position.game.won and (note := _unusual_words_note(advice)):
            yield Text(note)
        for number, fix in enumerate(advice.corrections[:_MOST_TYPOS], 1):
            where = f"board {fix.board}, " if len(advice.boards) > 1 else ""
            offer = f"Typo {number}? {(where + fix.describe()).capitalize()}"
            if self.shown.step is HelpStep.EVERYTHING:
                words = [self.painter.upper(word) for word in fix.words[:3]]
                yield AsManyAsFit(Text(f"{offer}: "), words)
            else:
                yield Text(f"{offer}.")
        if advice.corrections and self.is_compact:
            yield Text("Type fix to accept typo 1.", "dim")
        if advice.status is Status.OUT_OF_TURNS:
            yield Text("No turns are left.", "bold")


def _fallback_note(advice: Advice) -> Iterator[Text]:
    """Yield a note if the suggestions were ranked without a search."""
    fallback = advice.suggestions[0].fallback if advice.suggestions else None
    if fallback and fallback in FALLBACK_NOTES:
        yield Text(FALLBACK_NOTES[fallback], "dim")


def _unusual_words_note(advice: Advice) -> str | None:
    """Return what it means that no usual answer fits a board, or None if there is no such board."""
    lexicon = advice.position.lexicon
    used = advice.last_used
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
    """Return the verdict on a word that the user tried, as one line.

    Only the last step of help tells whether the word may be the answer.
    """
    parts = [f"skill {tried.judged.skill}", counted(tried.groups, "group")]
    if step is HelpStep.EVERYTHING:
        parts.append(f"{tried.judged.expected_guesses:.2f} guesses to finish")
        parts.append(f"{percent(tried.probability)} to be the answer")
    return Text.assemble((painter.upper(tried.word), "bold"), f": {', '.join(parts)}.")


def candidate_list(advice: Advice, painter: Painter, *, everything: bool) -> Text:
    """Return the words that fit, with a line for each board.

    Without `everything`, a long list is cut short, and words unfit to show are left out.
    """
    lines = []
    for number, board in enumerate(advice.boards, 1):
        words = list(board.candidates)
        if not everything:
            words = advice.fit_to_show(words)[:_LISTED]
        line = " ".join(painter.upper(word) + _last_used_note(advice, word) for word in words)
        if unshown := len(board.candidates) - len(words):
            line += f" and {unshown:,} more" if words else f"{unshown:,} not shown"
            line += " (type: list all)"
        line = line or "No word fits."
        if len(advice.boards) > 1:
            line = f"Board {number}: {line}"
        lines.append(line)
    return Text("\n".join(lines))


def _describe_one_board(advice: Advice, painter: Painter) -> Iterator[RenderableType]:
    """Yield the win, or else how many words fit and which are likeliest."""
    board = advice.boards[0]
    game = advice.position.game
    if board.status is Status.SOLVED:
        turns = counted(game.turns_used, "guess", "guesses")
        yield Text(f"Solved in {turns}: {painter.alphabet.answer(game.guesses[-1])}.", "bold")
        return
    yield Text(_count_sentence(board, advice), "" if advice.suggestions else "bold")
    if board.widened:
        yield Text("None of the listed answers fits, so all legal guesses are counted.")
    if game.turns_used and (likeliest := _likeliest_words(advice, board, painter)):
        yield AsManyAsFit(Text("Likeliest: ", "dim"), likeliest, lines=2)


def _describe_boards(advice: Advice, painter: Painter) -> Iterator[RenderableType]:
    """Yield a line for each unsolved board, or one that says that all are solved."""
    if advice.status is Status.SOLVED:
        yield Text(f"All boards solved in {advice.position.game.turns_used} guesses.", "bold")
    for number, board in enumerate(advice.boards, 1):
        if board.status is not Status.SOLVED:
            label = f"Board {number}: {_count_sentence(board, advice)} "
            if board.widened:
                label += "No listed answer fits. "
            yield AsManyAsFit(Text(label, "bold"), _likeliest_words(advice, board, painter))


def _count_sentence(board: BoardAdvice, advice: Advice) -> str:
    """Return how many words fit a board and how many are likely, or else why none fits."""
    if board.problem:
        return board.problem
    count = len(board.candidates)
    fit = f"{counted(count, 'word')} {'fits' if count == 1 else 'fit'}"
    parts = new_and_used(board.likely_words, advice.last_used)
    detail = f" ({parts})" if parts else ""
    return f"{fit}, {board.likely:,} likely{detail}."


def _likeliest_words(advice: Advice, board: BoardAdvice, painter: Painter) -> list[str]:
    """Return a board's likeliest words, each with its chance."""
    limit = 1 if board.likely == 1 else _LIKELIEST
    return [
        f"{painter.upper(word)} {percent(board.candidates[word])}{_last_used_note(advice, word)}"
        for word in advice.fit_to_show(board.candidates)[:limit]
    ]


def _last_used_note(advice: Advice, word: str) -> str:
    """Return a note of when a word was last the answer, or "" if it never was."""
    return f" (used {date_of(advice.last_used[word])})" if word in advice.last_used else ""


def _suggestion_table(
    advice: Advice, painter: Painter, *, is_narrow: bool
) -> Iterator[RenderableType]:
    """Yield a table of the suggestions, and a note where their order may surprise."""
    picks = advice.shown
    is_risky = any((pick.loss_probability or 0) >= WORTH_MENTIONING for pick in picks)
    expected = "Guesses to finish>"
    chance = "Chance to win now>"
    risk = "Risk of losing>"
    if is_narrow:
        expected = "To finish>"
        chance = "Wins now>"
        risk = "May lose>"
    rows = [
        (
            Text(painter.upper(pick.word), "bold" if pick is picks[0] else ""),
            "" if pick.expected_guesses is None else decimals(pick.expected_guesses, 2),
            "" if pick.score is None else decimals(pick.score, 2),
            percent(pick.probability),
            percent(pick.loss_probability or 0) if is_risky else "",
            _suggestion_label(advice, pick),
        )
        for pick in picks
    ]
    headings = "Word", expected, f"{advice.score_name}>", chance, risk, ""
    yield PlainTable(headings, rows, optional=("", risk, chance))
    if advice.puzzle and not advice.position.game.turns_used:
        yield Text("Good openers hardly differ, so it is the same one every day.", "dim")
    elif any(_is_quicker_but_riskier(pick, picks[0]) for pick in advice.suggestions):
        yield Text("The first is less likely to lose the game.", "dim")


def _is_quicker_but_riskier(pick: Suggestion, first: Suggestion) -> bool:
    if not (pick.expected_guesses and first.expected_guesses):
        return False
    is_quicker = pick.expected_guesses < first.expected_guesses - _WORTH_EXPLAINING
    return is_quicker and (pick.loss_probability or 0) > (first.loss_probability or 0)


def _suggestion_label(advice: Advice, pick: Suggestion) -> str:
    if pick.proven:
        return "proven best"
    familiar = advice.best_familiar
    is_best_familiar = familiar is not None and familiar.word == pick.word
    if is_best_familiar and (advice.avoids_a_loss or not advice.keeps_to_familiar):
        return "best familiar"
    return ""


def puzzle_note(puzzle: RealPuzzle) -> str:
    """Return which puzzle it is and, if the record has gaps, what that means and what to do."""
    note = f"Real {describe(puzzle.number)}."
    if not puzzle.missing:
        return note
    return (
        f"{note} We lack {counted(puzzle.missing, 'earlier answer')}, so a word that is used up "
        "may be advised. To fetch them: wordle past update"
    )


def helper_title(helper: HelperSession) -> str:
    """Return the helper's title: which game it helps with, and in which mode."""
    title = f"Real puzzle {helper.puzzle.number}" if helper.puzzle else "Another game"
    if (language := helper.position.lexicon.language) not in (None, ENGLISH):
        title = f"A game in {LANGUAGES[language].name}"
    mode = helper.position.game.rules.mode
    return title if mode is Mode.NORMAL else f"{title}, {mode}"


def input_prompt(helper: HelperSession, suggested: str | None, *, is_narrow: bool) -> Text:
    """Return the prompt that the full screen shows until something is typed."""
    if helper.ending.saving is Saving.ASKED:
        return Text("> yes or no", "bold")
    if helper.ending.needs_answer:
        return Text("> What was the answer? Type it", "bold")
    if helper.ending.can_review:
        return Text("> Enter reviews it. Or: new, undo", "bold")
    if helper.position.game.over:
        return Text("> new, or undo", "dim")
    if suggested:
        word = helper.position.lexicon.alphabet.upper(suggested)
        return Text(f"> Tab takes {word}, or type {'a' if is_narrow else 'your own'} word", "bold")
    if helper.could_be_real and not (helper.position.game.turns_used or is_narrow):
        return Text("> Type your guess, or switch to change the puzzle", "dim")
    return Text("> Type your guess", "dim")


def commands_help(position: Position, notation: Notation) -> Group:
    """Return a table of all that can be typed into the helper."""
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
