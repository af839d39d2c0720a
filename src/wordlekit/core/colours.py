"""The three colours of a tile. A feedback is a string of them, one for each letter of a guess."""

GREEN = "g"  # the letter is in this place
YELLOW = "y"  # the letter is in the word, elsewhere
GREY = "b"  # the word has no further copy of the letter
COLOURS = GREY + YELLOW + GREEN  # from the least informative to the most
COLOUR_NAMES = {GREEN: "green", YELLOW: "yellow", GREY: "grey"}
