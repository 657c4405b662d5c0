"""The rules, starting from `turn`."""
