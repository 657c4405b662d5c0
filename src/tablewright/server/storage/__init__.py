"""The database. Tables go in and out through the `table_store`."""
