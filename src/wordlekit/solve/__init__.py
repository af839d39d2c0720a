"""Help with a game that is played elsewhere: its rows, and the commands that change them."""
