"""Getting a seat, getting it back, and giving it up."""
