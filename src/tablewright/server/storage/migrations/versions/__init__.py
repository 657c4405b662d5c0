"""One module per change to the schema."""
