"""The database. TableRegistry go in and out through the `table_store`."""
