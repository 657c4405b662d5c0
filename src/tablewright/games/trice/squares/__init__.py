"""The nine squares, a folder each.

`contents` lists all that a square declares, and `entries` has its encounters. The other files hold its creatures, items
and ground, each beside its own traits.
"""
