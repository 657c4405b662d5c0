"""The tables in play. Routes read and edit them through the `registry`."""
