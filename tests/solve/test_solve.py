import pytest
from support import Terminal, refusal, word_file, wordle, wordle_json

TWO_ROWS = "crane=..yg.", "moist=....g"


def words_of(entries):
    return [entry["word"] for entry in entries]


def last_screen(stdin, *options):
    return wordle("solve", *options, stdin=stdin).stdout.split("> \n")[-2]


def test_one_shot_json():
    advice = wordle_json("solve", *TWO_ROWS, "--top", 3)
    chances = [candidate["probability"] for candidate in advice["candidates"]]
    assert (advice["status"], advice["widened"], advice["corrections"]) == ("open", False, [])
    assert advice["remaining"] == len(chances)
    assert (sum(chances), chances) == (pytest.approx(1), sorted(chances, reverse=True))
    assert len(advice["suggestions"]) == 3
    assert {"word", "expected_guesses", "probability", "proven"} <= advice["suggestions"][0].keys()


def test_a_grey_repeat_limits_the_count():
    candidates = words_of(wordle_json("solve", "limit=-y--g")["candidates"])
    assert ("input" in candidates, "unfit" in candidates) == (True, False)


@pytest.mark.parametrize("rows", ["title=-yyyg", "crane=ggggy", "crane=g.... moist=ggggg"])
@pytest.mark.slow
def test_impossible_feedback_still_prints_json(rows):
    assert wordle_json("solve", *rows.split(), status=1)["status"] == "impossible"
    assert "No word" in wordle("solve", *rows.split(), status=1).stdout


def test_the_end_of_a_game():
    assert wordle_json("solve", "crane=ggggg")["status"] == "solved"
    out = wordle_json("solve", *TWO_ROWS, "--rounds", 2)
    assert (out["status"], out["suggestions"]) == ("out_of_turns", [])
    assert "--rounds" in refusal("solve", *TWO_ROWS, "--rounds", 1)


@pytest.mark.slow
def test_widening_beyond_the_answers():
    options = *TWO_ROWS, "--answers", word_file("few.txt", "about crane")
    assert wordle_json("solve", *options)["widened"]
    assert "None of the listed answers" in wordle("solve", *options).stdout


@pytest.mark.slow
def test_a_word_that_only_the_real_game_knows():
    result = wordle("solve", "zarse=..y..")
    assert "ZARSE is not in the word list" in result.stderr
    assert "ZARSE  --Y--" in result.stdout


@pytest.mark.slow
def test_a_refused_suggestion_gives_way_to_the_next():
    first, second = words_of(wordle_json("solve", *TWO_ROWS, "--top", 2)["suggestions"])
    assert wordle_json("solve", *TWO_ROWS, "--exclude", first)["suggestions"][0]["word"] == second
    assert f"Colours for {second.upper()}" in last_screen("\n".join([*TWO_ROWS, "drop\n"]))


def test_hard_mode_suggestions_use_the_clues():
    for word in words_of(wordle_json("solve", *TWO_ROWS, "--hard")["suggestions"]):
        assert word.endswith("nt")


@pytest.mark.slow
def test_a_typo_in_row_one_is_offered_and_no_row_is_lost():
    rows = "crane ...g.\nmoist .y...\nguano ggggg\n"  # the A of CRANE was green
    assert "Row 1, tile 3 was probably green" in last_screen(rows)
    for fix in ("fix", "edit 1 ..gg.", "edit 1 crane=..gg."):
        assert "Solved in 3 guesses" in wordle("solve", stdin=rows + fix).stdout
    advice = wordle_json("solve", *rows.replace(" ", "=").split(), status=1)
    assert {"row": 1, "feedback": "bbggb"}.items() <= advice["corrections"][0].items()


def test_colours_alone_undo_list_and_help():
    result = wordle(
        "solve", stdin="..y..\nundo\nundo\ncrane\ncrane ..yg.\nmoist ....g\nlist\nhelp\n"
    )
    assert result.stdout.count("  --Y--") == 1
    assert "HAUNT TAUNT" in result.stdout
    assert "Take back" in result.stdout
    assert "nothing to undo" in result.stderr
    assert "'crane' is not a row" in result.stderr


def test_a_command_that_is_also_a_word():
    assert "DROP  G--Y" in last_screen("drop g..y\n", "--length", "4", "--strategy", "entropy")


@pytest.mark.slow
def test_several_boards():
    advice = wordle_json("solve", "crane=ggggg,..yg.", "moist=....g", "--boards", 2)
    assert [board["status"] for board in advice["boards"]] == ["solved", "open"]
    assert advice["boards"][1]["remaining"] == wordle_json("solve", *TWO_ROWS)["remaining"]
    assert "2 unsolved boards" in refusal("solve", "crane=.....", "--boards", 2)


@pytest.mark.slow
def test_optimal_refuses_or_says_that_no_strategy_wins():
    assert "--answers" in refusal("solve", "--strategy", "optimal")
    assert "No strategy" in refusal(
        "solve", *TWO_ROWS, "--strategy", "optimal", "--rounds", 3, status=1
    )


@pytest.mark.parametrize(
    "row", ["crane", "crane=", "=ggggg", "crane=gg", "cran=gggg", "crane=y?..."]
)
@pytest.mark.slow
def test_a_malformed_row(row):
    assert refusal("solve", row).count("\n") == 1


@pytest.mark.slow
def test_the_prompt_has_line_editing_and_a_turn_fits_the_screen():
    with Terminal("solve", "--plain") as terminal:
        terminal.see("Guess 1/6>")
        terminal.send("uzzy .....\x01f\r")  # Ctrl-A goes to the start of the line
        for turn, word in enumerate(["mamma", "civic", "pooph", "jinns"], 2):
            terminal.see(f"Guess {turn}/6>")
            terminal.send(f"{word} .....\r")
        terminal.see("Guess 6/6>")
        assert " F  U  Z  Z  Y " in terminal.text
        assert "Play " in terminal.text


@pytest.mark.slow
def test_the_colours_of_several_boards_may_be_separated_by_spaces():
    spaced, commas = (last_screen(f"crane ..yg.{mark}g....\n", "--boards", "2") for mark in " ,")
    assert spaced == commas and "Board 2" in spaced
