"""Saved games from outside, which are tried in a process of their own before the server opens them."""
