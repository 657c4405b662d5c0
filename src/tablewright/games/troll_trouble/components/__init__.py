"""What comes in the box: the board and the cards."""
