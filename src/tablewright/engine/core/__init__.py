"""What rules call at every step: the table, piles, choices, luck, text and copying. It is compiled."""
