"""The web server. Its routes are public (docs/programmers/http.md); its Python is not."""

from tablewright.server.launch import serve

__all__ = ["serve"]
