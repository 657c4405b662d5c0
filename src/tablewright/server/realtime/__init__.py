"""Telling connected browsers, and other servers, that a table has changed."""
