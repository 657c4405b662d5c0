"""What an operator does to a database: listing and removing tables, and getting the space back. No rule is run."""
