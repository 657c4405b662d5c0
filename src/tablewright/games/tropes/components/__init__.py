"""What comes in the box: the board, the cards, the pages and the templates."""
